//! Many machines, on NATS JetStream. `docs/fleet.md` is the manual.
//!
//! ```text
//! shipper ─ LogRecord ─ a partition's stream ─ worker ─ Judged ─ the findings stream ─ hub
//! ```
//!
//! Everything is sent at least once, and whoever receives it knows a repeat by its mark, in the
//! commit that holds what came of it. The tasks here read and publish. What they [`Request`] of the
//! daemon's pipeline is in [`judging`] and [`gathering`].

pub mod gathering;
mod host_states;
pub mod hub;
pub mod judging;
mod layout;
mod lease;
mod member;
pub mod metrics;
mod publisher;
mod reader;
mod server;
pub mod shipper;
mod survey;
mod twins;
pub mod wire;
pub mod worker;

pub use layout::Host;
pub use member::Request;
pub use server::Settings;
