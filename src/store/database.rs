//! sled's folder. sled never gives space back, so it is replaced now and then by a copy.
//!
//! Each copy has a folder of its own, `store.N`, and the link `store` names the one in use. Moving
//! the link is atomic, and no folder is renamed under sled's threads, which go by its path.

use std::cell::Cell;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::symlink;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::error::{Error, Result};
use super::folder::{self, LINK};
use super::keys::{Changes, Row};

const NEW_LINK: &str = "store.new";

/// sled's pages take several times this in memory: it evicts only at every 64th access to a shard.
const CACHE_BYTES: u64 = 8 << 20;

/// When sled itself shortens its file, it leaves a multiple of this.
const SEGMENT_BYTES: u64 = 512 << 10;

/// One copy of the rows. Unless the link names it, it is removed when it is dropped.
pub struct Database {
    db: sled::Db,
    state: PathBuf,
    number: u64,
    /// The length of sled's file at the last sync, or 1 while a commit changes it.
    length: AtomicU64,
    was_cut: AtomicBool,
}

impl Database {
    /// Opens the copy in use. The caller holds the folder's lock.
    pub(super) fn open(state: &Path) -> Result<Self> {
        let number = current(state)?;
        let database = Self::open_copy(state, number.unwrap_or(1))?;
        if number.is_none() {
            database.sync(None).and_then(|_| database.link())?;
        }
        Ok(database)
    }

    /// An empty copy, numbered above all others.
    pub(super) fn create(state: &Path) -> Result<Self> {
        Self::open_copy(state, copies(state).max().unwrap_or(0) + 1)
    }

    pub(super) fn get(&self, key: &[u8]) -> Result<Option<Vec<u8>>> {
        guarded(&self.state, || Ok(self.db.get(key)?.map(|value| value.to_vec())))
    }

    /// Up to `limit` of the rows whose keys start with `prefix`, in order from the key `first`.
    pub(super) fn scan(&self, prefix: &[u8], first: &[u8], limit: usize) -> Result<Vec<Row>> {
        guarded(&self.state, || {
            let rows = self
                .db
                .range(first..)
                .take_while(|row| row.as_ref().map_or(true, |(key, _)| key.starts_with(prefix)));
            let rows = rows.take(limit).map(|row| row.map(|(key, value)| (key.to_vec(), value.to_vec())));
            let rows: Vec<Row> = rows.collect::<sled::Result<_>>()?;
            // A long scan is one access to each page, so sled would keep 16,384 of them before it evicted any.
            if rows.len() == limit {
                rows.iter().try_for_each(|(key, _)| self.db.contains_key(key).map(drop))?;
            }
            Ok(rows)
        })
    }

    /// Fills a new copy. Unlike a batch, it holds up no other copy's readers.
    pub(super) fn insert(&self, (key, value): Row) -> Result<()> {
        guarded(&self.state, || self.db.insert(key, value).map(drop))
    }

