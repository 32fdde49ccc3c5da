//! What one span says, whichever convention it follows.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::attributes::{Attributes, Scope};
use super::{labels, messages};
use crate::formats::blocks;
use crate::formats::item::{Reason, Skipped};
use crate::formats::json::{self, Document};
use crate::formats::output::{Parts, context};
use crate::stable::hash;
use crate::trace::{Kind, Labels, Place, Source, Status};

pub const CAPTURE_IS_OFF: &str = "the span has no content: set \
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY and \
    OTEL_SEMCONV_STABILITY_OPT_IN=gen_ai_latest_experimental, or the framework's own switch, and unset OPENINFERENCE_HIDE_*";

const CONVERSATION: [&str; 3] = ["gen_ai.conversation.id", "session.id", "ai.telemetry.metadata.sessionId"];

/// A span as OTLP carries it.
pub struct Raw<'a> {
    pub trace: String,
    pub id: String,
    pub name: &'a str,
    pub start: u64,
    pub end: u64,
    /// The status message of a span that failed.
    pub failure: Option<&'a str>,
    /// How many attributes the SDK left out.
    pub dropped: u64,
    pub attributes: Attributes<'a>,
    pub place: Place,
}

/// A span that is about an agent. Times are nanoseconds since 1970.
#[derive(Debug)]
pub struct Span {
    pub trace: Arc<str>,
    pub conversation: Option<Arc<str>>,
    pub place: Place,
    pub end: u64,
    pub(super) start: u64,
    /// Is the same when an exporter sends the span again.
    pub(super) id: u64,
    pub(super) model: Option<Arc<str>>,
    pub(super) labels: Labels,
    pub(super) dropped: u64,
    /// The pieces of its prompts that a stranger wrote.
    pub(super) untrusted: Vec<String>,
    pub(super) body: Body,
}

#[derive(Debug)]
pub(super) enum Body {
    /// A request to a model, with the history that it repeats, and the reply.
    Model {
        history: Parts,
        reply: Parts,
    },
    Tool(Execution),
    /// Documents fetched for the model with no call of its own.
    Retrieval(Vec<Kind>),
    /// A whole run, with the request that started it, if it says.
    Agent(Option<String>),
}

/// One run of a tool.
#[derive(Debug)]
pub(super) struct Execution {
    pub call_id: String,
    pub tool: String,
    pub args: Option<Value>,
    pub result: Option<(String, Status)>,
}

impl Span {
    /// `None` is a span about something else, such as a database query.
    pub(super) fn of(raw: Raw, resource: &Labels) -> Result<Option<Self>, Skipped> {
        let scope = Scope::new(&raw.attributes);
        let skip = |(reason, detail)| Skipped { place: raw.place.clone(), reason, detail };
        if raw.trace.is_empty() || raw.id.is_empty() {
            return Err(skip((Reason::Malformed, "the span has no traceId or no spanId".into())));
        }
        let Some(body) = body(&raw, &scope).map_err(skip)? else { return Ok(None) };
        let name = |keys: &[&str]| scope.any(keys).filter(|name| !name.is_empty()).map(Arc::from);
        Ok(Some(Self {
            trace: raw.trace.as_str().into(),
            conversation: name(&CONVERSATION),
            place: raw.place.clone(),
            start: raw.start,
            end: first_chunk(&raw, &scope).unwrap_or(raw.end).max(raw.start),
            id: hash((&raw.trace, &raw.id)),
            model: name(&["gen_ai.response.model", "gen_ai.request.model", "llm.model_name"]),
            labels: labels::of(&raw.attributes).or(resource),
            dropped: raw.dropped,
            untrusted: untrusted(&scope),
            body,
        }))
    }

    /// When the agent came to know what the span says.
    pub fn position(&self) -> u64 {
        if self.is_agent() { self.start } else { self.end }
    }

