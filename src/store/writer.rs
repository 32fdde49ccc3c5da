//! The one writer. Its writes are staged in memory, where its own reads already see them, until
//! [`Store::commit`] makes all of them durable at once.

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;
use parking_lot::{Mutex, RwLock};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::Database;
use super::error::{Error, Result};
use super::keys::{Changes, Row, Table};
use super::reader::{Committed, Head, Reader, Shared};
use super::{folder, migration};

/// An open state folder. Only one process can hold it. It has every method of a [`Reader`].
pub struct Store {
    reader: Reader,
    /// The latest of sled's blobs that is known to be on the disk.
    synced_blob: Option<u64>,
}

impl std::ops::Deref for Store {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl Store {
    /// Opens the store in `folder`, making both if need be.
    pub fn create(folder: &Path) -> Result<Self> {
        folder::prepare(folder)?;
        Self::open(folder)
    }

    /// [`Store::create`], for a `role` that the folder then keeps: `local`, `shipper`, `worker` or
    /// `hub`. Each would take another's record of what has been seen for its own, and pass that over.
    pub fn create_as(folder: &Path, role: &str) -> anyhow::Result<Self> {
        let check = || {
            let found = folder::role(folder)?;
            let (name, owner) = (folder.display(), found.as_deref().unwrap_or(role));
            ensure!(
                owner == role,
                "the state folder {name} has the role `{owner}`, not `{role}`: give another --state"
            );
            Ok(found.is_some())
        };
        // Before the lock for the plainer error, and under it in case another was first.
        check()?;
        let store = Self::create(folder)?;
        if !check()? {
            folder::set_role(folder, role).map_err(|error| store.io_error(error))?;
        }
        // A daemon that went on from a damaged store would lose findings and repeat alerts.
        store.each_row(|_| Ok::<_, Error>(()))?;
        Ok(store)
    }

    /// Opens the store in `folder`, and migrates it if it is of an earlier version. It waits up to
    /// [`folder::LOCK_PATIENCE`] for another process to leave.
    pub fn open(folder: &Path) -> Result<Self> {
        folder::check_restored(folder).and_then(|()| Self::open_even_half_restored(folder))
    }

    pub(super) fn open_even_half_restored(folder: &Path) -> Result<Self> {
        let (_lock, version) = folder::lock(folder)?;
        let committed =
            RwLock::new(Committed { database: Database::open(folder)?, overwritten: Changes::new() });
        let shared =
            Arc::new(Shared { folder: folder.to_owned(), committed, snapshots: Mutex::default(), _lock });
        let mut store =
            Self { reader: Reader { shared, staged: Changes::new(), overwritten: None }, synced_blob: None };
        let head = store.get::<Head>(Head::KEY)?;
        let (held, made) = (head.unwrap_or_default().commits, folder::commits(folder, version));
        if held < made {
            return Err(store.damaged(format!("it has lost commits, and holds {held} of {made}")));
        }
        store.shared.committed.read().database.remove_others();
        // Version 1 had no head. The version file cannot tell: a migration raises it before its last step.
        if head.is_none() && (version == 1 || store.rows(&[]).next().is_some()) {
            // Any command may be the one that migrates, and most keep no log.
            let note = "to this version's format, which earlier releases cannot open";
            writeln!(std::io::stderr(), "note: migrating {} {note}", folder.display()).ok();
            let old = store.reader();
            store.replace(old.rows(&[]).map(|row| row.map(|row| migration::upgrade(1, row))))?;
        }
        Ok(store)
    }

