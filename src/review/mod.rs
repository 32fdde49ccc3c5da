//! Review: the pages, and the [`ReviewClient`] that they share with the commands that review.

mod client;
mod incident;
mod outline;
mod pages;
mod query;
mod search;
mod triage;

pub use client::ReviewClient;
pub use pages::routes;
pub use query::{Answer, Query};
pub use search::{Search, Sighting};
pub use triage::Decision;

use crate::serve::metrics::Counter;

pub const TRIAGE: Counter = Counter::new(
    "longwatch_triage_total",
    "Findings that were confirmed, dismissed, suppressed or opened again.",
    &["rule", "status"],
);

pub const COUNTERS: &[Counter] = &[TRIAGE];
