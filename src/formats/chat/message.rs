//! One chat message, and the fields around it.

use crate::formats::json::Json;
use crate::formats::output::{Output, Parts, Unknown};
use crate::formats::voice::{self, Author};
use crate::formats::{blocks, responses};
use crate::trace::Kind;

pub(super) fn is_message(record: Json) -> bool {
    let roles = ["system", "developer", "user", "assistant", "tool", "function"];
    let says_something = record.any(&["content", "tool_calls", "function_call", "tool_call_id"]).exists();
    (roles.contains(&record.field("role")) && says_something) || responses::recognises(record)
}

/// Whether `record` gives the system prompt or the tools, and nothing else but the model.
pub(super) fn is_setup(record: Json) -> bool {
    (record.get("system").str().is_some() || record.get("tools").items().any(Json::is_object))
        && record.entries().all(|(key, _)| matches!(key, "system" | "tools" | "model"))
}

pub(in crate::formats) fn message(message: Json, parts: &mut Parts) {
    let content = message.get("content");
    match message.field("role") {
        "" if is_setup(message) => parts.extend(opening(message)),
        "" if message.has("type") => responses::item(message, parts),
        _ if !content.exists() && message.has("parts") => {
            parts.push(Err(Unknown::new("message content", "")))
        }
        "system" | "developer" => parts.push(Ok(Kind::System(blocks::text(content)))),
        "user" | "human" => blocks::user(content, Author::Human, parts),
        "assistant" => {
            blocks::assistant(content, parts);
            parts.extend(message.any(&["tool_calls", "function_call"]).one_or_many().map(call));
        }
        "tool" | "function" => {
            let text = blocks::text(content.or(message.get("error")));
            parts.push(Ok(blocks::result(message.get("tool_call_id"), text, blocks::flagged(message))));
        }
        role => parts.push(Err(Unknown::new("role", role))),
    }
}

fn call(call: Json) -> Result<Kind, Unknown> {
    let function = call.any(&["function", "custom"]);
    let body = if function.is_object() { function } else { call };
    let tool = function.str().unwrap_or(body.field("name"));
    blocks::call(call.get("id"), tool, body.any(&["arguments", "args", "input"]))
}

/// Takes the time and the model from a record that has them.
pub(super) fn stamp(record: Json, out: &mut Output) {
    let time = record.any(&["timestamp", "time", "created_at", "created", "startTime"]).time();
    out.stamp.time = time.or(out.stamp.time);
    out.stamp.model = record.get("model").name().or(out.stamp.model.take());
}

pub(super) fn session_id(record: Json) -> Json {
    record.any(&["session_id", "conversation_id"])
}

/// What a request says outside its list of messages.
pub(super) fn opening(request: Json) -> Parts {
    let system = request.any(&["system", "instructions"]);
    let system = system.exists().then(|| Kind::System(blocks::text(system)));
    let tools = blocks::tools(request.any(&["tools", "functions"]));
    let mut parts = system.into_iter().chain(tools).map(Ok).collect();
    if !request.has("messages") {
        voice::split(request.field("input"), Author::Human, &mut parts);
    }
    parts
}
