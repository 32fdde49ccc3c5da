//! All that is stored of a log, and all that is needed to read on in it.

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, SystemTime};

use bstr::BString;
use serde::{Deserialize, Serialize};

use super::mark::Mark;
use super::series::{FileId, Generation};
use crate::ingest::database::{self, Cursor};
use crate::trace::SessionId;

/// Covers a rotation between the listing of a folder and the first read in it.
const LISTING_SLACK: Duration = Duration::from_secs(1);

/// How far one log has been read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    /// Stays with the log when it moves.
    pub id: u64,
    /// The path that its writer uses. Not a `PathBuf`, which serde refuses unless it is UTF-8.
    pub(super) path: OsString,
    /// The encoded [`crate::formats::Reader`], which is smaller than a live one. Empty at first.
    pub(super) reader: BString,
    pub(super) mark: Mark,
    /// The file that the mark was last found in.
    pub(super) file: Option<FileId>,
    /// When that file was last written. With an empty mark, files older than this are done with.
    pub(super) modified: SystemTime,
    /// The signature of the log's files when they were last checked and read to their end.
    pub(super) settled: u64,
    pub(super) backfill: Option<Backfill>,
    /// The session that the log opens with.
    pub(super) session: Option<SessionId>,
    /// That session's parent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) parent: Option<SessionId>,
    /// The line of the latest event.
    pub(super) line: u64,
    pub(super) condition: Condition,
    /// When retention first found it deleted.
    pub(super) gone_since: Option<SystemTime>,
    /// Stands in for the mark in a database.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) cursor: Option<Box<Cursor>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) skips: Option<Box<Skips>>,
}

/// The records of one log that were not understood.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Skips {
    pub total: u64,
    /// How many of them came after its latest event.
    pub since_event: u64,
    /// The line of the latest, and what was wrong with it.
    pub latest: String,
    /// The line of the first that may hide steps.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hiding: Option<u64>,
}

/// Where the bytes end that were there when the log's folder was first watched.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Backfill {
    /// After this many more rotations,
    pub rotations: usize,
    /// at this offset, or this rowid of a database.
    pub offset: u64,
}

/// What reading a log has come to; a bounded metric label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Condition {
    Read,
    /// It ends in half a record.
    Unfinished,
    /// None of its records is of a known format.
    NotUnderstood,
    Unreadable,
    Gone,
}

impl Checkpoint {
    /// The start of a log whose files are `files`.
    pub(super) fn new(id: u64, path: &Path, files: &[Generation], listed: SystemTime) -> Self {
        Self {
            id,
            path: path.into(),
            reader: BString::default(),
            mark: Mark::default(),
            file: None,
            modified: files.iter().map(|file| file.modified).fold(listed - LISTING_SLACK, Ord::min),
            settled: 0,
            backfill: None,
            session: None,
            parent: None,
            line: 0,
            condition: Condition::Read,
            gone_since: None,
            cursor: None,
            skips: None,
        }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    pub(super) fn bytes_read(&self) -> u64 {
        self.cursor.as_ref().map_or(self.mark.offset, |cursor| cursor.bytes)
    }
}

impl Backfill {
    /// All that `files` hold now.
    pub fn of(files: &[Generation]) -> Option<Self> {
        let (rotations, last) = files.iter().filter(|file| file.size > 0).enumerate().last()?;
        let size = if last.compressed { u64::MAX } else { last.size };
        Some(Self { rotations, offset: database::last_row(&last.path).unwrap_or(size) })
    }

    /// What is left of it in the next file.
    pub fn rotated(self) -> Option<Self> {
        Some(Self { rotations: self.rotations.checked_sub(1)?, ..self })
    }
}

impl Condition {
    /// The conditions of logs that are there.
    pub const PRESENT: [Self; 4] = [Self::Read, Self::Unfinished, Self::NotUnderstood, Self::Unreadable];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
