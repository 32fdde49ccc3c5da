//! Findings as the inbox holds them: with what people made of them.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::fields::FIELDS;
use super::sessions::SessionKey;
use super::shelves::Rank;
use super::status::{Status, Triage};
use super::triage::history_key;
use crate::engine::Finding;
use crate::store::error::Result;
use crate::store::findings::StoredFinding;
use crate::store::keys::ReviewRow;
use crate::store::reader::Reader;
use crate::store::writer::Store;

/// A stored finding and its triage. Its JSON is a line of `findings --output jsonl`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedFinding {
    #[serde(flatten)]
    pub stored: StoredFinding,
    pub status: Status,
    /// Oldest first.
    pub triage: Vec<Triage>,
}

impl ReviewedFinding {
    pub fn finding(&self) -> &Finding {
        &self.stored.finding
    }

    /// When it happened: by its log's clock, or else by ours.
    pub fn time(&self) -> Timestamp {
        self.finding().time.unwrap_or(self.stored.stored_at)
    }

    pub fn rank(&self) -> Rank {
        Rank::new(self.finding().counts_as(), self.time(), &self.finding().id)
    }

    /// Its status, its severity, or one of [`FIELDS`].
    pub fn values(&self, name: &str) -> Vec<Cow<'_, str>> {
        match name {
            "status" => vec![self.status.name().into()],
            "severity" => vec![self.finding().counts_as().name().into()],
            _ => FIELDS
                .iter()
                .filter(|field| field.name == name)
                .flat_map(|it| it.values(self.finding()))
                .collect(),
        }
    }
}

impl Reader {
    /// Up to `limit` entries in the order of their ids, from the first whose id is above `after`.
    pub fn entries(&self, after: &str, limit: usize) -> Result<Vec<ReviewedFinding>> {
        self.findings(after, limit)?.into_iter().map(|stored| self.annotate(stored)).collect()
    }

    pub fn entry(&self, id: &str) -> Result<Option<ReviewedFinding>> {
        self.finding(id)?.map(|stored| self.annotate(stored)).transpose()
    }

    pub fn entries_of(&self, session: SessionKey, limit: usize) -> Result<Vec<ReviewedFinding>> {
        let prefix = ReviewRow::Found.key(&[&session.bytes()]);
        let ids = self.values::<String>(&prefix);
        ids.filter_map(|id| id.and_then(|id| self.entry(&id)).transpose()).take(limit).collect()
    }

    fn annotate(&self, stored: StoredFinding) -> Result<ReviewedFinding> {
        let history = self.history(&stored.finding.id)?;
        Ok(ReviewedFinding { stored, status: history.status(), triage: history.triage })
    }
}

impl Store {
    /// Files a new finding, and returns its status: a suppression may cover it, and after a
    /// rebuild of the store the journal may know it.
    pub fn file_finding(&mut self, finding: &Finding, now: Timestamp) -> Result<Status> {
        self.put(found_key(finding), &finding.id)?;
        let history = self.history(&finding.id)?;
        let suppression = self.suppression_of(finding, now)?.filter(|it| it.covers(finding));
        let triage = match (history.status(), suppression) {
            (Status::Open, Some(suppression)) => suppression.hold(now),
            (Status::Suppressed, None) => Triage::release(&history.triage, now),
            (status, _) => return Ok(status),
        };
        let status = triage.status;
        self.add_triage(&finding.id, triage).map(|()| status)
    }

    /// Forgets what review holds of a finding that has expired.
    pub fn unfile_finding(&mut self, finding: &Finding) {
        self.remove(found_key(finding));
        self.remove(history_key(&finding.id));
    }
}

fn found_key(finding: &Finding) -> Vec<u8> {
    ReviewRow::Found.key(&[&SessionKey::of(&finding.session).bytes(), finding.id.as_bytes()])
}
