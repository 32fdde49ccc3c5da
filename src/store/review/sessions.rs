//! One small record for each session, and the ways to find it.

use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::stamp::{LogState, OpenLog, Stamp};
use crate::store::error::Result;
use crate::store::keys::{ReviewRow, digest};
use crate::store::reader::Reader;
use crate::store::writer::Store;
use crate::trace::SessionId;

/// A short name for a session, fit for a link or a file name whatever its id holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SessionKey(u64);

/// What is known of a session without reading its steps.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Session {
    pub id: SessionId,
    pub key: SessionKey,
    pub parent: Option<SessionId>,
    /// The parent's step that started this sub-agent, or 0 if that is not known.
    pub spawned_at: u64,
    /// A session that was read earlier and has some of the same steps, and so their findings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<SessionId>,
    /// The log of its latest step.
    pub path: Arc<str>,
    pub model: Option<String>,
    pub agent: Option<String>,
    pub cwd: Option<String>,
    /// The start of what it was first asked to do.
    pub request: Option<String>,
    pub started: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    /// When its latest step was stored.
    pub seen: Timestamp,
    pub steps: u64,
    pub calls: u64,
    /// The size of its segments.
    pub bytes: u64,
    pub(super) tail_bytes: u64,
    /// The engine's number for the latest step. It starts over if the ledger is lost.
    pub(super) clock: u64,
    /// What to add to the engine's numbers to get those of the steps, for each time it started.
    pub(super) shifts: Vec<i64>,
    pub(super) stamp: Option<Stamp>,
    /// The log was found changed, and was then read on.
    pub(super) was_changed: bool,
}

impl Session {
    /// The steps that the engine may have meant by its number `step`, the latest first.
    pub fn numbers_for(&self, step: u64) -> impl Iterator<Item = u64> {
        let numbers = self.shifts.iter().rev().filter_map(move |&shift| step.checked_add_signed(shift));
        numbers.filter(|number| (1..=self.steps).contains(number))
    }

    /// When it was last active: by its log's clock, or else by ours.
    pub fn time(&self) -> Timestamp {
        self.ended.unwrap_or(self.seen)
    }

    /// Whether `text`, in any case, is part of its id, key, log, request, model or folder.
    pub fn mentions(&self, text: &str) -> bool {
        let (text, key) = (text.to_lowercase(), self.key.to_string());
        let known = [&self.request, &self.model, &self.cwd].into_iter().flatten().map(String::as_str);
        known.chain([&*self.id, &*key, &*self.path]).any(|it| it.to_lowercase().contains(&text))
    }

    /// Whether `name` is its id, its log's name, or a good start of its id or its key.
    pub fn goes_by(&self, name: &str) -> bool {
        const START: usize = 8;
        let is_start = || self.id.starts_with(name) || self.key.to_string().starts_with(name);
        let log = Path::new(&*self.path);
        *self.id == *name
            || (name.len() >= START && is_start())
            || log.ends_with(name)
            || log.file_stem().is_some_and(|stem| stem == name)
    }

    /// Looks at the log as it is now.
    pub fn log_state(&self) -> LogState {
        self.compare(OpenLog::at(&self.path).as_ref())
    }

    /// Notes the log as it is now, after more of it has been read.
    pub(super) fn stamp_log(&mut self) {
        let log = OpenLog::at(&self.path);
        self.was_changed = self.compare(log.as_ref()) == LogState::Changed;
        self.stamp = log.and_then(|log| log.stamp()).or(self.stamp.take());
    }

    fn compare(&self, log: Option<&OpenLog>) -> LogState {
        match (&self.stamp, log) {
            (Some(_), None) => LogState::Gone,
            (Some(stamp), Some(log)) if !log.continues(stamp) => LogState::Changed,
            _ if self.was_changed => LogState::Changed,
            _ => LogState::Intact,
        }
    }
}

impl Reader {
    pub fn session(&self, key: SessionKey) -> Result<Option<Session>> {
        self.get(&ReviewRow::Session.key(&[&key.bytes()]))
    }

    /// Up to `limit` sessions in the order of their keys, from the first above `after`.
    pub fn sessions(&self, after: Option<SessionKey>, limit: usize) -> Result<Vec<Session>> {
        let prefix = ReviewRow::Session.key(&[]);
        let first =
            after.map_or_else(|| prefix.clone(), |key| ReviewRow::Session.key(&[&key.bytes(), b"\0"]));
        self.rows_from(&prefix, &first).take(limit).map(|row| self.decode(&row?.1)).collect()
    }

    pub fn sub_agents(&self, parent: SessionKey, limit: usize) -> Result<Vec<Session>> {
        self.sessions_under(&ReviewRow::Child.key(&[&parent.bytes()]), limit)
    }

    pub fn sessions_in_log(&self, path: &str, limit: usize) -> Result<Vec<Session>> {
        self.sessions_under(&ReviewRow::Log.key(&[&digest(path.as_bytes())]), limit)
    }

    fn sessions_under(&self, prefix: &[u8], limit: usize) -> Result<Vec<Session>> {
        self.values(prefix)
            .filter_map(|key| key.and_then(|key| self.session(key)).transpose())
            .take(limit)
            .collect()
    }
}

impl Store {
    pub(super) fn remove_session_rows(&mut self, session: &Session) {
        links(session).for_each(|link| self.remove(link));
        self.remove(ReviewRow::Session.key(&[&session.key.bytes()]));
    }

    pub(super) fn put_session(&mut self, session: &Session) -> Result<()> {
        self.put(ReviewRow::Session.key(&[&session.key.bytes()]), session)
    }

    /// Makes `session` findable by its parent and by its log.
    pub(super) fn link_session(&mut self, session: &Session) -> Result<()> {
        links(session).try_for_each(|link| self.put(link, &session.key))
    }
}

impl SessionKey {
    /// An agent may choose its session's id, so it must not be able to aim at another's key.
    pub fn of(id: &str) -> Self {
        Self(Sha256::digest(id).iter().take(8).fold(0, |key, &byte| key << 8 | u64::from(byte)))
    }

    pub(super) fn bytes(self) -> [u8; 8] {
        self.0.to_be_bytes()
    }
}

impl fmt::Display for SessionKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for SessionKey {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

fn links(session: &Session) -> impl Iterator<Item = Vec<u8>> {
    let own = session.key.bytes();
    let child =
        session.parent.as_ref().map(|parent| ReviewRow::Child.key(&[&SessionKey::of(parent).bytes(), &own]));
    child.into_iter().chain([ReviewRow::Log.key(&[&digest(session.path.as_bytes()), &own])])
}
