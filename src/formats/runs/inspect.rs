//! Inspect's evaluation logs: a JSON log with its samples, or the samples of an `.eval` archive.
//!
//! A sample's `messages` are its final conversation. Calls that it lacks, because a sub-agent made
//! them or compaction removed them, are taken from the sample's `events`.
//!
//! Each sample is a session. An archive is read by path, not from a pipe; there each sample is one record,
//! and its line is its place in the archive.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Progress, Run, Step, time};
use crate::formats::blocks;
use crate::formats::grammar::Grammar;
use crate::formats::item::Reason;
use crate::formats::json::{Json, Record};
use crate::formats::output::{Output, Unknown};
use crate::formats::voice::{self, Author};
use crate::trace::{Call, Kind, Source, Status};

/// The key of the record that stands for an archive's entry that could not be unpacked.
pub const DAMAGED_SAMPLE: &str = "damaged_sample";

/// The most text that the references of one sample may stand for.
const MAX_EXPANDED_MIB: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inspect {
    progress: Progress,
}

/// The long texts of a sample, which it stores once and refers to by hash.
struct Attachments<'a> {
    by_hash: HashMap<&'a str, Json<'a>>,
    /// The bytes that references have stood for so far.
    expanded: Cell<usize>,
}

impl Grammar for Inspect {
    fn recognises(record: Json) -> bool {
        is_sample(record)
            || record.has(DAMAGED_SAMPLE)
            || (record.get("eval").has("task") && record.has("samples"))
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        if let Some(cause) = record.json.get(DAMAGED_SAMPLE).str() {
            out.skip(Reason::Malformed, format!("the sample cannot be unpacked: {cause:.160}"));
        } else if record.json.get("samples").is_array() {
            record.elements(&["samples"]).for_each(|sample| self.sample(sample, out));
        } else {
            self.sample(record, out);
        }
    }

    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        self.progress.rewind();
    }
}

impl Inspect {
    fn sample(&mut self, record: Record, out: &mut Output) {
        let sample = record.json;
        if !is_sample(sample) {
            out.move_to(record.line);
            return out.unknown(Unknown::new("id, epoch or messages of a sample", ""));
        }
        let name = format!("{}/{}", sample.get("id").text(), sample.get("epoch").text());
        let run = Run {
            session: Some(format!("{}#{name}", out.file()).into()),
            parent: None,
            agent: Some("inspect".into()),
            id: name + sample.field("uuid"),
            steps: steps(record),
        };
        self.progress.emit(run, out);
    }
}

fn is_sample(record: Json) -> bool {
    record.has("id") && record.has("epoch") && record.has("target") && record.get("messages").is_array()
}

fn steps(sample: Record) -> Vec<Step> {
    let attachments =
        Attachments { by_hash: sample.json.get("attachments").entries().collect(), expanded: Cell::new(0) };
    let of_kind = |kind| sample.elements(&["events"]).filter(move |event| event.json.field("event") == kind);
    let offered = of_kind("model").find_map(|event| blocks::tools(event.json.get("tools")));
    let mut steps =
        vec![Step { line: sample.line, parts: offered.map(Ok).into_iter().collect(), ..Step::default() }];

    let logged: HashSet<_> = sample.json.get("messages").items().flat_map(call_ids).collect();
    // Each call that the messages have, with its time and the calls before it that they lack.
    let (mut before, mut lacking) = (HashMap::new(), Vec::new());
    for event in of_kind("tool") {
        let id = event.json.field("id");
        if logged.contains(id) {
            let (_, earlier) = before.entry(id).or_insert((time(event.json.get("timestamp")), Vec::new()));
            earlier.append(&mut lacking);
        } else {
            lacking.push(attachments.tool_event(event));
        }
    }
    for message in sample.elements(&["messages"]) {
        let mut step = attachments.message(message);
        for (time, earlier) in call_ids(message.json).filter_map(|id| before.remove(id)) {
            steps.extend(earlier);
            step.time = time;
        }
        steps.push(step);
    }
    steps.extend(lacking);
    if attachments.expanded.get() > MAX_EXPANDED_MIB << 20 {
        let unread =
            Unknown::because(format!("attachments past the first {MAX_EXPANDED_MIB} MiB were not read"));
        steps.push(Step { line: sample.line, parts: vec![Err(unread)], ..Step::default() });
    }
    steps
}

