//! Carries alerts from the outbox to where people and programs get them.
//!
//! An alert leaves the outbox only once its sink has taken it. So none is lost, and one that was
//! on its way when the daemon stopped comes twice, under the same id.

mod delivery;
mod shapes;
mod sink;
mod transport;

pub use delivery::{Attempt, start};
pub use sink::{BACKLOG, DELIVERED, FAILURES, Queue, Sink, Target, register};
