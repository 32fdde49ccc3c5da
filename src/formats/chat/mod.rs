//! OpenAI chat messages, Responses items and Anthropic messages.
//!
//! A record is one message, or a whole conversation: a list of messages, or a request as a gateway
//! logs it. The three APIs never spell different things alike, so one grammar reads them all.

mod conversation;
mod threads;

use serde::{Deserialize, Serialize};

use self::conversation::Conversation;
use self::threads::Threads;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown};
use super::voice::Author;
use super::{Grammar, blocks, responses};
use crate::trace::Kind;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Chat {
    threads: Threads,
    layout: Layout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Layout {
    #[default]
    Empty,
    /// One conversation in one record, which can only grow by being written again.
    Document,
    /// A document that is being read again.
    Rewound,
    Lines,
}

impl Grammar for Chat {
    fn recognises(record: Json) -> bool {
        is_message(record) || is_setup(record) || Conversation::is_in(record)
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        if !is_message(record.json) && Conversation::is_in(record.json) {
            return self.conversation(Conversation::of_request(record), out);
        }
        let mut parts = Parts::new();
        message(record.json, &mut parts);
        stamp(record.json, out);
        if let Some(session) = session_id(record.json).name() {
            out.stamp.session = session;
        }
        if self.layout == Layout::Empty && matches!(parts.first(), Some(Ok(Kind::Result(_)))) {
            out.gap();
        }
        self.layout = Layout::Lines;
        out.anonymous(parts);
    }

    fn read_list(&mut self, list: Record, out: &mut Output) {
        if list.json.items().any(is_message) {
            return self.conversation(Conversation::of_list(list), out);
        }
        for record in list.elements(&[]) {
            out.begin(record.line);
            self.read(record, out);
        }
    }

    fn is_rewritten(&self) -> bool {
        matches!(self.layout, Layout::Document | Layout::Rewound)
    }

    fn rewind(&mut self) {
        self.layout = Layout::Rewound;
    }
}

impl Chat {
    fn conversation(&mut self, mut conversation: Conversation, out: &mut Output) {
        conversation.may_repeat |= self.layout == Layout::Rewound;
        self.layout = match self.layout {
            Layout::Empty | Layout::Rewound => Layout::Document,
            Layout::Document | Layout::Lines => Layout::Lines,
        };
        self.threads.read(conversation, out);
    }
}

fn is_message(record: Json) -> bool {
    let roles = ["system", "developer", "user", "assistant", "tool", "function"];
    let says_something = record.any(&["content", "tool_calls", "function_call", "tool_call_id"]).exists();
    (roles.contains(&record.field("role")) && says_something) || responses::recognises(record)
}

/// Whether `record` gives the system prompt or the tools, and nothing else but the model.
fn is_setup(record: Json) -> bool {
    (record.get("system").str().is_some() || record.get("tools").items().any(Json::is_object))
        && record.entries().all(|(key, _)| matches!(key, "system" | "tools" | "model"))
}

pub(super) fn message(message: Json, parts: &mut Parts) {
    let content = message.get("content");
    match message.field("role") {
        "" if is_setup(message) => parts.extend(conversation::opening(message)),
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
fn stamp(record: Json, out: &mut Output) {
    let time = record.any(&["timestamp", "time", "created_at", "created", "startTime"]).time();
    out.stamp.time = time.or(out.stamp.time);
    out.stamp.model = record.get("model").name().or(out.stamp.model.take());
}

fn session_id(record: Json) -> Json {
    record.any(&["session_id", "conversation_id"])
}
