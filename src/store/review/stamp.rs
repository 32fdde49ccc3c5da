//! Tells, without reading it again, whether a log is still the one that was read.

use std::fs::{self, File};
use std::io;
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

impl Stamp {
    pub fn take(path: &str) -> io::Result<Self> {
        let (file, size, modified) = open(path)?;
        Ok(Self { size, modified, edges: edges(&file, size)? })
    }

    pub fn compare(&self, path: &str) -> LogState {
        let Ok((file, size, modified)) = open(path) else { return LogState::Gone };
        // An edit in the middle can keep the size and both ends, but not the time.
        let is_untouched_or_longer = size > self.size || modified == self.modified;
        match is_untouched_or_longer && edges(&file, self.size).is_ok_and(|edges| edges == self.edges) {
            true => LogState::Intact,
            false => LogState::Changed,
        }
    }
}

/// A log can name any path as its origin, and opening a pipe would block.
fn open(path: &str) -> io::Result<(File, u64, SystemTime)> {
    let found = fs::metadata(path)?;
    if !found.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    Ok((File::open(path)?, found.len(), found.modified()?))
}

fn edges(file: &File, size: u64) -> io::Result<u64> {
    let mut edge = vec![0; size.min(EDGE) as usize];
    [0, size.saturating_sub(EDGE)].into_iter().try_fold(0, |hash, offset| {
        file.read_exact_at(&mut edge, offset).map(|()| xxh3_64_with_seed(&edge, hash))
    })
}
