//! A state folder as review sees it, alike from a page, beside a daemon and with none running.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{bail, ensure};
use itertools::Itertools;

use super::backend::{Backend, Command};
use super::profile;
use super::query::{Answer, PAGE, Query};
use crate::engine::profile::Profile;
use crate::report::filter::Filter;
use crate::rules::Severity;
use crate::store::review::{Act, ReviewedFinding, Segments, Session, SessionKey};

/// Reads and triages what `watch` has stored. Its methods block.
pub struct ReviewClient {
    backend: Backend,
    pub(super) segments: Segments,
}

type Tally = Vec<(Severity, u64)>;

impl ReviewClient {
    /// Goes through the folder's daemon if one runs, and otherwise opens the store.
    pub fn open(state: &Path) -> anyhow::Result<Self> {
        Self::new(Backend::open(state)?, state)
    }

    /// It sees all that was judged before now, such as a call that the gate has just held.
    pub(super) fn new(backend: Backend, state: &Path) -> anyhow::Result<Self> {
        backend.run(Command::AwaitCommit).map(|_| Self { backend, segments: Segments::new(state) })
    }

    /// Shows `visit` every finding, in the order of their ids.
    pub(super) fn each_entry(&self, mut visit: impl FnMut(ReviewedFinding)) -> anyhow::Result<()> {
        let mut after = String::new();
        loop {
            let page = self.ask(Query::Entries { after, limit: PAGE })?.entries;
            let last = page.get(PAGE - 1).map(|entry| entry.finding().id.clone());
            page.into_iter().for_each(&mut visit);
            let Some(last) = last else { return Ok(()) };
            after = last;
        }
    }

    /// The findings that pass. The backfill comes first, so that what is new ends up next to the prompt.
    pub fn entries(&self, filter: &Filter) -> anyhow::Result<Vec<ReviewedFinding>> {
        let mut entries = Vec::new();
        self.each_entry(|entry| entries.extend(filter.admits(&entry).then_some(entry)))?;
        entries.sort_by_key(|it| {
            (!it.stored.backfill, it.finding().time, it.finding().path.clone(), it.finding().line)
        });
        Ok(entries)
    }

    pub(super) fn entry(&self, id: &str) -> anyhow::Result<Option<ReviewedFinding>> {
        Ok(self.ask(Query::Entry(id.to_owned()))?.entries.pop())
    }

    /// The finding that `name` stands for: its id, the start of that, or its link.
    pub fn find_entry(&self, name: &str) -> anyhow::Result<ReviewedFinding> {
        let linked = name.rsplit_once("/findings/").and_then(|(_, rest)| rest.split(['/', '?', '#']).next());
        let start = linked.filter(|id| !id.is_empty()).unwrap_or(name);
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

    /// Each of `sessions` with how many findings it has of each severity, the gravest first.
    pub fn with_tallies(
        &self,
        sessions: impl Iterator<Item = Session>,
    ) -> anyhow::Result<Vec<(Session, Tally)>> {
        let mut counts = HashMap::<_, u64>::new();
        self.each_entry(|it| {
            *counts.entry((it.finding().session.clone(), it.finding().counts_as())).or_default() += 1
        })?;
        let with_tally = |session: Session| {
            let severities = Severity::ALL.into_iter().rev();
            let tally = severities.filter_map(|it| Some((it, *counts.get(&(session.id.clone(), it))?)));
            let tally = tally.collect();
            (session, tally)
        };
        Ok(sessions.map(with_tally).collect())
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

    pub(super) fn record(&self, acts: Vec<Act>) -> anyhow::Result<()> {
        self.backend.run(Command::Record(acts)).map(drop)
    }
}

fn the_one<T>(found: impl Iterator<Item = T>, noun: &str, name: &str) -> anyhow::Result<T> {
    match found.at_most_one() {
        Ok(Some(one)) => Ok(one),
        Ok(None) => bail!("no {noun} `{name}` is stored (`longwatch {noun}s` lists them)"),
        Err(_) => bail!("`{name}` fits several {noun}s: give more of it"),
    }
}
