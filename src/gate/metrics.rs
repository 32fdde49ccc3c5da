//! What the gate counts.

use clap::ValueEnum;

use super::question::Agent;
use crate::metrics::{Counter, Metrics};

/// That is `pass`, `observed`, `ask` or `deny`.
pub const DECISIONS: Counter =
    Counter::new("longwatch_gate_decisions_total", "Proposed calls, by the gate's answer.", &["decision"])
        .with_series(&[&["pass"], &["observed"], &["ask"], &["deny"]]);
/// That is `cleared` or `overridden`; a dismissal in review overrides.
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
pub const UNKNOWN_SESSIONS: Counter = Counter::new(
    "longwatch_gate_unknown_sessions_total",
    "Checks over HTTP on a session with no known step, whose call was judged alone.",
    &[],
);
/// Counted after `hook install` for all of the agent's projects, and until `hook uninstall`.
pub const UNCHECKED: Counter = Counter::new(
    "longwatch_gate_unchecked_calls_total",
    "Calls that ran with no decision, although their agent's hook is installed.",
    &["agent"],
);

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[DECISIONS, LIFTED, HARMFUL, FAILURES, UNKNOWN_SESSIONS, UNCHECKED], &[])?;
    Agent::value_variants().iter().for_each(|agent| metrics.add(&UNCHECKED.series(&[agent.name()]), 0));
    Ok(())
}
