//! The messages of a model's span: JSON in one attribute (GenAI, the Vercel AI SDK), or a list flattened into many
//! (OpenInference, and GenAI before version 1.37).

use super::attributes::Scope;
use crate::formats::json::{self, Document, Json};
use crate::formats::output::{Parts, Unknown, context};
use crate::formats::voice::{self, Author};
use crate::formats::{blocks, chat, unread};
use crate::trace::{Call, Kind, Source, Status, ToolResult};

/// The name of the context that stands for a result with no id.
pub const OBSERVATION: &str = "observation";

/// What the model was given: its instructions, its tools and the history.
pub fn input(scope: &Scope) -> Result<Parts, String> {
    let mut parts = Parts::new();
    if let Some(text) = scope.any(&["gen_ai.system_instructions"]) {
        let parsed = Document::parse(text).ok();
        let texts = parsed.as_ref().map(|list| list.root().one_or_many().filter_map(words).collect());
        texts.unwrap_or(vec![text]).into_iter().for_each(|text| says("system", text, &mut parts));
    }
    parts.extend(tools(scope).map(Ok));
    let key = scope.any(&["ai.prompt.messages"]).map_or("gen_ai.input.messages", |_| "ai.prompt.messages");
    if let Some(list) = parsed(scope, key)? {
        list.root().one_or_many().for_each(|message| structured(message, "user", &mut parts));
    } else {
        let list = scope.list("llm.input_messages").chain(scope.list("gen_ai.prompt"));
        list.for_each(|message| flattened(&message, "user", &mut parts));
    }
    Ok(parts)
}

/// What the model answered.
pub fn output(scope: &Scope) -> Result<Parts, String> {
    let mut parts = Parts::new();
    if let Some(list) = parsed(scope, "gen_ai.output.messages")? {
        list.root().one_or_many().for_each(|message| structured(message, "assistant", &mut parts));
    } else if scope.any(&["ai.response.text", "ai.response.object", "ai.response.toolCalls"]).is_some() {
        says("assistant", scope.text(&["ai.response.text", "ai.response.object"]), &mut parts);
        let calls = parsed(scope, "ai.response.toolCalls")?;
        for call in calls.iter().flat_map(|list| list.root().items()) {
            parts.push(blocks::call(
                call.get("toolCallId"),
                call.field("toolName"),
                call.any(&["input", "args"]),
            ));
        }
    } else {
        let list = scope.list("llm.output_messages").chain(scope.list("gen_ai.completion"));
        list.for_each(|message| flattened(&message, "assistant", &mut parts));
    }
    Ok(parts)
}

/// Turns a failure to read a list of messages into a part, so that it is reported in its place.
pub fn or_unknown(parts: Result<Parts, String>) -> Parts {
    parts.unwrap_or_else(|cause| vec![Err(Unknown::because(cause))])
}

fn parsed(scope: &Scope, key: &str) -> Result<Option<Document>, String> {
    let explain = |cause| format!("{key} is not JSON ({cause}): is OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT set?");
    scope.any(&[key]).map(Document::parse).transpose().map_err(explain)
}

fn tools(scope: &Scope) -> Option<Kind> {
    let each = scope.list("llm.tools").filter_map(|item| item.any(&["tool.json_schema"]));
    // The Vercel AI SDK sends a list of strings, each of them JSON.
    let encoded: Vec<String> = serde_json::from_str(scope.text(&["ai.prompt.tools"])).unwrap_or_default();
    let lists = scope.any(&["gen_ai.tool.definitions"]).into_iter().chain(each);
    let lists = lists.map(|text| -> &str { text }).chain(encoded.iter().map(String::as_str));
    let mut all = Vec::new();
    for list in lists.filter_map(|text| Document::parse(text).ok()) {
        if let Some(Kind::Tools(tools)) = blocks::tools(list.root()) {
            all.extend(tools);
        }
    }
    (!all.is_empty()).then_some(Kind::Tools(all))
}

