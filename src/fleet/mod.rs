//! Many machines, on NATS JetStream. `docs/fleet.md` is the manual.
//!
//! ```text
//! shipper ─ Record ─ a partition's stream ─ worker ─ Judged ─ the findings stream ─ hub
//! ```
//!
//! Everything is sent at least once, and whoever receives it knows a repeat by its mark, in the
//! commit that holds what came of it. Only this module is async: the judging and the storing are
//! the [`pipeline`](crate::serve::pipeline)'s.

mod hosts;
mod hub;
mod layout;
mod lease;
pub mod metrics;
mod outlet;
mod reader;
mod server;
pub mod shipper;
mod survey;
pub mod wire;
mod worker;

use std::time::Duration;

use anyhow::anyhow;
use jiff::Timestamp;

pub use layout::Host;
pub use server::Settings;

use crate::serve::pipeline::{self, Pipeline};
use crate::serve::{Role, Shared};
use server::{Retry, Server};

const EXPIRE_EVERY: Duration = Duration::from_secs(60 * 60);

/// Takes part in the fleet until the daemon stops. A server that is away is waited for.
pub fn start(shared: &Shared, role: Role, settings: Settings) {
    metrics::start(&shared.metrics, role);
    tokio::spawn(expire_trails(shared.clone()));
    tokio::spawn(join(shared.clone(), role, settings));
}

async fn join(shared: Shared, role: Role, settings: Settings) -> anyhow::Result<()> {
    let server = Server::connect(settings, None).await;
    let mut retry = Retry::new("create the streams");
    while let Err(error) = layout::create(&server).await {
        retry.after(error).await;
    }
    match role {
        Role::Worker => worker::start(&shared, &server).await?,
        Role::Hub => hub::start(&shared, &server),
    }
    loop {
        shared.metrics.set(&metrics::CONNECTED, &[], server.is_connected().into());
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

async fn expire_trails(shared: Shared) -> anyhow::Result<()> {
    loop {
        let before = Timestamp::now().checked_sub(shared.settings.retention.sessions);
        commit(&shared, move |it| it.store.expire_trails(before.unwrap_or(Timestamp::MIN))).await?;
        tokio::time::sleep(EXPIRE_EVERY).await;
    }
}

/// [`Shared::with_pipeline`], for those who answer no request.
async fn commit<T: Send + 'static>(
    shared: &Shared,
    work: impl FnOnce(&mut Pipeline) -> pipeline::Result<T> + Send + 'static,
) -> anyhow::Result<T> {
    shared.with_pipeline(work).await.map_err(|(_, why)| anyhow!(why))
}
