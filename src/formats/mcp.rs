//! The JSON-RPC messages between an MCP client and a server, in the order in which they passed.
//!
//! Logs seldom say which way a message went, and both sides count their ids from the same start.
//! So a response is known by its shape first, and by its id only then.
//!
//! - A message may be bare, under `message`, `payload`, `data` or `msg`, or after Claude Desktop's
//!   `… Message from client: ` label. Claude Desktop's own status lines are reported as `malformed`.
//! - Tool lists, calls and results are read, also of tasks. A call that is made again with the input that the
//!   server asked for counts once.
//! - Resources, prompts and the server's `instructions` are outside content.
//! - A tool's annotations only ever add to what is made of a call: see `engine::hints`.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use super::recent::{Recent, remember};
use super::{blocks, unread};
use crate::stable::hash;
use crate::trace::{Kind, Source, Status, ToolResult};

/// How many calls may be in flight. The result of an older one is read as outside content.
const MAX_PENDING: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mcp {
    /// The ids of the calls that await a response.
    pending: VecDeque<String>,
    /// A hash of the tool and the arguments of each of those.
    #[serde(default)]
    signatures: Recent<u64>,
    /// The calls that the server sent back for input, by that hash. The client then makes them again.
    #[serde(default)]
    returned: Recent<String>,
    /// The calls that run as tasks, by the task's id.
    #[serde(default)]
    tasks: Recent<String>,
    /// The earlier call that the response to a request will answer, by the request's id.
    #[serde(default)]
    sequels: Recent<String>,
}

impl Grammar for Mcp {
    fn recognises(record: Json) -> bool {
        message(record).exists()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let (message, mut parts) = (message(record.json), Parts::new());
        let params = message.get("params");
        match message.get("method").str() {
            Some("tools/call") => parts.extend(self.call(message)),
            Some("tasks/result") => {
                if let Some(call) = self.tasks.remove(params.field("taskId")) {
                    self.sequels.insert(&message.get("id").text(), call);
                }
            }
            Some("initialize") => *self = Self { tasks: std::mem::take(&mut self.tasks), ..Self::default() },
            Some(method) if method.starts_with("notifications/tasks") => self.task(params, &mut parts),
            Some(_) => {}
            None if message.exists() => self.response(message, &mut parts),
            None => parts.push(Err(unread::unknown("JSON-RPC message", "", record.json))),
        }
        out.stamp.time = record.json.any(&["timestamp", "time", "ts"]).time();
        out.anonymous(parts);
    }
}

impl Mcp {
    /// `None` if it only goes on with a call that was sent back for input.
    fn call(&mut self, request: Json) -> Option<Result<Kind, Unknown>> {
        let (id, params) = (request.get("id").text(), request.get("params"));
        let signature = hash((params.field("name"), &params.get("arguments").arguments()));
        self.signatures.insert(&id, signature);
        if params.any(&["inputResponses", "requestState"]).exists()
            && let Some(call) = self.returned.remove(&signature.to_string())
        {
            self.sequels.insert(&id, call);
            return None;
        }
        remember(&mut self.pending, id, MAX_PENDING);
        Some(blocks::call(request.get("id"), params.field("name"), params.get("arguments")))
    }

    fn response(&mut self, response: Json, parts: &mut Parts) {
        let (id, result, error) = (response.get("id").text(), response.get("result"), response.get("error"));
        let outside = |name, text| Ok(context(Source::Content, name, text));
        let task = result.get("task").or(result);
        if result.field("resultType") == "input_required" {
            if let Some((signature, call)) = self.signatures.get(&id).copied().zip(self.settle(&id)) {
                self.returned.insert(&signature.to_string(), call);
            }
        } else if is_tool_result(result) {
            parts.push(Ok(answer(self.settle(&id), result)));
        } else if task.has("taskId") {
            if let Some(call) = self.settle(&id) {
                self.tasks.insert(task.field("taskId"), call);
            }
            self.task(task, parts);
        } else if error.exists() {
            parts.extend(self.settle(&id).map(|call| Ok(failure(call, error))));
        } else if result.has("resultType") && self.settle(&id).is_some() {
            parts.push(Err(unread::flagged(Unknown::new("type of result", result.field("resultType")))));
        }
        parts.extend(blocks::tools(result.get("tools")).map(Ok));
        let server = result.at(&["serverInfo", "name"]).str();
        parts.extend(result.get("instructions").str().map(|text| outside(server, text.to_owned())));
        for resource in result.get("contents").items().filter(|resource| resource.has("text")) {
            parts.push(outside(resource.get("uri").str(), resource.get("text").text()));
        }
        // A prompt's messages have the role `user`, but the server wrote them.
        let prompt = result.get("messages").items().flat_map(|message| message.get("content").one_or_many());
        parts.extend(prompt.filter_map(block_text).map(|text| outside(None, text)));
    }

    /// Reads how a task stands, which may be with the result of its call.
    fn task(&mut self, task: Json, parts: &mut Parts) {
        let (id, result) = (task.field("taskId"), task.get("result"));
        if is_tool_result(result) {
            parts.push(Ok(answer(self.tasks.remove(id), result)));
        } else if task.has("error") || task.field("status") == "cancelled" {
            parts.extend(self.tasks.remove(id).map(|call| Ok(failure(call, task.get("error")))));
        }
    }

    /// The call that was waiting for the response to the request `id`.
    fn settle(&mut self, id: &str) -> Option<String> {
        self.signatures.remove(id);
        let index = self.pending.iter().position(|pending| pending == id);
        self.sequels.remove(id).or_else(|| self.pending.remove(index?))
    }
}

/// The client's answers to `sampling/createMessage` and `elicitation/create` have content too.
fn is_tool_result(result: Json) -> bool {
    result.any(&["content", "structuredContent"]).exists() && !result.any(&["role", "action"]).exists()
}

/// A result that answers no known call is outside content.
fn answer(call: Option<String>, result: Json) -> Kind {
    let status = if result.get("isError").is_true() { Status::Failed } else { Status::Ok };
    let text = result_text(result);
    match call {
        Some(call_id) => Kind::Result(ToolResult { call_id, text, status }),
        None => context(Source::Content, None, text),
    }
}

fn failure(call_id: String, error: Json) -> Kind {
    let text = [error.get("message"), error.get("data")].map(Json::text).join("\n");
    Kind::Result(ToolResult { call_id, text: text.trim_end().to_owned(), status: Status::Failed })
}

/// The message in a record, which a proxy may have wrapped with a time and a direction.
fn message(record: Json) -> Json {
    let places = [record, record.any(&["message", "payload", "data", "msg"])];
    places.into_iter().find(|message| message.field("jsonrpc") == "2.0").unwrap_or_default()
}

/// Clients show the model the blocks, the structured copy or both, so what only the copy says is kept.
fn result_text(result: Json) -> String {
    let text = result.get("content").one_or_many().filter_map(block_text).join("\n");
    let structured = result.get("structuredContent");
    let is_copy = |value: Json| value.text() == text || super::json::arguments(&text) == value.to_value();
    let is_wrapped_copy = structured.entries().all(|(key, value)| key == "result" && is_copy(value));
    if !structured.exists() || is_copy(structured) || is_wrapped_copy {
        return text;
    }
    [text, structured.text()].join("\n").trim_start().to_owned()
}

fn block_text(block: Json) -> Option<String> {
    match block.field("type") {
        "text" => Some(block.get("text").text()),
        "resource" => block.at(&["resource", "text"]).str().map(str::to_owned),
        "image" | "audio" => None,
        _ => Some(block.text()),
    }
}
