//! Review: the pages, and the [`ReviewClient`] that they share with the commands that review.

mod account;
mod backend;
mod client;
pub mod filing;
pub mod metrics;
mod outline;
mod pages;
pub mod profile;
mod query;
mod search;
mod triage;

pub use backend::{Request, socket_routes};
pub use client::ReviewClient;
pub use pages::routes;
pub use search::Sighting;
pub use triage::Decision;
