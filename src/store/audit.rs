//! Reads every row as what it should be, so that damage is found before it is needed.
//!
//! What it cannot see:
//!
//! - Beside a daemon, rows are read through its cache. Of the database on disk it checks only that it is
//!   there and was not cut short.
//! - Steps and journal lines have no checksums, so a change that leaves them readable does not show. Those
//!   that cannot be read are a warning, and `store verify` still exits with 0. In a backup it checks only
//!   that they are as they were packed.
//! - A folder of 0.1.0 has no checksums until it is migrated, so commits that it lost before then do not
//!   show.
//!
//! A ledger that cannot be decoded is set aside, and its sessions go on with a gap. Its records are counted
//! here until retention evicts their session.

#[cfg(test)]
mod fields;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use bstr::BString;
use foldhash::HashSet;
use jiff::Timestamp;
use rmp_serde::decode::Error;
use rmp_serde::from_slice;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::counters::Series;
use super::counts::StoredCount;
use super::families::{self, Activity, Membership};
use super::findings::StoredFinding;
use super::inquiries::Inquiry;
use super::join::{HeldImport, StoredExport};
use super::journal::Cursor;
use super::keys::{Row, Table};
use super::outbox::{Alert, Page, Wait};
use super::{error, folder, gate, incidents, reader, review};
use crate::engine::Proof;
use crate::formats::{Reader, spans};
use crate::ledger::Family;
use crate::trace::SessionId;

/// What a store or a backup holds.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct RowCounts {
    pub rows: u64,
    pub logs: u64,
    pub sessions: u64,
    pub findings: u64,
    /// Records of ledgers that could not be read.
    pub set_aside: u64,
    /// Steps that their files no longer give. Like the next, it is not counted in a backup.
    pub lost_steps: u64,
    /// Lines of the journals that cannot be read.
    pub lost_lines: u64,
}

/// Checks and counts rows, which must come in the order of their keys.
#[derive(Default)]
pub(super) struct Audit {
    pub counts: RowCounts,
    /// The roots of evicted families. Their memberships stay a while, and count as no sessions.
    evicted: HashSet<SessionId>,
}

/// The types of the rows that the store keeps for modules which it cannot import.
pub trait ForeignRows {
    type Checkpoint: Serialize + DeserializeOwned;
    type Memory: Serialize + DeserializeOwned;
}

impl reader::Reader {
    /// Reads every row of the latest commit, its steps and the journals, while others go on.
    pub fn verify<T: ForeignRows>(&self) -> error::Result<RowCounts> {
        if self.shared.committed.read().database.is_cut() {
            return Err(error::Error::LostOnDisk(self.folder().to_owned()));
        }
        folder::role(self.folder())?;
        let mut audit = Audit::default();
        self.each_row(|row| audit.check::<T>(&row).map_err(|cause| self.damaged(cause)))?;
        let (mut counts, segments) = (audit.counts, review::Segments::new(self.folder()));
        for session in self.sessions(None, usize::MAX)? {
            let read = segments.read(&session, 1..=session.steps).count();
            counts.lost_steps += session.steps.saturating_sub(read as u64);
        }
        let io = |error| self.io_error(error);
        counts.lost_lines = review::JOURNAL.unreadable::<review::Act>(self.folder()).map_err(io)?
            + gate::JOURNAL.unreadable::<gate::CallDecision>(self.folder()).map_err(io)?;
        Ok(counts)
    }
}

impl Audit {
    pub fn check<T: ForeignRows>(&mut self, (key, value): &Row) -> Result<(), String> {
        let unknown = || format!("the row {} is of no kind that this longwatch knows", hex::encode(key));
        let (_, name, read) = kind::<T>(key).ok_or_else(unknown)?;
        read(value)
            .and_then(|()| self.count(key, value))
            .map_err(|error| format!("the row {} ({name}) cannot be read: {error}", hex::encode(key)))
    }

    fn count(&mut self, key: &[u8], value: &[u8]) -> Result<(), Error> {
        let is = |table: Table| key.first() == Some(&(table as u8));
        self.counts.rows += 1;
        self.counts.logs += u64::from(is(Table::Log));
        self.counts.findings += u64::from(is(Table::Finding));
        self.counts.set_aside += u64::from(is(Table::SetAside));
        if is(Table::Activity) {
            let Activity { root, evicted, .. } = from_slice(value)?;
            self.evicted.extend(evicted.then_some(root));
        } else if is(Table::Membership) {
            let Membership { family, .. } = from_slice(value)?;
            self.counts.sessions += u64::from(!self.evicted.contains(&family));
        }
        Ok(())
    }
}

/// What its keys start with, its name, and how its values are read.
type Kind = (&'static [u8], &'static str, fn(&[u8]) -> Result<(), Error>);

