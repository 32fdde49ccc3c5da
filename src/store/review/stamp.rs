//! Tells, without reading it again, whether a log is still the one that was read.
//!
//! It compares the size, the time and both ends. So an edit in the middle of a log that also grew is seen
//! only by a running daemon, as `log.tampered`.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How many bytes at each end of a log are hashed.
const EDGE: u64 = 512;

/// What has become of a log since it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LogState {
    /// It may have grown. Also for events that came from no file.
    Intact,
    Changed,
    Gone,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stamp {
    size: u64,
    modified: SystemTime,
    edges: u64,
}

/// A log as it is now.
pub(super) struct OpenLog {
    file: File,
    size: u64,
    modified: SystemTime,
}

impl OpenLog {
    /// A log can name any path as its origin, and opening a pipe would block.
    pub fn at(path: &str) -> Option<Self> {
        // A database changes in place as it grows.
        if [".db", ".sqlite"].iter().any(|ending| path.ends_with(ending)) {
            return None;
        }
        let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some(Self { file: File::open(path).ok()?, size: found.len(), modified: found.modified().ok()? })
    }

    pub fn stamp(&self) -> Option<Stamp> {
        Some(Stamp { size: self.size, modified: self.modified, edges: self.edges(self.size)? })
    }

    /// An edit in the middle can keep the size and both ends, but not the time.
    pub fn continues(&self, stamp: &Stamp) -> bool {
        let is_untouched_or_longer = self.size > stamp.size || self.modified == stamp.modified;
        is_untouched_or_longer && self.edges(stamp.size) == Some(stamp.edges)
    }

    fn edges(&self, size: u64) -> Option<u64> {
        let mut edge = vec![0; size.min(EDGE) as usize];
        [0, size.saturating_sub(EDGE)].into_iter().try_fold(0, |hash, offset| {
            self.file.read_exact_at(&mut edge, offset).ok().map(|()| xxh3_64_with_seed(&edge, hash))
        })
    }
}
