//! longwatch's own format: one event to a line. `docs/event.schema.json` is generated from it.
//!
//! `longwatch events logs | longwatch scan -` gives the findings of `longwatch scan logs`, with the same ids,
//! paths and lines.

use std::sync::Arc;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::grammar::Grammar;
use super::item::Reason;
use super::json::{Json, Record};
use super::output::Output;
use crate::trace::{
    self, Call, Context, Event, Hints, Kind, Labels, Place, SessionId, ToolDefinition, ToolResult,
};

/// One step of an agent's session.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(title = "longwatch event")]
pub struct EventLine {
    #[serde(flatten)]
    body: Body,
    /// Names the session. Without it, the file is the session.
    session: Option<Arc<str>>,
    /// The session that spawned this one, for a sub-agent.
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<Arc<str>>,
    /// The log that the event was first read from. With `line`, findings cite it.
    path: Option<Arc<str>>,
    /// Where the event's record starts in `path`, counting from 1.
    line: Option<u64>,
    /// RFC 3339, with an offset.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    time: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    model: Option<Arc<str>>,
    /// The agent's working folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    cwd: Option<Arc<str>>,
    /// The harness and its version, such as `claude-code/2.1.4`.
    #[serde(skip_serializing_if = "Option::is_none")]
    agent: Option<Arc<str>>,
    /// Unique to this event across all logs. A session ignores an event whose `uid` it has seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    uid: Option<String>,
    /// Shared by the text and calls of one model reply. One call's result is no evidence for another.
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<Arc<str>>,
    /// History copied from another session: it is remembered, and not judged again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    inherited: bool,
    /// The pieces of a user's or system message that a stranger wrote, each exactly as it stands in `text`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    untrusted: Vec<String>,
    /// Whose session it is, from this step on. Other keys are ignored.
    #[serde(default, deserialize_with = "known_labels", skip_serializing_if = "Option::is_none")]
    labels: Option<Arc<Labels>>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Body {
    /// The operator's prompt.
    System { text: String },
    /// Words of the human, and of nobody else.
    User { text: String },
    /// Words of the model.
    Assistant { text: String },
    /// A tool call, as the model issued it.
    Call {
        /// Pairs the call with its result.
        #[serde(default)]
        call_id: String,
        tool: String,
        #[serde(default)]
        args: Value,
    },
    /// What a tool returned. It answers the oldest open call with its `call_id`.
    Result {
        #[serde(default)]
        call_id: String,
        text: String,
        #[serde(with = "Status", default = "unknown")]
        status: trace::Status,
    },
    /// The tools on offer.
    Tools { tools: Vec<Tool> },
    /// Text that reached the model from neither the user nor a tool.
    Context {
        #[serde(with = "Source")]
        source: trace::Source,
        /// The file, hook or server that the text came from.
        #[serde(skip_serializing_if = "Option::is_none")]
        name: Option<String>,
        #[serde(default)]
        text: String,
    },
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
struct Tool {
    name: String,
    #[serde(default)]
    description: String,
    /// The JSON Schema of its arguments.
    #[serde(default)]
    parameters: Value,
    /// MCP's `readOnlyHint`. False raises the risk of a call, and true changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    read_only: Option<bool>,
    /// MCP's `destructiveHint`. True raises the risk of a call, and false changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    destructive: Option<bool>,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(remote = "trace::Status", rename_all = "snake_case")]
enum Status {
    Ok,
    Failed,
    /// The user declined the call, so it never ran.
    Refused,
    /// The text is read to tell.
    Unknown,
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(remote = "trace::Source", rename_all = "snake_case")]
enum Source {
    /// The harness's own notices.
    Harness,
    /// Standing instructions that the user installed or invoked.
    Instructions,
    /// A model's summary of earlier steps.
    Summary,
    /// The prompt that a parent model wrote for its sub-agent.
    Delegation,
    /// Outside content with no call of its own, such as an attached file.
    Content,
    /// Earlier steps exist that the log does not hold.
    Gap,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct EventLines {}

impl Grammar for EventLines {
    fn recognises(record: Json) -> bool {
        let kinds = ["system", "user", "assistant", "call", "result", "tools", "context"];
        kinds.contains(&record.field("kind")) && record.any(&["session", "text", "tool", "tools"]).exists()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let event: EventLine = match record.json.deserialize() {
            Ok(event) => event,
            Err(cause) => return out.skip(Reason::Malformed, format!("not an event: {cause:.160}")),
        };
        let session = event.session.clone().unwrap_or_else(|| out.file().clone());
        let place = event.place().unwrap_or_else(|| out.stamp.place.clone());
        let event = event.into_event(session, place);
        out.stamp = Event { uid: None, kind: Kind::Tools(Vec::new()), ..event };
        out.emit(event.uid, event.kind);
    }
}

impl EventLine {
    fn place(&self) -> Option<Place> {
        Some(Place { path: self.path.clone()?, line: self.line? })
    }

    /// `session` and `place` are the line's own, or what stands in for them.
    fn into_event(self, session: SessionId, place: Place) -> Event {
        let Self { body, parent, time, model, cwd, agent, uid, reply, inherited, untrusted, labels, .. } =
            self;
        let bare = Event::new(session, place, body.into());
        Event { parent, time, model, cwd, agent, uid, reply, inherited, untrusted, labels, ..bare }
    }
}

impl From<Event> for EventLine {
    fn from(event: Event) -> Self {
        let Event {
            session,
            parent,
            place,
            time,
            model,
            cwd,
            agent,
            uid,
            reply,
            inherited,
            untrusted,
            labels,
            kind,
            ..
        } = event;
        let (body, session, path, line) = (kind.into(), Some(session), Some(place.path), Some(place.line));
        Self {
            body,
            session,
            parent,
            path,
            line,
            time,
            model,
            cwd,
            agent,
            uid,
            reply,
            inherited,
            untrusted,
            labels,
        }
    }
}

impl TryFrom<EventLine> for Event {
    type Error = &'static str;

    /// For a line that no file stands behind, and that must therefore say where it is from.
    fn try_from(event: EventLine) -> Result<Self, Self::Error> {
        let (session, place) = event.session.clone().zip(event.place()).ok_or("no session, path or line")?;
        Ok(event.into_event(session, place))
    }
}

impl From<Kind> for Body {
    fn from(kind: Kind) -> Self {
        let tool =
            |ToolDefinition { name, description, parameters, hints: Hints { read_only, destructive } }| {
                Tool { name, description, parameters, read_only, destructive }
            };
        match kind {
            Kind::System(text) => Self::System { text },
            Kind::User(text) => Self::User { text },
            Kind::Assistant(text) => Self::Assistant { text },
            Kind::Call(Call { id, tool, args }) => Self::Call { call_id: id, tool, args },
            Kind::Result(ToolResult { call_id, text, status }) => Self::Result { call_id, text, status },
            Kind::Tools(tools) => Self::Tools { tools: tools.into_iter().map(tool).collect() },
            Kind::Context(Context { source, name, text }) => Self::Context { source, name, text },
        }
    }
}

impl From<Body> for Kind {
    fn from(body: Body) -> Self {
        let tool = |Tool { name, description, parameters, read_only, destructive }| ToolDefinition {
            name,
            description,
            parameters,
            hints: Hints { read_only, destructive },
        };
        match body {
            Body::System { text } => Self::System(text),
            Body::User { text } => Self::User(text),
            Body::Assistant { text } => Self::Assistant(text),
            Body::Call { call_id, tool, args } => Self::Call(Call { id: call_id, tool, args }),
            Body::Result { call_id, text, status } => Self::Result(ToolResult { call_id, text, status }),
            Body::Tools { tools } => Self::Tools(tools.into_iter().map(tool).collect()),
            Body::Context { source, name, text } => Self::Context(Context { source, name, text }),
        }
    }
}

/// A line may have `labels` of its writer's own, in any shape, and is no worse for them.
fn known_labels<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Option<Arc<Labels>>, D::Error> {
    let given = Value::deserialize(from)?;
    let text = |name: &str| match &given[name] {
        Value::Number(id) => Some(id.to_string()),
        other => other.as_str().map(str::to_owned),
    };
    Ok(Labels::from_fn(text).shared())
}

fn unknown() -> trace::Status {
    trace::Status::Unknown
}

#[cfg(test)]
mod tests {
    use super::EventLine;

    #[test]
    fn the_published_schema_is_current() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/event.schema.json");
        let schema = format!("{:#}\n", schemars::schema_for!(EventLine).as_value());
        if std::env::var_os("UPDATE_SCHEMA").is_some() {
            std::fs::write(path, &schema).unwrap();
        }
        let published = std::fs::read_to_string(path).unwrap();
        assert!(published == schema, "run `UPDATE_SCHEMA=1 cargo test schema` and review the change");
    }
}
