//! Follows logs as they grow, rotate, move and get compressed.
//!
//! A log is a [`series`] of files, and a place in it is a [`mark`]: an offset with hashes of what
//! lies behind it. Names and inodes only say where to look first. In a database, a place is a cursor.
//!
//! The tailer stores nothing: each [`Batch`] carries the checkpoint to commit with it, and a new
//! tailer starts from those.
//!
//! | what happens | what is done |
//! |---|---|
//! | Half a record is written | Waits for the rest. |
//! | Rotation, however often | Finishes the rotated files in order, then the new one, as one session. |
//! | A move within the watched paths, or compression and back | Goes on from the same offset. |
//! | A compressed file is damaged | Reads what unpacks. Is `unreadable`, or skips on to a newer file. |
//! | A format rewrites its file as a habit | Reads it again, and judges only the new steps. |
//! | A database is written to | Reads on from the last rowid, and looks again at rows that were not final. |
//! | Deletion, or a move out of sight | Drains it if it is open. A new file under its name continues it. |
//! | An edit behind the offset, or truncation with no rotated copy beside it | Raises `log.tampered`. |
//! | A record ends the daemon | Skips it after two such runs: see `trial`. |
//!
//! Rotated files are recognised beside the log, as `NAME.1` or `NAME-20260301` with or without `.gz` or
//! `.zst`, where `NAME` ends in `.jsonl`, `.ndjson`, `.json` or `.log`. While `NAME` and `NAME.gz` both
//! exist, only `NAME` is read. A path that does not exist yet is waited for.
//!
//! Backfill is read newest first, and gives way to any log that grows. Logs that are moved in later give way
//! too, but are not backfill. A sub-agent's log waits three seconds for a parent's that is not there.
//!
//! Changes are seen at once through notifications. In case one is missed, the paths are also listed every 1
//! to 30 seconds, as often as 0.5% of a core allows. At most 128 files are open at a time.
//!
//! Limits:
//!
//! - Copy-truncate loses whatever is written between the copy and the truncation, unless it was read in that
//!   instant.
//! - A tampered log goes on after the last line that was read, or from the top if that line is gone. Then, if
//!   its format has no unique ids, its findings can come again under new ids.
//! - A finding that two copies of a log share is stored once, under the copy that was read first.
//! - An edit of bytes that have not been read yet cannot be seen.

mod batch;
mod checkpoint;
mod descriptors;
mod forgetting;
mod hints;
mod mark;
mod pace;
mod queue;
mod reading;
mod remote;
pub(super) mod series;
mod source;
mod sweep;
mod tailer;
pub mod tampering;
#[cfg(test)]
mod tests;
mod trial;
mod turn;

pub use batch::{Batch, Break};
pub use checkpoint::{Checkpoint, Condition};
pub use pace::Update;
pub use remote::{Followed, Overview, Remote};
pub use tailer::{Choice, Options, Status, Tailer};
#[cfg(feature = "fleet")]
pub use trial::Trial;
pub use trial::Trials;
