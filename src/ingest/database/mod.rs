//! Reads the SQLite databases of agents, read-only and while they are written.
//!
//! A database is one log with many sessions. Its rows are read in the order of their rowids, which
//! stand for lines, a page at a time. Each page is one snapshot, and no connection outlasts it.

mod cursor;
mod file;
mod openclaw;
mod opencode;
mod page;
mod schema;

pub use self::cursor::{Cursor, Selection, Sessions, last_row};
pub use self::file::{is_database, is_in_use, journal, of_journal};
