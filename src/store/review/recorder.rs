//! Gathers steps between commits, and sees them written before the commit that counts them.
//!
//! A loss of power can lose the latest steps of sessions that raised no alarm. Pages and commands say how
//! many are missing.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use jiff::Timestamp;

use super::segments::Segments;
use super::sessions::{Session, SessionKey};
use super::step::{StoredStep, label};
use super::step_writer::{End, Run, StepWriter};
use crate::store::error::Result;
use crate::store::writer::Store;
use crate::trace::{Event, Kind, SessionId, Source};

/// How many restarts of a session's ledger are remembered.
const SHIFTS: usize = 8;

/// The steps that are not committed yet.
#[derive(Default)]
pub struct Recorder {
    drafts: HashMap<SessionId, Draft>,
    /// What the writer has not been given yet.
    runs: HashMap<SessionKey, Run>,
    writer: Option<StepWriter>,
}

struct Draft {
    session: Session,
    committed: End,
    must_sync: bool,
}

impl Recorder {
    /// Keeps `event`, unless the engine took it for a repeat. The numbers are the engine's, for the
    /// step and for its session's spawn.
    pub fn record(&mut self, store: &mut Store, event: &Event, clock: u64, spawned_at: u64) -> Result<()> {
        if event.is_gap() {
            return Ok(());
        }
        let draft = match self.drafts.entry(event.session.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Draft::open(store, event, spawned_at)?),
        };
        if draft.session.clock == clock && event.uid.is_some() {
            return Ok(());
        }
        if draft.session.path != event.place.path {
            (draft.session.path, draft.session.stamp) = (event.place.path.clone(), None);
            store.link_session(&draft.session)?;
        }
        describe(&mut draft.session, event, clock);
        let (session, committed) = (draft.session.key, draft.committed);
        let run = self.runs.entry(session).or_insert(Run { session, committed, steps: Vec::new() });
        run.steps.push(StoredStep::new(draft.session.steps, event));
        Ok(())
    }

    /// Has the steps so far written while the next ones are judged.
    pub fn hand_over(&mut self, store: &Store) -> Result<()> {
        for run in std::mem::take(&mut self.runs).into_values() {
            let start =
                || StepWriter::start(Segments::new(store.folder())).map_err(|error| store.io_error(error));
            let writer = self.writer.take().map_or_else(start, Ok)?;
            self.writer.insert(writer).give(run);
        }
        Ok(())
    }

    /// Has the latest steps of `session` flushed to the disk with the next commit. Doing so for
    /// every session would cost more than all else, so it is for those that someone is paged about.
    pub fn secure(&mut self, session: &str) {
        if let Some(draft) = self.drafts.get_mut(session) {
            draft.must_sync = true;
        }
    }

    /// Notes that the latest step of `session` gave a finding that is already stored for `original`.
    pub fn note_copy(&mut self, session: &str, original: &SessionId) {
        if let Some(draft) = self.drafts.get_mut(session).filter(|_| session != &**original) {
            draft.session.copy_of = Some(original.clone());
        }
    }

    /// Waits until the steps are written, and stages the records that count them.
    pub fn stage(&mut self, store: &mut Store) -> Result<()> {
        self.hand_over(store)?;
        let drafts = std::mem::take(&mut self.drafts);
        let Some(writer) = self.writer.take() else { return Ok(()) };
        let ends = writer.finish().map_err(|error| store.io_error(error))?;
        let (segments, now) = (Segments::new(store.folder()), Timestamp::now());
        for Draft { mut session, must_sync, .. } in drafts.into_values() {
            let Some(end) = ends.get(&session.key) else { continue };
            (session.tail_bytes, session.bytes, session.seen) = (end.offset, end.bytes, now);
            if must_sync {
                segments.sync(&session).map_err(|error| store.io_error(error))?;
            }
            session.stamp_log();
            store.put_session(&session)?;
        }
        Ok(())
    }
}

impl Drop for Recorder {
    /// Nothing may write in the state folder once its lock has been released.
    fn drop(&mut self) {
        self.writer.take().map(StepWriter::finish);
    }
}

impl Draft {
    fn open(store: &mut Store, event: &Event, spawned_at: u64) -> Result<Self> {
        let key = SessionKey::of(&event.session);
        let session = match store.session(key)? {
            Some(session) => session,
            None => {
                let (id, parent, path) =
                    (event.session.clone(), event.parent.clone(), event.place.path.clone());
                let session = Session { id, key, parent, spawned_at, path, ..Session::default() };
                store.link_session(&session)?;
                session
            }
        };
        Ok(Self { committed: End::of(&session), session, must_sync: false })
    }
}

fn describe(session: &mut Session, event: &Event, clock: u64) {
    (session.steps, session.clock) = (session.steps + 1, clock);
    let shift = session.steps.wrapping_sub(clock).cast_signed();
    if session.shifts.last() != Some(&shift) {
        session.shifts.drain(..session.shifts.len().saturating_sub(SHIFTS));
        session.shifts.push(shift);
    }
    session.calls += u64::from(matches!(event.kind, Kind::Call(_)));
    (session.started, session.ended) = (session.started.or(event.time), session.ended.max(event.time));
    let request = match &event.kind {
        Kind::User(text) => Some(text.trim()),
        Kind::Context(context) if context.source == Source::Delegation => Some(context.text.trim()),
        _ => None,
    };
    let firsts = [
        (&mut session.model, event.model.as_deref()),
        (&mut session.agent, event.agent.as_deref()),
        (&mut session.cwd, event.cwd.as_deref()),
        (&mut session.request, request),
    ];
    for (field, value) in firsts.into_iter().filter(|(field, _)| field.is_none()) {
        *field = value.map(label);
    }
}
