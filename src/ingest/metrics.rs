//! How much has been read, and what could not be.

use std::time::UNIX_EPOCH;

use super::tail::{Condition, Status};
use crate::formats::{Reason, Skipped};
use crate::metrics::{Counter, Counts, Gauge, Metrics};

pub const EVENTS: Counter = Counter::new("longwatch_events_total", "Events read from logs.", &[]);
/// `docs/formats.md` has each `reason`.
pub const SKIPPED: Counter = Counter::new(
    "longwatch_records_skipped_total",
    "Records that were not understood, and so not judged.",
    &["reason"],
);
pub const REPLACED: Counter = Counter::new(
    "longwatch_logs_replaced_total",
    "Logs whose file was replaced with no whole copy in sight, so that its end may be unread.",
    &[],
);
/// They are `read`, `unfinished` (ending in half a record), `not_understood` or `unreadable`.
const LOGS: Gauge =
    Gauge::new("longwatch_logs", "Logs being followed, by what reading them has come to.", &["state"]);
const BEHIND: Gauge = Gauge::new("longwatch_behind_bytes", "Bytes of logs that are yet to be judged.", &[]);
/// Folders under them count too.
const UNLISTED: Gauge =
    Gauge::new("longwatch_paths_unreadable", "Watched paths that are missing or cannot be listed.", &[]);
const LAST_WRITE: Gauge = Gauge::new(
    "longwatch_last_write_timestamp_seconds",
    "When a file under the nth watched path was last written; 0 if there is none.",
    &["nth_path"],
);

/// How many skipped records of one batch the daemon's log names. All are counted.
const NAMED_SKIPS: usize = 5;

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[EVENTS, SKIPPED, REPLACED], &[LOGS, BEHIND, UNLISTED, LAST_WRITE])?;
    Reason::ALL.iter().for_each(|reason| metrics.add(&SKIPPED.series(&[reason.name()]), 0));
    Ok(())
}

pub fn show(metrics: &Metrics, status: &Status) {
    for condition in Condition::PRESENT {
        let logs = status.logs.get(&condition).copied().unwrap_or(0);
        metrics.set(&LOGS, &[condition.name()], logs as f64);
    }
    for (nth, written) in (1..).zip(&status.written) {
        let time = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
        metrics.set(&LAST_WRITE, &[&u32::to_string(&nth)], time.as_secs() as f64);
    }
    metrics.set(&UNLISTED, &[], status.unlisted as f64);
    metrics.set(&BEHIND, &[], status.bytes_behind as f64);
}

/// Counts the records that were not understood, and names the first few.
pub fn count_skips<'a>(counts: &mut Counts, skips: impl IntoIterator<Item = &'a Skipped>) {
    for (earlier, Skipped { place, reason, detail }) in skips.into_iter().enumerate() {
        if earlier < NAMED_SKIPS {
            let detail = crate::analysis::secrets::redact(detail);
            tracing::warn!(place = ?place.to_string(), reason = %reason.name(), ?detail, "skipped a record");
        }
        counts.add(SKIPPED.series(&[reason.name()]), 1);
    }
}
