//! Follows logs as they grow, rotate, move and get compressed.
//!
//! A log is a [`series`] of files, and a place in it is a [`mark`]: an offset with hashes of what
//! lies behind it. Names and inodes only say where to look first. The tailer stores nothing: each
//! [`Batch`] carries the checkpoint to commit with it, and a new tailer starts from those.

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
#[cfg(test)]
mod tests;
mod turn;

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use globset::GlobSet;
use itertools::Itertools;

pub use checkpoint::{Checkpoint, Condition};
pub use pace::Update;
pub use remote::{Errands, Followed, Overview, Remote};

use crate::formats::{Format, Item};
use crate::trace::{Event, Place, SessionId};
use descriptors::Descriptors;
use queue::{Lane, Queue};

/// What to follow.
#[derive(Clone, Debug)]
pub struct Options {
    /// Absolute paths of files and folders, which need not exist yet.
    pub roots: Vec<PathBuf>,
    pub choice: Choice,
    pub exclude: GlobSet,
    pub format: Option<Format>,
    /// The state folder, which holds no logs even if it lies under a root.
    pub state: PathBuf,
}

/// Who chose the roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The operator, so each should be there and be written to.
    Named,
    /// Nobody: they are where agents keep logs, and most belong to one that is not in use.
    Usual,
}

/// Some records of one log, and the checkpoint that follows them.
#[derive(Debug)]
pub struct Batch {
    pub checkpoint: Checkpoint,
    pub items: Vec<Item>,
    /// The records were there when their folder was first watched.
    pub backfill: bool,
    /// The session of which this log has given events before.
    pub continues: Option<SessionId>,
    pub broken: Option<Break>,
}

/// A log no longer holds what was read of it.
#[derive(Debug)]
pub struct Break {
    pub cause: Cause,
    pub session: SessionId,
    /// Where its latest event was.
    pub place: Place,
    /// How many bytes had been read, and their hash.
    pub offset: u64,
    pub digest: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Some of what was read is still there, and some is not.
    Edited,
    /// The same file starts over, and there is no rotated copy.
    Truncated,
    /// Another file has taken its place, as after a rotation to somewhere out of sight.
    Replaced,
}

/// How well the tailer is keeping up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub logs: HashMap<Condition, usize>,
    pub bytes_behind: u64,
    /// Watched paths, and folders under them, that are missing or cannot be listed.
    pub unlisted: usize,
    /// For each named root in order, or for the usual ones together, when a file was last written.
    pub written: Vec<Option<SystemTime>>,
}

pub struct Tailer {
    options: Options,
    /// Boxed, since up to half of a table is empty.
    logs: HashMap<u64, Box<Log>>,
    by_path: HashMap<OsString, u64>,
    by_session: HashMap<SessionId, u64>,
    next_id: u64,
    queue: Queue,
    descriptors: Descriptors,
    unlisted: HashSet<PathBuf>,
    written: Vec<Option<SystemTime>>,
    /// Sub-agents' logs, by the parent that they wait for.
    orphans: HashMap<SessionId, HashSet<u64>>,
}

/// A checkpoint, and what need not outlast the process.
struct Log {
    checkpoint: Checkpoint,
    /// Of its files at the last sweep; `None` if it had none.
    signature: Option<u64>,
    /// The last sweep found another signature than the one before.
    grew: bool,
    behind: u64,
    /// The signature under which all that lies behind the mark was last checked, and when.
    audited: Option<(Option<u64>, Instant)>,
    /// Since when no file has held its mark.
    lost: Option<Instant>,
    /// Since when it has been waiting for its parent.
    orphaned: Option<Instant>,
    /// When to try again, if it is unreadable.
    retry: Option<Instant>,
}

impl Tailer {
    pub fn new(options: Options, checkpoints: Vec<Checkpoint>) -> Self {
        let mut tailer = Self {
            options,
            logs: HashMap::new(),
            by_path: HashMap::new(),
            by_session: HashMap::new(),
            next_id: 0,
            queue: Queue::default(),
            descriptors: Descriptors::new(),
            unlisted: HashSet::new(),
            written: Vec::new(),
            orphans: HashMap::new(),
        };
        for checkpoint in checkpoints {
            tailer.insert(checkpoint);
        }
        tailer
    }

    /// Takes note that the file at `path` may have been written to.
    pub fn hint(&mut self, path: &Path) {
        if let Some(id) = self.by_path.get(series::log_path(path).as_os_str())
            && self.logs.get(id).is_some_and(|log| log.signature.is_some())
        {
            self.queue.push(*id, Lane::Live);
        }
    }

    pub fn status(&self) -> Status {
        let present = || self.logs.values().filter(|log| log.signature.is_some());
        Status {
            logs: present().counts_by(|log| log.condition()),
            bytes_behind: present().map(|log| log.behind).sum(),
            unlisted: self.unlisted.len(),
            written: match self.options.choice {
                Choice::Named => self.written.clone(),
                Choice::Usual => vec![self.written.iter().copied().max().flatten()],
            },
        }
    }

    fn insert(&mut self, checkpoint: Checkpoint) -> u64 {
        let id = checkpoint.id;
        self.next_id = self.next_id.max(id + 1);
        self.by_path.insert(checkpoint.path.clone(), id);
        self.by_session.extend(checkpoint.session.clone().map(|session| (session, id)));
        let (signature, audited, lost, orphaned, retry) = (None, None, None, None, None);
        self.logs.insert(
            id,
            Box::new(Log { checkpoint, signature, grew: false, behind: 0, audited, lost, orphaned, retry }),
        );
        id
    }
}

impl Log {
    fn condition(&self) -> Condition {
        self.retry.map_or(self.checkpoint.condition, |_| Condition::Unreadable)
    }
}

impl Batch {
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.items.iter().filter_map(|item| match item {
            Item::Event(event) => Some(event),
            Item::Skipped(_) => None,
        })
    }
}
