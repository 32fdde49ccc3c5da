//! What workers and the hub have in common: their daemon, and their way into the fleet.

use std::time::Duration;

use async_nats::jetstream::stream::State;
use jiff::Timestamp;

use super::gathering::HubCursor;
use super::judging::{Assignment, WorkerCursor};
use super::layout::{self, Partition};
use super::metrics::CONNECTED;
use super::reader::Delivery;
use super::server::{Server, Settings, persevere};
use super::wire::{Judged, Position};
use crate::ingest::tail::Trials;
use crate::ipc::{Reply, Stopped};

const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);

pub type Handles = crate::ipc::Handles<Request>;

/// What the fleet's tasks ask of the pipeline. Each is answered after its commit.
pub enum Request {
    /// With how far the partition's findings have been published.
    WorkerCursor(Partition, Position, Reply<WorkerCursor>),
    Replay(Assignment, Reply<()>),
    /// No cursor if the partition is no longer where the assignment starts.
    Judge(Assignment, Reply<Option<WorkerCursor>>),
    HubCursor(Reply<HubCursor>),
    Gather(Vec<Delivery<Judged>>, Reply<()>),
    /// Each stream by name, as it now stands.
    NoteEnds(Vec<(String, State)>, Reply<()>),
    ExpireTrails(Timestamp, Reply<()>),
}

/// Waits until the server is there and has the streams.
pub async fn join(daemon: &Handles, settings: Settings) -> Server {
    tokio::spawn(expire_trails(daemon.clone(), settings.max_age));
    let mut server = Server::connect(settings, None).await;
    // Apart from the tailer's, which it clears once it has read its logs.
    server.trials = Some(Trials::open(&daemon.store.folder().join("messages")));
    persevere("create the streams", || layout::create(&server)).await;
    let (metrics, watched) = (daemon.metrics.clone(), server.clone());
    tokio::spawn(async move {
        loop {
            metrics.set(&CONNECTED, &[], watched.is_connected().into());
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    });
    server
}

/// A record is known for a repeat for as long as the streams keep a message.
async fn expire_trails(daemon: Handles, max_age: Duration) -> Result<(), Stopped> {
    loop {
        let before = Timestamp::now().checked_sub(max_age).unwrap_or(Timestamp::MIN);
        daemon.pipeline.ask(|reply| Request::ExpireTrails(before, reply)).await?;
        tokio::time::sleep(EXPIRE_EVERY).await;
    }
}