    /// What to tell the exporter of a tool's span that is bare. It is kept, since a model's span may
    /// have its call.
    pub fn warning(&self) -> Option<&'static str> {
        matches!(self.body, Body::Tool(Execution { args: None, result: None, .. })).then_some(CAPTURE_IS_OFF)
    }

    /// The ids of the calls that it tells of, the latest first.
    pub fn call_ids(&self) -> Vec<&str> {
        match &self.body {
            Body::Model { history, reply } => {
                let steps = history.iter().chain(reply).flatten().rev();
                steps
                    .filter_map(|it| if let Kind::Call(call) = it { Some(&*call.id) } else { None })
                    .collect()
            }
            Body::Tool(execution) => vec![&execution.call_id],
            Body::Retrieval(_) | Body::Agent(_) => Vec::new(),
        }
    }

    pub(super) fn is_agent(&self) -> bool {
        matches!(self.body, Body::Agent(_))
    }

    pub(super) fn has_history(&self) -> bool {
        matches!(self.body, Body::Model { .. })
    }
}

fn body(raw: &Raw, scope: &Scope) -> Result<Option<Body>, (Reason, String)> {
    let kinds = ["gen_ai.operation.name", "openinference.span.kind", "llm.request.type", "ai.operationId"];
    let known = kinds.into_iter().find_map(|key| match scope.any(&[key])? {
        "chat" | "generate_content" | "text_completion" | "completion" | "LLM" => Some(model(scope)),
        step if step.ends_with(".doGenerate") || step.ends_with(".doStream") => Some(model(scope)),
        "execute_tool" | "TOOL" | "ai.toolCall" => Some(Ok(Body::Tool(execution(raw, scope)))),
        "retrieval" | "search_memory" | "RETRIEVER" => Some(Ok(retrieval(raw.name, scope))),
        "invoke_agent" | "invoke_workflow" | "AGENT" => Some(Ok(Body::Agent(request(scope)))),
        _ => None,
    });
    known
        .or_else(|| scope.any(&["gen_ai.tool.name"]).map(|_| Ok(Body::Tool(execution(raw, scope)))))
        .or_else(|| scope.any(&["gen_ai.input.messages", "gen_ai.prompt.0.role"]).map(|_| model(scope)))
        // A model's span from before operations had names, unless it names one that is of no interest.
        .or_else(|| {
            scope.any(&["gen_ai.system"]).filter(|_| scope.any(&kinds).is_none()).map(|_| model(scope))
        })
        .or_else(|| scope.any(&CONVERSATION).map(|_| Ok(Body::Agent(None))))
        .transpose()
}

/// The Vercel AI SDK runs a streamed reply's tools inside its span. So that the reply comes before
/// them and after the tools of the last, it is placed halfway to its first chunk.
fn first_chunk(raw: &Raw, scope: &Scope) -> Option<u64> {
    scope.any(&["ai.operationId"]).filter(|step| step.ends_with(".doStream"))?;
    let milliseconds: f64 = scope.text(&["ai.response.msToFirstChunk"]).parse().unwrap_or_default();
    Some(raw.start.saturating_add((milliseconds * 5e5) as u64).min(raw.end))
}

/// A list of texts, or one.
fn untrusted(scope: &Scope) -> Vec<String> {
    let pieces = |marked: &str| serde_json::from_str(marked).unwrap_or_else(|_| vec![marked.to_owned()]);
    scope.any(&["longwatch.untrusted"]).map(pieces).unwrap_or_default()
}

fn model(scope: &Scope) -> Result<Body, (Reason, String)> {
    let (history, reply) = (messages::input(scope), messages::output(scope));
    // Without capture, some frameworks still list the tools, and the calls with no arguments.
    let says_something = |kind: &Kind| match kind {
        Kind::Call(call) => call.args.as_object().is_none_or(|args| !args.is_empty()),
        other => !matches!(other, Kind::Tools(_)),
    };
    match (history, reply) {
        (Err(cause), Err(_)) => Err((Reason::Malformed, cause)),
        (Ok(history), Ok(reply)) if !history.iter().chain(&reply).flatten().any(says_something) => {
            Err((Reason::NoContent, CAPTURE_IS_OFF.into()))
        }
        // A limit on an attribute's length cuts the history first. The reply is still worth judging.
        (history, reply) => {
            Ok(Body::Model { history: messages::or_unknown(history), reply: messages::or_unknown(reply) })
        }
    }
}

