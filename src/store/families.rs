//! Each family's ledger, as a snapshot followed by records of changes.
//!
//! A new snapshot replaces them all once the changes outweigh the old one. So a commit costs, on
//! average, what changed, and waking a family costs about twice its size.
//!
//! Records repeat paths and quotes, and sled writes a value again whenever its page changes, so they
//! are compressed.

use foldhash::HashSet;
use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use rmp_serde::decode;
use serde::{Deserialize, Serialize};

use super::{Result, Store, Table, digest};
use crate::ledger::Family;
use crate::trace::SessionId;

/// Below this many bytes of changes, a new snapshot would save nothing worth its writing.
const SMALL: usize = 16 << 10;

/// How stale [`Activity::touched`] may be. Keeping it exact would cost a write at every commit.
const TOUCH_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// A family in memory, and what the store holds of it.
#[derive(Debug)]
pub struct StoredFamily {
    pub family: Family,
    /// Tells this ledger from an earlier one of the same family that was evicted or unreadable.
    pub birth: u64,
    root: SessionId,
    prefix: Vec<u8>,
    records: u64,
    snapshot_bytes: usize,
    change_bytes: usize,
    touched: Timestamp,
}

/// Where a session is kept, and what has been keeping it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Membership {
    pub session: SessionId,
    /// The family's root session.
    pub family: SessionId,
    /// [`StoredFamily::birth`] at the session's latest event.
    pub ledger: u64,
    /// [`crate::rules::Rules::fingerprint`] at the session's latest event.
    pub rules: u64,
}

/// When a family last changed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Activity {
    pub root: SessionId,
    pub touched: Timestamp,
    /// Its ledger went at that time. Its memberships stay a while, so that a session that goes on is
    /// known to have a gap, and is not taken for a new one.
    evicted: bool,
}

impl Store {
    /// The ledger of the family whose root session is `root`; an empty one if none can be read.
    pub fn ledger(&mut self, root: &str) -> Result<StoredFamily> {
        let prefix = ledger_prefix(root);
        let mut ledger = self.new_ledger(root)?;
        let records: Vec<_> = self.rows(&prefix, &prefix).collect::<Result<_>>()?;
        for (key, record) in records {
            if let Err(error) = apply(&mut ledger.family, &record) {
                tracing::error!(session = ?root, %error, "a stored ledger cannot be read and starts anew");
                self.remove_ledger(root)?;
                return self.new_ledger(root);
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
        let record = self.compressor.compress(&record).map_err(|error| self.io_error(error))?;
        let key = ledger.key(ledger.records);
        ledger.count(&record);
        self.staged.insert(key, Some(record));
        let now = Timestamp::now();
        if now.duration_since(ledger.touched).abs() < TOUCH_EVERY {
            return Ok(());
        }
        ledger.touched = now;
        self.touch(&ledger.root, false)
    }

    /// The families that have a ledger.
    pub fn families(&self) -> Result<Vec<Activity>> {
        self.values::<Activity>(&Table::Activity.key(&[])).filter_ok(|family| !family.evicted).collect()
    }

    /// Removes the ledgers of the families of `roots`, and returns all their sessions.
    pub fn evict_families(&mut self, roots: &[SessionId]) -> Result<Vec<SessionId>> {
        if roots.is_empty() {
            return Ok(Vec::new());
        }
        for root in roots {
            self.remove_ledger(root)?;
            self.touch(root, true)?;
        }
        let roots: HashSet<_> = roots.iter().collect();
        let prefix = Table::Membership.key(&[]);
        let members = self.values::<Membership>(&prefix).filter_ok(|member| roots.contains(&member.family));
        members.map_ok(|member| member.session).collect()
    }

    /// Removes the last trace of the families that were evicted before `before`.
    pub fn forget_evicted_families(&mut self, before: Timestamp) -> Result<()> {
        let old = self.remove_where(Table::Activity, |_, it: &Activity| it.evicted && it.touched < before)?;
        let roots: HashSet<_> = old.into_iter().map(|family| family.root).collect();
        self.remove_where(Table::Membership, |_, member: &Membership| roots.contains(&member.family))
            .map(drop)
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

    pub fn put_membership(&mut self, membership: &Membership) -> Result<()> {
        self.put(membership_key(&membership.session), membership)
    }

    fn touch(&mut self, root: &SessionId, evicted: bool) -> Result<()> {
        let activity = Activity { root: root.clone(), touched: Timestamp::now(), evicted };
        self.put(Table::Activity.key(&[&digest(root.as_bytes())]), &activity)
    }

    fn new_ledger(&self, root: &str) -> Result<StoredFamily> {
        let birth = getrandom::u64().map_err(|error| self.failed(std::io::Error::other(error).into()))?;
        let (family, prefix, root) = (Family::default(), ledger_prefix(root), root.into());
        let (records, snapshot_bytes, change_bytes, touched) = (0, 0, 0, Timestamp::UNIX_EPOCH);
        Ok(StoredFamily { family, birth, root, prefix, records, snapshot_bytes, change_bytes, touched })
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

/// Brings `family` up to date with one stored record.
pub(super) fn apply(family: &mut Family, record: &[u8]) -> std::result::Result<(), decode::Error> {
    family.apply(&zstd::decode_all(record).map_err(decode::Error::InvalidDataRead)?)
}

fn ledger_prefix(root: &str) -> Vec<u8> {
    Table::LedgerRecord.key(&[&digest(root.as_bytes())])
}

fn membership_key(session: &str) -> Vec<u8> {
    Table::Membership.key(&[&digest(session.as_bytes())])
}
