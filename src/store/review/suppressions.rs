//! Suppressions: at most one for each rule and target.
//!
//! One covers findings up to the severity that it was made from, and replaces any other of its rule and
//! target. When it ends, each finding goes back to the status that it had. To end it early, lift it under
//! `/rules`, or reopen the finding that it was made from or one that it was the first to suppress.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::shelves::{Runs, Shelf};
use super::status::{Status, Triage};
use crate::engine::Finding;
use crate::rules::Severity;
use crate::store::error::Result;
use crate::store::keys::{ReviewRow, digest};
use crate::store::reader::Reader;
use crate::store::writer::Store;

/// Keeps the findings of one rule on one target from paging anyone, for a while.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Suppression {
    pub rule: String,
    /// Matched exactly. As a pattern, a planted `*` would suppress everything.
    pub target: Option<String>,
    /// The gravest that it covers.
    #[serde(default = "gravest")]
    pub severity: Severity,
    /// The finding that it was made from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<String>,
    /// The same as `time` once someone has lifted it.
    pub until: Timestamp,
    pub reason: String,
    pub by: String,
    pub time: Timestamp,
    /// It has yet to reach some of the stored findings.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_spreading: bool,
}

impl Suppression {
    /// Tells it from every other, also from an earlier or a later one of its rule and target.
    pub fn id(&self) -> String {
        hex::encode(&digest(&[self.key(), self.time.to_string().into_bytes()].concat())[..8])
    }

    pub fn covers(&self, finding: &Finding) -> bool {
        self.rule == finding.rule && self.target == finding.target && finding.counts_as() <= self.severity
    }

    pub fn has_ended(&self, now: Timestamp) -> bool {
        self.until <= now
    }

    /// Whether some findings may not have the status that it calls for.
    pub fn is_unsettled(&self, now: Timestamp) -> bool {
        self.is_spreading || self.has_ended(now)
    }

    /// The findings of its rule and target.
    pub fn shelf(&self) -> Shelf {
        Shelf::repeats(&self.rule, self.target.as_deref())
    }

    /// Those of them that it has to let go, and those that it has to take.
    pub fn due(&self, now: Timestamp) -> [Runs; 2] {
        let is_covered = |severity: &Severity| !self.has_ended(now) && *severity <= self.severity;
        let (covered, others): (Vec<_>, Vec<_>) = Severity::ALL.into_iter().partition(is_covered);
        [(Status::Suppressed, others), (Status::Open, covered)]
            .map(|(status, severities)| Runs { statuses: vec![status], severities })
    }

    /// Whether to reopen the finding `id` with this `history` is to undo it. One that an earlier
    /// suppression held is reopened alone: whoever does that may not know of this one.
    pub fn is_undone_by(&self, id: &str, history: &[Triage]) -> bool {
        let first = history.iter().find(|it| it.status == Status::Suppressed);
        self.origin.as_deref() == Some(id) || first.is_some_and(|first| first.time >= self.time)
    }

    /// Itself, ended by `triage`.
    pub fn lifted(self, Triage { reason, by, time, .. }: Triage) -> Self {
        Self { until: time, reason, by, time, ..self }
    }

    /// The decision on a finding that it covers.
    pub fn hold(&self, time: Timestamp) -> Triage {
        Triage { status: Status::Suppressed, reason: self.reason.clone(), by: self.by.clone(), time }
    }

    /// The decision on a suppressed finding with this `history` that it does not cover, or no longer.
    pub fn release(&self, history: &[Triage], now: Timestamp) -> Triage {
        let release = Triage::release(history, now);
        match self.has_ended(now) && self.until > self.time {
            true => release,
            false if self.reason.is_empty() => Triage { by: self.by.clone(), ..release },
            false => Triage { by: self.by.clone(), reason: self.reason.clone(), ..release },
        }
    }

    fn key(&self) -> Vec<u8> {
        key(&self.rule, self.target.as_deref())
    }
}

impl Reader {
    /// Those that are in force, and those that have ended and still hold findings.
    pub fn suppressions(&self) -> Result<Vec<Suppression>> {
        self.values(&ReviewRow::Suppression.key(&[])).collect()
    }

    /// The one in force for the rule and the target of `finding`, which may be too grave for it.
    pub fn suppression_of(&self, finding: &Finding, now: Timestamp) -> Result<Option<Suppression>> {
        let stored = self.get::<Suppression>(&key(&finding.rule, finding.target.as_deref()))?;
        Ok(stored.filter(|suppression| !suppression.has_ended(now)))
    }
}

impl Store {
    /// Notes that every stored finding has the status that `suppression` calls for.
    pub fn note_settled(&mut self, suppression: Suppression, now: Timestamp) -> Result<()> {
        if suppression.has_ended(now) {
            self.remove(suppression.key());
            return Ok(());
        }
        self.put_suppression(&Suppression { is_spreading: false, ..suppression })
    }

    pub(super) fn put_suppression(&mut self, suppression: &Suppression) -> Result<()> {
        self.put(suppression.key(), suppression)
    }
}

fn gravest() -> Severity {
    Severity::Critical
}

fn key(rule: &str, target: Option<&str>) -> Vec<u8> {
    ReviewRow::Suppression.key(&[&digest(rule.as_bytes()), &digest(target.unwrap_or_default().as_bytes())])
}
