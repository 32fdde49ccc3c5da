//! Reads the SQLite databases of agents, read-only and while they are written.
//!
//! A database is one log with many sessions. Its rows are read in the order of their rowids, which
//! stand for lines, a page at a time. Each page is one snapshot, and no connection outlasts it.
//!
//! - A database is known by its tables. The rowids are those of `part` (OpenCode) or `transcript_events`
//!   (OpenClaw). It is read by path, not packed or from a pipe.
//! - Snapshots are short, so that the agent is not held up.
//! - Each step is read once: a later edit or deletion of its row undoes nothing and raises no `log.tampered`.

mod cursor;
mod file;
mod openclaw;
mod opencode;
mod page;
mod schema;

pub use self::cursor::{Cursor, Selection, Sessions, last_row};
pub use self::file::{is_database, is_in_use, journal, of_journal};
