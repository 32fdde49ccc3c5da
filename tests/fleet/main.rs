//! `ship` and `watch --fleet`, as the real binary against the real `nats-server`.

#![cfg(feature = "fleet")]

#[path = "../support/mod.rs"]
mod support;

mod access;
mod failures;
mod fleet;
mod judging;
mod mistakes;
mod nats;
