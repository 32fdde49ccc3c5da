//! `triage.jsonl`: what people decided, which no log can give back.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::Finding;
use crate::store::error::Result;
use crate::store::journal::{Cursor, Journal};
use crate::store::keys::{ReviewRow, digest};
use crate::store::reader::Reader;
use crate::store::writer::Store;

pub(in crate::store) const JOURNAL: Journal = Journal { name: "triage.jsonl", largest: None };

/// How many decisions on one finding the store keeps. The journal has all.
const HISTORY: usize = 20;

/// Where a finding stands.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Open,
    Confirmed,
    Dismissed,
    Suppressed,
}

/// Someone's decision on a finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Triage {
    pub status: Status,
    pub reason: String,
    pub by: String,
    pub time: Timestamp,
}

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    pub(super) triage: Vec<Triage>,
}

/// One line of the journal.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "snake_case")]
pub enum Act {
    Triage {
        finding: String,
        #[serde(flatten)]
        triage: Triage,
    },
    /// Replaces any earlier one of the same rule and target. One that has run out lifts it.
    Suppress(Suppression),
}

/// Keeps new findings of one rule on one target from paging anyone, for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    pub rule: String,
    /// Matched exactly. As a pattern, a planted `*` would suppress everything.
    pub target: Option<String>,
    pub until: Timestamp,
    pub reason: String,
    pub by: String,
    pub time: Timestamp,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Open, Self::Confirmed, Self::Dismissed, Self::Suppressed];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl History {
    pub(super) fn status(&self) -> Status {
        self.triage.last().map_or(Status::Open, |triage| triage.status)
    }
}

impl Suppression {
    pub fn covers(&self, finding: &Finding) -> bool {
        self.rule == finding.rule && self.target == finding.target
    }

    /// The decision on a finding that it covers.
    pub fn triage(&self, time: Timestamp) -> Triage {
        Triage { status: Status::Suppressed, reason: self.reason.clone(), by: self.by.clone(), time }
    }
}

impl Reader {
    pub fn status_of(&self, id: &str) -> Result<Status> {
        Ok(self.history(id)?.status())
    }

    pub(super) fn history(&self, id: &str) -> Result<History> {
        Ok(self.get(&history_key(id))?.unwrap_or_default())
    }

    /// The suppressions that are in force.
    pub fn suppressions(&self, now: Timestamp) -> Result<Vec<Suppression>> {
        let all: Vec<Suppression> = self.values(&ReviewRow::Suppression.key(&[])).collect::<Result<_>>()?;
        Ok(all.into_iter().filter(|suppression| now < suppression.until).collect())
    }

    pub fn suppression_of(&self, finding: &Finding, now: Timestamp) -> Result<Option<Suppression>> {
        let stored = self.get::<Suppression>(&key(&finding.rule, finding.target.as_deref()))?;
        Ok(stored.filter(|suppression| now < suppression.until && suppression.covers(finding)))
    }
}

impl Store {
    /// Makes `acts` durable in the journal, and stages what follows from them.
    pub fn record(&mut self, acts: &[Act]) -> Result<()> {
        JOURNAL.append(self.folder(), acts).map_err(|error| self.io_error(error))?;
        self.apply_journal()
    }

    /// Stages the acts of the journal that the store does not hold yet.
    pub fn apply_journal(&mut self) -> Result<()> {
        let applied = self.get(&ReviewRow::Journal.key(&[]))?.unwrap_or(0);
        let mut cursor = Cursor { file: 0, offset: applied };
        for act in JOURNAL.read_on(self.folder(), &mut cursor).map_err(|error| self.io_error(error))? {
            match act {
                Ok(act) => self.apply(act)?,
                Err(error) => tracing::warn!(%error, "skipped a damaged line of {}", JOURNAL.name),
            }
        }
        if cursor.offset == applied { Ok(()) } else { self.put(ReviewRow::Journal.key(&[]), &cursor.offset) }
    }

    pub(super) fn add_triage(&mut self, id: &str, triage: Triage) -> Result<()> {
        let mut history = self.history(id)?;
        history.triage.drain(..history.triage.len().saturating_sub(HISTORY - 1));
        history.triage.push(triage);
        self.put(history_key(id), &history)?;
        self.gather(id)
    }

    fn apply(&mut self, act: Act) -> Result<()> {
        match act {
            Act::Triage { finding, triage } => self.add_triage(&finding, triage),
            Act::Suppress(it) => self.put(key(&it.rule, it.target.as_deref()), &it),
        }
    }
}

pub(super) fn history_key(id: &str) -> Vec<u8> {
    ReviewRow::History.key(&[id.as_bytes()])
}

fn key(rule: &str, target: Option<&str>) -> Vec<u8> {
    ReviewRow::Suppression.key(&[&digest(rule.as_bytes()), &digest(target.unwrap_or_default().as_bytes())])
}
