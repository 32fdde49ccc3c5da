//! What `watch` must not forget: checkpoints, ledgers, findings, alerts and counters, in sled.
//!
//! One [`Store`] stages writes and commits them at once. Any number of [`Reader`]s, on any thread,
//! see what is committed. Each kind of row has a file that gives the two their methods for it.

mod audit;
mod backup;
mod compaction;
mod compression;
mod counters;
mod counts;
mod database;
mod error;
mod families;
mod findings;
#[cfg(feature = "fleet")]
pub mod fleet;
mod folder;
pub mod gate;
mod incidents;
mod inquiries;
mod join;
mod journal;
mod keys;
mod logs;
mod migration;
mod otlp;
mod outbox;
mod reader;
pub mod review;
#[cfg(test)]
mod tests;
mod writer;

pub use audit::{ForeignRows, RowCounts};
pub use backup::{Backup, PendingBackup, create_private};
pub use compaction::{Compacted, Compaction};
pub use counters::Series;
pub use error::Error;
pub use families::{Membership, StoredFamily};
pub use findings::StoredFinding;
pub use folder::{BACKUP_PREFIX, role};
pub use incidents::{Incident, Member};
pub use inquiries::{Inquiry, open_budget};
pub use outbox::{Alert, Page, QueuedAlert, Wait};
pub use reader::Reader;
pub use writer::Store;
