//! Each family's ledger, as a snapshot followed by records of changes.
//!
//! A new snapshot replaces them all once the changes outweigh the old one. So a commit costs, on
//! average, what changed, and waking a family costs about twice its size.

use std::io;

use foldhash::HashSet;
use itertools::Itertools;
use jiff::{SignedDuration, Timestamp};
use rmp_serde::decode;
use serde::{Deserialize, Serialize};

use super::compression::{compress, decompress};
use super::error::Result;
use super::keys::{Changes, Table, digest};
use super::reader::Reader;
use super::writer::Store;
use crate::ledger::Family;
use crate::trace::SessionId;

/// Below this many bytes of changes, a new snapshot would save nothing worth its writing.
const SMALL: usize = 16 << 10;

/// How stale [`Activity::touched`] may be. Keeping it exact would cost a write at every commit.
const TOUCH_EVERY: SignedDuration = SignedDuration::from_mins(1);

/// A family in memory, and what the store holds of it.
#[derive(Debug, Default)]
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
    /// The moves of the records that could not be read, until they are taken.
    set_aside: Changes,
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
    pub(super) evicted: bool,
}

impl Reader {
    /// The ledger of the family whose root session is `root`. If the stored one cannot be read, it
    /// is an empty one, whose first changes set the old records aside.
    pub fn ledger(&self, root: &str) -> Result<StoredFamily> {
        let (mut ledger, records) = (self.new_ledger(root)?, self.rows_at_once(&ledger_prefix(root))?);
        for (key, record) in &records {
            if let Err(error) = apply(&mut ledger.family, record) {
                tracing::error!(session = ?root, %error, "a stored ledger cannot be read: it is set aside, and starts anew");
                let moves = records
                    .into_iter()
                    .flat_map(|(key, record)| [(Table::SetAside.key(&[&key]), Some(record)), (key, None)]);
                return Ok(StoredFamily { set_aside: moves.collect(), ..self.new_ledger(root)? });
            }
            let birth = key.get(ledger.prefix.len()..).and_then(<[u8]>::first_chunk);
            ledger.birth = u64::from_be_bytes(*birth.ok_or_else(|| self.damaged("a key is cut short"))?);
            ledger.count(record);
        }
        Ok(ledger)
    }

    /// Encodes what has changed in `ledger` since the last call. Each result must be staged, in order.
    pub fn ledger_changes(&self, ledger: &mut StoredFamily) -> Result<Changes> {
        let mut changes = std::mem::take(&mut ledger.set_aside);
        let record = if ledger.change_bytes > ledger.snapshot_bytes.max(SMALL) {
            changes.extend((0..ledger.records).map(|number| (ledger.key(number), None)));
            (ledger.records, ledger.change_bytes) = (0, 0);
            ledger.family.snapshot()
        } else {
            ledger.family.take_changes()
        };
        let record =
            compress(&record.map_err(|error| self.damaged(error))?).map_err(|error| self.io_error(error))?;
        let key = ledger.key(ledger.records);
        ledger.count(&record);
        changes.insert(key, Some(record));
        let now = Timestamp::now();
        if now.duration_since(ledger.touched).abs() >= TOUCH_EVERY {
            ledger.touched = now;
            let activity = Activity { root: ledger.root.clone(), touched: now, evicted: false };
            changes.insert(activity_key(&ledger.root), Some(self.encode(&activity)?));
        }
        Ok(changes)
    }

    /// The families that have a ledger.
    pub fn families(&self) -> Result<Vec<Activity>> {
        self.values::<Activity>(&Table::Activity.key(&[])).filter_ok(|family| !family.evicted).collect()
    }

    pub fn membership(&self, session: &str) -> Result<Option<Membership>> {
        self.get(&membership_key(session))
    }

    fn new_ledger(&self, root: &str) -> Result<StoredFamily> {
        let birth = getrandom::u64().map_err(|error| self.io_error(io::Error::other(error)))?;
        Ok(StoredFamily { birth, root: root.into(), prefix: ledger_prefix(root), ..StoredFamily::default() })
    }
}

impl Store {
    /// Removes the ledgers of the families of `roots`, and returns all their sessions.
    pub fn evict_families(&mut self, roots: &[SessionId]) -> Result<Vec<SessionId>> {
        if roots.is_empty() {
            return Ok(Vec::new());
        }
        for root in roots {
            self.remove_ledger(root)?;
            self.put(
                activity_key(root),
                &Activity { root: root.clone(), touched: Timestamp::now(), evicted: true },
            )?;
        }
        let roots: HashSet<_> = roots.iter().collect();
        let prefix = Table::Membership.key(&[]);
        let members = self.values::<Membership>(&prefix).filter_ok(|member| roots.contains(&member.family));
        members.map_ok(|member| member.session).collect()
    }

    /// Removes the last trace of the families that were evicted before `before`.
    pub fn forget_evicted_families(&mut self, before: Timestamp) -> Result<()> {
        let old = self
            .remove_where(&Table::Activity.key(&[]), |_, it: &Activity| it.evicted && it.touched < before)?;
        let roots: HashSet<_> = old.into_iter().map(|family| family.root).collect();
        self.remove_where(&Table::Membership.key(&[]), |_, member: &Membership| {
            roots.contains(&member.family)
        })
        .map(drop)
    }

    pub fn remove_ledger(&mut self, root: &str) -> Result<()> {
        self.remove_all(&ledger_prefix(root))?;
        self.remove_all(&Table::SetAside.key(&[&ledger_prefix(root)]))
    }

    pub fn put_membership(&mut self, membership: &Membership) -> Result<()> {
        self.put(membership_key(&membership.session), membership)
    }
}

impl StoredFamily {
    /// What the store holds of it.
    pub fn bytes(&self) -> usize {
        self.snapshot_bytes + self.change_bytes
    }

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
    family.apply(&decompress(record).map_err(decode::Error::InvalidDataRead)?)
}

fn ledger_prefix(root: &str) -> Vec<u8> {
    Table::LedgerRecord.key(&[&digest(root.as_bytes())])
}

fn activity_key(root: &str) -> Vec<u8> {
    Table::Activity.key(&[&digest(root.as_bytes())])
}

fn membership_key(session: &str) -> Vec<u8> {
    Table::Membership.key(&[&digest(session.as_bytes())])
}