    /// For other threads. It sees what is committed, and nothing that is staged.
    pub fn reader(&self) -> Reader {
        Reader { shared: self.shared.clone(), staged: Changes::new(), overwritten: None }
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
        if self.reader.staged.is_empty() {
            return Ok(());
        }
        let mut changes = std::mem::take(&mut self.reader.staged);
        let (mut head, mut overwritten) = (self.get::<Head>(Head::KEY)?.unwrap_or_default(), Changes::new());
        for (key, new) in &changes {
            let old = self.bytes(key)?;
            old.iter().chain(new).for_each(|value| head.toggle(key, value));
            overwritten.insert(key.clone(), old);
        }
        head.commits += 1;
        overwritten.insert(Head::KEY.into(), self.bytes(Head::KEY)?);
        changes.insert(Head::KEY.into(), Some(self.encode(&head)?));
        self.hide(overwritten);
        self.synced_blob = {
            let database = &self.shared.committed.read().database;
            database.apply(changes).and_then(|()| database.sync(self.synced_blob))?
        };
        folder::set_commits(self.folder(), head.commits).map_err(|error| self.io_error(error))?;
        self.shared.committed.write().overwritten.clear();
        Ok(())
    }

    /// Forgets what is staged, as a crash would.
    #[cfg(test)]
    pub fn roll_back(&mut self) {
        self.reader.staged.clear();
    }

    pub(super) fn put(&mut self, key: Vec<u8>, value: &impl Serialize) -> Result<()> {
        let bytes = self.encode(value)?;
        self.reader.staged.insert(key, Some(bytes));
        Ok(())
    }

    pub(super) fn remove(&mut self, key: Vec<u8>) {
        self.reader.staged.insert(key, None);
    }

    /// Stages rows that were encoded on another thread, as by [`Reader::ledger_changes`].
    pub fn stage_changes(&mut self, changes: impl IntoIterator<Item = (Vec<u8>, Option<Vec<u8>>)>) {
        self.reader.staged.extend(changes);
    }

    /// Removes the rows whose keys start with `prefix`.
    pub(super) fn remove_all(&mut self, prefix: &[u8]) -> Result<()> {
        self.rows_at_once(prefix)?.into_keys().for_each(|key| self.remove(key));
        Ok(())
    }

    /// Removes and returns the values under `prefix` that `is_due`, given each key and value, picks.
    pub(super) fn remove_where<T: DeserializeOwned>(
        &mut self,
        prefix: &[u8],
        mut is_due: impl FnMut(&[u8], &T) -> bool,
    ) -> Result<Vec<T>> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for row in self.rows(prefix) {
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

    /// Makes `rows` all that is stored, as a first commit, or fails and changes no row.
    pub(super) fn replace(&mut self, rows: impl Iterator<Item = Result<Row>>) -> Result<()> {
        let (copy, mut head) = (Database::create(self.folder())?, Head { commits: 1, checksum: 0 });
        for row in rows {
            let row = row?;
            head.toggle(&row.0, &row.1);
            copy.insert(row)?;
        }
        copy.insert((Head::KEY.into(), self.encode(&head)?))?;
        let synced_blob = copy.sync(None)?;
        // First, so that an earlier release never takes the new rows for its own.
        folder::set_version(self.folder()).map_err(|error| self.io_error(error))?;
        self.switch_to(copy, synced_blob)?;
        folder::set_commits(self.folder(), head.commits).map_err(|error| self.io_error(error))
    }

    /// Puts `copy`, which is synced, in use, and returns the one that was.
    pub(super) fn switch_to(&mut self, mut copy: Database, synced_blob: Option<u64>) -> Result<Database> {
        let linked = copy.link();
        // Commits must go where the link points, even if the last step of moving it failed.
        if linked.is_ok() || copy.is_linked() {
            std::mem::swap(&mut self.shared.committed.write().database, &mut copy);
            self.synced_blob = synced_blob;
        }
        linked.map(|()| copy)
    }

    /// Has readers go on seeing `overwritten`: snapshots for good, and others until the commit is done.
    fn hide(&self, overwritten: Changes) {
        let mut committed = self.shared.committed.write();
        self.shared.snapshots.lock().retain(|snapshot| {
            let Some(snapshot) = snapshot.upgrade() else { return false };
            let mut then = snapshot.lock();
            for (key, old) in &overwritten {
                then.entry(key.clone()).or_insert_with(|| old.clone());
            }
            true
        });
        committed.overwritten = overwritten;
    }
}
