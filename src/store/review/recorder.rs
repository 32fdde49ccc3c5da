//! Gathers steps between commits, and writes them out just before the commit that counts them.

use std::collections::hash_map::Entry;
use std::io;

use foldhash::HashMap;
use jiff::Timestamp;

use super::segments::{self, Segments};
use super::stamp::Stamp;
use super::step::label;
use super::{LogState, Result, Session, SessionKey, Step, Store};
use crate::ledger::Ledger;
use crate::trace::{Event, Kind, SessionId, Source};

/// zstd's quickest level that still codes entropy, which is most of the gain on short frames.
const LEVEL: i32 = 1;

/// How many restarts of a session's ledger are remembered.
const SHIFTS: usize = 8;

/// The steps that are not stored yet.
#[derive(Default)]
pub struct Recorder {
    drafts: HashMap<SessionId, Draft>,
    compressor: Option<zstd::bulk::Compressor<'static>>,
}

struct Draft {
    session: Session,
    /// Encoded steps, by segment.
    runs: Vec<(u64, Vec<u8>)>,
    /// The segment that [`Session::tail_bytes`] is about.
    tail: u64,
    must_sync: bool,
}

impl Recorder {
    /// Keeps `event`, which `ledger` has just seen, unless the engine took it for a repeat.
    pub fn record(&mut self, store: &mut Store, event: &Event, ledger: &Ledger) -> Result<()> {
        let spawned_at = ledger.clock.parent().map_or(0, |&(_, horizon)| horizon);
        self.record_at(store, event, ledger.clock.moment().step, spawned_at)
    }

    /// As [`Self::record`], given the engine's numbers for the step and for its session's spawn.
    pub fn record_at(&mut self, store: &mut Store, event: &Event, clock: u64, spawned_at: u64) -> Result<()> {
        if matches!(&event.kind, Kind::Context(context) if context.source == Source::Gap) {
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
        draft.add(event, clock).map_err(|error| store.damaged(error))
    }

    /// Has the latest steps of `session` flushed to the disk with the next commit. Doing so for
    /// every session would cost more than all else, so it is for those that someone is paged about.
    pub fn secure(&mut self, session: &str) {
        if let Some(draft) = self.drafts.get_mut(session) {
            draft.must_sync = true;
        }
    }

    /// Writes the steps, and stages the records that count them.
    pub fn stage(&mut self, store: &mut Store) -> Result<()> {
        let (segments, now) = (Segments::new(&store.folder), Timestamp::now());
        for mut draft in std::mem::take(&mut self.drafts).into_values().filter(|draft| !draft.runs.is_empty())
        {
            self.write(&segments, &mut draft).map_err(|error| store.io_error(error))?;
            let session = &mut draft.session;
            session.was_changed = session.log_state() == LogState::Changed;
            (session.seen, session.stamp) = (now, Stamp::take(&session.path).ok().or(session.stamp.take()));
            store.put_session(session)?;
        }
        Ok(())
    }

    fn write(&mut self, segments: &Segments, draft: &mut Draft) -> io::Result<()> {
        let compressor = match &mut self.compressor {
            Some(compressor) => compressor,
            none => none.insert(zstd::bulk::Compressor::new(LEVEL)?),
        };
        let session = &mut draft.session;
        for (segment, run) in &draft.runs {
            let frame = compressor.compress(run)?;
            let offset = if *segment == draft.tail { session.tail_bytes } else { 0 };
            segments.write(session.key, *segment, offset, &frame)?;
            session.tail_bytes = offset + frame.len() as u64;
            session.bytes += frame.len() as u64;
        }
        if draft.must_sync { segments.sync(session) } else { Ok(()) }
    }
}

impl Draft {
    fn open(store: &mut Store, event: &Event, spawned_at: u64) -> Result<Self> {
        let key = SessionKey::of(&event.session);
        let session = match store.session(key)? {
            Some(session) => session,
            None => {
                let session = new_session(key, event, spawned_at);
                store.link_session(&session)?;
                session
            }
        };
        Ok(Self { tail: segments::of_step(session.steps), session, runs: Vec::new(), must_sync: false })
    }

    fn add(&mut self, event: &Event, clock: u64) -> std::result::Result<(), rmp_serde::encode::Error> {
        describe(&mut self.session, event, clock);
        let step = Step::new(self.session.steps, event);
        let segment = segments::of_step(step.number);
        match self.runs.last_mut() {
            Some((last, run)) if *last == segment => rmp_serde::encode::write(run, &step),
            _ => rmp_serde::to_vec(&step).map(|run| self.runs.push((segment, run))),
        }
    }
}

fn new_session(key: SessionKey, event: &Event, spawned_at: u64) -> Session {
    Session {
        id: event.session.clone(),
        key,
        parent: event.parent.clone(),
        spawned_at,
        path: event.place.path.clone(),
        model: None,
        agent: None,
        cwd: None,
        request: None,
        started: None,
        ended: None,
        seen: Timestamp::UNIX_EPOCH,
        steps: 0,
        calls: 0,
        bytes: 0,
        tail_bytes: 0,
        clock: 0,
        shifts: Vec::new(),
        stamp: None,
        was_changed: false,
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
