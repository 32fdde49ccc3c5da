//! `watch` and `findings`, as the real binary.

#[path = "../support/databases.rs"]
mod stores;
#[path = "../support/mod.rs"]
mod support;

mod busy;
mod daemon;
mod databases;
mod following;
mod limits;
mod rotation;
mod state;
