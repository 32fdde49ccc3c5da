//! Review: the pages, and the [`ReviewClient`] that they share with the commands that review.

mod account;
mod backend;
mod client;
mod decision;
pub mod filing;
mod inbox;
mod incidents;
mod listing;
pub mod metrics;
mod outline;
mod pages;
pub mod profile;
mod query;
mod search;
mod triage;

pub use backend::{Request, socket_routes};
pub use client::{ReviewClient, TalliedSession};
pub use decision::Decision;
pub use incidents::Effort;
pub use pages::routes;
pub use search::Sighting;
