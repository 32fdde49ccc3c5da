//! An event as it is kept for review: bounded. The engine has already taken its secrets out.

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::analysis::reads_as_failure;
use crate::trace::{Event, Kind, Source, Status, ToolDefinition};

/// A longer text keeps this much of its start and of its end, where a command's errors are.
const HEAD: usize = 48 << 10;
const TAIL: usize = 16 << 10;

/// The most bytes of a name or an id.
const NAME: usize = 200;

/// One step of a stored session. Segments hold its fields by position: add new ones at the end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredStep {
    /// Counts from 1.
    pub number: u64,
    pub speaker: Speaker,
    /// A call's tool, or where context came from. A result has its call's once it has been read.
    pub name: Option<String>,
    /// Pairs a call with its result.
    pub call_id: Option<String>,
    /// For a call, its arguments as JSON.
    pub text: String,
    /// How many bytes are missing from the middle of the text.
    pub omitted: u64,
    pub path: Arc<str>,
    pub line: u64,
    pub time: Option<Timestamp>,
}

/// The kind of a step, and so how far it is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Speaker {
    System,
    User,
    Assistant,
    Call,
    Result(Status),
    Tools,
    Context(Source),
}

impl StoredStep {
    pub(super) fn new(number: u64, event: &Event) -> Self {
        let (speaker, name, call_id) = match &event.kind {
            Kind::System(_) => (Speaker::System, None, None),
            Kind::User(_) => (Speaker::User, None, None),
            Kind::Assistant(_) => (Speaker::Assistant, None, None),
            Kind::Call(call) => (Speaker::Call, Some(&call.tool), Some(&call.id)),
            Kind::Result(result) => (Speaker::Result(result.status), None, Some(&result.call_id)),
            Kind::Tools(_) => (Speaker::Tools, None, None),
            Kind::Context(context) => (Speaker::Context(context.source), context.name.as_ref(), None),
        };
        let (text, omitted) = bounded(text_of(&event.kind));
        Self {
            number,
            speaker,
            name: name.map(|name| label(name)),
            call_id: call_id.map(|id| label(id)),
            text,
            omitted,
            path: event.place.path.clone(),
            line: event.place.line,
            time: event.time,
        }
    }

    /// Whether it is the result of a call that failed or was refused.
    pub fn is_failure(&self) -> bool {
        match self.speaker {
            Speaker::Result(Status::Unknown) => reads_as_failure(&self.text),
            Speaker::Result(status) => status != Status::Ok,
            _ => false,
        }
    }
}

impl Speaker {
    /// As [`Kind::name`].
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether outsiders can have written it.
    pub fn is_untrusted(self) -> bool {
        matches!(self, Self::Result(_) | Self::Tools | Self::Context(Source::Content))
    }
}

/// The start of a short text, such as a name.
pub(super) fn label(text: &str) -> String {
    text[..text.floor_char_boundary(NAME)].to_owned()
}

fn text_of(kind: &Kind) -> String {
    match kind {
        Kind::Call(call) => serde_json::to_string(&call.args).unwrap_or_default(),
        Kind::Tools(tools) => tools.iter().map(describe).join("\n"),
        other => other.text().into(),
    }
}

/// A tool's description, and under it what its schema says in words, where a plant can hide as well.
fn describe(tool: &ToolDefinition) -> String {
    fn add(schema: &Value, owner: &str, text: &mut String) {
        match schema {
            Value::String(words) => text.extend(["\n  ", owner, ": ", words.as_str()]),
            Value::Array(items) => items.iter().for_each(|item| add(item, owner, text)),
            Value::Object(fields) => {
                for (name, field) in fields {
                    let is_structure = ["type", "required", "$schema"].contains(&name.as_str());
                    if field.is_object() {
                        add(field, &label(name), text);
                    } else if !is_structure {
                        add(field, owner, text);
                    }
                }
            }
            Value::Null | Value::Bool(_) | Value::Number(_) => {}
        }
    }
    let mut text = format!("{}: {}", tool.name, tool.description);
    add(&tool.parameters, "parameters", &mut text);
    text
}

fn bounded(text: String) -> (String, u64) {
    if text.len() <= HEAD + TAIL {
        return (text, 0);
    }
    let (head, tail) =
        (&text[..text.floor_char_boundary(HEAD)], &text[text.ceil_char_boundary(text.len() - TAIL)..]);
    let omitted = text.len() - head.len() - tail.len();
    (format!("{head}\n[… {omitted} bytes not kept …]\n{tail}"), omitted as u64)
}

#[cfg(test)]
#[test]
fn a_long_text_keeps_its_start_and_its_end() {
    let (kept, omitted) = bounded(format!("start{}end", "é".repeat(HEAD)));
    assert!(
        kept.starts_with("start") && kept.ends_with("end") && omitted > 0 && kept.len() < HEAD + TAIL + 100
    );
}
