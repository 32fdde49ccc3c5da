//! What the gate stores: its decisions, in a journal and by finding, and its rows for each session.

mod decision;
mod journal;
mod rows;

pub use decision::{Decision, Sequel, Verdict};
pub use journal::Entry;
pub use rows::Shelf;
