//! One turn at one log: find the file that holds its mark, and read on from there.
//!
//! A turn works on a copy of the checkpoint, so one that fails or comes too early is just dropped.
//! When files change under it, it fails with `ErrorKind::Interrupted` and is taken again.

mod feeding;
mod locating;
mod recovery;
mod rotation;
mod rows;

pub use feeding::{Progress, Turn};
