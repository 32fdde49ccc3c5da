//! Follows the findings stream into this daemon's store.
//!
//! From the store on it is an ordinary daemon, so review, triage and alerts are the fleet's.

use super::layout::FINDINGS;
use super::member::{self, Handles, Request};
use super::metrics::{self, GAP, STREAM};
use super::reader::{Reader, Round};
use super::server::{Server, Settings, persevere};
use super::twins::{self, Role};
use super::{host_states, survey};

/// Takes part in the fleet until the daemon stops.
pub fn start(daemon: Handles, settings: Settings) {
    metrics::start(&daemon.metrics, &[STREAM, GAP]);
    tokio::spawn(async move {
        let server = member::join(&daemon, settings).await;
        tokio::spawn(host_states::attend(daemon.metrics.clone(), server.clone()));
        tokio::spawn(survey::attend(daemon.clone(), server.clone()));
        tokio::spawn(twins::attend(daemon.metrics.clone(), server.clone(), Role::Hub, "hub".into()));
        persevere("read the findings", || follow(&daemon, &server)).await;
    });
}

async fn follow(daemon: &Handles, server: &Server) -> anyhow::Result<()> {
    let position = daemon.pipeline.ask(Request::HubCursor).await?.position;
    let mut reader = Reader::open(server, FINDINGS, position).await?;
    let mut round = reader.round().await?;
    loop {
        let Round { deliveries, receipt } = round;
        let stored = async {
            if !deliveries.is_empty() {
                daemon.pipeline.ask(|reply| Request::Gather(deliveries, reply)).await?;
            }
            receipt.acknowledge().await
        };
        // A failure to read on must not leave the commit to come after a new reader's.
        let (stored, next) = tokio::join!(stored, reader.round());
        round = stored.and(next)?;
    }
}
