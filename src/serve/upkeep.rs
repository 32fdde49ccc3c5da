//! What the daemon does by the clock: retention, and telling systemd that it is alive.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use sd_notify::NotifyState;

use super::pipeline::retention::{EVICTED, LIMIT, SIZE};
use super::{Refusal, Shared, internal};
use crate::store;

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

/// Applies retention when it is due, and as soon as the state outgrows its limit. It reads much of
/// the store, so a restart keeps to the schedule rather than begin with that.
async fn retain(shared: Shared) -> Result<(), Refusal> {
    let retention = shared.settings.retention;
    shared.metrics.set(&LIMIT, &[], retention.bytes as f64);
    let interval = RETAIN_EVERY.min(retention.sessions).min(retention.findings);
    let mut last = shared.before_commit(|pipeline| pipeline.store.retained_at()).await?;
    let mut fitted = true;
    loop {
        // A state that could not be made to fit is not copied again and again.
        let has_outgrown = !fits(&shared).await? && fitted;
        let now = Timestamp::now();
        if has_outgrown || last.is_none_or(|last| now.duration_since(last).unsigned_abs() >= interval) {
            shared.with_pipeline(move |pipeline| pipeline.retain(&retention, now)).await?;
            forget_logs(&shared).await?;
            (last, fitted) = (Some(now), fits(&shared).await?);
        }
        tokio::time::sleep(MEASURE_EVERY).await;
    }
}

/// Shows the size of the state, and says whether it is within the limit.
async fn fits(shared: &Shared) -> Result<bool, Refusal> {
    let state = Arc::clone(&shared.state);
    let size = tokio::task::spawn_blocking(move || store::size(&state)).await.map_err(internal)?;
    shared.metrics.set(&SIZE, &[], size as f64);
    Ok(size <= shared.settings.retention.bytes)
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
