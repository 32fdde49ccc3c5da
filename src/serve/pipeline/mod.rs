//! Judges all that comes to the daemon, and is the only one to write to the store.
//!
//! One thread takes the [`Request`]s in order. It has the families of a round of batches judged
//! side by side, and gives what comes of them to the [`committer`], in the order of their events.

mod alerts;
mod committer;
mod dispatch;
mod eviction;
#[cfg(feature = "fleet")]
mod fleet;
mod gate;
mod judging;
mod labels;
mod metrics;
#[cfg(test)]
mod tests;

pub use dispatch::{Handles, Request, serve};
pub use judging::Pipeline;
pub use metrics::register;
