//! The gate's decisions by finding id, and what it keeps for each session.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::decision::{Decision, Sequel};
use crate::engine::Finding;
use crate::store::error::Result;
use crate::store::keys::{Table, digest};
use crate::store::reader::Reader;
use crate::store::writer::Store;

/// How many decisions are kept for one finding. The journal has the earlier ones.
const MOST_DECISIONS: usize = 16;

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

impl Reader {
    /// The gate's decisions on a finding, oldest first. None, if the gate never saw its call.
    pub fn decisions(&self, finding: &str) -> Result<Vec<Decision>> {
        Ok(self.get(&decisions_key(finding))?.unwrap_or_default())
    }

    /// `call` tells apart the rows of a shelf that is kept by call, and is 0 for the others.
    pub fn shelved<T: DeserializeOwned>(&self, session: &str, shelf: Shelf, call: u64) -> Result<Option<T>> {
        self.get(&shelf_key(session, shelf, call))
    }

    /// The ids of the latest findings of `rule` in the sessions of `agent`.
    pub fn precedents(&self, agent: &str, rule: &str) -> Result<Vec<String>> {
        Ok(self.get(&precedents_key(agent, rule))?.unwrap_or_default())
    }
}

impl Store {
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
        self.remove_all(&session_prefix(session))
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
