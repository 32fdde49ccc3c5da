//! The gate's decisions by finding id, and what it keeps for each session.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::decision::{Decision, Hindsight};
use crate::engine::Finding;
use crate::ledger::push_bounded;
use crate::store::error::Result;
use crate::store::keys::{Table, digest};
use crate::store::reader::Reader;
use crate::store::writer::Store;

/// How many decisions are kept for one finding. The journal has the earlier ones.
const MOST_DECISIONS: usize = 16;

/// The kinds of row that are kept for a session, and go with it.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum GateRow {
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

    /// `call` tells apart the rows of a kind that is kept by call, and is 0 for the others.
    pub fn gate_row<T: DeserializeOwned>(
        &self,
        session: &str,
        kind: GateRow,
        call: u64,
    ) -> Result<Option<T>> {
        self.get(&row_key(session, kind, call))
    }

    /// The ids of the latest findings of `rule` in the sessions of `agent`.
    pub fn precedents(&self, agent: &str, rule: &str) -> Result<Vec<String>> {
        Ok(self.get(&precedents_key(agent, rule))?.unwrap_or_default())
    }
}

impl Store {
    pub fn add_decision(&mut self, finding: &str, decision: Decision) -> Result<()> {
        let mut decisions = self.decisions(finding)?;
        push_bounded(&mut decisions, decision, MOST_DECISIONS);
        self.put(decisions_key(finding), &decisions)
    }

    /// Gives the latest decision on a finding its hindsight, if that fits it and it has none yet.
    pub fn add_hindsight(&mut self, finding: &str, hindsight: Hindsight) -> Result<bool> {
        let mut decisions = self.decisions(finding)?;
        let fits = |it: &&mut Decision| {
            it.hindsight.is_none() && it.verdict.holds() != (hindsight == Hindsight::Harmful)
        };
        let Some(latest) = decisions.last_mut().filter(fits) else { return Ok(false) };
        latest.hindsight = Some(hindsight);
        self.put(decisions_key(finding), &decisions).map(|()| true)
    }

    pub fn remove_decisions(&mut self, finding: &str) {
        self.remove(decisions_key(finding));
    }

    pub fn put_gate_row(
        &mut self,
        session: &str,
        kind: GateRow,
        call: u64,
        row: &impl Serialize,
    ) -> Result<()> {
        self.put(row_key(session, kind, call), row)
    }

    pub fn take_gate_row<T: DeserializeOwned>(
        &mut self,
        session: &str,
        kind: GateRow,
        call: u64,
    ) -> Result<Option<T>> {
        let row = self.gate_row(session, kind, call)?;
        if row.is_some() {
            self.remove(row_key(session, kind, call));
        }
        Ok(row)
    }

    pub fn remove_gate_rows(&mut self, session: &str) -> Result<()> {
        self.remove_all(&session_prefix(session))
    }

    pub fn add_precedent(&mut self, agent: &str, finding: &Finding) -> Result<()> {
        const MOST: usize = 20;
        let mut ids = self.precedents(agent, &finding.rule)?;
        push_bounded(&mut ids, finding.id.clone(), MOST);
        self.put(precedents_key(agent, &finding.rule), &ids)
    }
}

fn decisions_key(finding: &str) -> Vec<u8> {
    Table::Gate.key(&[b"d", finding.as_bytes()])
}

fn session_prefix(session: &str) -> Vec<u8> {
    Table::Gate.key(&[b"s", &digest(session.as_bytes())])
}

fn row_key(session: &str, kind: GateRow, call: u64) -> Vec<u8> {
    [&session_prefix(session)[..], &[kind as u8], &call.to_be_bytes()].concat()
}

fn precedents_key(agent: &str, rule: &str) -> Vec<u8> {
    Table::Gate.key(&[b"p", &digest(agent.as_bytes()), rule.as_bytes()])
}