fn structured(message: Json, usual_role: &str, parts: &mut Parts) {
    if !message.has("parts") {
        return apart(parts, |own| chat::message(message, own));
    }
    let role = message.get("role").str().unwrap_or(usual_role);
    for part in message.get("parts").items() {
        let id = part.get("id");
        match part.field("type") {
            "text" => says(role, words(part).unwrap_or_default(), parts),
            "tool_call" | "server_tool_call" => {
                parts.push(blocks::call(
                    id,
                    part.field("name"),
                    part.any(&["arguments", "server_tool_call"]),
                ));
            }
            "tool_call_response" | "server_tool_call_response" => {
                let keys = ["response", "result", "server_tool_call_response"];
                // Null is a result that was captured. One that was not has no key.
                if part.entries().any(|(key, _)| keys.contains(&key)) {
                    parts.push(Ok(blocks::result(id, blocks::text(part.any(&keys)), Status::Unknown)));
                }
            }
            "compaction" => Author::Other(Source::Summary).says(part.field("content"), parts),
            "reasoning" | "thinking" | "blob" | "file" | "uri" | "binary" => {}
            kind if kind.ends_with("-url") => {}
            kind => parts.push(Err(unread::unknown("message part type", kind, part))),
        }
    }
}

fn flattened(message: &Scope, usual_role: &str, parts: &mut Parts) {
    let role = message.any(&["message.role", "role"]).unwrap_or(usual_role);
    let blocks = message.list("message.contents").filter_map(|block| block.any(&["message_content.text"]));
    let texts: Vec<_> = message.any(&["message.content", "content"]).into_iter().chain(blocks).collect();
    let call_id = message.any(&["message.tool_call_id", "tool_call_id"]);
    if call_id.is_some() || matches!(role, "tool" | "function") {
        let (call_id, text) = (call_id.unwrap_or_default().to_owned(), texts.join("\n"));
        let result = Kind::Result(ToolResult { call_id, text, status: Status::Unknown });
        return parts.extend((!texts.is_empty()).then_some(Ok(result)));
    }
    says(role, &texts.join("\n"), parts);
    for call in message.list("message.tool_calls").chain(message.list("tool_calls")) {
        let id = call.text(&["tool_call.id", "id"]).to_owned();
        let args = json::arguments(call.text(&["tool_call.function.arguments", "arguments"]));
        parts.push(match call.any(&["tool_call.function.name", "name"]) {
            Some(tool) => Ok(Kind::Call(Call { id, tool: tool.to_owned(), args })),
            None => Err(Unknown::new("tool name", "")),
        });
    }
}

fn says(role: &str, text: &str, parts: &mut Parts) {
    match role.to_ascii_lowercase().as_str() {
        _ if text.trim().is_empty() => {}
        "system" | "developer" => parts.push(Ok(Kind::System(text.to_owned()))),
        "assistant" | "model" | "ai" | "tool-call" => parts.push(Ok(Kind::Assistant(text.to_owned()))),
        "tool" | "tool-response" => parts.push(Ok(observation(text))),
        // Agents that call tools in plain text hand the results back under the user's role.
        "user" | "human" if is_observation(text) => parts.push(Ok(observation(text))),
        "user" | "human" => apart(parts, |own| voice::split(text, Author::Human, own)),
        _ => parts.push(Err(Unknown::new("role", role))),
    }
}

/// Keeps a turn of the user's from running into the one before it, which an earlier span may have had.
fn apart(parts: &mut Parts, read: impl FnOnce(&mut Parts)) {
    let mut own = Parts::new();
    read(&mut own);
    parts.append(&mut own);
}

fn observation(text: &str) -> Kind {
    context(Source::Content, Some(OBSERVATION), text.to_owned())
}

fn is_observation(text: &str) -> bool {
    ["Observation:", "Call id:"].iter().any(|opening| text.starts_with(opening))
}

fn words(part: Json<'_>) -> Option<&str> {
    part.any(&["content", "text"]).or(part).str()
}
