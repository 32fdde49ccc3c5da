//! The gate: judges a call before it runs. `docs/gate.md` describes it.
//!
//! The engine gives the findings, as it would for a log. The gate adds a [`policy`] that says which
//! of them hold a call, the [`wording`] that the agent is shown, and a little [`memory`] of each
//! session. Hooks are answered by the [`daemon`], or by themselves from the [`transcript`].

mod api;
pub mod daemon;
mod guarded;
mod memory;
mod policy;
mod question;
mod transcript;
pub mod wording;

pub use api::{HOOK_ROUTE, routes};
pub use memory::{Memory, signature};
pub use policy::{Reminder, Settings};
pub use question::{Agent, Answer, Occasion, Question};
pub use transcript::answer_alone;

use crate::serve::metrics::Counter;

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

pub const COUNTERS: &[Counter] = &[DECISIONS, LIFTED, HARMFUL, FAILURES];
