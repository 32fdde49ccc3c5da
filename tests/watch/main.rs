//! `watch` and `findings`, as the real binary.

#[path = "../support/mod.rs"]
mod support;

mod busy;
mod daemon;
mod following;
mod rotation;
mod state;
