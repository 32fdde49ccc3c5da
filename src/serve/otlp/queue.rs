//! The spans that have been acknowledged, from their arrival until their wait is over.
//!
//! They are held for a while, so that those which happened earlier can still overtake them.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Deserializer};
use tokio::sync::watch;

use super::export::Export;
use super::reply::Refused;
use super::spool::Spool;
use crate::formats::Item;
use crate::formats::spans::{self, Lines, Span};
use crate::ingest::metrics::count_skips;
use crate::metrics::{Counter, Counts, Gauge, Metrics};
use crate::serve::values::Size;
use crate::store::{Error, Store};
use crate::trace::{Event, SessionId};

const SPANS: Counter =
    Counter::new("longwatch_otlp_spans_total", "Spans about agents that were received and stored.", &[]);
/// The others, whose spans are lost, are `malformed`, `too_large` or `unsupported`.
pub const REFUSED: Counter = Counter::new(
    "longwatch_otlp_requests_refused_total",
    "Export requests that were not taken. Only a busy one is sent again.",
    &["reason"],
)
.with_series(Refused::LABELS);
const HELD: Gauge =
    Gauge::new("longwatch_otlp_held_bytes", "Stored export requests that are yet to be judged.", &[]);

const MAX_REORDER: Duration = Duration::from_secs(3600);

/// The `otlp` section of the config file.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// How long a span waits for others that happened before it: `5s` by default, and `1h` at most.
    #[serde(deserialize_with = "window")]
    pub reorder: Duration,
    /// How much may wait to be judged before exporters are pushed back; by default `256MiB`.
    pub max_held: Size,
}

pub struct Queue {
    settings: Settings,
    spool: Spool,
    /// The requests that are not yet judged, oldest first.
    held: VecDeque<HeldRequest>,
    held_bytes: usize,
    /// Whether any spans are held.
    pub has_any: watch::Sender<bool>,
}

struct HeldRequest {
    due: Instant,
    /// Its copy in the spool.
    file: PathBuf,
    bytes: usize,
    spans: Vec<Span>,
}

/// What became of an export.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Admission {
    Stored,
    NoRoom,
}

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[SPANS, REFUSED], &[HELD])
}

/// Gives each of `spans` the conversation of its trace. A trace that names none goes to the session
/// for which one of its calls was posted.
pub fn name_sessions(spans: &mut [&mut Span], of_call: impl Fn(&str) -> Option<SessionId>) {
    spans::share_conversations(spans);
    for span in spans.iter_mut().filter(|span| span.conversation.is_none()) {
        span.conversation = span.call_ids().into_iter().find_map(&of_call);
    }
    spans::share_conversations(spans);
}

/// The steps that `spans` add to their sessions.
pub fn read(store: &mut Store, counts: &mut Counts, spans: Vec<Span>) -> Result<Vec<Event>, Error> {
    let mut sessions = store.span_sessions(&spans)?;
    let (mut events, mut skipped) = (Vec::new(), Vec::new());
    sessions.read(spans, Lines::Counted, &mut |item| match item {
        Item::Event(event) => events.push(event),
        Item::Skipped(it) => skipped.push(it),
    });
    count_skips(counts, &skipped);
    store.put_span_sessions(&sessions, Timestamp::now()).map(|()| events)
}

impl Queue {
    /// Holds again what an earlier run acknowledged. Any span of it that was judged is known by its id.
    pub fn open(store: &Store, settings: &Settings) -> Result<Self, Error> {
        let (spool, left) = Spool::open(store.folder()).map_err(|error| store.io_error(error))?;
        let (held, held_bytes, has_any) = Default::default();
        let mut queue = Self { settings: settings.clone(), spool, held, held_bytes, has_any };
        for (file, encoding) in left {
            let body = fs::read(&file).map_err(|error| store.io_error(error))?;
            match Export::decode(body.into(), encoding) {
                Ok(export) => queue.hold(file, export.body.len(), export.spans),
                Err(cause) => tracing::error!(?file, ?cause, "these spans are damaged and cannot be judged"),
            }
        }
        Ok(queue)
    }

    /// Makes `export` durable, unless there is no room for it.
    pub fn admit(&mut self, export: Export, counts: &mut Counts) -> Admission {
        let Export { body, encoding, spans, skipped } = export;
        if !spans.is_empty() {
            if self.held_bytes as u64 >= self.settings.max_held.0 {
                return Admission::NoRoom;
            }
            let file = match self.spool.add(&body, encoding) {
                Ok(file) => file,
                Err(error) => {
                    tracing::error!(%error, "cannot store spans, so their exporter is asked to try again");
                    return Admission::NoRoom;
                }
            };
            counts.add(SPANS.series(&[]), spans.len() as u64);
            self.hold(file, body.len(), spans);
        }
        count_skips(counts, &skipped);
        Admission::Stored
    }

    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Takes the spans of `session` before they are due. Their files stay until then.
    pub fn take_session(&mut self, session: &str, of_call: impl Fn(&str) -> Option<SessionId>) -> Vec<Span> {
        let mut all = self.held.iter_mut().flat_map(|request| &mut request.spans).collect_vec();
        name_sessions(&mut all, of_call);
        let is_its = |span: &mut Span| **session_of(span) == *session;
        self.held.iter_mut().flat_map(|request| request.spans.extract_if(.., is_its)).collect()
    }

    pub fn show(&self, metrics: &Metrics) {
        metrics.set(&HELD, &[], self.held_bytes as f64);
        self.has_any.send_replace(self.held_bytes > 0);
    }

    fn hold(&mut self, file: PathBuf, bytes: usize, spans: Vec<Span>) {
        self.held_bytes += bytes;
        self.held.push_back(HeldRequest { due: Instant::now() + self.settings.reorder, file, bytes, spans });
    }

    /// Takes the spans that are due, with those of their sessions that happened before them, and
    /// names the files that hold nothing more.
    pub fn take_due(&mut self, now: Instant) -> (Vec<Span>, Vec<PathBuf>) {
        let due = self.held.iter().take_while(|request| request.due <= now).count();
        if due == 0 {
            return Default::default();
        }
        spans::share_conversations(&mut self.held.iter_mut().flat_map(|it| &mut it.spans).collect_vec());
        let (mut spans, mut files) = (Vec::new(), Vec::new());
        for request in self.held.drain(..due) {
            self.held_bytes -= request.bytes;
            spans.extend(request.spans);
            files.push(request.file);
        }
        let reached: HashMap<_, _> =
            spans.iter().map(|span| (session_of(span).clone(), span.end)).into_grouping_map().max();
        let is_overtaking =
            |span: &mut Span| reached.get(session_of(span)).is_some_and(|&end| span.position() <= end);
        for request in &mut self.held {
            spans.extend(request.spans.extract_if(.., is_overtaking));
        }
        (spans, files)
    }
}

impl Default for Settings {
    fn default() -> Self {
        // The SDKs send a batch every five seconds, so two processes are at most that far apart.
        Self { reorder: Duration::from_secs(5), max_held: Size(256 << 20) }
    }
}

fn session_of(span: &Span) -> &SessionId {
    span.conversation.as_ref().unwrap_or(&span.trace)
}

fn window<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    let window =
        humantime::parse_duration(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)?;
    if window > MAX_REORDER {
        Err(serde::de::Error::custom("the window can be an hour at most"))
    } else {
        Ok(window)
    }
}
