//! Keeps the gate's memory of each session that the daemon follows.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use foldhash::HashMap;

use super::decisions;
use super::memory::Memory;
use super::policy::Settings;
use super::question::Agent;
use crate::engine::Verdicts;
use crate::rules::Severity;
use crate::store::gate::GateRow;
use crate::store::{Error, Store};
use crate::trace::{Event, Kind, SessionId};

pub struct Tracker {
    pub settings: Arc<Settings>,
    /// Those that have been used since the last commit.
    memories: HashMap<SessionId, Memory>,
}

impl Tracker {
    pub fn new(settings: &Settings) -> Self {
        Self { settings: Arc::new(settings.clone()), memories: HashMap::default() }
    }

    /// After the engine has judged `event`, and before its verdicts are stored.
    pub fn note(&mut self, store: &mut Store, event: &Event, verdicts: &mut Verdicts) -> Result<(), Error> {
        let memory = self.memory(store, &event.session)?;
        if let Kind::Call(call) = &event.kind {
            memory.uphold(call, &mut verdicts.findings);
        }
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

    pub fn stage(&mut self, store: &mut Store) -> Result<(), Error> {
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
}
