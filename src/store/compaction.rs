//! Gives disk space back by copying the store, while commits go on.

use std::path::Path;

use itertools::Itertools;
use jiff::Timestamp;
use walkdir::WalkDir;

use super::database::Database;
use super::error::Result;
use super::folder::LINK;
use super::keys::{Changes, Table};
use super::reader::{Head, Reader};
use super::review::Segments;
use super::writer::Store;

/// Below this size there is nothing to gain from a copy.
const SMALL: u64 = 32 << 20;

/// Rows to a batch. sled frees no page that a batch has touched until its end.
const BATCH: usize = 256;

/// A compaction that has begun. Dropping it, or the [`Compacted`] that it becomes, abandons it.
pub struct Compaction {
    copy: Database,
    snapshot: Reader,
}

/// A copy that lacks only what was committed while it was made.
pub struct Compacted {
    compaction: Compaction,
    synced_blob: Option<u64>,
}

impl Reader {
    /// The bytes on disk of what eviction can shrink: the store, and the sessions' steps.
    pub fn size(&self) -> u64 {
        self.database_size() + bytes_under(&self.folder().join(Segments::FOLDER))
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

    fn database_size(&self) -> u64 {
        bytes_under(&self.folder().join(LINK))
    }
}

impl Store {
    pub fn put_retained_at(&mut self, time: Timestamp) -> Result<()> {
        self.put(Table::RetainedAt.key(&[]), &time)
    }

    /// A whole compaction, on this thread.
    #[cfg(any(test, feature = "fleet"))]
    pub fn compact(&mut self) -> Result<()> {
        let compacted = self.begin_compaction()?.copy()?;
        self.finish_compaction(compacted).map(drop)
    }

    /// The first of three steps. Only the second, [`Compaction::copy`], is long.
    pub fn begin_compaction(&self) -> Result<Compaction> {
        Ok(Compaction { copy: Database::create(self.folder())?, snapshot: self.snapshot() })
    }

    /// Brings the copy up to date and puts it in use. What is staged stays staged.
    ///
    /// Dropping what it returns removes the old files, which can take a while and suits another thread.
    pub fn finish_compaction(&mut self, compacted: Compacted) -> Result<impl Send + use<>> {
        let Compacted { compaction: Compaction { copy, snapshot }, synced_blob } = compacted;
        let written: Vec<_> =
            snapshot.overwritten.iter().flat_map(|it| Vec::from_iter(it.lock().keys().cloned())).collect();
        let now = self.reader();
        let latest = written
            .into_iter()
            .chain([Head::KEY.into()])
            .map(|key| now.bytes(&key).map(|value| (key, value)));
        for batch in &latest.chunks(BATCH) {
            copy.apply(batch.collect::<Result<Changes>>()?)?;
        }
        let synced_blob = copy.sync(synced_blob)?;
        let old = self.switch_to(copy, synced_blob)?;
        self.put(Table::CompactedSize.key(&[]), &self.database_size()).map(|()| old)
    }
}

impl Compaction {
    /// Copies every row, on any thread.
    pub fn copy(self) -> Result<Compacted> {
        self.snapshot.each_row(|row| self.copy.insert(row))?;
        Ok(Compacted { synced_blob: self.copy.sync(None)?, compaction: self })
    }
}

fn bytes_under(folder: &Path) -> u64 {
    let files = WalkDir::new(folder).into_iter().filter_map(|file| file.ok()?.metadata().ok());
    files.filter(walkdir::Metadata::is_file).map(|metadata| metadata.len()).sum()
}
