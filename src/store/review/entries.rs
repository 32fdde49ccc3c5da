//! Findings as the inbox holds them: with what people made of them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Part, Result, SessionKey, Store};
use crate::engine::Finding;
use crate::store::StoredFinding;

/// How many decisions on one finding the store keeps. The journal has all.
const HISTORY: usize = 20;

/// A stored finding and its triage. Its JSON is a line of `findings --output jsonl`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    #[serde(flatten)]
    pub stored: StoredFinding,
    pub status: Status,
    /// Oldest first.
    pub triage: Vec<Triage>,
}

/// Where a finding stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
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
pub struct Note {
    triage: Vec<Triage>,
}

impl Entry {
    pub fn finding(&self) -> &Finding {
        &self.stored.finding
    }

    /// When it happened: by its log's clock, or else by ours.
    pub fn time(&self) -> Timestamp {
        self.finding().time.unwrap_or(self.stored.stored_at)
    }
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Open, Self::Confirmed, Self::Dismissed, Self::Suppressed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Confirmed => "confirmed",
            Self::Dismissed => "dismissed",
            Self::Suppressed => "suppressed",
        }
    }
}

impl Store {
    /// Up to `limit` entries in the order of their ids, from the first whose id is above `after`.
    pub fn entries(&self, after: &str, limit: usize) -> Result<Vec<Entry>> {
        self.findings(after, limit)?.into_iter().map(|stored| self.annotate(stored)).collect()
    }

    pub fn entry(&self, id: &str) -> Result<Option<Entry>> {
        self.finding(id)?.map(|stored| self.annotate(stored)).transpose()
    }

    pub fn entries_of(&self, session: SessionKey, limit: usize) -> Result<Vec<Entry>> {
        let prefix = Part::Found.key(&[&session.bytes()]);
        let ids = self.values::<String>(&prefix);
        ids.filter_map(|id| id.and_then(|id| self.entry(&id)).transpose()).take(limit).collect()
    }

    /// Files a new finding, and returns its status: a suppression may cover it, and after a
    /// rebuild of the store the journal may know it.
    pub fn file_finding(&mut self, finding: &Finding, now: Timestamp) -> Result<Status> {
        self.put(found_key(finding), &finding.id)?;
        match (self.status_of(&finding.id)?, self.suppression_of(finding, now)?) {
            (Status::Open, Some(it)) => {
                self.add_triage(&finding.id, it.triage(now)).map(|()| Status::Suppressed)
            }
            (status, _) => Ok(status),
        }
    }

    /// Forgets what review holds of a finding that has expired.
    pub fn unfile_finding(&mut self, finding: &Finding) {
        self.remove(found_key(finding));
        self.remove(note_key(&finding.id));
    }

    pub fn status_of(&self, id: &str) -> Result<Status> {
        Ok(self.note(id)?.status())
    }

    pub(super) fn add_triage(&mut self, id: &str, triage: Triage) -> Result<()> {
        let mut note = self.note(id)?;
        note.triage.drain(..note.triage.len().saturating_sub(HISTORY - 1));
        note.triage.push(triage);
        self.put(note_key(id), &note)
    }

    fn annotate(&self, stored: StoredFinding) -> Result<Entry> {
        let note = self.note(&stored.finding.id)?;
        Ok(Entry { stored, status: note.status(), triage: note.triage })
    }

    fn note(&self, id: &str) -> Result<Note> {
        Ok(self.get(&note_key(id))?.unwrap_or_default())
    }
}

impl Note {
    fn status(&self) -> Status {
        self.triage.last().map_or(Status::Open, |triage| triage.status)
    }
}

fn note_key(id: &str) -> Vec<u8> {
    Part::Note.key(&[id.as_bytes()])
}

fn found_key(finding: &Finding) -> Vec<u8> {
    Part::Found.key(&[&SessionKey::of(&finding.session).bytes(), finding.id.as_bytes()])
}
