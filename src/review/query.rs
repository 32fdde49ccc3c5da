//! All that review reads from the store. Each answer is bounded.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::decision::Done;
use crate::engine::Cause;
use crate::store::gate::Decision;
use crate::store::review::{
    Rank, ReviewedFinding, Selection, Session, SessionKey, Shelf, Suppression, Tally,
};
use crate::store::{self, Incident, Member, Reader, Series};

/// The most rows in one answer.
pub const PAGE: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Entries {
        after: String,
        limit: usize,
    },
    Entry(String),
    EntriesAt(Vec<Rank>),
    EntriesOf(SessionKey),
    /// One more than a page, which shows whether there is another.
    Ranks(Selection),
    Tally(Shelf),
    /// Of the values of a field.
    Tallies(String),
    /// Of the findings of a session, and of those of all its sub-agents.
    FamilyTallies(SessionKey),
    Sessions {
        after: Option<SessionKey>,
    },
    Session(SessionKey),
    SubAgents(SessionKey),
    SessionsInLog(String),
    /// The gate's, on one finding.
    Decisions(String),
    Incident(Cause),
    Incidents {
        after: Vec<u8>,
        limit: usize,
    },
    /// An incident's, and their entries.
    Members {
        of: Cause,
        after: Option<Member>,
        limit: usize,
    },
    Suppressions,
    Counters,
}

/// Only the list that was asked for has rows.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub entries: Vec<ReviewedFinding>,
    pub incidents: Vec<Incident>,
    pub members: Vec<Member>,
    pub ranks: Vec<Rank>,
    pub tallies: Vec<Tally>,
    pub sessions: Vec<Session>,
    pub decisions: Vec<Decision>,
    pub suppressions: Vec<Suppression>,
    pub counters: Vec<(Series, u64)>,
    pub done: Done,
}

impl Query {
    pub fn answer(self, store: &Reader) -> Result<Answer, store::Error> {
        let mut answer = Answer::default();
        match self {
            Self::Entries { after, limit } => answer.entries = store.entries(&after, limit.min(PAGE))?,
            Self::Entry(id) => answer.entries.extend(store.entry(&id)?),
            Self::EntriesAt(ranks) => {
                answer.entries =
                    ranks.iter().take(PAGE).map(|it| store.entry(it.id())).flatten_ok().try_collect()?;
            }
            Self::EntriesOf(session) => answer.entries = store.entries_of(session, PAGE)?,
            Self::Ranks(selection) => answer.ranks = store.ranks(&selection, PAGE + 1)?,
            Self::Tally(shelf) => answer.tallies.push(store.tally(&shelf)?),
            Self::Tallies(field) => answer.tallies = store.tallies(&field, PAGE)?,
            Self::FamilyTallies(session) => answer.tallies = family_tallies(store, session)?.into(),
            Self::Sessions { after } => answer.sessions = store.sessions(after, PAGE)?,
            Self::Session(key) => answer.sessions.extend(store.session(key)?),
            Self::SubAgents(parent) => answer.sessions = store.sub_agents(parent, PAGE)?,
            Self::SessionsInLog(path) => answer.sessions = store.sessions_in_log(&path, PAGE)?,
            Self::Decisions(id) => answer.decisions = store.decisions(&id)?,
            Self::Incident(id) => answer.incidents.extend(store.incident(id)?),
            Self::Incidents { after, limit } => {
                answer.incidents = store.incidents(&after, limit.min(PAGE))?
            }
            Self::Members { of, after, limit } => {
                let Some(incident) = store.incident(of)? else { return Ok(answer) };
                answer.members = store.members(&incident, after.as_ref(), limit.min(PAGE))?;
                answer.entries =
                    answer.members.iter().map(|it| store.entry(&it.finding)).flatten_ok().try_collect()?;
            }
            Self::Suppressions => answer.suppressions = store.suppressions()?,
            Self::Counters => answer.counters = store.counters()?,
        }
        Ok(answer)
    }
}

/// Counts up to a page of sub-agents, the nearest first.
fn family_tallies(store: &Reader, root: SessionKey) -> Result<[Tally; 2], store::Error> {
    let (mut family, mut tallies) = (Vec::from_iter(store.session(root)?), <[Tally; 2]>::default());
    let mut next = 0;
    while let Some(session) = family.get(next) {
        tallies[next.min(1)].merge(&store.tally(&Shelf::of("session", &session.id))?);
        let sub_agents = store.sub_agents(session.key, PAGE.saturating_sub(family.len()))?;
        // A log may name a session as its own ancestor.
        family.extend(sub_agents.into_iter().filter(|it| it.key != root));
        next += 1;
    }
    Ok(tallies)
}
