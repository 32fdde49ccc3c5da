//! File notifications. They only say where to look early: sweeps find every change without them.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use notify::event::ModifyKind;
use notify::{Config, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};
use parking_lot::Mutex;

use super::series::FileId;
use crate::ingest::database;

/// Past this many paths, one sweep is cheaper than remembering them.
const LIMIT: usize = 16_384;

/// Notifications gather for a moment and are then taken in a burst, since each wake-up costs more than a turn.
const GATHERING: Duration = Duration::from_millis(4);
const BURST: Duration = Duration::from_millis(1);

/// What has been noticed since the last look.
#[derive(Debug, Default)]
pub struct Hints {
    pub written: HashSet<PathBuf>,
    /// Files came, went or moved, or notifications were lost.
    pub rearranged: bool,
}

/// Collects hints, and unparks a thread when there are some.
pub struct Notifier {
    watcher: RecommendedWatcher,
    hints: Arc<Mutex<Hints>>,
    watched: HashMap<PathBuf, FileId>,
}

impl Notifier {
    pub fn new(waiter: Thread) -> notify::Result<Self> {
        let hints = Arc::new(Mutex::new(Hints::default()));
        let shared = Arc::clone(&hints);
        let mut woken = Instant::now();
        let handler = move |event| {
            if woken.elapsed() > BURST {
                thread::sleep(GATHERING);
                woken = Instant::now();
            }
            shared.lock().add(event);
            waiter.unpark();
        };
        // Our own reads must not wake us, and links may lead in circles.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        Ok(Self { watcher: RecommendedWatcher::new(handler, config)?, hints, watched: HashMap::new() })
    }

    /// Asks for notifications of `root` if it has appeared or been replaced since the last call.
    pub fn follow(&mut self, root: &Path) {
        let Ok(id) = root.metadata().map(|metadata| FileId::of(&metadata)) else { return };
        if self.watched.insert(root.to_owned(), id) == Some(id) {
            return;
        }
        // A file is watched through its folder, which outlasts a rotation.
        let (path, mode) = match root.parent() {
            Some(folder) if !root.is_dir() => (folder, RecursiveMode::NonRecursive),
            _ => (root, RecursiveMode::Recursive),
        };
        if let Err(error) = self.watcher.watch(path, mode) {
            tracing::warn!(path = ?root, %error, "no file notifications here; polling instead");
        }
    }

    pub fn take(&self) -> Hints {
        std::mem::take(&mut self.hints.lock())
    }
}

impl Hints {
    fn add(&mut self, event: notify::Result<notify::Event>) {
        match event {
            Ok(event) if !event.need_rescan() && self.written.len() < LIMIT => match event.kind {
                EventKind::Modify(ModifyKind::Data(_)) => {
                    let logs =
                        event.paths.into_iter().map(|path| database::of_journal(&path).unwrap_or(path));
                    self.written.extend(logs)
                }
                // Under root, every read of a database sets its journal's owner.
                EventKind::Modify(ModifyKind::Metadata(_)) => self.written.extend(event.paths),
                _ => self.rearranged = true,
            },
            _ => self.rearranged = true,
        }
    }
}
