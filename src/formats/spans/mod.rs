//! OpenTelemetry spans, in the GenAI and OpenInference conventions and the Vercel AI SDK's.
//!
//! [`wire`] decodes OTLP, [`span`] finds what a span says, and [`Sessions`] puts spans in order and
//! keeps only what each adds to its session. Files and the daemon's receiver share all three.
//!
//! | `gen_ai.operation.name` | `openinference.span.kind` | gives |
//! |---|---|---|
//! | `chat`, `generate_content`, `text_completion` | `LLM` | system prompt, tools, new history, and reply |
//! | `execute_tool` | `TOOL` | the result, and the call if no model's span had it |
//! | `retrieval`, `search_memory` | `RETRIEVER` | the documents or records, as outside content |
//! | `invoke_agent`, `invoke_workflow` | `AGENT` | the user's request, if there is no model's span |
//!
//! The Vercel AI SDK's `ai.*.doGenerate` and `ai.*.doStream` are a model's spans, and `ai.toolCall` is a
//! tool's. With `streamText` a tool's span ends before its model's, so they must be exported in batches.
//! Other spans are ignored, and to `scan` a file of nothing else holds no trace.
//!
//! - Spans are judged in the order in which they ended. A step counts once, however many spans repeat it, and
//!   so does a span that is sent again.
//! - A session's name is fixed when its trace's first span is judged, so the id belongs on every span.
//! - A sub-agent shares its parent's session. A conversation that starts while a call of the same trace is
//!   running has a model's prompt. Any other has the user's, even if an instruction was planted in it.
//! - A tool's span with neither arguments nor a result is `no_content` only if no model's span had its call.
//! - A result that a tool's span lacks is taken from the history of the next model's span. Failing that, the
//!   call is judged, stays pending, and is counted as `no_content`.
//! - OpenInference leaves content out where an `OPENINFERENCE_HIDE_*` variable is set. Each of its messages
//!   takes several attributes, so a long history passes the SDK's limit on their count.
//!
//! Checked against Pydantic AI 2.82.0, OpenInference's instrumentation 2.6.0 of the OpenAI Agents SDK, and
//! traces of the Vercel AI SDK 6, OpenLLMetry, LangChain and smolagents.

mod attributes;
mod labels;
mod messages;
mod session;
mod size;
mod span;
mod wire;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::session::Session;
pub use self::span::Span;
pub use self::wire::Encoding;
use super::grammar::Grammar;
use super::item::Item;
use super::json::{Json, Record};
use super::output::{Output, Unknown};
use crate::trace::{Labels, SessionId};

/// How many interleaved sessions of one file are sure to be followed at once.
const MAX_SESSIONS: usize = 512;
const MAX_TRACES: usize = 2 * MAX_SESSIONS;

/// What is remembered of the spans read so far: names and hashes, and no text.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sessions {
    pub by_name: BTreeMap<SessionId, Session>,
    /// The session of each trace, and when the trace's latest span ended.
    pub traces: BTreeMap<Arc<str>, (SessionId, u64)>,
}

/// What the line of a span's events is.
#[derive(Clone, Copy, PartialEq)]
pub enum Lines {
    /// The span's own, in its file.
    Given,
    /// The span's ordinal in its session.
    Counted,
}

/// A file of OTLP JSON: one export request to a record, or a list of them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Otlp {
    sessions: Sessions,
}

impl Sessions {
    /// Reads spans that arrived together, in the order in which they happened.
    pub fn read(&mut self, mut spans: Vec<Span>, lines: Lines, sink: &mut dyn FnMut(Item)) {
        share_conversations(&mut spans.iter_mut().collect_vec());
        let with_history: HashSet<_> =
            spans.iter().filter(|span| span.has_history()).map(|span| span.trace.clone()).collect();
        spans.retain(|span| !(span.is_agent() && with_history.contains(&span.trace)));
        spans.sort_by_key(Span::position);
        for mut span in spans {
            let proposed = span.conversation.as_ref().unwrap_or(&span.trace);
            let (name, end) = self.traces.entry(span.trace.clone()).or_insert((proposed.clone(), 0));
            *end = span.end.max(*end);
            let session = self.by_name.entry(name.clone()).or_default();
            if lines == Lines::Counted {
                span.place.line = session.spans() as u64 + 1;
            }
            session.read(name, span, sink);
        }
    }

    /// Forgets the stalest half of a full table. A history that is then read again has the same `uid`s.
    fn trim(&mut self) {
        keep_latest(&mut self.by_name, MAX_SESSIONS, Session::latest);
        keep_latest(&mut self.traces, MAX_TRACES, |(_, end)| *end);
    }
}

/// Gives all spans of a trace the conversation that its outermost one names, and the labels that they
/// lack. Often only that one has either.
pub fn share_conversations(spans: &mut [&mut Span]) {
    let (mut labels, mut named) = (HashMap::<_, Labels>::new(), HashMap::new());
    for span in spans.iter().sorted_by_key(|span| span.end) {
        let shared = labels.entry(span.trace.clone()).or_default();
        *shared = span.labels.or(shared);
        named.extend(span.conversation.clone().map(|conversation| (span.trace.clone(), conversation)));
    }
    for span in spans {
        span.labels = span.labels.or(&labels[&span.trace]);
        span.conversation = named.get(&span.trace).cloned();
    }
}

impl Grammar for Otlp {
    fn recognises(record: Json) -> bool {
        record.get("resourceSpans").is_array()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        self.read_together(std::iter::once(record), out);
    }

    fn read_list(&mut self, list: Record, out: &mut Output) {
        self.read_together(list.elements(&[]), out);
    }
}

impl Otlp {
    fn read_together<'a>(&mut self, requests: impl Iterator<Item = Record<'a>>, out: &mut Output) {
        let mut spans = Vec::new();
        for request in requests {
            out.move_to(request.line);
            if !Self::recognises(request.json) {
                out.unknown(Unknown::new("list of resourceSpans", ""));
            }
            for span in wire::from_record(request, &out.stamp.place.path.clone()) {
                match span {
                    Ok(span) => spans.push(span),
                    Err(skipped) => out.pass(Item::Skipped(skipped)),
                }
            }
        }
        self.sessions.read(spans, Lines::Given, &mut |item| out.pass(item));
        self.sessions.trim();
    }
}

fn keep_latest<T>(table: &mut BTreeMap<Arc<str>, T>, most: usize, time: impl Fn(&T) -> u64) {
    if table.len() > 2 * most {
        let rows = std::mem::take(table).into_iter();
        *table = rows.k_largest_by_key(most, |(name, row)| (time(row), name.clone())).collect();
    }
}
