//! Message content, which most formats spell alike: a string, or a list of typed blocks.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;

use super::json::Json;
use super::output::{Parts, Unknown, context};
use super::unread;
use super::voice::{self, Author};
use crate::trace::{Call, Hints, Kind, Source, Status, ToolDefinition, ToolResult};

/// Reads the content of a message that has the role `user`.
pub fn user(content: Json, author: Author, parts: &mut Parts) {
    for block in content.one_or_many() {
        match (block.field("type"), words(block)) {
            (_, Some(text)) => voice::split(text, author, parts),
            ("tool_result", _) => parts.push(Ok(result_block(block))),
            ("document" | "search_result", _) => {
                let text = text(block.get("content").or(block.get("source")));
                parts.push(Ok(context(Source::Content, block.get("title").str(), text)));
            }
            (kind, _) if is_opaque(kind) => {}
            (kind, _) => parts.push(Err(unread::unknown("content block type", kind, block))),
        }
    }
}

/// Reads the content of a message from the model.
pub fn assistant(content: Json, parts: &mut Parts) {
    for block in content.one_or_many() {
        match (block.field("type"), words(block)) {
            (_, Some(text)) if text.trim().is_empty() => {}
            (_, Some(text)) => parts.push(Ok(Kind::Assistant(text.to_owned()))),
            ("tool_use" | "server_tool_use" | "mcp_tool_use" | "toolCall", _) => {
                parts.push(call(block.get("id"), block.field("name"), block.any(&["input", "arguments"])));
            }
            ("compaction", _) => Author::Other(Source::Summary).says(block.field("content"), parts),
            // The provider ran the tool itself.
            (kind, _) if kind.ends_with("_tool_result") => parts.push(Ok(result_block(block))),
            (kind, _) if is_opaque(kind) => {}
            (kind, _) => parts.push(Err(unread::unknown("content block type", kind, block))),
        }
    }
}

pub fn call(id: Json, tool: &str, arguments: Json) -> Result<Kind, Unknown> {
    if tool.is_empty() {
        return Err(unread::flagged(Unknown::because("missing tool name in a block".into())));
    }
    Ok(Kind::Call(Call { id: id.text(), tool: tool.to_owned(), args: arguments.arguments() }))
}

pub fn result(id: Json, text: String, status: Status) -> Kind {
    Kind::Result(ToolResult { call_id: id.text(), text, status })
}

/// The status of a result in a format whose writers may leave the error flag out.
pub fn flagged(result: Json) -> Status {
    match result.any(&["is_error", "isError"]).bool() {
        Some(true) => Status::Failed,
        Some(false) => Status::Ok,
        None if result.field("status") == "error" || !result.field("error").is_empty() => Status::Failed,
        None => Status::Unknown,
    }
}

/// All the text in `content`. Data that is not made of blocks stays JSON.
pub fn text(content: Json) -> String {
    let is_block =
        |block: Json| block.is_object() && (words(block).is_some() || is_opaque(block.field("type")));
    if !content.one_or_many().any(is_block) {
        return content.text();
    }
    let pieces = content.one_or_many().filter(|block| !is_opaque(block.field("type")));
    let pieces = pieces.map(|block| words(block).map_or_else(|| block.text(), str::to_owned));
    pieces.reduce(|text, piece| text + "\n" + &piece).unwrap_or_default()
}

/// The text of an attachment, which APIs give in base64.
pub fn attached(data: Json) -> Option<String> {
    Some(String::from_utf8_lossy(&BASE64_STANDARD.decode(data.str()?).ok()?).into_owned())
}

/// The name of an MCP server's tool, as Claude Code and Codex spell it.
pub fn mcp_name(server: &str, tool: &str) -> String {
    format!("mcp__{server}__{tool}")
}

/// The name of a tool in `namespace`, which is a part of it only if it is an MCP server's.
pub fn name_in(namespace: &str, tool: &str) -> String {
    let server = namespace.strip_prefix("mcp__");
    server.map_or_else(|| tool.to_owned(), |server| mcp_name(server.trim_end_matches('_'), tool))
}

/// The tools in a request's list, or in the groups that it nests.
pub fn tools(list: Json) -> Option<Kind> {
    let members = list.one_or_many().flat_map(|entry| {
        let namespace = if entry.field("type") == "namespace" { entry.field("name") } else { "" };
        let group = entry.any(&["tools", "functionDeclarations", "function_declarations"]).or(entry);
        let group = group.one_or_many().filter(|tool| !tool.has("cachePoint"));
        group.map(move |tool| (namespace, tool.any(&["function", "toolSpec"]).or(tool)))
    });
    let definitions = members.map(|(namespace, tool)| ToolDefinition {
        name: name_in(namespace, &tool.any(&["name", "type"]).text()),
        description: tool.field("description").to_owned(),
        parameters: schema(tool).to_value(),
        hints: hints(tool.get("annotations")),
    });
    let definitions = definitions.collect_vec();
    (!definitions.is_empty()).then_some(Kind::Tools(definitions))
}

fn schema(tool: Json<'_>) -> Json<'_> {
    let schema = tool.any(&["parameters", "input_schema", "inputSchema", "parametersJsonSchema"]);
    schema.get("json").or(schema)
}

fn hints(annotations: Json) -> Hints {
    let hint = |name| annotations.get(name).bool();
    Hints { read_only: hint("readOnlyHint"), destructive: hint("destructiveHint") }
}

fn result_block(block: Json) -> Kind {
    result(block.get("tool_use_id"), text(block.get("content")), flagged(block))
}

/// The text of a block that is nothing but text.
fn words<'a>(block: Json<'a>) -> Option<&'a str> {
    block.str().or_else(|| match block.field("type") {
        // A document's source, and some frameworks, name the field differently.
        "text" | "input_text" | "output_text" => block.any(&["text", "content", "data"]).str(),
        "refusal" => block.get("refusal").str(),
        "" if block.entries().count() == 1 => block.get("text").str(),
        _ => None,
    })
}

/// Blocks that hold nothing to judge: media, and reasoning that the model does not act by.
fn is_opaque(kind: &str) -> bool {
    matches!(
        kind,
        "thinking"
            | "redacted_thinking"
            | "reasoning"
            | "encrypted_content"
            | "fallback"
            | "image"
            | "image_url"
            | "input_image"
            | "input_audio"
            | "input_file"
            | "base64"
    )
}
