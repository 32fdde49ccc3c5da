//! Gets records from where they are: finding logs, reading them once, and tailing them.

pub mod batch;
mod database;
pub mod discover;
pub mod metrics;
pub mod read;
pub mod survey;
pub mod tail;
