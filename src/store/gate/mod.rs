//! What the gate stores: its decisions, in a journal and by finding, and its rows for each session.

mod decision;
pub mod installed;
mod journal;
mod rows;

pub use decision::{Decision, Hindsight, Verdict};
pub use journal::CallDecision;
pub(super) use journal::JOURNAL;
pub use rows::GateRow;
