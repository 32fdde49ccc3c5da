//! All that review reads from the store. Each answer is bounded.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::store::gate::Decision;
use crate::store::review::{ReviewedFinding, Session, SessionKey, Suppression};
use crate::store::{self, Reader, Series};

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
}

/// Only the list that was asked for has rows.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub entries: Vec<ReviewedFinding>,
    pub sessions: Vec<Session>,
    pub decisions: Vec<Decision>,
    pub suppressions: Vec<Suppression>,
    pub counters: Vec<(Series, u64)>,
}

impl Query {
    pub fn answer(self, store: &Reader) -> Result<Answer, store::Error> {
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
        }
        Ok(answer)
    }
}
