//! How far each log has been read, and which paths have been watched before.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Result;
use super::keys::Table;
use super::reader::Reader;
use super::writer::Store;

impl Reader {
    /// Every log's checkpoint. What one holds is the tailer's business.
    pub fn checkpoints<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        self.values(&Table::Log.key(&[])).collect()
    }

    /// Those of `roots` that have not been watched before, by themselves or under a folder above them.
    pub fn unwatched(&self, roots: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let watched = self.rows_at_once(&Table::WatchedRoot.key(&[]))?;
        let is_new =
            |root: &&PathBuf| !root.ancestors().any(|folder| watched.contains_key(&root_key(folder)));
        Ok(roots.iter().filter(is_new).cloned().collect())
    }
}

impl Store {
    pub fn put_checkpoint(&mut self, log: u64, checkpoint: &impl Serialize) -> Result<()> {
        self.put(Table::Log.key(&[&log.to_be_bytes()]), checkpoint)
    }

    pub fn remove_checkpoint(&mut self, log: u64) {
        self.remove(Table::Log.key(&[&log.to_be_bytes()]));
    }

    pub fn put_watched(&mut self, path: &Path) -> Result<()> {
        self.put(root_key(path), &())
    }
}

fn root_key(path: &Path) -> Vec<u8> {
    Table::WatchedRoot.key(&[path.components().as_path().as_os_str().as_encoded_bytes()])
}
