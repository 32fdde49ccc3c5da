//! `watch` and `findings`, as the real binary.

#[path = "../support/mod.rs"]
mod support;

mod daemon;
mod following;
mod rotation;
mod state;
