//! What is remembered of the spans that the receiver has judged: names and hashes, and no text.

use jiff::Timestamp;
use serde::de::IgnoredAny;

use super::error::Result;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::writer::Store;
use crate::formats::spans::{Sessions, Span};
use crate::trace::SessionId;

const SESSION: &[u8] = b"s";
const TRACE: &[u8] = b"t";

impl Reader {
    /// All that is known of the sessions that `spans` may belong to.
    pub fn span_sessions(&self, spans: &[Span]) -> Result<Sessions> {
        let mut known = Sessions::default();
        for Span { trace, conversation, .. } in spans {
            if !known.traces.contains_key(trace) {
                let row = self.get::<(Timestamp, _)>(&key(TRACE, trace))?;
                known.traces.extend(row.map(|(_, session)| (trace.clone(), session)));
            }
            let bound = known.traces.get(trace).map(|(name, _)| name);
            let name = bound.or(conversation.as_ref()).unwrap_or(trace);
            if !known.by_name.contains_key(name) {
                let row = self.get::<(Timestamp, _)>(&key(SESSION, name))?;
                known.by_name.insert(name.clone(), row.map(|(_, session)| session).unwrap_or_default());
            }
        }
        Ok(known)
    }
}

impl Store {
    pub fn put_span_sessions(&mut self, sessions: &Sessions, now: Timestamp) -> Result<()> {
        sessions.traces.iter().try_for_each(|(trace, row)| self.put(key(TRACE, trace), &(now, row)))?;
        sessions.by_name.iter().try_for_each(|(name, row)| self.put(key(SESSION, name), &(now, row)))
    }

    /// Forgets the sessions that were `evicted`, and whatever has had no span since `before`.
    pub fn expire_span_sessions(&mut self, evicted: &[SessionId], before: Timestamp) -> Result<()> {
        evicted.iter().for_each(|name| self.remove(key(SESSION, name)));
        let is_stale = |_: &[u8], (touched, _): &(Timestamp, IgnoredAny)| *touched < before;
        self.remove_where(&Table::Otlp.key(&[]), is_stale).map(drop)
    }
}

fn key(kind: &[u8], name: &str) -> Vec<u8> {
    Table::Otlp.key(&[kind, &digest(name.as_bytes())])
}
