//! Keeps a record that has ended the daemon from doing so at every start.
//!
//! A long record can exhaust memory, which leaves no time to say where. So it is *tried*: it is read,
//! judged and committed alone, while a file in the state folder names it. A panic can come of any
//! record, so the run after one tries every record until it has found that one, or has caught up.
//!
//! A record of many small values can take a hundred times its size in memory. Rows of a database are never
//! tried. A record is skipped as `malformed` even if it was `kill -9` that ended both runs; `scan` still
//! judges it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::formats::Take;

/// A record of more bytes than this is always tried.
const LONG: u64 = 4 << 20;

/// After this many runs have ended in its trial, a record is skipped. One may have been a `kill -9`.
const LIVES: usize = 2;

const FOLDER: &str = "trials";
const AFTER_PANIC: &str = "all";

/// The trials of one state folder.
#[derive(Clone, Debug)]
pub struct Trials {
    folder: Arc<Path>,
    takes_all: bool,
    /// Earlier runs may have left notes.
    has_notes: bool,
}

/// The trial of one record. Its note goes when it is dropped, unless by a panic.
#[derive(Debug)]
pub struct Trial {
    note: PathBuf,
    pub(super) take: Take,
    waiter: Option<Sender<()>>,
}

impl Trials {
    pub fn open(state: &Path) -> Self {
        let folder = state.join(FOLDER);
        Self {
            takes_all: folder.join(AFTER_PANIC).exists(),
            has_notes: folder.exists(),
            folder: folder.into(),
        }
    }

    /// Has the next run try every record.
    pub fn note_panic(state: &Path) {
        write(&state.join(FOLDER).join(AFTER_PANIC), "");
    }

    /// The trial of the record at `offset` in `log`, if it needs one. It may take `length` bytes.
    pub fn begin(&self, log: u64, offset: u64, length: u64) -> Option<Trial> {
        (self.takes_all || length > LONG).then(|| {
            let note = self.folder.join(format!("{log}-{offset}"));
            let deaths = fs::read_to_string(&note).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
            write(&note, &(deaths + 1).to_string());
            Trial { note, take: if deaths < LIVES { Take::One } else { Take::SkipOne }, waiter: None }
        })
    }

    pub(super) fn note_end(&mut self, trial: &Trial) {
        self.takes_all &= !trial.is_lost();
    }

    /// Every log has been read, so no record is under suspicion any more.
    pub(super) fn acquit(&mut self) {
        if std::mem::take(&mut self.has_notes) {
            fs::remove_dir_all(&self.folder).ok();
            self.takes_all = false;
        }
    }
}

impl Trial {
    /// Whether its record is to be skipped.
    pub fn is_lost(&self) -> bool {
        self.take == Take::SkipOne
    }

    /// A channel that closes when the trial is over.
    pub(super) fn end(&mut self) -> Receiver<()> {
        let (waiter, end) = mpsc::channel();
        self.waiter = Some(waiter);
        end
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            fs::remove_file(&self.note).ok();
        }
    }
}

/// Not synced, since it need only outlast the process. Without it a record is read all the same.
fn write(note: &Path, text: &str) {
    let written = note.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(note, text));
    if let Err(error) = written {
        tracing::warn!(path = ?note, %error, "cannot note which record is being read");
    }
}
