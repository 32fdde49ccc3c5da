//! The OTLP/HTTP receiver.
//!
//! A request is decoded, written to the [`spool`], and only then acknowledged. Its spans are
//! held in the [`queue`] until the reordering window has passed, and then judged.

mod export;
mod queue;
mod receiver;
mod reply;
mod spool;

pub use queue::{Queue, REFUSED, Settings, name_sessions, read, register};
pub use receiver::{Request, routes, start};
