//! Lists the watched paths, and squares what is there with the logs that are known.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Instant, SystemTime};

use super::checkpoint::{Backfill, Checkpoint, Condition};
use super::mark::Check;
use super::queue::Lane;
use super::series::{self, FileId, Generation};
use super::source::Source;
use super::tailer::{Choice, Log, Tailer};
use crate::ingest::discover;

/// The files of each log, by the log's path.
type Listing = BTreeMap<OsString, Vec<Generation>>;

/// What a moved log is looked up by, before its content is checked.
#[derive(PartialEq, Eq, Hash)]
enum Clue {
    File(FileId),
    /// For a move to another file system.
    Name(OsString),
}

/// Why a log needs a turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    Appeared,
    Grew,
    /// It is as the last sweep found it, but not read to its end; or it is gone.
    Unread,
}

impl Tailer {
    /// The first sweep. What it finds under `new_roots`, which were never watched before, is
    /// backfill. Returns the checkpoints that say so, to be stored before anything is read.
    pub fn start(&mut self, new_roots: &[PathBuf], now: Instant) -> Vec<Checkpoint> {
        self.survey(new_roots, now)
    }

    /// Finds every change, whether or not it was notified.
    pub fn sweep(&mut self, now: Instant) {
        self.survey(&[], now);
    }

    fn survey(&mut self, new_roots: &[PathBuf], now: Instant) -> Vec<Checkpoint> {
        let listed = SystemTime::now();
        let listing = self.list();
        self.follow_moves(&listing);
        let (mut backfill, mut changed) = (Vec::new(), Vec::new());
        for (path, files) in &listing {
            let id = self.by_path.get(path).copied().unwrap_or_else(|| {
                let mut checkpoint = Checkpoint::new(self.next_id, path.as_ref(), files, listed);
                if new_roots.iter().any(|root| files.iter().any(|file| file.path.starts_with(root))) {
                    checkpoint.backfill = Backfill::of(files);
                    backfill.push(checkpoint.clone());
                }
                self.insert(checkpoint)
            });
            if let Some(change) = self.logs.get_mut(&id).and_then(|log| log.relist(files, now)) {
                changed.push((Reverse(files.last().map(|file| file.modified)), id, change));
            }
        }
        for (id, log) in &mut self.logs {
            if log.signature.is_some() && !listing.contains_key(&log.checkpoint.path) {
                (log.signature, log.behind) = (None, 0);
                changed.push((Reverse(None), *id, Change::Unread));
            }
        }
        changed.sort_unstable();
        // Logs that appear may be a folder of old ones, so they wait for those under way, and the latest goes first.
        for &(_, id, _) in changed.iter().rev().filter(|(.., change)| *change == Change::Appeared) {
            self.queue.advance(id);
        }
        for (_, id, change) in changed {
            self.queue.push(id, if change == Change::Grew { Lane::Live } else { Lane::Backlog });
        }
        self.queue.release(now);
        self.descriptors.close_idle(now);
        backfill
    }

    fn list(&mut self) -> Listing {
        let (mut listing, mut unlisted) = (Listing::new(), Vec::new());
        self.written = vec![None; self.options.roots.len()];
        for (root, written) in self.options.roots.iter().zip(&mut self.written) {
            if self.options.choice == Choice::Usual && matches!(root.try_exists(), Ok(false)) {
                continue;
            }
            let found = discover::list(root, &self.options.exclude);
            unlisted.extend(found.unreadable);
            for path in found.files.into_iter().filter(|path| !path.starts_with(&self.options.state)) {
                match Generation::at(path.clone()) {
                    Ok(Some(file)) => {
                        *written = Some(file.modified).max(*written);
                        // Most logs are one file, and a `Vec` would make room for four.
                        let files = listing.entry(series::log_path(&path).into());
                        files.or_insert_with(|| Vec::with_capacity(1)).push(file);
                    }
                    Ok(None) => {}
                    Err(error) => unlisted.push((path, error)),
                }
            }
        }
        listing.values_mut().for_each(series::sort);
        for (path, error) in unlisted.iter().filter(|(path, _)| !self.unlisted.contains(path)) {
            tracing::warn!(?path, %error, "cannot list this path; it will be tried again");
        }
        self.unlisted = unlisted.into_iter().map(|(path, _)| path).collect::<HashSet<_>>();
        listing
    }