fn call_ids(message: Json<'_>) -> impl Iterator<Item = &str> {
    message.get("tool_calls").items().map(|call| call.field("id"))
}

impl<'a> Attachments<'a> {
    fn message(&self, record: Record<'a>) -> Step {
        let (message, mut step) = (record.json, Step::at(record));
        let text = self.text(message.get("content"));
        match message.field("role") {
            "system" => step.add(Kind::System(text)),
            // Inspect moves what a provider cannot take in a result to a message with this id.
            "user" if message.has("tool_call_id") => {
                Author::Other(Source::Content).says(&text, &mut step.parts)
            }
            "user" => voice::split(&text, Author::Human, &mut step.parts),
            "assistant" => {
                step.model = message.get("model").name();
                for hosted in message.get("content").items().filter(|block| block.field("type") == "tool_use")
                {
                    step.parts.push(self.call(hosted));
                    step.add(self.result(hosted.get("id"), hosted.get("result"), hosted.get("error")));
                }
                step.says(text);
                step.parts.extend(message.get("tool_calls").items().map(|call| self.call(call)));
            }
            "tool" => step.add(self.result(
                message.get("tool_call_id"),
                message.get("content"),
                message.get("error"),
            )),
            role => step.parts.push(Err(Unknown::new("role", role))),
        }
        step
    }

    fn tool_event(&self, record: Record<'a>) -> Step {
        let event = record.json;
        let result = self.result(event.get("id"), event.get("result"), event.get("error"));
        Step { parts: vec![self.call(event), Ok(result)], ..Step::at(record) }
    }

    fn call(&self, call: Json<'a>) -> Result<Kind, Unknown> {
        let tool = call.any(&["function", "name"]).str().ok_or_else(|| Unknown::new("tool name", ""))?;
        let mut args = self.resolve(call.get("arguments")).arguments();
        self.fill(&mut args);
        Ok(Kind::Call(Call { id: call.get("id").text(), tool: tool.to_owned(), args }))
    }

    fn result(&self, id: Json, content: Json<'a>, error: Json<'a>) -> Kind {
        let status = match error.field("type") {
            _ if !error.exists() => Status::Unknown,
            "approval" => Status::Refused,
            _ => Status::Failed,
        };
        let texts = [self.text(error.get("message").or(error)), self.text(content)];
        blocks::result(id, texts.iter().filter(|text| !text.is_empty()).join("\n"), status)
    }

    fn text(&self, content: Json<'a>) -> String {
        let piece = |block: Json<'a>| match block.field("type") {
            "text" => Some(self.resolve(block.get("text")).text()),
            "reasoning" | "image" | "audio" | "video" | "document" | "data" | "tool_use" => None,
            _ => Some(self.resolve(block).text()),
        };
        content.one_or_many().filter_map(piece).join("\n")
    }

    fn resolve(&self, value: Json<'a>) -> Json<'a> {
        value.str().and_then(|text| self.find(text)).unwrap_or(value)
    }

    fn fill(&self, value: &mut Value) {
        match value {
            Value::String(text) => self.find(text).into_iter().for_each(|attached| *text = attached.text()),
            Value::Array(items) => items.iter_mut().for_each(|item| self.fill(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.fill(field)),
            _ => {}
        }
    }

    fn find(&self, text: &str) -> Option<Json<'a>> {
        let attached = *self.by_hash.get(text.strip_prefix("attachment://")?)?;
        self.expanded.set(self.expanded.get().saturating_add(attached.str()?.len()));
        (self.expanded.get() <= MAX_EXPANDED_MIB << 20).then_some(attached)
    }
}
