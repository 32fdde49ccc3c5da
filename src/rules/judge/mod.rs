//! Judges one step. It only reads the ledger, and lists the writes that are to follow.

mod approvals;
mod dormant;
mod doubt;
mod learn;
mod lessons;
mod limits;
mod lookup;
mod require;
mod standing;
mod state;

pub use self::limits::PRECISION;
pub use self::state::{Judge, Pass};
