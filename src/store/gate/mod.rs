//! What the gate stores: its decisions, in a journal and by finding, and its rows for each session.

mod decision;
pub mod installed;
mod journal;
mod rows;

pub use decision::{Decision, Hindsight, Verdict};
pub(super) use journal::JOURNAL;
pub use journal::{CallDecision, latest_decision};
pub use rows::GateRow;
