//! sled's folder. sled never gives space back, so it is replaced now and then by a copy.
//!
//! Each copy has a folder of its own, `store.N`, and the link `store` names the one in use. Moving
//! the link is atomic, and no folder is renamed under sled's threads, which go by its path.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use walkdir::WalkDir;

use super::review::Segments;
use super::{Error, Result, Row, Store, Table, folder};

const LINK: &str = "store";
const NEW_LINK: &str = "store.new";

/// sled's pages take several times this in memory: it evicts only at every 64th access to a shard.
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

    /// When retention last ran to its end.
    pub fn retained_at(&self) -> Result<Option<Timestamp>> {
        self.get(&Table::RetainedAt.key(&[]))
    }

    pub fn put_retained_at(&mut self, time: Timestamp) -> Result<()> {
        self.put(Table::RetainedAt.key(&[]), &time)
    }

    /// Gives back the space of all that was removed or overwritten. What is staged stays staged.
    pub fn compact(&mut self) -> Result<()> {
        let (old, state) = (self.db.clone(), self.folder.clone());
        let rows = old.iter().map(|row| row.map(|(key, value)| (key.to_vec(), value.to_vec())));
        self.replace(rows.map(|row| row.map_err(|error| folder::explain(&state, error))))?;
        self.put(Table::CompactedSize.key(&[]), &self.database_size())
    }

    /// Makes what sled has flushed outlast a loss of power.
    pub(super) fn sync(&mut self) -> Result<()> {
        let synced = sync(&self.folder.join(LINK), self.synced_blob);
        self.synced_blob = synced.map_err(|error| self.io_error(error))?;
        Ok(())
    }

    /// Makes `rows` all that is stored, or fails and changes nothing.
    pub(super) fn replace(&mut self, rows: impl Iterator<Item = Result<Row>>) -> Result<()> {
        let old = current(&self.folder).map_err(|error| self.io_error(error))?.unwrap_or(0);
        remove_others(&self.folder, old);
        let copy = self.fill(old + 1, rows).inspect_err(|_| remove_others(&self.folder, old))?;
        let pointed = point_at(&self.folder, old + 1);
        // Commits must go where the link points, even if the last step of moving it failed.
        if pointed.is_ok() || current(&self.folder).is_ok_and(|now| now == Some(old + 1)) {
            (self.db, self.synced_blob) = (copy, None);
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

/// On Linux sled's `flush` is only a `sync_file_range`, which leaves the file's size and the disk's
/// cache alone. And its *blobs*, the files for pages over 128 KiB, it never syncs at all. Their
/// numbers rise, so this takes those after `synced`, and returns the last.
fn sync(copy: &Path, synced: Option<u64>) -> io::Result<Option<u64>> {
    let (blobs, mut last) = (copy.join("blobs"), synced);
    for blob in fs::read_dir(&blobs)? {
        let blob = blob?;
        let number = blob.file_name().to_str().and_then(|name| name.parse().ok());
        // sled may have deleted it since.
        if number > synced
            && let Ok(file) = File::open(blob.path())
        {
            file.sync_data()?;
            last = last.max(number);
        }
    }
    if last > synced {
        File::open(blobs)?.sync_all()?;
    }
    File::open(copy.join("db"))?.sync_data().map(|()| last)
}

fn bytes_under(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().filter_map(|file| file.ok()?.metadata().ok());
    files.filter(walkdir::Metadata::is_file).map(|metadata| metadata.len()).sum()
}

fn open_copy(state: &Path, number: u64) -> Result<sled::Db> {
    let path = state.join(name(number));
    folder::make_private(&path).map_err(|error| Error::Io(state.to_owned(), error))?;
    // Each commit flushes. sled's own flusher would only sync an idle disk twice a second, and fill
    // the cache with the pages that it moves.
    let config = sled::Config::new().path(path).cache_capacity(CACHE_BYTES).flush_every_ms(None);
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
    sync(&state.join(name(number)), None)?;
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
