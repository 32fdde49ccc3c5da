//! Takes spans from the receiver, and judges them when their wait is over.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use jiff::Timestamp;

use super::{Expiry, Pipeline, Result};
use crate::formats::Item;
use crate::formats::spans::{Lines, Span};
use crate::serve::otlp::{self, Export, Held, Request, Settings, Spool};
use crate::store::Store;

/// Kept in `Pipeline::otlp`.
pub struct State {
    settings: Settings,
    spool: Spool,
    held: Held,
}

/// What became of an export.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admission {
    Stored,
    NoRoom,
}

impl State {
    /// Holds again what an earlier run acknowledged. Any span of it that was judged is known by its id.
    pub(super) fn open(store: &mut Store, settings: &Settings) -> Result<Self> {
        let (spool, left) = Spool::open(store.folder()).map_err(|error| store.io_error(error))?;
        let mut state = Self { settings: settings.clone(), spool, held: Held::default() };
        for (file, encoding) in left {
            let body = fs::read(&file).map_err(|error| store.io_error(error))?;
            match Export::decode(body.into(), encoding) {
                Ok(export) => state.hold(file, export.body.len(), export.spans),
                Err(cause) => tracing::error!(?file, ?cause, "these spans are damaged and cannot be judged"),
            }
        }
        Ok(state)
    }

    fn hold(&mut self, file: PathBuf, bytes: usize, spans: Vec<Span>) {
        self.held.add(Request { due: Instant::now() + self.settings.reorder, file, bytes, spans });
    }
}

impl Pipeline {
    /// Makes `export` durable, unless there is no room for it.
    pub fn admit_spans(&mut self, export: Export) -> Admission {
        let Export { body, encoding, spans, skipped } = export;
        let state = &mut self.otlp;
        if !spans.is_empty() {
            if state.held.bytes() as u64 >= state.settings.max_held.0 {
                return Admission::NoRoom;
            }
            let bytes = body.len();
            let file = match state.spool.add(&body, encoding) {
                Ok(file) => file,
                Err(error) => {
                    tracing::error!(%error, "cannot store spans, so their exporter is asked to try again");
                    return Admission::NoRoom;
                }
            };
            let count = spans.len() as u64;
            state.hold(file, bytes, spans);
            self.count(otlp::SPANS.series(&[]), count);
        }
        self.show_held();
        self.note_skips(&skipped.into_iter().map(Item::Skipped).collect::<Vec<_>>());
        Admission::Stored
    }

    /// Judges the spans that are due, and says whether others still wait.
    pub fn release_spans(&mut self, now: Instant) -> Result<bool> {
        let (spans, files) = self.otlp.held.release(now);
        if !files.is_empty() {
            let mut sessions = self.store.span_sessions(&spans)?;
            let (mut events, mut skipped) = (Vec::new(), Vec::new());
            sessions.read(spans, Lines::Counted, &mut |item| match item {
                Item::Event(event) => events.push(event),
                Item::Skipped(_) => skipped.push(item),
            });
            self.judge_events(&events)?;
            self.note_skips(&skipped);
            self.store.put_span_sessions(&sessions, Timestamp::now())?;
            self.commit(now)?;
            // A file that stays is read again at the next start, to no effect.
            files.iter().for_each(|file| drop(fs::remove_file(file)));
        }
        self.show_held();
        Ok(self.otlp.held.bytes() > 0)
    }

    fn show_held(&self) {
        self.metrics.set(&otlp::HELD, &[], self.otlp.held.bytes() as f64);
    }
}

/// Drops what was kept for the sessions that retention evicts.
pub(super) fn on_expiry(pipeline: &mut Pipeline, expiry: &Expiry) -> Result<()> {
    pipeline.store.expire_span_sessions(&expiry.sessions, expiry.before)
}
