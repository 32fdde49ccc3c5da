//! The few files that stay open, so that any number of logs can be followed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use rustix::process::{Resource, getrlimit};

use super::source::Source;

const MOST: u64 = 128;

/// An open descriptor keeps a deleted file's space from being freed.
const IDLE: Duration = Duration::from_secs(60);

/// The open files of the logs that were read last.
pub struct Descriptors {
    /// The least recently used first.
    open: VecDeque<(u64, Instant, Source)>,
    limit: usize,
}

impl Descriptors {
    /// Takes a small share of the process's limit, since the store and the server need theirs.
    pub fn new() -> Self {
        let limit = getrlimit(Resource::Nofile).current.map_or(MOST, |all| (all / 8).clamp(1, MOST));
        Self { open: VecDeque::new(), limit: limit as usize }
    }

    pub fn take(&mut self, log: u64) -> Option<Source> {
        let index = self.open.iter().rposition(|(owner, ..)| *owner == log)?;
        self.open.remove(index).map(|(.., source)| source)
    }

    pub fn keep(&mut self, log: u64, source: Option<Source>, now: Instant) {
        self.open.extend(source.map(|source| (log, now, source)));
        if self.open.len() > self.limit {
            self.open.pop_front();
        }
    }

    pub fn close_idle(&mut self, now: Instant) {
        self.open.retain(|(_, used, _)| now < *used + IDLE);
    }
}
