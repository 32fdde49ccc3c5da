//! Keeps only what a span adds to its session.
//!
//! One call shows up in a model's reply, in the tool's own span, and in the history of every later
//! request. Any of these may be missing, so whichever comes first is read and the rest are known
//! again by their [`Key`].

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::messages::OBSERVATION;
use super::span::{Body, CAPTURE_IS_OFF, Execution, Span};
use crate::formats::identity::{digest, is_unique};
use crate::formats::item::{Item, Reason, Skipped};
use crate::formats::output::{Parts, context, gap};
use crate::formats::recent::remember;
use crate::stable::hash;
use crate::trace::{Call, Event, Kind, SessionId, Source, Status, ToolResult};

/// With more marks than this, none is looked for: every prompt of the span is marked whole.
const MOST_MARKS: usize = 64;

/// How many calls may wait for a span or a history to say more of them.
const MAX_WAITING: usize = 256;

const RESULT_IS_LOST: &str =
    "no span holds the result of a tool that ran: turn on the capture of tool results";

/// What a step is, and which one of its like, counting from 1.
type Key = (u64, u32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Session {
    spans: BTreeSet<u64>,
    /// How many steps of each identity have been read.
    counts: BTreeMap<u64, u32>,
    /// The calls that have no result yet.
    open: VecDeque<Waiting>,
    /// The calls that only their tool's span has shown.
    unclaimed: VecDeque<Waiting>,
    /// When the latest span ended.
    latest: u64,
    /// When the last model span started, and a hash of its reply.
    last_reply: Option<(u64, u64)>,
    /// The reply of the latest tools that ran at one time.
    parallel: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Waiting {
    key: Key,
    id: String,
    tool: u64,
    args: u64,
    trace: u64,
    /// Whether its tool's span has been read.
    ran: bool,
}

/// The reading of one span.
struct Turn<'a> {
    session: &'a mut Session,
    stamp: Event,
    span: u64,
    trace: u64,
    late: bool,
    untrusted: Vec<String>,
    sink: &'a mut dyn FnMut(Item),
}

impl Session {
    pub fn latest(&self) -> u64 {
        self.latest
    }

    /// How many spans have been read.
    pub fn spans(&self) -> usize {
        self.spans.len()
    }

    pub(super) fn read(&mut self, name: &SessionId, span: Span, sink: &mut dyn FnMut(Item)) {
        // An agent's span ends last, and says nothing that a model's span has not.
        let is_idle =
            matches!(&span.body, Body::Agent(request) if request.is_none() || self.last_reply.is_some());
        if is_idle || !self.spans.insert(span.id) {
            return;
        }
        let (position, previous) = (span.position(), self.latest);
        self.latest = previous.max(position);
        let time = Timestamp::from_nanosecond(position.into()).ok().filter(|_| position > 0);
        let blank = Event::new(name.clone(), span.place, Kind::Tools(vec![]));
        let stamp = Event { time, model: span.model, labels: span.labels.shared(), ..blank };
        let (trace, late) = (hash(&span.trace), position < previous);
        let mut turn =
            Turn { session: self, stamp, span: span.id, trace, late, untrusted: span.untrusted, sink };
        turn.report(span.dropped);
        match span.body {
            Body::Model { history, reply } => turn.model(history, reply, span.start),
            Body::Tool(execution) => turn.tool(execution, span.start < previous),
            Body::Retrieval(documents) => documents.into_iter().for_each(|kind| turn.fresh(kind)),
            Body::Agent(request) => request.into_iter().for_each(|text| turn.fresh(Kind::User(text))),
        }
    }

    fn next_key(&self, identity: u64) -> Key {
        (identity, self.counts.get(&identity).map_or(1, |count| count + 1))
    }

    /// Notes that the step has been read, and says whether it is the first time.
    fn note(&mut self, (identity, ordinal): Key) -> bool {
        let count = self.counts.entry(identity).or_default();
        std::mem::replace(count, ordinal.max(*count)) < ordinal
    }
}

impl Turn<'_> {
    fn report(&mut self, dropped: u64) {
        if self.late {
            self.skip(Reason::Late, "the span came after later ones had been judged without it".into());
            self.emit(None, gap());
        }
        if dropped > 0 {
            let detail =
                format!("the SDK dropped {dropped} attributes: raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT");
            self.skip(Reason::NoContent, detail);
        }
    }

    fn model(&mut self, mut history: Parts, mut reply: Parts, start: u64) {
        let said = reply.iter().flatten().fold(0, |so_far, kind| hash((so_far, digest(kind))));
        // A framework and the client library under it may each trace the same request.
        let wraps = self.session.last_reply.is_some_and(|(inner, theirs)| start <= inner && theirs == said);
        if wraps {
            return;
        }
        self.session.last_reply = Some((start, said));
        if self.late {
            history.append(&mut reply);
        }
        self.history(history);
        self.report_lost_results();
        self.stamp.reply = Some(reply_name(self.span));
        for part in reply {
            match part {
                Ok(Kind::Result(result)) => self.answer_by_id(result),
                Ok(kind) => self.fresh(kind),
                Err(unknown) => self.skip(Reason::Unrecognised, unknown.into()),
            }
        }
    }

    fn history(&mut self, history: Parts) {
        let is_delegated = self.is_inside_a_call(&history);
        let is_reply = |part: &_| matches!(part, Ok(Kind::Assistant(_) | Kind::Call(_)));
        let after_last_reply = history.iter().rposition(is_reply).map_or(0, |last| last + 1);
        let mut ordinals = HashMap::<u64, u32>::new();
        let mut calls = HashMap::<String, VecDeque<Key>>::new();
        let mut reply = None;
        for (index, part) in history.into_iter().enumerate() {
            reply =
                is_reply(&part).then(|| reply.take().unwrap_or_else(|| reply_name(hash((self.span, index)))));
            self.stamp.reply.clone_from(&reply);
            let kind = match part {
                Ok(kind) => kind,
                Err(unknown) => {
                    let detail = String::from(unknown);
                    if self.session.note((hash(&detail), 1)) {
                        self.skip(Reason::Unrecognised, detail);
                    }
                    continue;
                }
            };
            let identity = identity(&kind);
            let key = (identity, *ordinals.entry(identity).and_modify(|count| *count += 1).or_insert(1));
            if let Kind::Call(call) = &kind {
                calls.entry(call.id.clone()).or_default().push_back(key);
            }
            match kind {
                Kind::Result(result) => match calls.get_mut(&result.call_id).and_then(VecDeque::pop_front) {
                    Some(call) => self.answer(call, result),
                    None => self.answer_by_id(result),
                },
                Kind::User(text) if is_delegated => self.step(key, context(Source::Delegation, None, text)),
                Kind::User(_) if index >= after_last_reply => self.latest_request(key, kind),
                _ => self.step(key, kind),
            }
        }
    }

    /// Whether a conversation starts while a call of this trace runs. Its prompt is then a model's words.
    fn is_inside_a_call(&self, history: &Parts) -> bool {
        let has_turns = |kind: &Kind| matches!(kind, Kind::Assistant(_) | Kind::Call(_) | Kind::Result(_));
        self.session.open.iter().any(|call| call.trace == self.trace && !call.ran)
            && !history.iter().flatten().any(has_turns)
    }

    /// A trimmed history does not show that "yes" has been said before. A new trace does.
    fn latest_request(&mut self, key: Key, kind: Kind) {
        if self.session.note((hash((key.0, self.trace)), 1)) {
            self.fresh(kind)
        } else {
            self.step(key, kind)
        }
    }

    fn tool(&mut self, Execution { call_id, tool, args, result }: Execution, overlaps: bool) {
        let has_args = args.is_some();
        let call = Call { id: call_id, tool, args: args.unwrap_or_default() };
        let own = self.waiting(self.session.next_key(call_identity(&call)), &call);
        let key = match self.started(&own, !call.id.is_empty()) {
            Some(key) => key,
            None if !has_args => return self.skip(Reason::NoContent, CAPTURE_IS_OFF.into()),
            // A history that came early has told of it.
            None if self.late && self.session.counts.contains_key(&hash((own.tool, own.args))) => return,
            None => {
                if !overlaps {
                    self.session.parallel = self.span;
                }
                self.stamp.reply = Some(reply_name(self.session.parallel));
                self.session.note(own.key);
                self.open(Waiting { ran: true, ..own.clone() }, self.span, call);
                remember(&mut self.session.unclaimed, own.clone(), MAX_WAITING);
                own.key
            }
        };
        match result {
            Some((text, status)) => self.answer(key, ToolResult { call_id: String::new(), text, status }),
            // No model's span has been seen, so none is likely to bring the result.
            None if self.session.last_reply.is_none() => self.report_lost_results(),
            None => {}
        }
    }

    /// Counts, once each, the calls that have run and whose result the model has had unread.
    fn report_lost_results(&mut self) {
        let open = self.session.open.iter().filter(|call| call.trace == self.trace);
        // While a call runs, the span is a sub-agent's, and its parent's history is yet to come.
        if open.clone().any(|call| !call.ran) {
            return;
        }
        for key in open.map(|call| call.key).collect::<Vec<_>>() {
            if self.session.note((hash((key, "lost")), 1)) {
                self.skip(Reason::NoContent, RESULT_IS_LOST.into());
            }
        }
    }

    /// The open call that a tool's span is about. Frameworks coerce arguments, so a name may have to do.
    fn started(&mut self, own: &Waiting, has_id: bool) -> Option<Key> {
        let fits = |call: &Waiting| {
            let by_name = !has_id && call.tool == own.tool && call.trace == own.trace;
            let fit = (has_id && call.id == own.id, call.tool == own.tool && call.args == own.args, by_name);
            (!call.ran && (fit.0 || fit.1 || fit.2)).then_some(fit)
        };
        let candidates = self.session.open.iter_mut().rev().filter_map(|call| Some((fits(call)?, call)));
        let (_, call) = candidates.max_by_key(|(fit, _)| *fit)?;
        call.ran = true;
        Some(call.key)
    }

    /// Reads a step that cannot be a repeat.
    fn fresh(&mut self, kind: Kind) {
        self.step(self.session.next_key(identity(&kind)), kind);
    }

    fn step(&mut self, key: Key, kind: Kind) {
        if !self.session.note(key) {
            return;
        }
        let running = self.session.open.back().filter(|call| call.trace == self.trace).map(|call| call.key);
        match (kind, running) {
            (Kind::Call(call), _) => self.call(key, call),
            (Kind::Context(said), Some(call)) if said.name.as_deref() == Some(OBSERVATION) => self.answer(
                call,
                ToolResult { call_id: String::new(), text: said.text, status: Status::Unknown },
            ),
            (kind, _) => self.emit(Some(self.uid(key)), kind),
        }
    }

    fn call(&mut self, key: Key, call: Call) {
        let own = self.waiting(key, &call);
        let same = |other: &Waiting| (other.tool, other.args) == (own.tool, own.args);
        let is_history = self.late || self.stamp.reply != Some(reply_name(self.span));
        let ran = self.session.unclaimed.iter().position(same).filter(|_| is_history);
        let Some(ran) = ran.and_then(|index| self.session.unclaimed.remove(index)) else {
            return self.open(own, 0, call);
        };
        match self.session.open.iter_mut().find(|open| open.key == ran.key) {
            Some(open) => open.key = key,
            None => drop(self.session.note(result_key(key))),
        }
    }

    /// `salt` tells apart calls that no history will number.
    fn open(&mut self, waiting: Waiting, salt: u64, call: Call) {
        let is_native = is_unique(&call.id) && waiting.key.1 == 1;
        let uid = if is_native { call.id.clone() } else { self.uid((waiting.key.0 ^ salt, waiting.key.1)) };
        self.session.note((hash((waiting.tool, waiting.args)), 1));
        self.emit(Some(uid), Kind::Call(Call { id: waiting.id.clone(), ..call }));
        remember(&mut self.session.open, waiting, MAX_WAITING);
    }

    fn answer(&mut self, call: Key, mut result: ToolResult) {
        if !self.session.note(result_key(call)) {
            return;
        }
        let index = self.session.open.iter().position(|open| open.key == call);
        if let Some(open) = index.and_then(|index| self.session.open.remove(index)) {
            result.call_id = open.id;
        }
        // Its call is then not in the history, which may be all that a later span has.
        self.session.note((hash((&result.call_id, "answered")), 1));
        let uid = self.uid((hash((call, result.text.trim())), 0));
        self.emit(Some(uid), Kind::Result(result));
    }

    /// Reads a result whose call is not in the same history.
    fn answer_by_id(&mut self, result: ToolResult) {
        let open = self.session.open.iter().find(|open| open.id == result.call_id).map(|open| open.key);
        match open {
            Some(call) => self.answer(call, result),
            None if self.session.counts.contains_key(&hash((&result.call_id, "answered"))) => {}
            None => self.step((hash((&result.call_id, &result.text)), 1), Kind::Result(result)),
        }
    }

    fn waiting(&self, key: Key, call: &Call) -> Waiting {
        let id = if call.id.is_empty() { format!("{:016x}", hash(key)) } else { call.id.clone() };
        Waiting { key, id, tool: hash(&call.tool), args: hash(&call.args), trace: self.trace, ran: false }
    }

    fn uid(&self, key: Key) -> String {
        format!("{:016x}", hash((&self.stamp.session, key)))
    }

    fn emit(&mut self, uid: Option<String>, kind: Kind) {
        let reply = self.stamp.reply.clone().filter(|_| matches!(kind, Kind::Assistant(_) | Kind::Call(_)));
        let is_prompt = matches!(kind, Kind::User(_) | Kind::System(_));
        let mut untrusted = if is_prompt { self.untrusted.clone() } else { Vec::new() };
        // A span's marks are for all of its messages, and each takes its own.
        if untrusted.len() <= MOST_MARKS {
            untrusted.retain(|piece| kind.text().contains(piece.trim()));
        }
        (self.sink)(Item::Event(Event { uid, reply, untrusted, kind, ..self.stamp.clone() }));
    }

    fn skip(&mut self, reason: Reason, detail: String) {
        (self.sink)(Item::Skipped(Skipped { place: self.stamp.place.clone(), reason, detail }));
    }
}

fn identity(kind: &Kind) -> u64 {
    match kind {
        Kind::Call(call) => call_identity(call),
        other => digest(other),
    }
}

fn call_identity(call: &Call) -> u64 {
    if is_unique(&call.id) { hash(&call.id) } else { hash((&call.id, &call.tool, &call.args)) }
}

fn result_key(call: Key) -> Key {
    (hash(call), 1)
}

fn reply_name(id: u64) -> Arc<str> {
    format!("{id:016x}").into()
}