/// Every kind of row. `verify` refuses any other, and a test wants each in a released fixture.
fn kinds<T: ForeignRows>() -> &'static [Kind] {
    &[
        (b"a", "a family's activity", reads::<Activity>),
        (b"c", "a counter", reads::<(Series, u64)>),
        (b"e", "an export", reads::<StoredExport>),
        (b"f", "a finding", reads::<StoredFinding>),
        (b"h", "an import's key", reads::<u64>),
        (b"i", "an import", reads::<HeldImport>),
        (b"k", "the key of hashes", reads::<[u8; 16]>),
        (b"l", "a checkpoint", |value| {
            reads::<T::Checkpoint>(value).and(from_slice::<Resumed>(value)?.read())
        }),
        (b"m", "a membership", reads::<Membership>),
        (b"o", "an alert", reads::<Alert>),
        (b"p", "a page", reads::<Page>),
        (b"q", "a count's proof", reads::<(Proof, bool)>),
        (b"r", "a ledger's record", |value| families::apply(&mut Family::default(), value)),
        (b"t", "a count", reads::<StoredCount>),
        (b"u", "a wait", reads::<Wait>),
        (b"v", "an inquiry", reads::<Inquiry>),
        (b"w", "a watched root", reads::<()>),
        (b"x", "a record that was set aside", |_| Ok(())),
        (b"y", "the time of the last retention", reads::<Timestamp>),
        (b"z", "the compacted size", reads::<u64>),
        (b"Fc", "a stream's cursor", |value| from_slice::<BTreeMap<String, IgnoredAny>>(value).map(drop)),
        #[cfg(feature = "fleet")]
        (b"Fh", "a host", reads::<super::fleet::HostSeen>),
        #[cfg(not(feature = "fleet"))]
        (b"Fh", "a host", |value| from_slice::<IgnoredAny>(value).map(drop)),
        (b"Fs", "a shipped log", reads_shipped::<T>),
        #[cfg(feature = "fleet")]
        (b"Ft", "a trail", reads::<super::fleet::TrailBlock>),
        #[cfg(not(feature = "fleet"))]
        (b"Ft", "a trail", |value| from_slice::<IgnoredAny>(value).map(drop)),
        (b"Gd", "the gate's decisions", reads::<Vec<gate::Decision>>),
        (b"Gj", "the place in the gate's journal", reads::<Cursor>),
        (b"Gp", "precedents", reads::<Vec<String>>),
        (b"Gsf", "a feed", reads::<Reader>),
        (b"Gsh", "holds", reads::<Vec<String>>),
        (b"Gsm", "the gate's memory", reads::<T::Memory>),
        (b"Gsu", "unlinked decisions", reads::<Vec<gate::CallDecision>>),
        (b"Ic", "a cause", reads::<incidents::Group>),
        (b"Ii", "an incident", reads::<incidents::Incident>),
        (b"Il", "an incident's place", reads::<incidents::Group>),
        (b"Im", "an incident's finding", reads::<incidents::Member>),
        (b"Iv", "the version of the incidents", reads::<u32>),
        (b"Os", "a session of spans", reads::<(Timestamp, spans::Session)>),
        (b"Ot", "a trace", reads::<(Timestamp, (SessionId, u64))>),
        (b"Rc", "a link to a sub-agent", reads::<review::SessionKey>),
        (b"Rf", "a link to a finding", reads::<String>),
        (b"Ri", "a finding's place in the index", reads::<()>),
        (b"Rj", "the place in the journal of triage", reads::<u64>),
        (b"Rk", "a tally of findings", reads::<review::Tally>),
        (b"Rl", "a link from a log", reads::<review::SessionKey>),
        (b"Rn", "a history of triage", reads::<review::History>),
        (b"Rs", "a session", reads::<review::Session>),
        (b"Rt", "a change of status", reads::<review::StatusChange>),
        (b"Ru", "a suppression", reads::<review::Suppression>),
        (b"Rv", "the version of the index", reads::<u32>),
    ]
}

fn kind<T: ForeignRows>(key: &[u8]) -> Option<Kind> {
    // The byte that names a kind of the gate's rows comes after the digest of its session.
    let gate = key.get(2 + 16).filter(|_| key.starts_with(b"Gs")).map(|&kind| [b'G', b's', kind]);
    let key = gate.as_ref().map_or(key, |gate| gate);
    kinds::<T>().iter().copied().find(|(start, ..)| key.starts_with(start))
}

fn reads<T: Serialize + DeserializeOwned>(value: &[u8]) -> Result<(), Error> {
    let _read: T = from_slice(value)?;
    #[cfg(test)]
    fields::assert_no_field_is_lost(value, &_read);
    Ok(())
}

fn reads_shipped<T: ForeignRows>(value: &[u8]) -> Result<(), Error> {
    #[derive(Deserialize)]
    struct Shipped<C> {
        checkpoint: C,
    }
    from_slice::<Shipped<T::Checkpoint>>(value)?;
    from_slice::<Shipped<Resumed>>(value)?.checkpoint.read()
}

/// The part of a checkpoint that stays encoded until its log grows.
#[derive(Deserialize)]
struct Resumed {
    reader: BString,
}

impl Resumed {
    fn read(&self) -> Result<(), Error> {
        if self.reader.is_empty() { Ok(()) } else { reads::<Reader>(&self.reader) }
    }
}
