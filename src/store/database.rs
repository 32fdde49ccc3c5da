//! sled's folder. sled never gives space back, so it is replaced now and then by a copy.
//!
//! Each copy has a folder of its own, `store.N`, and the link `store` names the one in use. Moving
//! the link is atomic, and no folder is renamed under sled's threads, which go by its path.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::review::Segments;
use super::{Error, Result, Row, Store, Table, folder};

const LINK: &str = "store";
const NEW_LINK: &str = "store.new";

/// sled's pages take several times this in memory.
const CACHE_BYTES: u64 = 8 << 20;

/// Below this size there is nothing to gain from a copy.
const SMALL: u64 = 32 << 20;

/// Opens the copy in use, and removes any that a crash left. The caller holds the folder's lock.
pub(super) fn open(state: &Path) -> Result<sled::Db> {
    let io = |error| Error::Io(state.to_owned(), error);
    let number = current(state).map_err(io)?;
    let db = open_copy(state, number.unwrap_or(1))?;
    if number.is_none() {
        point_at(state, 1).map_err(io)?;
    }
    remove_others(state, number.unwrap_or(1));
    Ok(db)
}

/// Whether this entry of the state folder is sled's.
pub(super) fn owns(name: &str) -> bool {
    name == LINK || name == NEW_LINK || number_of(name).is_some()
}

/// The bytes on disk of what eviction can shrink: the store, and the sessions' steps.
pub fn size(state: &Path) -> u64 {
    bytes_under(&state.join(LINK)) + bytes_under(&state.join(Segments::FOLDER))
}

impl Store {
    /// See [`size`].
    pub fn size(&self) -> u64 {
        size(&self.folder)
    }

    /// Whether sled has grown to twice what the last compaction left.
    pub fn is_bloated(&self) -> Result<bool> {
        let compacted = self.get::<u64>(&Table::CompactedSize.key(&[]))?.unwrap_or(0);
        Ok(self.database_size() > SMALL.max(2 * compacted))
    }

    /// Gives back the space of all that was removed or overwritten. What is staged stays staged.
    pub fn compact(&mut self) -> Result<()> {
        let (old, state) = (self.db.clone(), self.folder.clone());
        let rows = old.iter().map(|row| row.map(|(key, value)| (key.to_vec(), value.to_vec())));
        self.replace(rows.map(|row| row.map_err(|error| folder::explain(&state, error))))?;
        self.put(Table::CompactedSize.key(&[]), &self.database_size())
    }

    /// Makes `rows` all that is stored, or fails and changes nothing.
    pub(super) fn replace(&mut self, rows: impl Iterator<Item = Result<Row>>) -> Result<()> {
        let old = current(&self.folder).map_err(|error| self.io_error(error))?.unwrap_or(0);
        remove_others(&self.folder, old);
        let copy = self.fill(old + 1, rows).inspect_err(|_| remove_others(&self.folder, old))?;
        let pointed = point_at(&self.folder, old + 1);
        // Commits must go where the link points, even if the last step of moving it failed.
        if pointed.is_ok() || current(&self.folder).is_ok_and(|now| now == Some(old + 1)) {
            self.db = copy;
        }
        pointed.map_err(|error| self.io_error(error))?;
        remove_others(&self.folder, old + 1);
        Ok(())
    }

    fn fill(&self, number: u64, rows: impl Iterator<Item = Result<Row>>) -> Result<sled::Db> {
        let copy = open_copy(&self.folder, number)?;
        for row in rows {
            let (key, value) = row?;
            copy.insert(key, value).map_err(|error| self.failed(error))?;
        }
        copy.flush().map_err(|error| self.failed(error))?;
        Ok(copy)
    }

    fn database_size(&self) -> u64 {
        bytes_under(&self.folder.join(LINK))
    }
}

fn bytes_under(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().filter_map(|file| file.ok()?.metadata().ok());
    files.filter(walkdir::Metadata::is_file).map(|metadata| metadata.len()).sum()
}

fn open_copy(state: &Path, number: u64) -> Result<sled::Db> {
    let path = state.join(name(number));
    folder::make_private(&path).map_err(|error| Error::Io(state.to_owned(), error))?;
    let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES);
    // sled's threads hold its own lock for a moment after it is dropped.
    folder::patiently(|| config.open().map_err(|error| folder::explain(state, error)))
}

fn current(state: &Path) -> io::Result<Option<u64>> {
    match fs::read_link(state.join(LINK)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        target => {
            let number = target.ok().and_then(|target| number_of(target.to_str()?));
            number.map(Some).ok_or_else(|| io::Error::other("`store` is not a link to a `store.N` beside it"))
        }
    }
}

fn point_at(state: &Path, number: u64) -> io::Result<()> {
    File::open(state.join(name(number)))?.sync_all()?;
    fs::remove_file(state.join(NEW_LINK)).ok();
    symlink(name(number), state.join(NEW_LINK))?;
    fs::rename(state.join(NEW_LINK), state.join(LINK))?;
    File::open(state)?.sync_all()
}

/// What cannot be removed now is tried again at the next start.
fn remove_others(state: &Path, kept: u64) {
    for entry in fs::read_dir(state).into_iter().flatten().flatten() {
        if entry.file_name().to_str().and_then(number_of).is_some_and(|number| number != kept) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

fn name(number: u64) -> PathBuf {
    format!("{LINK}.{number}").into()
}

fn number_of(name: &str) -> Option<u64> {
    name.strip_prefix(LINK)?.strip_prefix('.')?.parse().ok()
}
