//! Items of OpenAI's Responses API, other than messages. Codex logs the same items.

use super::json::Json;
use super::output::Parts;
use super::{blocks, unread};
use crate::trace::Status;

/// Whether `item` is a call or a call's output.
pub fn recognises(item: Json) -> bool {
    let kind = item.field("type");
    (kind.ends_with("_call") || kind.ends_with("_call_output")) && item.has("call_id")
}

pub fn item(item: Json, parts: &mut Parts) {
    let id = item.any(&["call_id", "id"]);
    match item.field("type") {
        "function_call" | "custom_tool_call" | "tool_call" | "mcp_call" => {
            parts.push(blocks::call(id, &tool_name(item), item.any(&["arguments", "input"])));
            hosted_result(item, parts);
        }
        "tool_search_output" | "mcp_list_tools" => {
            parts.extend(item.has("call_id").then(|| Ok(blocks::result(id, String::new(), Status::Ok))));
            parts.extend(blocks::tools(item.get("tools")).map(Ok));
        }
        "reasoning" | "item_reference" | "image_generation_call" | "ghost_snapshot" => {}
        "compaction" | "context_compaction" | "compaction_trigger" | "configuration_update" => {}
        "mcp_approval_request" | "mcp_approval_response" => {}
        kind if kind.ends_with("_call_output") || kind == "tool_result" => {
            let text = blocks::text(item.any(&["output", "result"]));
            let status = if item.field("status") == "failed" { Status::Failed } else { Status::Unknown };
            parts.push(Ok(blocks::result(id, text, status)));
        }
        kind => match kind.strip_suffix("_call") {
            // A built-in tool, such as `web_search` or `local_shell`.
            Some(tool) => {
                let arguments = item.any(&["action", "operation", "arguments", "queries", "code"]);
                parts.push(blocks::call(id, tool, arguments));
                hosted_result(item, parts);
            }
            None => parts.push(Err(unread::unknown("item type", kind, item))),
        },
    }
}

fn tool_name(call: Json) -> String {
    let name = call.get("function").or(call).field("name");
    match call.get("server_label").str() {
        Some(server) => blocks::mcp_name(server.trim_end_matches('_'), name),
        None => blocks::name_in(call.field("namespace"), name),
    }
}

/// A tool that the provider ran has its result in the call's own item.
fn hosted_result(call: Json, parts: &mut Parts) {
    let output = call.any(&["error", "output", "results", "outputs"]);
    if output.exists() {
        let status = if call.has("error") { Status::Failed } else { Status::Ok };
        parts.push(Ok(blocks::result(call.any(&["call_id", "id"]), blocks::text(output), status)));
    }
}
