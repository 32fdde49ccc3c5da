//! Reads what is committed, on any thread.
//!
//! sled has no snapshots, and shows a batch before it is durable. So a commit first publishes what
//! its rows held before, and a reader lays that over what it finds in sled.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use parking_lot::{Mutex, RwLock};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::database::Database;
use super::error::{Error, Result};
use super::keys::{Changes, Row, Table};

/// How many rows are read at a time, between which a commit or a compaction may come.
const PAGE: usize = 64;

/// Reads the rows of the latest commit. It keeps the state folder locked, and outlasts compactions.
#[derive(Clone)]
pub struct Reader {
    pub(super) shared: Arc<Shared>,
    /// Empty, but in the reader that a [`super::Store`] dereferences to.
    pub(super) staged: Changes,
    /// For a snapshot, what each row that has been written since held then.
    pub(super) overwritten: Option<Arc<Mutex<Changes>>>,
}

pub(super) struct Shared {
    pub folder: PathBuf,
    pub committed: RwLock<Committed>,
    pub snapshots: Mutex<Vec<std::sync::Weak<Mutex<Changes>>>>,
    /// Last, so that it is released after sled has closed.
    pub _lock: File,
}

pub(super) struct Committed {
    pub database: Database,
    /// What the rows of the commit in progress held before it.
    pub overwritten: Changes,
}

/// The row that every commit writes. sled opens a damaged file as an earlier or a partial state,
/// with no error, and this is how that shows.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Head {
    pub commits: u64,
    /// The hashes of all other rows, combined by exclusive or.
    pub checksum: u64,
}

impl Head {
    pub const KEY: &[u8] = &[Table::Head as u8];

    /// Counts a row in, or if it is in, out.
    pub fn toggle(&mut self, key: &[u8], value: &[u8]) {
        self.checksum ^= xxh3_64_with_seed(value, xxh3_64(key));
    }
}

impl Reader {
    pub fn folder(&self) -> &Path {
        &self.shared.folder
    }

    /// The error for a failure to use a file in the state folder.
    pub fn io_error(&self, error: std::io::Error) -> Error {
        Error::Io(self.folder().to_owned(), error)
    }

    /// A reader that stays at the latest commit. It costs memory for all that is written while it lives.
    pub(super) fn snapshot(&self) -> Self {
        let overwritten = self.overwritten.clone().unwrap_or_else(|| {
            let committed = self.shared.committed.read();
            let overwritten = Arc::new(Mutex::new(committed.overwritten.clone()));
            self.shared.snapshots.lock().push(Arc::downgrade(&overwritten));
            overwritten
        });
        Self { shared: self.shared.clone(), staged: Changes::new(), overwritten: Some(overwritten) }
    }

    /// Shows `visit` every row of one commit but its head, and fails if they are not what was written.
    pub(super) fn each_row<E: From<Error>>(
        &self,
        mut visit: impl FnMut(Row) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        let snapshot = self.snapshot();
        let mut head: Head = snapshot.get(Head::KEY)?.unwrap_or_default();
        for row in snapshot.rows(&[]).filter_ok(|(key, _)| key != Head::KEY) {
            let row = row?;
            head.toggle(&row.0, &row.1);
            visit(row)?;
        }
        if head.checksum == 0 { Ok(()) } else { Err(self.damaged("rows are missing or altered").into()) }
    }

    pub(super) fn get<T: DeserializeOwned>(&self, key: &[u8]) -> Result<Option<T>> {
        self.bytes(key)?.map(|bytes| self.decode(&bytes)).transpose()
    }

    pub(super) fn bytes(&self, key: &[u8]) -> Result<Option<Vec<u8>>> {
        let committed = self.shared.committed.read();
        let then = || self.overwritten.as_ref()?.lock().get(key).cloned();
        let known =
            self.staged.get(key).cloned().or_else(then).or_else(|| committed.overwritten.get(key).cloned());
        known.map_or_else(|| committed.database.get(key), Ok)
    }

    /// The rows whose keys start with `prefix`, in order.
    pub(super) fn rows(&self, prefix: &[u8]) -> impl Iterator<Item = Result<Row>> {
        self.rows_from(prefix, prefix)
    }

    /// The same, from the key `first`.
    pub(super) fn rows_from(&self, prefix: &[u8], first: &[u8]) -> impl Iterator<Item = Result<Row>> {
        let mut next = Some(first.to_vec());
        let pages = std::iter::from_fn(move || {
            let page = self.read_page(prefix, &next.take()?, PAGE);
            Some(page.map(|(rows, after)| {
                next = after;
                rows
            }))
        });
        pages.flatten_ok()
    }

    /// The rows whose keys start with `prefix`, all of one commit.
    pub(super) fn rows_at_once(&self, prefix: &[u8]) -> Result<Page> {
        Ok(self.read_page(prefix, prefix, usize::MAX)?.0)
    }

    pub(super) fn values<T: DeserializeOwned>(&self, prefix: &[u8]) -> impl Iterator<Item = Result<T>> {
        self.rows(prefix).map(|row| self.decode(&row?.1))
    }

    /// Fields are stored by name, so that one can be added without a new version of the store.
    pub(super) fn encode(&self, value: &impl Serialize) -> Result<Vec<u8>> {
        rmp_serde::to_vec_named(value).map_err(|error| self.damaged(error))
    }

    pub(super) fn decode<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T> {
        rmp_serde::from_slice(bytes).map_err(|error| self.damaged(error))
    }

    pub(super) fn damaged(&self, error: impl ToString) -> Error {
        Error::Damaged(self.folder().to_owned(), error.to_string())
    }

    /// About `limit` rows, and the key from which to go on if there may be more.
    fn read_page(&self, prefix: &[u8], first: &[u8], limit: usize) -> Result<(Page, Option<Vec<u8>>)> {
        let committed = self.shared.committed.read();
        let stored = committed.database.scan(prefix, first, limit)?;
        let next = stored.get(limit - 1).map(|(key, _)| [key, &[0][..]].concat());
        let mut page = Page::from_iter(stored);
        let then = self.overwritten.as_ref().map(|then| then.lock());
        let is_in_page =
            |key: &Vec<u8>| key.starts_with(prefix) && next.as_ref().is_none_or(|next| key < next);
        for layer in [Some(&committed.overwritten), then.as_deref(), Some(&self.staged)].into_iter().flatten()
        {
            for (key, value) in layer.range(first.to_vec()..).take_while(|(key, _)| is_in_page(key)) {
                match value {
                    Some(value) => page.insert(key.clone(), value.clone()),
                    None => page.remove(key),
                };
            }
        }
        Ok((page, next))
    }
}

type Page = BTreeMap<Vec<u8>, Vec<u8>>;
