//! The two halves of the join across sessions. Each new half is tried against the other kind.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::writer::Store;
use crate::engine::{Export, Finding, Import, Outcome};

/// An import that no export has met yet.
#[derive(Serialize, Deserialize)]
pub(super) struct HeldImport {
    import: Import,
    backfill: bool,
    stored_at: Timestamp,
}

/// An export, whose fields are stored side by side with the time.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredExport {
    #[serde(flatten)]
    export: Export,
    stored_at: Timestamp,
}

impl Reader {
    pub fn exports(&self, key: u64) -> Result<Vec<Export>> {
        self.values(&Table::Export.key(&[&key.to_be_bytes()])).collect()
    }
}

impl Store {
    /// Keeps `export`, and returns the findings of the held imports that it meets, and whether each is backfill.
    pub fn add_export(&mut self, export: &Export) -> Result<Vec<(Finding, bool)>> {
        let join = export.key.to_be_bytes();
        let identity = rmp_serde::to_vec(export).map_err(|error| self.damaged(error))?;
        self.put(
            Table::Export.key(&[&join, &digest(&identity)]),
            &StoredExport { export: export.clone(), stored_at: Timestamp::now() },
        )?;
        let mut met = Vec::new();
        for held in self.values(&Table::Import.key(&[&join])) {
            let HeldImport { import, backfill, .. } = held?;
            met.extend(export.meet(&import).map(|finding| (finding, backfill)));
        }
        for (finding, _) in &met {
            self.remove(import_key(export.key, &finding.id));
            self.remove(held_key(&finding.id));
        }
        Ok(met)
    }

    /// Keeps `import` until an export meets it.
    pub fn hold_import(&mut self, import: Import, backfill: bool) -> Result<()> {
        let id = &import.finding.id;
        if self.get::<u64>(&held_key(id))?.is_none() {
            self.put(held_key(id), &import.key)?;
            self.put(
                import_key(import.key, id),
                &HeldImport { import, backfill, stored_at: Timestamp::now() },
            )?;
        }
        Ok(())
    }

    /// Returns how many were stored before `before`, and are now gone.
    pub fn evict_exports(&mut self, before: Timestamp) -> Result<usize> {
        Ok(self
            .remove_where(&Table::Export.key(&[]), |_, offered: &StoredExport| offered.stored_at < before)?
            .len())
    }

    /// Returns how many were stored before `before`, and are now gone.
    pub fn evict_imports(&mut self, before: Timestamp) -> Result<usize> {
        let evicted =
            self.remove_where(&Table::Import.key(&[]), |_, held: &HeldImport| held.stored_at < before)?;
        evicted.iter().for_each(|held| self.remove(held_key(&held.import.finding.id)));
        Ok(evicted.len())
    }

    pub(super) fn set_import_outcome(&mut self, id: &str, outcome: Outcome) -> Result<()> {
        let Some(key) = self.get(&held_key(id))?.map(|join| import_key(join, id)) else { return Ok(()) };
        let Some(mut held) = self.get::<HeldImport>(&key)? else { return Ok(()) };
        held.import.finding.outcome = Some(outcome);
        self.put(key, &held)
    }
}

fn import_key(join: u64, id: &str) -> Vec<u8> {
    Table::Import.key(&[&join.to_be_bytes(), id.as_bytes()])
}

fn held_key(id: &str) -> Vec<u8> {
    Table::HeldImport.key(&[id.as_bytes()])
}
