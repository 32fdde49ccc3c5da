//! Findings gathered by their causes. All of it follows from the findings and their triage, and is
//! kept up with them, so that no page has to read more than it shows.
//!
//! An incident's rows are kept under a *group*, which stays when its id changes. Of two incidents
//! that merge, the smaller moves.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::findings::StoredFinding;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::review::{SessionKey, Status};
use super::writer::Store;
use crate::engine::{Cause, Finding};
use crate::rules::Severity;

/// Is raised when causes change, which has the table made anew.
const VERSION: u32 = 1;

/// How many findings are gathered in one commit when the table is made.
const AT_ONCE: usize = 2000;

/// How many of its earlier ids an incident lists. All of them lead to it.
const MOST_FORMER: usize = 64;

/// The second byte of a key.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Row {
    /// From a cause to a group. One whose group is gone counts as absent.
    Cause = b'c',
    Incident = b'i',
    /// From the place in the inbox to a group.
    Listing = b'l',
    /// By group, time and id.
    Member = b'm',
    Version = b'v',
}

pub(super) type Group = [u8; 16];

/// The findings that have one cause.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Incident {
    pub id: Cause,
    /// The ids that it had before, and those of the incidents that it took in.
    pub former: Vec<Cause>,
    /// When its first and its latest finding happened.
    pub first: Timestamp,
    pub last: Timestamp,
    /// How many of its findings count as each severity and have each status.
    counts: Vec<(Severity, Status, u64)>,
    group: Group,
}

/// A finding, as its incident last counted it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub finding: String,
    pub session: SessionKey,
    pub severity: Severity,
    pub status: Status,
    pub time: Timestamp,
}

impl Incident {
    pub fn findings(&self) -> u64 {
        self.counts.iter().map(|(.., count)| count).sum()
    }

    /// Open if any of its alarms is, or if it has none, any of its findings. Otherwise the weightiest decision.
    pub fn status(&self) -> Status {
        let least = self.gravest(|_| true).min(Some(Severity::Warning));
        let has = |status: &Status| self.gravest(|it| it == *status) >= least;
        [Status::Open, Status::Confirmed, Status::Suppressed]
            .into_iter()
            .find(has)
            .unwrap_or(Status::Dismissed)
    }

    /// That of its gravest finding, leaving out the dismissed unless it is dismissed itself.
    pub fn severity(&self) -> Severity {
        let is_dismissed = self.status() == Status::Dismissed;
        self.gravest(|it| is_dismissed || it != Status::Dismissed).unwrap_or(Severity::Info)
    }

    /// Its place in the inbox, to go on from: open ones first, the gravest and then the latest.
    pub fn place(&self) -> Vec<u8> {
        let rank =
            if self.status() == Status::Open { Severity::Critical as u8 - self.severity() as u8 } else { 9 };
        [&[rank][..], &(!ordinal(self.last)).to_be_bytes(), &self.id.bytes()].concat()
    }

    fn gravest(&self, counts: impl Fn(Status) -> bool) -> Option<Severity> {
        self.counts.iter().filter(|(_, status, _)| counts(*status)).map(|(severity, ..)| *severity).max()
    }

    fn count(&mut self, member: &Member, change: i64) {
        let kind = (member.severity, member.status);
        let before: u64 = self.counts.extract_if(.., |it| (it.0, it.1) == kind).map(|it| it.2).sum();
        let after = before.saturating_add_signed(change);
        self.counts.extend((after > 0).then_some((member.severity, member.status, after)));
        (self.first, self.last) = (self.first.min(member.time), self.last.max(member.time));
    }

    /// Takes `id` for its own if that is the lesser, and notes the other as a former one.
    fn meet(&mut self, id: Cause) {
        if id != self.id && self.former.len() < MOST_FORMER && !self.former.contains(&self.id.max(id)) {
            self.former.push(self.id.max(id));
        }
        self.id = self.id.min(id);
    }

    fn member_key(&self, time: Timestamp, finding: &str) -> Vec<u8> {
        Row::Member.key(&[&self.group, &ordinal(time).to_be_bytes(), finding.as_bytes()])
    }
}

impl Reader {
    /// The incident that has this id, or had it.
    pub fn incident(&self, id: Cause) -> Result<Option<Incident>> {
        let group = self.get::<Group>(&Row::Cause.key(&[&id.bytes()]))?;
        group.map_or(Ok(None), |group| self.get(&Row::Incident.key(&[&group])))
    }

    /// Up to `limit` incidents in the order of their places, from the first above `after`.
    pub fn incidents(&self, after: &[u8], limit: usize) -> Result<Vec<Incident>> {
        let (prefix, first) = (Row::Listing.key(&[]), Row::Listing.key(&[after, b"\0"]));
        let groups = self.rows_from(&prefix, &first).map(|row| self.decode::<Group>(&row?.1));
        let listed = groups.map(|group| self.get(&Row::Incident.key(&[&group?])));
        listed.filter_map(Result::transpose).take(limit).collect()
    }

    /// Its findings, the earliest first, from the one that follows `after`.
    pub fn members(&self, incident: &Incident, after: Option<&Member>, limit: usize) -> Result<Vec<Member>> {
        let prefix = Row::Member.key(&[&incident.group]);
        let first =
            after.map_or(prefix.clone(), |it| [incident.member_key(it.time, &it.finding), vec![0]].concat());
        self.rows_from(&prefix, &first).take(limit).map(|row| self.decode(&row?.1)).collect()
    }

