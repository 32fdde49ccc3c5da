//! `triage.jsonl`: what people decided, which no log can give back.

use serde::{Deserialize, Serialize};

use super::status::{Status, StatusChange, Triage};
use super::suppressions::Suppression;
use crate::ledger::push_bounded;
use crate::store::error::Result;
use crate::store::journal::{Cursor, Journal};
use crate::store::keys::ReviewRow;
use crate::store::reader::Reader;
use crate::store::writer::Store;

pub(in crate::store) const JOURNAL: Journal = Journal { name: "triage.jsonl", largest: None };

/// How many decisions on one finding the store keeps. The journal has all.
const HISTORY: usize = 20;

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

impl History {
    pub(super) fn status(&self) -> Status {
        self.triage.last().map_or(Status::Open, |triage| triage.status)
    }
}

impl Reader {
    pub fn status_of(&self, id: &str) -> Result<Status> {
        Ok(self.history(id)?.status())
    }

    pub(super) fn history(&self, id: &str) -> Result<History> {
        Ok(self.get(&history_key(id))?.unwrap_or_default())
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
        // First, since a change of status moves a finding within the index.
        self.index_all()?;
        let applied = self.get(&ReviewRow::Journal.key(&[]))?.unwrap_or(0);
        let mut cursor = Cursor { file: 0, offset: applied };
        for act in JOURNAL.read_on(self.folder(), &mut cursor).map_err(|error| self.io_error(error))? {
            match act {
                Ok(Act::Triage { finding, triage }) => self.add_triage(&finding, triage)?,
                Ok(Act::Suppress(suppression)) => self.put_suppression(&suppression)?,
                Err(error) => tracing::warn!(%error, "skipped a damaged line of {}", JOURNAL.name),
            }
        }
        if cursor.offset == applied { Ok(()) } else { self.put(ReviewRow::Journal.key(&[]), &cursor.offset) }
    }

    /// Removes and returns the changes of status since it was last called.
    pub fn take_status_changes(&mut self) -> Result<Vec<StatusChange>> {
        self.remove_where(&ReviewRow::Change.key(&[]), |_, _| true)
    }

    /// The only place where a finding's status changes. The finding need not be stored yet.
    pub(super) fn add_triage(&mut self, id: &str, triage: Triage) -> Result<()> {
        let mut history = self.history(id)?;
        let was = history.status();
        push_bounded(&mut history.triage, triage.clone(), HISTORY);
        if was == triage.status || self.finding(id)?.is_none() {
            return self.put(history_key(id), &history);
        }
        self.unindex(id)?;
        self.put(history_key(id), &history)?;
        if triage.status == Status::Open {
            self.unmute(id)?;
        }
        self.index(id)?;
        self.gather(id)?;
        self.note_change(id, was, triage)
    }

    /// Merges it with a change that nobody has taken yet.
    fn note_change(&mut self, id: &str, was: Status, triage: Triage) -> Result<()> {
        let key = ReviewRow::Change.key(&[id.as_bytes()]);
        let was = self.get::<StatusChange>(&key)?.map_or(was, |earlier| earlier.was);
        if was == triage.status {
            self.remove(key);
            return Ok(());
        }
        self.put(key, &StatusChange { finding: id.to_owned(), was, triage })
    }
}

pub(super) fn history_key(id: &str) -> Vec<u8> {
    ReviewRow::History.key(&[id.as_bytes()])
}
