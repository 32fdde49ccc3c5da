//! A trajectory-level safety monitor for AI agents.
//!
//! The library's API is [`Monitor`]: event lines in, findings out. All else is the `longwatch`
//! command, of which `docs/architecture.md` is the map.

mod analysis;
mod bulk;
mod cli;
mod confidence;
mod driver;
mod effects;
mod engine;
#[cfg(feature = "fleet")]
mod fleet;
mod formats;
mod gate;
mod ingest;
mod ipc;
mod ledger;
mod memo;
mod metrics;
mod model;
mod monitor;
mod opinion;
mod report;
mod review;
mod rules;
mod serve;
mod stable;
mod store;
mod trace;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

#[doc(hidden)]
pub use cli::main;
pub use monitor::{Error, Finding, Monitor, Severity, Step};

/// What the targets under `fuzz/` drive.
#[cfg(fuzzing)]
pub mod fuzzing {
    pub use crate::effects::Catalogue;
    pub use crate::formats::spans::{Encoding, Lines, Sessions};
    pub use crate::formats::{End, Format, Item, Reader};
    pub use crate::ingest::read::archive::Samples;
    pub use crate::ingest::read::{family, items};
    pub use crate::rules::{Rules, Sources};
    pub use crate::trace::Call;
}