    /// Gives `finding` the id that its incident has now.
    pub(super) fn name_incident(&self, finding: &mut Finding) -> Result<()> {
        let cause = finding.first_cause();
        finding.incident = Some(self.incident(cause)?.map_or(cause, |incident| incident.id));
        Ok(())
    }
}

impl Store {
    /// Brings the incident of the finding `id` up to date with it and its triage, if it is stored.
    pub(super) fn gather(&mut self, id: &str) -> Result<()> {
        let Some(stored) = self.finding(id)? else { return Ok(()) };
        let (causes, member) = (stored.finding.causes(), self.member(&stored)?);
        let touched: Vec<_> = causes.iter().filter_map(|&it| self.incident(it).transpose()).try_collect()?;
        touched.iter().for_each(|incident| self.unlist(incident));
        let mut touched =
            touched.into_iter().unique_by(|it| it.group).sorted_by_key(|it| Reverse(it.findings()));
        let (own, time) = (stored.finding.first_cause(), member.time);
        let mut incident = touched.next().unwrap_or_else(|| {
            let group = digest(id.as_bytes());
            Incident { id: own, former: Vec::new(), first: time, last: time, counts: Vec::new(), group }
        });
        touched.try_for_each(|smaller| self.merge(smaller, &mut incident))?;
        if own < incident.id {
            incident.meet(own);
        }
        self.admit(&mut incident, &member, &causes)?;
        self.list(&incident)
    }

    /// Takes a finding that is about to go out of its incident, which keeps its id.
    pub(super) fn ungather(&mut self, id: &str) -> Result<()> {
        let Some(stored) = self.finding(id)? else { return Ok(()) };
        let Some(mut incident) = self.incident(stored.finding.first_cause())? else { return Ok(()) };
        let key = incident.member_key(time_of(&stored), id);
        let Some(member) = self.get::<Member>(&key)? else { return Ok(()) };
        self.unlist(&incident);
        self.remove(key);
        incident.count(&member, -1);
        if incident.findings() == 0 { Ok(()) } else { self.list(&incident) }
    }

    /// Forgets the causes of the incidents that have lost their last finding.
    pub fn forget_causes(&mut self) -> Result<()> {
        let mut stale = Vec::new();
        for row in self.rows(&Row::Cause.key(&[])) {
            let (key, group) = row?;
            let is_gone = self.bytes(&Row::Incident.key(&[&self.decode::<Group>(&group)?]))?.is_none();
            stale.extend(is_gone.then_some(key));
        }
        stale.into_iter().for_each(|key| self.remove(key));
        Ok(())
    }

    /// Makes the table, if the findings were stored without it. A crash has it start over.
    pub fn gather_all(&mut self) -> Result<()> {
        if self.get(&Row::Version.key(&[]))? == Some(VERSION) {
            return Ok(());
        }
        self.remove_all(&Table::Incident.key(&[]))?;
        let mut after = String::new();
        loop {
            let ids = self.findings(&after, AT_ONCE)?.into_iter().map(|it| it.finding.id).collect_vec();
            ids.iter().try_for_each(|id| self.gather(id))?;
            let Some(last) = ids.into_iter().nth(AT_ONCE - 1) else { break };
            self.commit()?;
            after = last;
        }
        self.put(Row::Version.key(&[]), &VERSION)
    }

    fn member(&self, stored @ StoredFinding { finding, .. }: &StoredFinding) -> Result<Member> {
        Ok(Member {
            finding: finding.id.clone(),
            session: SessionKey::of(&finding.session),
            severity: finding.counts_as(),
            status: self.status_of(&finding.id)?,
            time: time_of(stored),
        })
    }

    fn admit(&mut self, incident: &mut Incident, member: &Member, causes: &[Cause]) -> Result<()> {
        let key = incident.member_key(member.time, &member.finding);
        self.get::<Member>(&key)?.inspect(|before| incident.count(before, -1));
        incident.count(member, 1);
        self.put(key, member)?;
        self.point(causes, incident.group)
    }

    fn merge(&mut self, smaller: Incident, larger: &mut Incident) -> Result<()> {
        for member in self.members(&smaller, None, usize::MAX)? {
            let causes = self.finding(&member.finding)?.map(|it| it.finding.causes()).unwrap_or_default();
            self.remove(smaller.member_key(member.time, &member.finding));
            self.admit(larger, &member, &causes)?;
        }
        // The findings that gave these ids may have expired.
        let ids = [smaller.id].into_iter().chain(smaller.former).collect_vec();
        ids.iter().for_each(|&id| larger.meet(id));
        self.point(&ids, larger.group)
    }

    fn point(&mut self, causes: &[Cause], group: Group) -> Result<()> {
        causes.iter().try_for_each(|cause| self.put(Row::Cause.key(&[&cause.bytes()]), &group))
    }

    fn list(&mut self, incident: &Incident) -> Result<()> {
        self.put(Row::Listing.key(&[&incident.place()]), &incident.group)?;
        self.put(Row::Incident.key(&[&incident.group]), incident)
    }

    fn unlist(&mut self, incident: &Incident) {
        self.remove(Row::Listing.key(&[&incident.place()]));
        self.remove(Row::Incident.key(&[&incident.group]));
    }
}

impl Row {
    fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        Table::Incident.key(&[&[self as u8], &parts.concat()])
    }
}

fn time_of(stored: &StoredFinding) -> Timestamp {
    stored.finding.time.unwrap_or(stored.stored_at)
}

/// A number that sorts as the time does.
fn ordinal(time: Timestamp) -> u64 {
    time.as_millisecond().cast_unsigned() ^ (1 << 63)
}
