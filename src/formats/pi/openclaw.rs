//! What OpenClaw adds to pi's messages.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::formats::blocks;
use crate::formats::json::{Document, Json};
use crate::formats::output::Parts;
use crate::formats::recent::Recent;
use crate::formats::voice::{self, Author};
use crate::trace::{Kind, Source, Status};

/// The type of the message that tells of a call which another call made.
pub const NESTED_CALL: &str = "openclaw.nested-tool.v1";

/// Between these, OpenClaw puts the mail or the webhook's body that started a session.
const OUTSIDE: [&str; 2] = ["<<<EXTERNAL_UNTRUSTED_CONTENT", "<<<END_EXTERNAL_UNTRUSTED_CONTENT"];

/// The open calls to `tool_call`, through which the model reaches most tools. Each is read as a call
/// to the tool that it names.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dispatches(Recent<()>);

impl Dispatches {
    pub fn unwrap_call(&mut self, kind: &mut Kind) {
        if let Kind::Call(call) = kind
            && call.tool == "tool_call"
            && let Some(tool) = call.args["id"].as_str().and_then(|id| id.rsplit(':').next())
            && !tool.is_empty()
        {
            call.tool = tool.to_owned();
            let args = call.args.get_mut("args").map(Value::take);
            call.args = args.unwrap_or_else(|| Value::Object(Default::default()));
            self.0.insert(&call.id, ());
        }
    }

    /// The named tool's own result, if `message` answers a call to `tool_call`.
    pub fn outcome(&mut self, message: Json) -> Option<(String, Status)> {
        self.0.remove(message.field("toolCallId"))?;
        let (is_error, details) = (message.get("isError").is_true(), message.get("details"));
        if let Some(reason) = refusal(details) {
            return Some((reason.to_owned(), Status::Refused));
        }
        let shown = Document::parse(&blocks::text(message.get("content"))).ok()?;
        let result = shown.root().get("result");
        let text = blocks::text(result.get("content").or(result));
        result.exists().then(|| (text, status(is_error, result.get("details"))))
    }

    /// Reads a call that a script made, which is logged once it has ended.
    pub fn nested_call(&self, call: Json, parts: &mut Parts) {
        if self.0.get(call.field("parentToolCallId")).is_some() {
            return;
        }
        let (id, result) = (call.get("toolCallId"), call.get("result"));
        let (text, status) = match refusal(result.get("details")) {
            Some(reason) => (reason.to_owned(), Status::Refused),
            None => (
                blocks::text(result.get("content")),
                status(call.get("isError").is_true(), result.get("details")),
            ),
        };
        parts.push(blocks::call(id, call.field("toolName"), call.get("input")));
        parts.push(Ok(blocks::result(id, text, status)));
    }
}

/// A command that fails is a call that succeeded, with the exit code in its details.
pub fn status(is_error: bool, details: Json) -> Status {
    if is_error && details.field("status") == "blocked" && details.has("deniedReason") {
        Status::Refused
    } else if is_error || details.get("exitCode").integer().is_some_and(|code| code != 0) {
        Status::Failed
    } else {
        Status::Ok
    }
}

/// Reads a message with the role `user`, which another session or OpenClaw itself may have sent.
pub fn prompt(message: Json, by_session: Author, parts: &mut Parts) {
    let author = match message.get("provenance").field("kind") {
        "" | "external_user" => by_session,
        "inter_session" if by_session != Author::Human => by_session,
        _ => Author::Other(Source::Content),
    };
    for block in message.get("content").one_or_many() {
        match block.get("text").or(block).str().and_then(around_outside_text) {
            Some([before, outside, after]) => {
                voice::split(before, author, parts);
                Author::Other(Source::Content).says(outside, parts);
                voice::split(after, author, parts);
            }
            None => blocks::user(block, author, parts),
        }
    }
}

/// The outside text may forge its end, so the last one counts.
fn around_outside_text(text: &str) -> Option<[&str; 3]> {
    let (before, rest) = text.split_at(text.find(OUTSIDE[0])?);
    let end = rest.rfind(OUTSIDE[1]).and_then(|last| Some(last + rest[last..].find('\n')?));
    let (outside, after) = rest.split_at(end.unwrap_or(rest.len()));
    Some([before, outside, after])
}

/// The reason that a plugin gave for stopping a call which another call made.
fn refusal(details: Json<'_>) -> Option<&str> {
    let (tool, reason) = details.field("error").strip_prefix("Tool \"")?.split_once('"')?;
    reason.strip_prefix(" was blocked before execution: ").filter(|_| !tool.is_empty())
}
