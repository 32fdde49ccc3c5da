//! Each family's ledger, as a snapshot followed by records of changes.
//!
//! A new snapshot replaces them all once the changes outweigh the old one. So a commit costs, on
//! average, what changed, and waking a family costs about twice its size.

use serde::{Deserialize, Serialize};

use super::{Result, Store, Table, digest};
use crate::ledger::Family;
use crate::trace::SessionId;

/// Below this many bytes of changes, a new snapshot would save nothing worth its writing.
const SMALL: usize = 16 << 10;

/// A family in memory, and what the store holds of it.
#[derive(Debug)]
pub struct StoredFamily {
    pub family: Family,
    /// Tells this ledger from an earlier one of the same family that was evicted or unreadable.
    pub birth: u64,
    prefix: Vec<u8>,
    records: u64,
    snapshot_bytes: usize,
    change_bytes: usize,
}

/// Where a session is kept, and what has been keeping it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    /// The family's root session.
    pub family: SessionId,
    /// [`StoredFamily::birth`] at the session's latest event.
    pub ledger: u64,
    /// [`crate::rules::Rules::fingerprint`] at the session's latest event.
    pub rules: u64,
}

impl Store {
    /// The ledger of the family whose root session is `root`; an empty one if none can be read.
    pub fn ledger(&mut self, root: &str) -> Result<StoredFamily> {
        let prefix = ledger_prefix(root);
        let mut ledger = self.new_ledger(&prefix)?;
        let records: Vec<_> = self.rows(&prefix, &prefix).collect::<Result<_>>()?;
        for (key, record) in records {
            if let Err(error) = ledger.family.apply(&record) {
                tracing::error!(session = ?root, %error, "a stored ledger cannot be read and starts anew");
                self.remove_ledger(root)?;
                return self.new_ledger(&prefix);
            }
            let birth = key.get(prefix.len()..).and_then(<[u8]>::first_chunk);
            ledger.birth = u64::from_be_bytes(*birth.ok_or_else(|| self.damaged("a key is cut short"))?);
            ledger.count(&record);
        }
        Ok(ledger)
    }

    /// Stages what has changed in `ledger`.
    pub fn put_ledger(&mut self, ledger: &mut StoredFamily) -> Result<()> {
        let record = if ledger.change_bytes > ledger.snapshot_bytes.max(SMALL) {
            (0..ledger.records).for_each(|number| self.remove(ledger.key(number)));
            (ledger.records, ledger.change_bytes) = (0, 0);
            ledger.family.snapshot()
        } else {
            ledger.family.take_changes()
        };
        let record = record.map_err(|error| self.damaged(error))?;
        let key = ledger.key(ledger.records);
        ledger.count(&record);
        self.staged.insert(key, Some(record));
        Ok(())
    }

    pub fn remove_ledger(&mut self, root: &str) -> Result<()> {
        let prefix = ledger_prefix(root);
        let records: Vec<_> = self.rows(&prefix, &prefix).collect::<Result<_>>()?;
        records.into_iter().for_each(|(key, _)| self.remove(key));
        Ok(())
    }

    pub fn membership(&self, session: &str) -> Result<Option<Membership>> {
        self.get(&membership_key(session))
    }

    pub fn put_membership(&mut self, session: &str, membership: &Membership) -> Result<()> {
        self.put(membership_key(session), membership)
    }

    fn new_ledger(&self, prefix: &[u8]) -> Result<StoredFamily> {
        let birth = getrandom::u64().map_err(|error| self.failed(std::io::Error::other(error).into()))?;
        let (family, prefix) = (Family::default(), prefix.to_vec());
        Ok(StoredFamily { family, birth, prefix, records: 0, snapshot_bytes: 0, change_bytes: 0 })
    }
}

impl StoredFamily {
    fn key(&self, number: u64) -> Vec<u8> {
        [&self.prefix[..], &self.birth.to_be_bytes(), &number.to_be_bytes()].concat()
    }

    fn count(&mut self, record: &[u8]) {
        match self.records {
            0 => self.snapshot_bytes = record.len(),
            _ => self.change_bytes += record.len(),
        }
        self.records += 1;
    }
}

fn ledger_prefix(root: &str) -> Vec<u8> {
    Table::LedgerRecord.key(&[&digest(root.as_bytes())])
}

fn membership_key(session: &str) -> Vec<u8> {
    Table::Membership.key(&[&digest(session.as_bytes())])
}
