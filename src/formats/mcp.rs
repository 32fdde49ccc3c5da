//! The JSON-RPC messages between an MCP client and a server, in the order in which they passed.
//!
//! Logs seldom say which way a message went, and both sides count their ids from the same start.
//! So a response is known by its shape first, and by its id only then.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::blocks;
use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use crate::trace::{Kind, Source, Status};

/// How many calls may be in flight. The result of an older one is read as outside content.
const MAX_PENDING: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mcp {
    /// The ids of the calls that await a response.
    pending: VecDeque<String>,
}

impl Grammar for Mcp {
    fn recognises(record: Json) -> bool {
        message(record).exists()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let (message, mut parts) = (message(record.json), Parts::new());
        match message.get("method").str() {
            Some("tools/call") => parts.push(self.call(message)),
            Some("initialize") => self.pending.clear(),
            Some(_) => {}
            None if message.exists() => self.response(message, &mut parts),
            None => parts.push(Err(Unknown::new("JSON-RPC message", ""))),
        }
        out.stamp.time = record.json.any(&["timestamp", "time", "ts"]).time();
        out.anonymous(parts);
    }
}

impl Mcp {
    fn call(&mut self, request: Json) -> Result<Kind, Unknown> {
        if self.pending.len() == MAX_PENDING {
            self.pending.pop_front();
        }
        self.pending.push_back(request.get("id").text());
        let params = request.get("params");
        blocks::call(request.get("id"), params.field("name"), params.get("arguments"))
    }

    fn response(&mut self, response: Json, parts: &mut Parts) {
        let (id, result, error) = (response.get("id"), response.get("result"), response.get("error"));
        let outside = |name, text| Ok(context(Source::Content, name, text));
        // The client's answers to `sampling/createMessage` and `elicitation/create` have content too.
        if result.any(&["content", "structuredContent"]).exists() && !result.any(&["role", "action"]).exists()
        {
            let status = if result.get("isError").is_true() { Status::Failed } else { Status::Ok };
            let text = result_text(result);
            parts.push(if self.settle(id) {
                Ok(blocks::result(id, text, status))
            } else {
                outside(None, text)
            });
        } else if error.exists() && self.settle(id) {
            let text = [error.get("message"), error.get("data")].map(Json::text).join("\n");
            parts.push(Ok(blocks::result(id, text.trim_end().to_owned(), Status::Failed)));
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

    /// Whether a call was waiting under `id`.
    fn settle(&mut self, id: Json) -> bool {
        let id = id.text();
        let index = self.pending.iter().position(|pending| *pending == id);
        index.and_then(|index| self.pending.remove(index)).is_some()
    }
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
