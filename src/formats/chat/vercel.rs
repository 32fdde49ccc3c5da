//! The parts of the Vercel AI SDK's messages: those for the model, and those for the screen.

use crate::formats::blocks;
use crate::formats::json::Json;
use crate::formats::output::Parts;
use crate::trace::{Kind, Status};

/// Opens each of the model's replies, of which a message for the screen holds many.
pub const STEP_START: &str = "step-start";

const OPAQUE: [&str; 9] = [
    STEP_START,
    "file",
    "reasoning-file",
    "redacted-reasoning",
    "source",
    "source-document",
    "source-url",
    "tool-approval-request",
    "tool-approval-response",
];

/// Reads `part` if it is of this SDK and more than words, and says whether it is.
pub fn part(part: Json, parts: &mut Parts) -> bool {
    let (id, name) = (part.get("toolCallId"), part.field("toolName"));
    match part.field("type") {
        kind if OPAQUE.contains(&kind) || kind.starts_with("data-") => {}
        "tool-invocation" => invocation(part.get("toolInvocation"), "", parts),
        "dynamic-tool" => invocation(part, "", parts),
        kind if let Some(tool) = kind.strip_prefix("tool-").filter(|_| part.has("state")) => {
            invocation(part, tool, parts);
        }
        "tool-call" => parts.push(blocks::call(id, name, part.any(&["input", "args"]))),
        "tool-result" => parts.push(Ok(result(part))),
        "tool-error" => parts.push(Ok(blocks::result(id, part.get("error").text(), Status::Failed))),
        _ => return false,
    }
    true
}

/// A call as the screen shows it, with its result once it has one. Its type may name its `tool`.
pub fn invocation(call: Json, tool: &str, parts: &mut Parts) {
    let (id, state) = (call.get("toolCallId"), call.field("state"));
    if matches!(state, "input-streaming" | "partial-call") {
        return;
    }
    parts.push(blocks::call(id, call.get("toolName").str().unwrap_or(tool), call.any(&["input", "args"])));
    let (said, status) = match state {
        "output-available" | "result" => (call.any(&["output", "result"]), Status::Unknown),
        "output-error" => (call.get("errorText"), Status::Failed),
        "output-denied" => (call.at(&["approval", "reason"]), Status::Refused),
        _ => return,
    };
    parts.push(Ok(blocks::result(id, blocks::text(said), status)));
}

fn result(part: Json) -> Kind {
    let output = part.any(&["output", "result"]);
    let value = if part.has("output") { output.get("value") } else { Json::default() };
    let (text, status) = match output.field("type") {
        "execution-denied" if part.has("output") => (output.get("reason").text(), Status::Refused),
        "error-text" | "error-json" if value.exists() => (value.text(), Status::Failed),
        "text" | "json" if value.exists() => (value.text(), Status::Unknown),
        "content" if value.exists() => {
            let texts: Vec<_> = value.items().filter_map(|block| block.get("text").str()).collect();
            (texts.join("\n"), Status::Unknown)
        }
        _ => (blocks::text(output), blocks::flagged(part)),
    };
    blocks::result(part.get("toolCallId"), text, status)
}
