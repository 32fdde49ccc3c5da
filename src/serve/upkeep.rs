//! What the daemon does by the clock: retention, and telling systemd that it is alive.

use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use tokio::task::spawn_blocking;

use super::pipeline::{Handles, Request};
use super::retention::{self, Evictor, Retention, SIZE};
use crate::ipc::Stopped;
use crate::ipc::systemd::{self, NotifyState};

const MEASURE_EVERY: Duration = Duration::from_secs(30);
const RETAIN_EVERY: Duration = Duration::from_secs(60 * 60);

/// Applies retention when it is due, and as soon as the state outgrows its limit. It reads much of
/// the store, so a restart keeps to the schedule rather than begin with that. It ends only on an error.
pub async fn retain(daemon: Handles, retention: Retention) -> anyhow::Result<()> {
    let pipeline = daemon.pipeline.map(Request::Retention);
    let interval = RETAIN_EVERY.min(retention.sessions).min(retention.findings);
    let mut evictor =
        Evictor { retention, store: daemon.store.clone(), pipeline: pipeline.clone(), evicted_share: 0.0 };
    let (mut last, mut fitted) = (daemon.store.retained_at()?, true);
    loop {
        // A state that could not be made to fit is not copied again and again.
        let has_outgrown = measure(&daemon).await? > retention.bytes && fitted;
        let now = Timestamp::now();
        if has_outgrown || last.is_none_or(|last| now.duration_since(last).unsigned_abs() >= interval) {
            evictor = spawn_blocking(move || evictor.run(now).map(|()| evictor)).await??;
            let forgotten = daemon
                .ask_tailer(move |it, sink| it.forget_gone(retention.sessions, SystemTime::now(), sink));
            let logs = forgotten.await?;
            pipeline.ask(|reply| retention::Request::Finish(logs, now, reply)).await?;
            (last, fitted) = (Some(now), measure(&daemon).await? <= retention.bytes);
        }
        tokio::time::sleep(MEASURE_EVERY).await;
    }
}

/// Shows and returns the size of the state.
async fn measure(daemon: &Handles) -> anyhow::Result<u64> {
    let store = daemon.store.clone();
    let size = spawn_blocking(move || store.size()).await?;
    daemon.metrics.set(&SIZE, &[], size as f64);
    Ok(size)
}

/// Answers once both the tailer and the pipeline have, so that neither can be stuck unnoticed.
pub async fn ping(daemon: &Handles) -> Result<(), Stopped> {
    daemon.ask_tailer(|_, _| ()).await?;
    daemon.pipeline.ask(Request::Ping).await
}

/// Does nothing unless systemd keeps a watchdog.
pub async fn feed_watchdog(daemon: Handles) -> Result<(), Stopped> {
    while let Some(limit) = sd_notify::watchdog_enabled() {
        ping(&daemon).await?;
        systemd::notify(NotifyState::Watchdog);
        tokio::time::sleep(limit / 4).await;
    }
    Ok(())
}