    /// Makes all of `changes`, or none.
    pub(super) fn apply(&self, changes: Changes) -> Result<()> {
        let mut batch = sled::Batch::default();
        for (key, value) in changes {
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        // A write past the end of a file that was cut would hide the cut.
        self.was_cut.store(self.is_cut(), SeqCst);
        self.length.fetch_min(1, SeqCst);
        guarded(&self.state, || self.db.apply_batch(batch))
    }

    /// Whether sled's file was removed or shortened under it. sled does not notice, and reads from its cache.
    pub(super) fn is_cut(&self) -> bool {
        let (synced, now) = (self.length.load(SeqCst), length(&self.path()));
        self.was_cut.load(SeqCst) || (now < synced && (now == 0 || !now.is_multiple_of(SEGMENT_BYTES)))
    }

    /// Makes all that was written outlast a loss of power, given the last blob that already does.
    pub(super) fn sync(&self, synced_blob: Option<u64>) -> Result<Option<u64>> {
        guarded(&self.state, || self.db.flush())?;
        self.length.store(length(&self.path()), SeqCst);
        sync(&self.path(), synced_blob).map_err(|error| explain(self.state.clone(), error.into()))
    }

    /// Makes this the copy in use.
    pub(super) fn link(&self) -> Result<()> {
        let (state, new) = (&self.state, self.state.join(NEW_LINK));
        let link = || {
            File::open(self.path())?.sync_all()?;
            fs::remove_file(&new).ok();
            symlink(name(self.number), &new)?;
            fs::rename(&new, state.join(LINK))?;
            File::open(state)?.sync_all()
        };
        link().map_err(|error| Error::Io(state.clone(), error))
    }

    pub(super) fn is_linked(&self) -> bool {
        current(&self.state).is_ok_and(|number| number == Some(self.number))
    }

    /// Removes the copies that a crash left. What cannot be removed is tried again at the next start.
    pub(super) fn remove_others(&self) {
        for number in copies(&self.state).filter(|&number| number != self.number) {
            fs::remove_dir_all(self.state.join(name(number))).ok();
        }
    }

    fn open_copy(state: &Path, number: u64) -> Result<Self> {
        let path = state.join(name(number));
        folder::make_private(&path).map_err(|error| Error::Io(state.to_owned(), error))?;
        // sled replays all that was written since it was last opened, which may be the whole file. It
        // reads in small pieces, which from a cold disk takes many times as long.
        File::open(path.join("db")).as_ref().map(read_ahead).ok();
        // Each commit flushes. sled's own flusher would only sync an idle disk twice a second, and fill
        // the cache with the pages that it moves.
        let config = sled::Config::new().path(&path).cache_capacity(CACHE_BYTES).flush_every_ms(None);
        // sled's threads hold its own lock for a moment after it is dropped.
        let db = folder::patiently(|| guarded(state, || config.open()))?;
        Ok(Self { db, state: state.to_owned(), number, length: length(&path).into(), was_cut: false.into() })
    }

    fn path(&self) -> PathBuf {
        self.state.join(name(self.number))
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if matches!(current(&self.state), Ok(Some(linked)) if linked != self.number) {
            fs::remove_dir_all(self.path()).ok();
        }
    }
}

/// Whether this entry of the state folder is sled's.
pub(super) fn owns(name: &str) -> bool {
    name == LINK || name == NEW_LINK || number_of(name).is_some()
}

/// Calls sled, which panics on some of the damage that it meets.
fn guarded<T>(state: &Path, call: impl FnOnce() -> sled::Result<T>) -> Result<T> {
    thread_local!(static IN_SLED: Cell<bool> = const { Cell::new(false) });
    static QUIETEN: Once = Once::new();
    QUIETEN.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IN_SLED.get() {
                report(info);
            }
        }));
    });
    IN_SLED.set(true);
    let done = panic::catch_unwind(AssertUnwindSafe(call));
    IN_SLED.set(false);
    let done = done.map_err(|_| Error::Damaged(state.to_owned(), "its database cannot be read".into()))?;
    done.map_err(|error| explain(state.to_owned(), error))
}

fn explain(state: PathBuf, error: sled::Error) -> Error {
    use ErrorKind::{InvalidData, NotFound, UnexpectedEof};
    match error {
        // sled tells a held lock from other errors by its text alone.
        sled::Error::Io(error) if error.to_string().contains("could not acquire lock") => {
            Error::Locked(state)
        }
        sled::Error::Io(error) if !matches!(error.kind(), InvalidData | NotFound | UnexpectedEof) => {
            Error::Io(state, error)
        }
        sled::Error::Io(error) if error.kind() == NotFound => {
            Error::Damaged(state, "a file of its database is gone".into())
        }
        sled::Error::Corruption { .. } => Error::Damaged(state, "a checksum in its database is wrong".into()),
        error => Error::Damaged(state, error.to_string()),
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

/// Has the system fetch `file` into its cache.
fn read_ahead(mut file: &File) {
    io::copy(&mut io::BufReader::with_capacity(1 << 20, &mut file), &mut io::sink()).ok();
}

fn length(copy: &Path) -> u64 {
    fs::metadata(copy.join("db")).map_or(0, |file| file.len())
}

/// The number of the copy in use, unless there is none yet.
fn current(state: &Path) -> Result<Option<u64>> {
    let no_link = || Error::NoLink(state.to_owned());
    match fs::read_link(state.join(LINK)) {
        Ok(target) => target.to_str().and_then(number_of).map(Some).ok_or_else(no_link),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) if error.kind() == ErrorKind::InvalidInput => Err(no_link()),
        Err(error) => Err(Error::Io(state.to_owned(), error)),
    }
}

fn copies(state: &Path) -> impl Iterator<Item = u64> {
    fs::read_dir(state).into_iter().flatten().filter_map(|entry| number_of(entry.ok()?.file_name().to_str()?))
}

fn name(number: u64) -> PathBuf {
    format!("{LINK}.{number}").into()
}

fn number_of(name: &str) -> Option<u64> {
    name.strip_prefix(LINK)?.strip_prefix('.')?.parse().ok()
}
