//! What the tailer follows, and what it knows of each log.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use globset::GlobSet;
use itertools::Itertools;

use super::checkpoint::{Checkpoint, Condition};
use super::descriptors::Descriptors;
use super::queue::{Lane, Queue};
use super::series;
use super::trial::Trials;
use crate::formats::Format;
use crate::trace::SessionId;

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
    pub(super) options: Options,
    /// Boxed, since up to half of a table is empty.
    pub(super) logs: HashMap<u64, Box<Log>>,
    pub(super) by_path: HashMap<OsString, u64>,
    pub(super) by_session: HashMap<SessionId, u64>,
    /// The logs of each session's sub-agents.
    pub(super) by_parent: HashMap<SessionId, Vec<u64>>,
    pub(super) next_id: u64,
    pub(super) queue: Queue,
    pub(super) descriptors: Descriptors,
    pub(super) trials: Trials,
    pub(super) unlisted: HashSet<PathBuf>,
    pub(super) written: Vec<Option<SystemTime>>,
    /// Sub-agents' logs, by the parent that they wait for.
    pub(super) orphans: HashMap<SessionId, HashSet<u64>>,
}

/// A checkpoint, and what need not outlast the process.
pub(super) struct Log {
    pub(super) checkpoint: Checkpoint,
    /// Of its files at the last sweep; `None` if it had none.
    pub(super) signature: Option<u64>,
    pub(super) behind: u64,
    /// The signature under which all that lies behind the mark was last checked, and when.
    pub(super) audited: Option<(Option<u64>, Instant)>,
    /// Since when no file has held its mark.
    pub(super) lost: Option<Instant>,
    /// Since when it has been waiting for its parent.
    pub(super) orphaned: Option<Instant>,
    /// When to try again, if it is unreadable.
    pub(super) retry: Option<Instant>,
}

impl Tailer {
    pub fn new(options: Options, checkpoints: Vec<Checkpoint>) -> Self {
        let mut tailer = Self {
            trials: Trials::open(&options.state),
            options,
            logs: HashMap::new(),
            by_path: HashMap::new(),
            by_session: HashMap::new(),
            by_parent: HashMap::new(),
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
        if let Some(id) = self.listed(path) {
            self.queue.push(id, Lane::Live);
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

    /// The log of the file at `path`, if the last sweep found it.
    pub(super) fn listed(&self, path: &Path) -> Option<u64> {
        let id = *self.by_path.get(series::log_path(path).as_os_str())?;
        self.logs.get(&id)?.signature.map(|_| id)
    }

    pub(super) fn index_by_parent(&mut self, checkpoint: &Checkpoint) {
        if let Some(parent) = checkpoint.parent.clone() {
            self.by_parent.entry(parent).or_default().push(checkpoint.id);
        }
    }

    pub(super) fn insert(&mut self, checkpoint: Checkpoint) -> u64 {
        let id = checkpoint.id;
        self.next_id = self.next_id.max(id + 1);
        self.by_path.insert(checkpoint.path.clone(), id);
        self.by_session.extend(checkpoint.session.clone().map(|session| (session, id)));
        self.index_by_parent(&checkpoint);
        let (signature, audited, lost, orphaned, retry) = (None, None, None, None, None);
        self.logs
            .insert(id, Box::new(Log { checkpoint, signature, behind: 0, audited, lost, orphaned, retry }));
        id
    }
}

impl Log {
    pub(super) fn condition(&self) -> Condition {
        self.retry.map_or(self.checkpoint.condition, |_| Condition::Unreadable)
    }
}
