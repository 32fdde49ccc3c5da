//! The gate's decisions by finding id, and what it keeps for each session.

mod journal;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use self::journal::Cursor;
pub use self::journal::Entry;
use super::{Result, Store, Table, digest};
use crate::engine::{Export, Finding, Import};

/// How many decisions are kept for one finding. The journal has the earlier ones.
const MOST_DECISIONS: usize = 16;

/// What the gate made of one finding on a proposed call. The finding's witness is the evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub time: Timestamp,
    /// Who asked: `claude-code`, `codex`, `gemini` or `api`.
    pub via: String,
    pub verdict: Verdict,
    /// What showed later that the decision may have been wrong.
    pub sequel: Option<Sequel>,
}

/// The gate's answer, from the mildest to the strictest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// No objection.
    #[default]
    Pass,
    /// It would have been held, but for the mode `observe`.
    Observed,
    Ask,
    Deny,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    /// The same call came again, and the finding did not.
    Cleared,
    /// The user let the held call run, or a reviewer dismissed its finding.
    Overridden,
    /// The call was let through, and a reviewer confirmed its finding.
    Harmful,
}

/// The kinds of row that are kept for a session, and go with it.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Shelf {
    /// What the gate remembers of the session.
    Memory = b'm',
    /// The reader of the event lines that were posted for it.
    Feed = b'f',
    /// By call: the ids of the findings for which it is held.
    Holds = b'h',
    /// By call: decisions that wait for the log to give their findings' ids.
    Unlinked = b'u',
}

impl Verdict {
    pub fn holds(self) -> bool {
        self >= Self::Ask
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Observed => "observed",
            Self::Ask => "ask",
            Self::Deny => "deny",
        }
    }
}

impl Sequel {
    pub fn name(self) -> &'static str {
        match self {
            Self::Cleared => "cleared",
            Self::Overridden => "overridden",
            Self::Harmful => "harmful",
        }
    }
}

impl Store {
    /// The gate's decisions on a finding, oldest first. None, if the gate never saw its call.
    pub fn decisions(&self, finding: &str) -> Result<Vec<Decision>> {
        Ok(self.get(&decisions_key(finding))?.unwrap_or_default())
    }

    pub fn add_decision(&mut self, finding: &str, decision: Decision) -> Result<()> {
        let mut decisions = self.decisions(finding)?;
        decisions.push(decision);
        self.put(decisions_key(finding), &&decisions[decisions.len().saturating_sub(MOST_DECISIONS)..])
    }

    /// Gives the latest decision on a finding its sequel, if that fits it and it has none yet.
    pub fn add_sequel(&mut self, finding: &str, sequel: Sequel) -> Result<bool> {
        let mut decisions = self.decisions(finding)?;
        let fits =
            |it: &&mut Decision| it.sequel.is_none() && it.verdict.holds() != (sequel == Sequel::Harmful);
        let Some(latest) = decisions.last_mut().filter(fits) else { return Ok(false) };
        latest.sequel = Some(sequel);
        self.put(decisions_key(finding), &decisions).map(|()| true)
    }

    pub fn remove_decisions(&mut self, finding: &str) {
        self.remove(decisions_key(finding));
    }

    /// The finding, if a stored export meets `import`. Unlike [`Store::add_import`], it keeps nothing.
    pub fn meet(&self, import: &Import) -> Result<Option<Finding>> {
        let exports = self
            .values::<Export>(&Table::Export.key(&[&import.key.to_be_bytes()]))
            .collect::<Result<Vec<_>>>()?;
        Ok(exports.iter().find_map(|export| export.meet(import)))
    }

    /// `call` tells apart the rows of a shelf that is kept by call, and is 0 for the others.
    pub fn shelved<T: DeserializeOwned>(&self, session: &str, shelf: Shelf, call: u64) -> Result<Option<T>> {
        self.get(&shelf_key(session, shelf, call))
    }

    pub fn shelve(&mut self, session: &str, shelf: Shelf, call: u64, row: &impl Serialize) -> Result<()> {
        self.put(shelf_key(session, shelf, call), row)
    }

    pub fn unshelve<T: DeserializeOwned>(
        &mut self,
        session: &str,
        shelf: Shelf,
        call: u64,
    ) -> Result<Option<T>> {
        let row = self.shelved(session, shelf, call)?;
        if row.is_some() {
            self.remove(shelf_key(session, shelf, call));
        }
        Ok(row)
    }

    pub fn clear_shelves(&mut self, session: &str) -> Result<()> {
        let prefix = session_prefix(session);
        let rows: Vec<_> = self.rows(&prefix, &prefix).collect::<Result<_>>()?;
        rows.into_iter().for_each(|(key, _)| self.remove(key));
        Ok(())
    }

    /// The ids of the latest findings of `rule` in the sessions of `agent`.
    pub fn precedents(&self, agent: &str, rule: &str) -> Result<Vec<String>> {
        Ok(self.get(&precedents_key(agent, rule))?.unwrap_or_default())
    }

    pub fn add_precedent(&mut self, agent: &str, finding: &Finding) -> Result<()> {
        const MOST: usize = 20;
        let mut ids = self.precedents(agent, &finding.rule)?;
        ids.push(finding.id.clone());
        self.put(precedents_key(agent, &finding.rule), &&ids[ids.len().saturating_sub(MOST)..])
    }
}

fn decisions_key(finding: &str) -> Vec<u8> {
    Table::Gate.key(&[b"d", finding.as_bytes()])
}

fn session_prefix(session: &str) -> Vec<u8> {
    Table::Gate.key(&[b"s", &digest(session.as_bytes())])
}

fn shelf_key(session: &str, shelf: Shelf, call: u64) -> Vec<u8> {
    [&session_prefix(session)[..], &[shelf as u8], &call.to_be_bytes()].concat()
}

fn precedents_key(agent: &str, rule: &str) -> Vec<u8> {
    Table::Gate.key(&[b"p", &digest(agent.as_bytes()), rule.as_bytes()])
}
