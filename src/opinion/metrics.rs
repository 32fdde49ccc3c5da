//! What is counted of second opinions.
//!
//! A failure's `reason` is that of a [`super::Failure`], or `gate` if the gate decided without the answer.

use crate::metrics::{Counter, Gauge, Metrics};

/// The `verdict` is `confirmed`, `cleared` or `unsure`.
pub const OPINIONS: Counter =
    Counter::new("longwatch_opinions_total", "Findings that got a second opinion.", &["verdict"])
        .with_series(&[&["confirmed"], &["cleared"], &["unsure"]]);
pub const FAILURES: Counter = Counter::new(
    "longwatch_opinion_failures_total",
    "Times that the engine's verdict stood for want of a second opinion.",
    &["reason"],
)
.with_series(&[
    &["timeout"],
    &["unreachable"],
    &["status"],
    &["rate_limited"],
    &["malformed"],
    &["budget"],
    &["interrupted"],
    &["gate"],
]);
pub(super) const BACKLOG: Gauge =
    Gauge::new("longwatch_opinion_backlog", "Findings that are yet to be asked about.", &[]);

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[OPINIONS, FAILURES], &[BACKLOG])
}
