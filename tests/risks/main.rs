//! Risks that build up over turns, their taxonomy and score, and profiles.

mod bans;
mod detectors;
mod profiles;
mod score;
#[path = "../support/mod.rs"]
mod support;
mod taxonomy;
