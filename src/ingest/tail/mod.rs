//! Follows logs as they grow, rotate, move and get compressed.
//!
//! A log is a [`series`] of files, and a place in it is a [`mark`]: an offset with hashes of what
//! lies behind it. Names and inodes only say where to look first. In a database, a place is a cursor.
//!
//! The tailer stores nothing: each [`Batch`] carries the checkpoint to commit with it, and a new
//! tailer starts from those.

mod batch;
mod checkpoint;
mod descriptors;
mod forgetting;
mod hints;
mod mark;
mod pace;
mod queue;
mod reading;
mod remote;
pub(super) mod series;
mod source;
mod sweep;
mod tailer;
pub mod tampering;
#[cfg(test)]
mod tests;
mod trial;
mod turn;

pub use batch::{Batch, Break};
pub use checkpoint::{Checkpoint, Condition};
pub use pace::Update;
pub use remote::{Followed, Overview, Remote};
pub use tailer::{Choice, Options, Status, Tailer};
#[cfg(feature = "fleet")]
pub use trial::Trial;
pub use trial::Trials;
