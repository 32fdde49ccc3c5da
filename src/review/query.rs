//! All that review asks of the store. Each answer is bounded, so none holds the pipeline up.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::TRIAGE;
use crate::gate;
use crate::serve::{Refusal, Shared};
use crate::store::gate::{Decision, Sequel};
use crate::store::review::{Act, Entry, Session, SessionKey, Status, Suppression};
use crate::store::{self, Series, Store};

/// The most rows in one answer.
pub const PAGE: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Entries {
        after: String,
        limit: usize,
    },
    Entry(String),
    EntriesOf(SessionKey),
    Sessions {
        after: Option<SessionKey>,
    },
    Session(SessionKey),
    SubAgents(SessionKey),
    SessionsInLog(String),
    /// The gate's, on one finding.
    Decisions(String),
    Suppressions,
    Counters,
    Record(Vec<Act>),
}

/// Only the list that was asked for has rows.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub entries: Vec<Entry>,
    pub sessions: Vec<Session>,
    pub decisions: Vec<Decision>,
    pub suppressions: Vec<Suppression>,
    pub counters: Vec<(Series, u64)>,
}

impl Query {
    /// Has the running daemon answer.
    pub async fn send(self, shared: &Shared) -> Result<Answer, Refusal> {
        let answered = shared.with_pipeline(|pipeline| {
            let mut counts = Vec::new();
            let answer = self.answer(&mut pipeline.store, &mut counts)?;
            counts.into_iter().for_each(|series| pipeline.count(series, 1));
            Ok(answer)
        });
        answered.await
    }

    /// Answers from a store that no daemon has open.
    pub fn run(self, store: &mut Store) -> Result<Answer, store::Error> {
        let mut counts = Vec::new();
        let answer = self.answer(store, &mut counts)?;
        counts.iter().try_for_each(|series| store.add_to_counter(series, 1))?;
        store.commit().map(|()| answer)
    }

    /// `counts` gets each series that is to go up by one.
    fn answer(self, store: &mut Store, counts: &mut Vec<Series>) -> Result<Answer, store::Error> {
        let mut answer = Answer::default();
        match self {
            Self::Entries { after, limit } => answer.entries = store.entries(&after, limit.min(PAGE))?,
            Self::Entry(id) => answer.entries.extend(store.entry(&id)?),
            Self::EntriesOf(session) => answer.entries = store.entries_of(session, PAGE)?,
            Self::Sessions { after } => answer.sessions = store.sessions(after, PAGE)?,
            Self::Session(key) => answer.sessions.extend(store.session(key)?),
            Self::SubAgents(parent) => answer.sessions = store.sub_agents(parent, PAGE)?,
            Self::SessionsInLog(path) => answer.sessions = store.sessions_in_log(&path, PAGE)?,
            Self::Decisions(id) => answer.decisions = store.decisions(&id)?,
            Self::Suppressions => answer.suppressions = store.suppressions(Timestamp::now())?,
            Self::Counters => answer.counters = store.counters()?,
            Self::Record(acts) => {
                acts.iter().try_for_each(|act| count(store, act, counts))?;
                store.record(&acts)?;
            }
        }
        Ok(answer)
    }
}

/// Counts a change of status, and what it says of the gate's decision on the finding.
fn count(store: &mut Store, act: &Act, counts: &mut Vec<Series>) -> Result<(), store::Error> {
    let Act::Triage { finding, triage } = act else { return Ok(()) };
    let Some(entry) = store.entry(finding)?.filter(|entry| entry.status != triage.status) else {
        return Ok(());
    };
    counts.push(TRIAGE.series(&[&entry.finding().rule, triage.status.name()]));
    let (sequel, series) = match triage.status {
        Status::Confirmed => (Sequel::Harmful, gate::HARMFUL.series(&[])),
        Status::Dismissed => (Sequel::Overridden, gate::LIFTED.series(&[Sequel::Overridden.name()])),
        Status::Open | Status::Suppressed => return Ok(()),
    };
    counts.extend(store.add_sequel(finding, sequel)?.then_some(series));
    Ok(())
}
