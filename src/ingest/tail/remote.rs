//! What other threads can ask of a running tailer.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, Thread};
use std::time::Instant;

use super::batch::Batch;
use super::checkpoint::{Condition, Skips};
use super::series;
use super::tailer::Tailer;
use crate::trace::SessionId;

type Errand = Box<dyn FnOnce(&mut Tailer, &mut dyn FnMut(Batch)) + Send>;

/// Sends errands to [`Tailer::run`], which ends when it is told to [`Remote::stop`].
#[derive(Clone)]
pub struct Remote {
    /// `None` stops the tailer.
    errands: Sender<Option<Errand>>,
    thread: Arc<OnceLock<Thread>>,
}

/// The tailer's end of a [`Remote`].
pub struct Errands {
    queue: Receiver<Option<Errand>>,
    thread: Arc<OnceLock<Thread>>,
}

/// All that is being watched.
#[derive(Clone, Debug)]
pub struct Overview {
    pub roots: Vec<PathBuf>,
    /// Watched paths, and folders under them, that are missing or cannot be listed.
    pub unlisted: Vec<PathBuf>,
    /// The logs that are there, in no order.
    pub logs: Vec<Followed>,
}

/// How one log stands.
#[derive(Clone, Debug)]
pub struct Followed {
    pub path: PathBuf,
    pub condition: Condition,
    pub session: Option<SessionId>,
    pub bytes_read: u64,
    pub bytes_behind: u64,
    pub skips: Option<Box<Skips>>,
}

impl Remote {
    pub fn new() -> (Self, Errands) {
        let ((errands, queue), thread) = (mpsc::channel(), Arc::default());
        (Self { errands, thread: Arc::clone(&thread) }, Errands { queue, thread })
    }

    /// Has the tailer run `errand` between two turns. If it has ended, `errand` is dropped.
    pub fn send(&self, errand: impl FnOnce(&mut Tailer, &mut dyn FnMut(Batch)) + Send + 'static) {
        self.post(Some(Box::new(errand)));
    }

    pub fn stop(&self) {
        self.post(None);
    }

    fn post(&self, message: Option<Errand>) {
        self.errands.send(message).ok();
        self.thread.get().inspect(|thread| thread.unpark());
    }
}

impl Errands {
    /// Runs those that wait, and says whether the tailer is to go on.
    pub(super) fn run(&self, tailer: &mut Tailer, sink: &mut dyn FnMut(Batch)) -> bool {
        self.thread.get_or_init(thread::current);
        self.queue.try_iter().all(|errand| errand.map(|errand| errand(tailer, sink)).is_some())
    }
}

impl Tailer {
    /// Reads the log at `path` to its end. Returns false if it is not followed, or cannot be read now.
    pub fn catch_up(&mut self, path: &Path, now: Instant, sink: &mut dyn FnMut(Batch)) -> bool {
        if self.listed(path).is_none() && self.options.roots.iter().any(|root| path.starts_with(root)) {
            self.sweep(now);
        }
        let Some(id) = self.listed(path) else { return false };
        while self.take_turn(id, now, sink) {}
        self.logs.get(&id).is_some_and(|log| log.retry.is_none() && !self.queue.is_waiting(id))
    }

    /// The first line of the log at `path` that may hide steps. A database has many sessions, and so gives none.
    pub fn hiding_line(&self, path: &Path) -> Option<u64> {
        let log = self.logs.get(self.by_path.get(series::log_path(path).as_os_str())?)?;
        log.checkpoint.skips.as_ref().filter(|_| log.checkpoint.cursor.is_none())?.hiding
    }

    pub fn overview(&self) -> Overview {
        let logs = self.logs.values().filter(|log| log.signature.is_some()).map(|log| Followed {
            path: log.checkpoint.path().to_owned(),
            condition: log.condition(),
            session: log.checkpoint.session.clone(),
            bytes_read: log.checkpoint.bytes_read(),
            bytes_behind: log.behind,
            skips: log.checkpoint.skips.clone(),
        });
        let unlisted = self.unlisted.iter().cloned().collect();
        Overview { roots: self.options.roots.clone(), unlisted, logs: logs.collect() }
    }
}
