//! A state folder as review sees it, alike from a page, beside a daemon and with none running.

use std::path::Path;

use anyhow::{bail, ensure};
use itertools::Itertools;
use jiff::Timestamp;

use super::backend::{Backend, Command};
use super::decision::{Done, Order};
use super::profile;
use super::query::{Answer, PAGE, Query};
use crate::engine::profile::Profile;
use crate::store::review::{ReviewedFinding, Segments, Session, SessionKey, Shelf, Tally};

/// Reads and triages what `watch` has stored. Its methods block.
pub struct ReviewClient {
    backend: Backend,
    pub(super) segments: Segments,
}

/// A session with how many findings it has, and how many its sub-agents have.
pub struct TalliedSession {
    pub session: Session,
    pub own: Tally,
    pub below: Tally,
}

impl ReviewClient {
    /// Goes through the folder's daemon if one runs, and otherwise opens the store.
    pub fn open(state: &Path) -> anyhow::Result<Self> {
        Self::new(Backend::open(state)?, state)
    }

    /// It sees all that was judged before now, such as a call that the gate has just held.
    pub(super) fn new(backend: Backend, state: &Path) -> anyhow::Result<Self> {
        backend.run(Command::AwaitCommit)?;
        let client = Self { backend, segments: Segments::new(state) };
        client.settle().map(|()| client)
    }

    /// Waits until every finding has the status that its suppression calls for, so that none is shown
    /// as suppressed after the term.
    pub(super) fn settle(&self) -> anyhow::Result<()> {
        while self.ask(Query::Suppressions)?.suppressions.iter().any(|it| it.is_unsettled(Timestamp::now())) {
            self.record(Order::Settle)?;
        }
        Ok(())
    }

    pub(super) fn entry(&self, id: &str) -> anyhow::Result<Option<ReviewedFinding>> {
        Ok(self.ask(Query::Entry(id.to_owned()))?.entries.pop())
    }

    /// The finding that `name` stands for: its id, the start of that, or its link.
    pub fn find_entry(&self, name: &str) -> anyhow::Result<ReviewedFinding> {
        let start = id_in_link(name, "/findings/").filter(|id| !id.is_empty()).unwrap_or(name);
        ensure!(!start.is_empty(), "give a finding's id");
        if let Some(entry) = self.entry(start)? {
            return Ok(entry);
        }
        let next = self.ask(Query::Entries { after: start.to_owned(), limit: 2 })?.entries;
        the_one(next.into_iter().filter(|entry| entry.finding().id.starts_with(start)), "finding", start)
    }

    /// The findings of one session, in the order of their steps.
    pub(super) fn entries_of(&self, session: SessionKey) -> anyhow::Result<Vec<ReviewedFinding>> {
        let mut entries = self.ask(Query::EntriesOf(session))?.entries;
        entries.sort_by_key(|entry| {
            let finding = entry.finding();
            (finding.witness.last().map(|last| last.step), std::cmp::Reverse(finding.severity))
        });
        Ok(entries)
    }

    /// Every session, the latest first.
    pub fn sessions(&self) -> anyhow::Result<Vec<Session>> {
        let mut sessions = Vec::<Session>::new();
        loop {
            let page = self.ask(Query::Sessions { after: sessions.last().map(|last| last.key) })?.sessions;
            let is_last = page.len() < PAGE;
            sessions.extend(page);
            if is_last {
                sessions.sort_by(|a, b| (b.time(), &a.id).cmp(&(a.time(), &b.id)));
                return Ok(sessions);
            }
        }
    }

    pub fn tally_session(&self, session: Session) -> anyhow::Result<TalliedSession> {
        let tallies = self.ask(Query::FamilyTallies(session.key))?.tallies;
        let (own, below) = tallies.into_iter().collect_tuple().unwrap_or_default();
        Ok(TalliedSession { session, own, below })
    }

    pub(super) fn tally(&self, shelf: Shelf) -> anyhow::Result<Tally> {
        Ok(self.ask(Query::Tally(shelf))?.tallies.pop().unwrap_or_default())
    }

    /// Those of the values of a field, or of a page of them.
    pub(super) fn tallies(&self, field: &str) -> anyhow::Result<Vec<Tally>> {
        Ok(self.ask(Query::Tallies(field.to_owned()))?.tallies)
    }

    pub(super) fn session(&self, key: SessionKey) -> anyhow::Result<Option<Session>> {
        Ok(self.ask(Query::Session(key))?.sessions.pop())
    }

    /// The session with this id, or else the one whose key or id starts so, or whose log ends so.
    pub fn find_session(&self, name: &str) -> anyhow::Result<Session> {
        if let Some(session) = self.session(SessionKey::of(name))? {
            return Ok(session);
        }
        let is_named = |it: &Session| {
            let is_named_by_id = it.id.starts_with(name) || Path::new(&*it.path).ends_with(name);
            it.key.to_string().starts_with(name) || (it.parent.is_none() && is_named_by_id)
        };
        the_one(self.sessions()?.into_iter().filter(is_named), "session", name)
    }

    /// Of all that has been read, the backfill included.
    pub fn profile(&self) -> anyhow::Result<Profile> {
        Ok(profile::from_counters(&self.ask(Query::Counters)?.counters))
    }

    pub(super) fn ask(&self, query: Query) -> anyhow::Result<Answer> {
        self.backend.run(Command::Read(query))
    }

    pub(super) fn record(&self, order: Order) -> anyhow::Result<Done> {
        Ok(self.backend.run(Command::Record(order))?.done)
    }
}

/// What follows `route` in the address of a page, if `link` is one.
pub(super) fn id_in_link<'a>(link: &'a str, route: &str) -> Option<&'a str> {
    link.rsplit_once(route)?.1.split(['/', '?', '#']).next()
}

fn the_one<T>(found: impl Iterator<Item = T>, noun: &str, name: &str) -> anyhow::Result<T> {
    match found.at_most_one() {
        Ok(Some(one)) => Ok(one),
        Ok(None) => bail!("no {noun} `{name}` is stored (`longwatch {noun}s` lists them)"),
        Err(_) => bail!("`{name}` fits several {noun}s: give more of it"),
    }
}
