//! What every test of the binary shares: a trajectory builder and a sandbox to run it in.

#![allow(dead_code, reason = "each test binary uses a part")]

mod outbreak;
mod sandbox;
mod trajectory;

#[allow(unused_imports, reason = "each test binary uses a part")]
pub use {outbreak::*, sandbox::*, trajectory::*};
