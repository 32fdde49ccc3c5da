//! Judges one step. It only reads the ledger, and lists the writes that are to follow.

mod approvals;
mod dormant;
mod learn;
mod lessons;
mod lookup;
mod require;
mod state;

pub use self::state::Judge;
