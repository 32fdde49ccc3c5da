//! One chat message, and the fields around it.

use std::borrow::Cow;

use super::{bedrock, contents, vercel};
use crate::formats::json::Json;
use crate::formats::output::{Output, Parts, Unknown};
use crate::formats::voice::{self, Author};
use crate::formats::{blocks, responses, unread};
use crate::trace::{Kind, Source};

/// The fields of a message that are read, or that describe tools.
const FIELDS: [&str; 6] = ["content", "function_call", "parts", "toolInvocations", "tool_calls", "tools"];

pub(super) fn is_message(record: Json) -> bool {
    let roles = ["system", "developer", "user", "assistant", "model", "tool", "function"];
    let says_something =
        record.any(&["content", "parts", "tool_calls", "function_call", "tool_call_id"]).exists();
    (says_something && roles.contains(&&*role(record))) || responses::recognises(record)
}

/// In lower case. Gemini's API takes parts with no role as the user's.
fn role(message: Json<'_>) -> Cow<'_, str> {
    match message.field("role") {
        "" if message.get("parts").is_array() && message.entries().count() == 1 => "user".into(),
        role if role.bytes().any(|byte| byte.is_ascii_uppercase()) => role.to_ascii_lowercase().into(),
        role => role.into(),
    }
}

/// Whether `record` gives the system prompt or the tools, and nothing else but the model.
pub(super) fn is_setup(record: Json) -> bool {
    (record.get("system").str().is_some() || record.get("tools").items().any(Json::is_object))
        && record.entries().all(|(key, _)| matches!(key, "system" | "tools" | "model"))
}

pub(in crate::formats) fn message(message: Json, parts: &mut Parts) {
    // Where a message has both, its parts say more, and its content repeats their words.
    let listed = message.get("parts");
    let content = if listed.items().next().is_some() { listed } else { message.get("content") };
    match &*role(message) {
        "" if is_setup(message) => return parts.extend(opening(message)),
        "" if message.has("type") => return responses::item(message, parts),
        "system" | "developer" => parts.push(Ok(Kind::System(blocks::text(content)))),
        "user" | "human" => {
            // Gemini's clients put what a tool gave beside its response, in the same turn.
            let is_of_tools = content.items().any(|part| contents::answer(part).exists());
            let author = if is_of_tools { Author::Other(Source::Content) } else { Author::Human };
            for block in content.one_or_many() {
                if !step(block, parts) {
                    blocks::user(words(block), author, parts);
                }
            }
        }
        "assistant" | "model" => {
            reply(content, parts);
            parts.extend(message.any(&["tool_calls", "function_call"]).one_or_many().map(call));
            let invocations = message.get("toolInvocations").items().filter(|_| !listed.exists());
            invocations.for_each(|call| vercel::invocation(call, "", parts));
        }
        "tool" | "function" if !message.has("tool_call_id") && content.items().any(is_answer) => {
            for block in content.items() {
                if !step(block, parts) {
                    blocks::user(block, Author::Other(Source::Content), parts);
                }
            }
        }
        "tool" | "function" => {
            let text = blocks::text(content.or(message.get("error")));
            let result = blocks::result(message.get("tool_call_id"), text, blocks::flagged(message));
            // Its other fields may well describe its call.
            return parts.push(Ok(result));
        }
        _ => return parts.push(Err(unread::unknown("role", message.field("role"), message))),
    }
    unread::fields(message, &FIELDS, parts);
}

/// Reads a block that only one of the APIs has, and says whether it is one.
fn step(block: Json, parts: &mut Parts) -> bool {
    match block.field("type") {
        _ if !block.is_object() => false,
        "" => bedrock::block(block, parts) || contents::part(block, parts),
        _ => vercel::part(block, parts),
    }
}

/// The words of a block that has no type, or else the block.
fn words(block: Json<'_>) -> Json<'_> {
    if block.has("type") || unread::holds_steps(block) {
        block
    } else {
        block.get("text").or(bedrock::unwrapped(block))
    }
}

/// Whether `block` names the call that it answers, in a message that does not.
fn is_answer(block: Json) -> bool {
    matches!(block.field("type"), "tool-result" | "tool-error" | "tool-approval-response")
        || block.has("toolResult")
        || contents::answer(block).exists()
}

/// Where a message marks its steps, each one's results come after all of its calls.
fn reply(content: Json, parts: &mut Parts) {
    let is_start = |block: Json| block.field("type") == vercel::STEP_START;
    let (is_stepped, mut results) = (content.items().any(is_start), Parts::new());
    for block in content.one_or_many() {
        if is_start(block) {
            parts.append(&mut results);
        }
        let before = parts.len();
        if !step(block, parts) {
            blocks::assistant(words(block), parts);
        } else if is_stepped && parts.len() > before {
            results.extend(parts.pop_if(|last| matches!(last, Ok(Kind::Result(_)))));
        }
    }
    parts.append(&mut results);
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
    out.stamp.model = record.any(&["model", "modelId", "modelVersion"]).name().or(out.stamp.model.take());
}

pub(super) fn session_id(record: Json) -> Json {
    record.any(&["session_id", "conversation_id"])
}

/// What a request says outside its list of messages.
pub(super) fn opening(request: Json) -> Parts {
    // Gemini's SDKs take both in a `config`.
    let setting = |keys: &[&str]| request.any(keys).or(request.get("config").any(keys));
    let system =
        request.any(&["system", "instructions"]).or(setting(&["systemInstruction", "system_instruction"]));
    let is_typed = system.items().next().is_none_or(|block| !block.is_object() || block.has("type"));
    let system = system.exists().then(|| {
        Kind::System(if is_typed {
            blocks::text(system.get("parts").or(system))
        } else {
            bedrock::text(system)
        })
    });
    let tools = setting(&["tools"]).or(request.get("functions")).or(request.at(&["toolConfig", "tools"]));
    let tools = blocks::tools(tools);
    let mut parts = system.into_iter().chain(tools).map(Ok).collect();
    if !request.any(&["messages", "contents"]).exists() {
        voice::split(request.field("input"), Author::Human, &mut parts);
    }
    parts
}
