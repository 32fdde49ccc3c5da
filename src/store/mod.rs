//! What `watch` must not forget: checkpoints, ledgers, findings, alerts and counters, in sled.
//!
//! Writes are staged in memory, where reads already see them, until [`Store::commit`] makes all of
//! them durable at once. sled's batches are atomic within one tree only, so there is one tree, and
//! the first byte of a key says which [`Table`] it is in.

mod audit;
mod backup;
mod counters;
mod database;
mod families;
mod findings;
#[cfg(feature = "fleet")]
pub mod fleet;
mod folder;
pub mod gate;
mod join;
mod logs;
pub mod otlp;
mod outbox;
pub mod review;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use itertools::{EitherOrBoth, Itertools};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use audit::{Census, Tenants};
pub use backup::{Backup, create_private};
pub use counters::Series;
pub use database::size;
pub use families::{Membership, StoredFamily};
pub use findings::StoredFinding;
pub use folder::BACKUP_PREFIX;
pub use outbox::{Alert, Letter, Page, Wait};

/// An open state folder. Only one process can hold it.
pub struct Store {
    folder: PathBuf,
    db: sled::Db,
    /// The latest of sled's blobs that is known to be on the disk.
    synced_blob: Option<u64>,
    compressor: zstd::bulk::Compressor<'static>,
    /// `None` removes the key.
    staged: BTreeMap<Vec<u8>, Option<Vec<u8>>>,
    /// Last, so that it is released after sled has closed.
    _lock: std::fs::File,
}

/// Why the store cannot be used, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the state folder {0} is in use by another longwatch process")]
    Locked(PathBuf),
    #[error("the state folder {0} was written by a newer longwatch: upgrade, or choose another --state")]
    Newer(PathBuf),
    #[error("{0} holds no longwatch state: give the --state that `watch` was given")]
    Absent(PathBuf),
    #[error(
        "cannot use the state folder {0} ({1}): make room or correct its permissions and start again, \
         and the logs are read on from the last commit"
    )]
    Io(PathBuf, std::io::Error),
    #[error(
        "the state folder {0} is damaged ({1}): move it aside and start again, \
         and it is rebuilt from the logs"
    )]
    Damaged(PathBuf, String),
}

/// The first byte of a key. Numbers in keys are big-endian, so that they sort.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Table {
    Activity = b'a',
    Counter = b'c',
    Export = b'e',
    Finding = b'f',
    /// From a held import's finding id to its join key.
    HeldImport = b'h',
    Import = b'i',
    HashKey = b'k',
    Log = b'l',
    Membership = b'm',
    Outbox = b'o',
    Page = b'p',
    LedgerRecord = b'r',
    Wait = b'u',
    WatchedRoot = b'w',
    RetainedAt = b'y',
    CompactedSize = b'z',
    // Each of these is divided further by its own module.
    #[cfg(feature = "fleet")]
    Fleet = b'F',
    Gate = b'G',
    Otlp = b'O',
    Review = b'R',
}

type Result<T> = std::result::Result<T, Error>;

/// A key and its value.
type Row = (Vec<u8>, Vec<u8>);

impl Store {
    /// Opens the store in `folder`, making both if need be.
    pub fn create(folder: &Path) -> Result<Self> {
        folder::prepare(folder)?;
        Self::open(folder)
    }

