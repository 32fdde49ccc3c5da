//! Review: the pages, and the [`Desk`] that they share with the commands that review.

mod desk;
mod incident;
mod outline;
mod pages;
mod query;
mod search;
mod triage;

pub use desk::Desk;
pub use pages::routes;
pub(super) use query::{Answer, Query};
pub use search::{Search, Sighting};
pub use triage::Decision;

use super::metrics::Counter;

pub const TRIAGE: Counter = Counter::new(
    "longwatch_triage_total",
    "Findings that were confirmed, dismissed, suppressed or opened again.",
    &["rule", "status"],
);

pub const COUNTERS: &[Counter] = &[TRIAGE];