    /// Gives each new path the log that has left its own path and whose bytes are there.
    fn follow_moves(&mut self, listing: &Listing) {
        let mut arrivals = listing.iter().filter(|(path, _)| !self.by_path.contains_key(*path)).peekable();
        if arrivals.peek().is_none() {
            return;
        }
        let arrivals: Vec<_> = arrivals.collect();
        let departed = self.departed(listing);
        let mut moved = HashSet::new();
        for (path, files) in arrivals {
            let name = Path::new(path).file_name().map(|name| Clue::Name(name.into()));
            let clues = files.iter().map(|file| Clue::File(file.id)).chain(name);
            let mut suspects = clues.filter_map(|clue| departed.get(&clue)).flatten();
            let is_here = |id: &&u64| !moved.contains(*id) && self.logs[*id].is_among(files);
            if let Some(log) = suspects.find(is_here).and_then(|id| self.logs.get_mut(id)) {
                let left = std::mem::replace(&mut log.checkpoint.path, path.clone());
                if self.by_path.get(&left) == Some(&log.checkpoint.id) {
                    self.by_path.remove(&left);
                }
                self.by_path.insert(path.clone(), log.checkpoint.id);
                (log.checkpoint.settled, log.audited) = (0, None);
                moved.insert(log.checkpoint.id);
            }
        }
    }

    /// The logs whose file is no longer under their path. A log that is still there has not moved,
    /// however alike another file may be.
    fn departed(&self, listing: &Listing) -> HashMap<Clue, Vec<u64>> {
        let mut departed = HashMap::<_, Vec<_>>::new();
        let checkpoints = self.logs.values().map(|log| &log.checkpoint);
        for checkpoint in checkpoints.filter(|checkpoint| checkpoint.mark.offset > 0) {
            let files = listing.get(&checkpoint.path);
            let file = checkpoint.file.filter(|id| files.into_iter().flatten().all(|file| file.id != *id));
            let name = checkpoint.path().file_name().filter(|_| files.is_none());
            for clue in file.map(Clue::File).into_iter().chain(name.map(|name| Clue::Name(name.into()))) {
                departed.entry(clue).or_default().push(checkpoint.id);
            }
        }
        departed
    }
}

impl Log {
    /// Notes the log's files as they are now, and says why it needs a turn, if it does.
    fn relist(&mut self, files: &[Generation], now: Instant) -> Option<Change> {
        let signature = series::signature(files);
        let change = match self.signature.replace(signature) {
            None => Change::Appeared,
            Some(before) if before == signature => Change::Unread,
            Some(_) => Change::Grew,
        };
        if signature == self.checkpoint.settled && self.checkpoint.condition != Condition::Gone {
            return None;
        }
        // A database's size says nothing of how much is new in it.
        if change != Change::Unread && self.checkpoint.cursor.is_none() {
            let from = files.iter().position(|file| Some(file.id) == self.checkpoint.file).unwrap_or(0);
            let size: u64 = files[from..].iter().map(|file| file.size).sum();
            self.behind = size.saturating_sub(self.checkpoint.mark.offset);
        }
        (change != Change::Unread || self.retry.is_none_or(|retry| now >= retry)).then_some(change)
    }

    fn is_among(&self, files: &[Generation]) -> bool {
        let holds =
            |file: &Generation| self.checkpoint.mark.is_in(&mut Source::open(&file.path)?, Check::Whole);
        files.iter().any(|file| holds(file).unwrap_or(false))
    }
}
