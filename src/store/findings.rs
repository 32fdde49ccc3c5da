//! Findings by id.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::Table;
use super::reader::Reader;
use super::writer::Store;
use crate::engine::{Finding, Opinion, Outcome};

/// A finding, and what only the daemon knows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFinding {
    #[serde(flatten)]
    pub finding: Finding,
    /// It lies in bytes that were there when their folder was first watched, so it pages nobody.
    pub backfill: bool,
    /// It was suppressed or dismissed when it came, or approved at the gate, so it pages nobody.
    pub muted: bool,
    /// By the daemon's clock, since not every log has times.
    pub stored_at: Timestamp,
}

impl StoredFinding {
    pub fn new(finding: Finding, backfill: bool) -> Self {
        Self { finding, backfill, muted: false, stored_at: Timestamp::now() }
    }
}

impl Reader {
    /// Up to `limit` findings in the order of their ids, from the first whose id is above `after`.
    pub fn findings(&self, after: &str, limit: usize) -> Result<Vec<StoredFinding>> {
        let (prefix, first) = (Table::Finding.key(&[]), Table::Finding.key(&[after.as_bytes(), b"\0"]));
        self.rows_from(&prefix, &first).take(limit).map(|row| self.shown(&row?.1)).collect()
    }

    pub fn finding(&self, id: &str) -> Result<Option<StoredFinding>> {
        self.bytes(&key(id))?.map(|row| self.shown(&row)).transpose()
    }

    /// Every finding, with its stored size in bytes.
    pub fn weighed_findings(&self) -> impl Iterator<Item = Result<(StoredFinding, u64)>> {
        const PREFIX: &[u8] = &[Table::Finding as u8];
        self.rows(PREFIX).map(|row| row.and_then(|(_, value)| Ok((self.decode(&value)?, value.len() as u64))))
    }

    fn shown(&self, row: &[u8]) -> Result<StoredFinding> {
        let mut stored: StoredFinding = self.decode(row)?;
        self.name_incident(&mut stored.finding).map(|()| stored)
    }
}

impl Store {
    /// Adds the finding unless its id is known, and says whether it did.
    pub fn add_finding(&mut self, stored: &StoredFinding) -> Result<bool> {
        let is_new = self.finding(&stored.finding.id)?.is_none();
        if is_new {
            self.put(key(&stored.finding.id), stored)?;
            self.index(&stored.finding.id)?;
            self.gather(&stored.finding.id)?;
        } else if let Some(outcome) = stored.finding.outcome {
            self.set_outcome(&stored.finding.id, outcome)?;
        }
        Ok(is_new)
    }

    pub fn remove_finding(&mut self, id: &str) -> Result<()> {
        self.unindex(id)?;
        self.ungather(id)?;
        self.remove(key(id));
        self.remove_inquiry(id);
        self.set_wait(id, None)
    }

    /// Gives the finding `id` its opinion and returns it, unless it is gone or has one.
    pub fn add_opinion(&mut self, id: &str, opinion: Opinion) -> Result<Option<StoredFinding>> {
        let Some(mut stored) = self.finding(id)?.filter(|stored| stored.finding.opinion.is_none()) else {
            return Ok(None);
        };
        stored.finding.opinion = Some(Box::new(opinion));
        self.unindex(id)?;
        self.put(key(id), &stored)?;
        self.index(id)?;
        self.gather(id).map(|()| Some(stored))
    }

    /// Notes that the log of `host` gives the finding `id` too.
    #[cfg(feature = "fleet")]
    pub fn add_host(&mut self, id: &str, host: &std::sync::Arc<str>) -> Result<()> {
        const MOST: usize = 100;
        let Some(mut stored) = self.finding(id)? else { return Ok(()) };
        let Finding { host: first, other_hosts: others, .. } = &mut stored.finding;
        if first == host || others.contains(host) || others.len() >= MOST {
            return Ok(());
        }
        others.push(host.clone());
        self.unindex(id)?;
        self.put(key(id), &stored)?;
        self.index(id)
    }

    /// Keeps the finding `id` from paging.
    pub fn mute(&mut self, id: &str) -> Result<()> {
        let Some(stored) = self.get::<StoredFinding>(&key(id))? else { return Ok(()) };
        self.put(key(id), &StoredFinding { muted: true, ..stored })
    }

    /// For a finding that is open again.
    pub(super) fn unmute(&mut self, id: &str) -> Result<()> {
        let muted = self.finding(id)?.filter(|stored| stored.muted);
        muted.map_or(Ok(()), |stored| self.put(key(id), &StoredFinding { muted: false, ..stored }))
    }

    /// Notes what became of the call of a finding or of a held import.
    pub fn set_outcome(&mut self, id: &str, outcome: Outcome) -> Result<()> {
        // A copy of a log that stops short of the result must not undo what the original showed.
        if outcome == Outcome::Pending {
            return Ok(());
        }
        let Some(mut stored) = self.finding(id)? else {
            return self.set_import_outcome(id, outcome);
        };
        stored.finding.outcome = Some(outcome);
        self.put(key(id), &stored)
    }
}

fn key(id: &str) -> Vec<u8> {
    Table::Finding.key(&[id.as_bytes()])
}
