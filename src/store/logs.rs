//! How far each log has been read, and which paths have been watched before.

use std::path::Path;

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

    /// Whether `path`, or a folder above it, has been watched before.
    pub fn was_watched(&self, path: &Path) -> Result<bool> {
        for folder in path.ancestors() {
            if self.get::<()>(&root_key(folder))?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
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
