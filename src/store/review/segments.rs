//! The files that hold steps: `steps/<shard>/<session>.<n>`, each with a run of [`LENGTH`] steps.
//!
//! A step's number says which file it is in, so there is no index, and a long session opens as
//! promptly as a short one. A file is a series of zstd frames, one for each read. The session's
//! record says how many bytes of its last file count, so what a crash leaves is written over.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind};
use std::ops::RangeInclusive;
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use super::sessions::{Session, SessionKey};
use super::step::{Speaker, StoredStep};
use crate::store::error::Result;
use crate::store::folder;
use crate::store::writer::Store;

const LENGTH: u64 = 128;

/// How far back a result's call is looked for.
const PARALLEL_CALLS: usize = 64;

/// The steps of one state folder. Reading them needs no lock, and no daemon.
#[derive(Clone, Debug)]
pub struct Segments {
    folder: PathBuf,
}

impl Segments {
    pub const FOLDER: &str = "steps";

    pub fn new(state: &Path) -> Self {
        Self { folder: state.join(Self::FOLDER) }
    }

    /// Those of the steps with these `numbers` that can still be read, in order.
    pub fn read(&self, session: &Session, numbers: RangeInclusive<u64>) -> impl Iterator<Item = StoredStep> {
        let (first, last) = (*numbers.start(), session.steps.min(*numbers.end()));
        let files = of_step(first.saturating_sub(PARALLEL_CALLS as u64))..=of_step(last);
        let mut calls = Vec::new();
        let steps = files.flat_map(move |segment| decode(&self.path(session.key, segment)));
        steps
            .map(move |step| name_result(&mut calls, step))
            .filter(move |it| (first..=last).contains(&it.number))
    }

    /// Writes `frame` at `offset`, as the end of its file.
    pub(super) fn write(&self, key: SessionKey, segment: u64, offset: u64, frame: &[u8]) -> io::Result<()> {
        let path = self.path(key, segment);
        let open = || File::options().write(true).create(true).truncate(false).mode(0o600).open(&path);
        let file = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                folder::make_private(&self.shard(key)).and_then(|()| open())?
            }
            opened => opened?,
        };
        file.write_all_at(frame, offset)?;
        file.set_len(offset + frame.len() as u64)
    }

    /// Makes the latest steps of `session` outlast a loss of power.
    pub(super) fn sync(&self, session: &Session) -> io::Result<()> {
        File::open(self.path(session.key, of_step(session.steps)))?.sync_data()
    }

    fn unlink(&self, session: &Session) -> io::Result<()> {
        (0..=of_step(session.steps)).try_for_each(|segment| {
            match fs::remove_file(self.path(session.key, segment)) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                removed => removed,
            }
        })
    }

    fn path(&self, key: SessionKey, segment: u64) -> PathBuf {
        self.shard(key).join(format!("{key}.{segment}"))
    }

    fn shard(&self, key: SessionKey) -> PathBuf {
        self.folder.join(format!("{:x}", key.bytes()[0] >> 4))
    }
}

impl Store {
    /// Forgets a session and unlinks its steps. Its findings keep their quotes.
    pub fn remove_session(&mut self, id: &str) -> Result<()> {
        if let Some(session) = self.session(SessionKey::of(id))? {
            Segments::new(self.folder()).unlink(&session).map_err(|error| self.io_error(error))?;
            self.remove_session_rows(&session);
        }
        Ok(())
    }
}

/// The segment that holds a step.
pub(super) fn of_step(number: u64) -> u64 {
    number.saturating_sub(1) / LENGTH
}

/// The steps up to the first damage. Readers tell what is lost from the numbers that are missing.
fn decode(path: &Path) -> Vec<StoredStep> {
    let Ok(frames) = File::open(path).and_then(zstd::Decoder::new) else { return Vec::new() };
    let mut bytes = BufReader::with_capacity(64 << 10, frames);
    std::iter::from_fn(|| rmp_serde::from_read(&mut bytes).ok()).collect()
}

fn name_result(open: &mut Vec<(Option<String>, Option<String>)>, mut step: StoredStep) -> StoredStep {
    match step.speaker {
        Speaker::Call => {
            open.drain(..open.len().saturating_sub(PARALLEL_CALLS));
            open.push((step.call_id.clone(), step.name.clone()));
        }
        Speaker::Result(_) => {
            step.name = open.iter().position(|(id, _)| *id == step.call_id).and_then(|at| open.remove(at).1);
        }
        _ => {}
    }
    step
}
