//! How the daemon's threads reach each other, how commands and systemd hear from it, and how it calls out.

mod client;
mod handles;
mod http;
mod mailbox;
pub mod outbound;
mod secret;
mod socket;
pub mod systemd;

pub use client::Client;
pub use handles::Handles;
pub use http::{Caller, Refusal, blocking, internal};
pub use mailbox::{Mailbox, Reply, Stopped};
pub use secret::Secret;
pub use socket::Socket;
