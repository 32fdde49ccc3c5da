//! The daemon: the wiring between the other modules, and the HTTP shell.
//!
//! The tailer's thread turns bytes into batches. The [`pipeline`] has them judged on several
//! threads, and is the only one to write to the store. The main thread serves HTTP and waits for a
//! signal. All that takes long, such as a page, a backup or a compaction, has a thread of its own.

mod access;
mod api;
mod connections;
pub mod control;
mod daemon;
mod drill;
pub mod otlp;
mod pipeline;
mod reload;
mod retention;
mod settings;
pub mod sinks;
mod upkeep;
mod values;

pub use daemon::{Options, run};
pub use reload::RuleSource;
pub use retention::Retention;
pub use settings::{Role, Settings};
pub use values::{Size, Url};
