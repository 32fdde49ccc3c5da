//! Carries alerts from the outbox to where people and programs get them.
//!
//! An alert leaves the outbox only once its sink has taken or refused it. So one that was
//! on its way when the daemon stopped comes twice, under the same id.

mod delivery;
mod shapes;
mod sink;
mod transport;

pub use delivery::{Attempt, start};
pub use sink::{DELIVERED, DROPPED, FAILURES, Format, Per, Queue, Sink, Target, register};
