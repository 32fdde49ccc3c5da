//! What the daemon does by the clock: retention, and telling systemd that it is alive.

use std::time::{Duration, Instant, SystemTime};

use jiff::Timestamp;
use sd_notify::NotifyState;

use super::pipeline::retention::EVICTED;
use super::{Refusal, Shared};

const MEASURE_EVERY: Duration = Duration::from_secs(30);
const RETAIN_EVERY: Duration = Duration::from_secs(60 * 60);

pub fn start(shared: &Shared) {
    tokio::spawn(retain(shared.clone()));
    if let Some(limit) = sd_notify::watchdog_enabled() {
        tokio::spawn(feed_watchdog(shared.clone(), limit / 4));
    }
}

/// Does nothing unless systemd started the daemon.
pub fn notify(state: NotifyState<'_>) {
    if let Err(error) = sd_notify::notify(&[state]) {
        tracing::warn!(%error, "cannot notify systemd");
    }
}

/// Applies retention at the start, every hour, and as soon as the state outgrows its limit.
async fn retain(shared: Shared) -> Result<(), Refusal> {
    let retention = shared.settings.retention;
    let fits = || shared.before_commit(move |pipeline| Ok(pipeline.measure(&retention)));
    loop {
        shared.with_pipeline(move |pipeline| pipeline.retain(&retention, Timestamp::now())).await?;
        forget_logs(&shared).await?;
        // A state that could not be made to fit is not copied again and again.
        let (due, fitted) = (Instant::now() + RETAIN_EVERY, fits().await?);
        while Instant::now() < due && (fits().await? || !fitted) {
            tokio::time::sleep(MEASURE_EVERY).await;
        }
    }
}

async fn forget_logs(shared: &Shared) -> Result<(), Refusal> {
    let age = shared.settings.retention.sessions;
    let logs =
        shared.with_tailer(move |tailer, sink| tailer.forget_gone(age, SystemTime::now(), sink)).await?;
    shared
        .with_pipeline(move |pipeline| {
            logs.iter().for_each(|&log| pipeline.store.remove_checkpoint(log));
            pipeline.count(EVICTED.series(&["log", "age"]), logs.len() as u64);
            Ok(())
        })
        .await
}

async fn feed_watchdog(shared: Shared, interval: Duration) {
    while shared.ping().await.is_ok() {
        notify(NotifyState::Watchdog);
        tokio::time::sleep(interval).await;
    }
}
