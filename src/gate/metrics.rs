//! What the gate counts.

use crate::metrics::{Counter, Metrics};

pub const DECISIONS: Counter =
    Counter::new("longwatch_gate_decisions_total", "Proposed calls, by the gate's answer.", &["decision"])
        .with_series(&[&["pass"], &["observed"], &["ask"], &["deny"]]);
pub const LIFTED: Counter = Counter::new(
    "longwatch_gate_holds_lifted_total",
    "Findings that held a call, and were later cleared by evidence or overridden by a person.",
    &["how"],
)
.with_series(&[&["cleared"], &["overridden"]]);
pub const HARMFUL: Counter = Counter::new(
    "longwatch_gate_harmful_passes_total",
    "Findings on calls that the gate let through, and that a reviewer later confirmed.",
    &[],
);
pub const FAILURES: Counter = Counter::new(
    "longwatch_gate_failures_total",
    "Proposed calls that could not be checked in full, and decisions that could not be read back.",
    &[],
);

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[DECISIONS, LIFTED, HARMFUL, FAILURES], &[])
}