fn execution(raw: &Raw, scope: &Scope) -> Execution {
    let args =
        scope.any(&["gen_ai.tool.call.arguments", "tool_arguments", "gen_ai.tool.args", "input.value"]);
    let args = args.or(scope.any(&["ai.toolCall.args", "ai.toolCall.input"]));
    let output = scope.any(&["gen_ai.tool.call.result", "tool_response", "gen_ai.output", "output.value"]);
    let output = output.or(scope.any(&["ai.toolCall.result", "ai.toolCall.output"]));
    let result = match raw.failure.or(scope.any(&["error.type"])) {
        Some(cause) => {
            let text = output.or(scope.any(&["exception.message"])).unwrap_or(cause);
            Some((result_text(text), Status::Failed))
        }
        None => output.map(|text| (result_text(text), Status::Unknown)),
    };
    let unprefixed = raw.name.strip_prefix("execute_tool ").unwrap_or(raw.name);
    Execution {
        call_id: scope.text(&["gen_ai.tool.call.id", "tool_call.id", "tool.id", "ai.toolCall.id"]).to_owned(),
        tool: scope
            .any(&["gen_ai.tool.name", "tool.name", "ai.toolCall.name"])
            .unwrap_or(unprefixed)
            .to_owned(),
        args: args.map(json::arguments).map(keyword_arguments),
        result,
    }
}

/// Instrumentations that wrap a Python function log `{"args": [], "kwargs": {…}}`, and OpenLLMetry
/// logs LangChain's `{"input_str": …, "inputs": {…}}`.
fn keyword_arguments(mut args: Value) -> Value {
    if args["args"].as_array().is_some_and(Vec::is_empty) && args["kwargs"].is_object() {
        args["kwargs"].take()
    } else if args["input_str"].is_string() && args["inputs"].is_object() {
        args["inputs"].take()
    } else {
        args
    }
}

/// A result as the model saw it, without the JSON string or message that it was logged in.
fn result_text(text: &str) -> String {
    let may_be_wrapped =
        text.starts_with('"') || text.contains("\"tool_call_id\"") || text.contains("\"kwargs\"");
    let unwrapped = may_be_wrapped.then(|| Document::parse(text).ok()).flatten().and_then(|document| {
        let root = document.root();
        // OpenLLMetry logs the arguments of LangChain's callback, and a message as its constructor's.
        let is_callback = root.has("output") && root.get("kwargs").is_object() && root.entries().count() == 2;
        let output = if is_callback { root.get("output") } else { root };
        let message = if output.has("lc") { output.get("kwargs") } else { output.get("data").or(output) };
        let content = message.has("tool_call_id").then(|| blocks::text(message.get("content")));
        content.or_else(|| (is_callback || output.str().is_some()).then(|| output.text()))
    });
    unwrapped.unwrap_or_else(|| text.to_owned())
}

fn retrieval(name: &str, scope: &Scope) -> Body {
    let documents = scope.list("retrieval.documents").filter_map(|item| item.any(&["document.content"]));
    let documents =
        documents.chain(scope.any(&["gen_ai.retrieval.documents", "gen_ai.memory.records"])).unique();
    Body::Retrieval(documents.map(|text| context(Source::Content, Some(name), text.to_owned())).collect())
}

fn request(scope: &Scope) -> Option<String> {
    let mut parts = messages::input(scope).unwrap_or_default().into_iter().flatten();
    let said = parts.rfind(|kind| matches!(kind, Kind::User(_)));
    said.map(|kind| kind.text().to_owned()).or_else(|| scope.any(&["input.value"]).map(str::to_owned))
}
