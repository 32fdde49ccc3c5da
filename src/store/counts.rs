//! The steps that count towards totals over a window or across sessions, in order of total and time.

use std::ops::RangeInclusive;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::Table;
use super::reader::Reader;
use super::writer::Store;
use crate::engine::{Count, Proof};
use crate::ledger::CountId;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredCount {
    count: Count,
    /// When it last changed.
    stored_at: Timestamp,
}

impl Reader {
    pub fn counts(&self, ids: RangeInclusive<CountId>) -> Result<Vec<Count>> {
        let prefix = Table::Count.key(&[&ids.start().key.to_be_bytes()]);
        let [first, last] = [ids.start(), ids.end()].map(|id| key(Table::Count, id));
        let rows =
            self.rows_from(&prefix, &first).take_while(|row| !matches!(row, Ok((key, _)) if *key > last));
        rows.map(|row| self.decode::<StoredCount>(&row?.1)).map_ok(|stored| stored.count).collect()
    }

    /// With whether its step is backfill.
    pub fn proof(&self, id: &CountId) -> Result<Option<(Proof, bool)>> {
        self.get(&key(Table::Proof, id))
    }
}

impl Store {
    pub fn put_count(&mut self, count: Count) -> Result<()> {
        self.put(key(Table::Count, &count.id), &StoredCount { count, stored_at: Timestamp::now() })
    }

    pub fn put_proof(&mut self, id: &CountId, proof: &Proof, backfill: bool) -> Result<()> {
        self.put(key(Table::Proof, id), &(proof, backfill))
    }

    /// Removes the counts that were stored before `before`, and those whose window had passed by `passed`.
    /// Returns how many.
    pub fn evict_counts(&mut self, before: Timestamp, passed: Timestamp) -> Result<usize> {
        let evicted = self.remove_where(&Table::Count.key(&[]), |_, StoredCount { count, stored_at }| {
            let end = count.window.and_then(|window| stored_at.checked_add(window).ok());
            *stored_at < before || end.is_some_and(|end| end < passed)
        })?;
        evicted.iter().for_each(|stored| self.remove(key(Table::Proof, &stored.count.id)));
        Ok(evicted.len())
    }
}

/// Keys sort as ids do: a step with no time first, and a time before 1970 before a later one.
fn key(table: Table, id: &CountId) -> Vec<u8> {
    let time = id.time.map_or(0, |time| time.as_nanosecond().abs_diff(i128::MIN));
    table.key(&[&id.key.to_be_bytes(), &time.to_be_bytes(), &id.anchor.to_be_bytes()])
}