    /// Opens the store in `folder`, waiting up to [`LOCK_PATIENCE`] for another process to leave.
    pub fn open(folder: &Path) -> Result<Self> {
        let _lock = folder::lock(folder)?;
        let compressor =
            zstd::bulk::Compressor::new(1).map_err(|error| Error::Io(folder.to_owned(), error))?;
        let (db, staged) = (database::open(folder)?, BTreeMap::new());
        Ok(Self { folder: folder.to_owned(), db, synced_blob: None, compressor, staged, _lock })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The error for a failure to use a file in the state folder.
    pub fn io_error(&self, error: std::io::Error) -> Error {
        Error::Io(self.folder.clone(), error)
    }

    /// The random key of this store's ledgers, for [`crate::engine::Settings::key`].
    pub fn hash_key(&mut self) -> Result<[u8; 16]> {
        let name = Table::HashKey.key(&[]);
        if let Some(key) = self.get(&name)? {
            return Ok(key);
        }
        let mut key = [0; 16];
        getrandom::fill(&mut key).map_err(|error| self.io_error(std::io::Error::other(error)))?;
        self.put(name, &key)?;
        Ok(key)
    }

    /// Makes everything staged durable, or nothing. After an error the store must be opened again.
    pub fn commit(&mut self) -> Result<()> {
        if self.staged.is_empty() {
            return Ok(());
        }
        let mut batch = sled::Batch::default();
        for (key, value) in std::mem::take(&mut self.staged) {
            debug_assert!(audit::is_known(&key), "list this kind of row in `audit`: {key:?}");
            match value {
                Some(value) => batch.insert(key, value),
                None => batch.remove(key),
            }
        }
        self.db.apply_batch(batch).and_then(|()| self.db.flush()).map_err(|error| self.failed(error))?;
        self.sync()
    }

    /// Forgets what is staged, as a crash would.
    #[cfg(test)]
    pub fn roll_back(&mut self) {
        self.staged.clear();
    }

    fn get<T: DeserializeOwned>(&self, key: &[u8]) -> Result<Option<T>> {
        match self.staged.get(key) {
            Some(staged) => staged.as_deref().map(|bytes| self.decode(bytes)).transpose(),
            None => {
                let stored = self.db.get(key).map_err(|error| self.failed(error))?;
                stored.map(|bytes| self.decode(&bytes)).transpose()
            }
        }
    }

    /// Fields are stored by name, so that one can be added without a new version of the store.
    fn put(&mut self, key: Vec<u8>, value: &impl Serialize) -> Result<()> {
        let bytes = rmp_serde::to_vec_named(value).map_err(|error| self.damaged(error))?;
        self.staged.insert(key, Some(bytes));
        Ok(())
    }

    fn remove(&mut self, key: Vec<u8>) {
        self.staged.insert(key, None);
    }

    /// The rows whose keys start with `prefix`, in order from the key `first`.
    fn rows(&self, prefix: &[u8], first: &[u8]) -> impl Iterator<Item = Result<Row>> {
        let stored = self.db.range(first..).take_while(|row| match row {
            Ok((key, _)) => key.starts_with(prefix),
            Err(_) => true,
        });
        let staged = self.staged.range(first.to_vec()..).take_while(|(key, _)| key.starts_with(prefix));
        let merged = stored.merge_join_by(staged, |stored, (staged, _)| match stored {
            Ok((key, _)) => key[..].cmp(staged),
            Err(_) => std::cmp::Ordering::Less,
        });
        merged.filter_map(|row| match row {
            EitherOrBoth::Left(Ok((key, value))) => Some(Ok((key.to_vec(), value.to_vec()))),
            EitherOrBoth::Left(Err(error)) => Some(Err(self.failed(error))),
            EitherOrBoth::Right((key, value)) | EitherOrBoth::Both(_, (key, value)) => {
                value.clone().map(|value| Ok((key.clone(), value)))
            }
        })
    }

    fn values<T: DeserializeOwned>(&self, prefix: &[u8]) -> impl Iterator<Item = Result<T>> {
        self.rows(prefix, prefix).map(|row| self.decode(&row?.1))
    }

    /// Removes and returns the values of `table` that `is_due`, given each key and value, picks.
    fn remove_where<T: DeserializeOwned>(
        &mut self,
        table: Table,
        mut is_due: impl FnMut(&[u8], &T) -> bool,
    ) -> Result<Vec<T>> {
        let (prefix, mut keys, mut values) = (table.key(&[]), Vec::new(), Vec::new());
        for row in self.rows(&prefix, &prefix) {
            let (key, bytes) = row?;
            let value = self.decode(&bytes)?;
            if is_due(&key, &value) {
                keys.push(key);
                values.push(value);
            }
        }
        keys.into_iter().for_each(|key| self.remove(key));
        Ok(values)
    }

    fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        rmp_serde::from_slice(bytes).map_err(|error| self.damaged(error))
    }

    fn failed(&self, error: sled::Error) -> Error {
        folder::explain(&self.folder, error)
    }

    fn damaged(&self, error: impl ToString) -> Error {
        Error::Damaged(self.folder.clone(), error.to_string())
    }
}

impl Table {
    fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        let mut key = vec![self as u8];
        parts.iter().for_each(|part| key.extend_from_slice(part));
        key
    }
}

/// A name of any length as a part of a key: short, and never the prefix of another.
fn digest(name: &[u8]) -> [u8; 16] {
    xxhash_rust::xxh3::xxh3_128(name).to_be_bytes()
}
