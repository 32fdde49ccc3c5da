//! Keeps the gate's memory of each session that the daemon follows.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::HashMap;

use super::decisions;
use super::holds::CallKey;
use super::memory::{Memory, call_key};
use super::metrics::UNCHECKED;
use super::policy::Settings;
use super::question::Agent;
use super::recent::Recent;
use super::unchecked::Finished;
use crate::driver::Input;
use crate::engine::Verdicts;
use crate::formats::is_unique;
use crate::ledger::Road;
use crate::metrics::Counts;
use crate::rules::Severity;
use crate::store::gate::{CallDecision, GateRow, installed};
use crate::store::{Error, Store};
use crate::trace::{Call, Event, Kind, SessionId, ToolResult};

pub struct Tracker {
    pub settings: Arc<Settings>,
    /// Those that have been used since the last commit.
    memories: HashMap<SessionId, Memory>,
    /// The sessions of the calls that were posted or checked, by their random ids.
    posted: Recent<SessionId>,
    /// They wait for the commit, which first reads what hooks have put in the journal by themselves.
    finished: Vec<Finished>,
    /// The `uid`s of those calls' results, since logs repeat them.
    results: Recent<()>,
}

impl Tracker {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: Arc::new(settings.clone()),
            memories: HashMap::default(),
            posted: Recent::new(),
            finished: Vec::new(),
            results: Recent::new(),
        }
    }

    /// After the engine has judged the event of `input`, and before its verdicts are stored.
    pub fn note(
        &mut self,
        store: &mut Store,
        input: Input<'_>,
        verdicts: &mut Verdicts,
    ) -> Result<(), Error> {
        let event = input.event;
        match &event.kind {
            Kind::Call(call) => self.note_call(store, input, call, verdicts)?,
            Kind::Result(result) => self.note_result(store, input, result, verdicts)?,
            _ => {}
        }
        let memory = self.memory(store, &event.session)?;
        memory.holds.has_other_road |= input.road != Road::Posted;
        memory.note(event, verdicts);
        for late in &verdicts.late {
            self.memory(store, &late.finding.session)?.note_late(late);
        }
        if let Some(agent) = Agent::of(event) {
            for finding in verdicts.findings.iter().filter(|finding| finding.severity > Severity::Info) {
                store.add_precedent(agent.name(), finding)?;
            }
        }
        decisions::tie_to_log(store, event, verdicts)
    }

    /// Takes in a decision from the journal.
    pub fn note_decision(&mut self, store: &Store, entry: &CallDecision) -> Result<(), Error> {
        match entry.call_id {
            Some(id) if entry.verdict.holds() => {
                self.memory(store, &entry.session)?.hold(CallKey { signature: entry.call, id }, entry);
            }
            Some(_) => {}
            None => self.memory(store, &entry.session)?.spare.add(entry.call),
        }
        Ok(())
    }

    /// The session for which the call with this id was lately posted or checked.
    pub fn session_of(&self, call_id: &str) -> Option<SessionId> {
        self.posted.get(call_id).cloned()
    }

    pub fn stage(&mut self, store: &mut Store, counts: &mut Counts) -> Result<(), Error> {
        self.count_unchecked(store, counts)?;
        self.memories
            .drain()
            .try_for_each(|(session, memory)| store.put_gate_row(&session, GateRow::Memory, 0, &memory))
    }

    /// Drops all that the gate has kept for `session`.
    pub fn forget(&mut self, store: &mut Store, session: &str) -> Result<(), Error> {
        self.memories.remove(session);
        store.remove_gate_rows(session)
    }

    pub(super) fn memory(&mut self, store: &Store, session: &SessionId) -> Result<&mut Memory, Error> {
        Ok(match self.memories.entry(session.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                entry.insert(store.gate_row(session, GateRow::Memory, 0)?.unwrap_or_default())
            }
        })
    }

    pub(super) fn note_posted(&mut self, event: &Event, call: &Call) {
        if is_unique(&call.id) {
            self.posted.insert(&call.id, event.session.clone());
        }
    }

    fn note_call(
        &mut self,
        store: &mut Store,
        Input { event, road, .. }: Input<'_>,
        call: &Call,
        verdicts: &mut Verdicts,
    ) -> Result<(), Error> {
        if road == Road::Posted && !event.inherited {
            self.note_posted(event, call);
        }
        let memory = self.memory(store, &event.session)?;
        memory.uphold(call, &mut verdicts.findings);
        if memory.holds.is_empty() {
            return Ok(());
        }
        let Some((decision, unmet)) = memory.holds.arrive(call_key(call), road, verdicts) else {
            return Ok(());
        };
        unmet.iter().try_for_each(|id| store.add_decision(id, decision.clone()))
    }

    fn note_result(
        &mut self,
        store: &Store,
        Input { event, road, backfill, .. }: Input<'_>,
        result: &ToolResult,
        verdicts: &mut Verdicts,
    ) -> Result<(), Error> {
        let memory = self.memory(store, &event.session)?;
        let Some((call, issued)) = memory.answered_by(result) else { return Ok(()) };
        memory.holds.finish(call, result, verdicts);
        let Some(issued) = issued.filter(|_| road == Road::Log && !backfill) else { return Ok(()) };
        if let Some(uid) = &event.uid {
            if self.results.get(uid).is_some() {
                return Ok(());
            }
            self.results.insert(uid, ());
        }
        self.finished.extend(Finished::new(event, result, issued, call.signature));
        Ok(())
    }

    fn count_unchecked(&mut self, store: &Store, counts: &mut Counts) -> Result<(), Error> {
        let mut marks = HashMap::default();
        for call in std::mem::take(&mut self.finished) {
            let mut is_checked = self.memory(store, &call.session)?.spare.account_for(&call);
            // A hook may know a sub-agent only by its parent's name.
            if !is_checked && let Some(parent) = &call.parent {
                is_checked = self.memory(store, parent)?.spare.account_for(&call);
            }
            if is_checked {
                continue;
            }
            let agent = call.agent.name();
            let mark = *marks.entry(agent).or_insert_with(|| installed::since(store.folder(), agent));
            if mark.is_some_and(|installed| call.is_after(installed)) {
                let (session, path, line) = (&call.session, &call.place.path, call.place.line);
                tracing::warn!(
                    agent,
                    ?session,
                    ?path,
                    line,
                    "a call ran, and the installed hook was not asked"
                );
                counts.add(UNCHECKED.series(&[agent]), 1);
            }
        }
        Ok(())
    }
}
