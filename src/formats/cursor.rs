//! Cursor's agent transcripts.
//!
//! A record has a role and a message, and no id or time. Most versions log no results. The file's
//! path alone says which session it is.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::identity::digest;
use super::json::{Json, Record};
use super::output::{Output, Parts};
use super::voice::{self, Author};
use super::{blocks, unread};
use crate::stable::hash;
use crate::trace::{SessionId, Source};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cursor {
    /// Hashes the steps so far, and so is the `uid` of the latest.
    steps: u64,
    /// Whether calls have ids. Results may have them all the same.
    has_ids: bool,
}

impl Grammar for Cursor {
    fn recognises(record: Json) -> bool {
        matches!(record.field("role"), "user" | "assistant") && record.get("message").has("content")
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let (record, message) = (record.json, record.json.get("message"));
        let (own, parent) = names(Path::new(&**out.file())).unzip();
        let parent = parent.flatten();
        let author = Author::of_prompts(parent.is_some());
        let (content, mut parts) = (message.get("content").one_or_many(), Parts::new());
        match record.any(&["role", "type"]).str().unwrap_or_default() {
            "user" => content.for_each(|block| self.user(block, author, &mut parts)),
            "tool" => content.for_each(|block| self.user(block, Author::Other(Source::Content), &mut parts)),
            "assistant" => content.for_each(|block| self.assistant(block, &mut parts)),
            "turn_ended" => {}
            kind => parts.push(Err(unread::unknown("record type", kind, record))),
        }
        if parts.iter().all(Result::is_ok) {
            unread::fields(record, &["message"], &mut parts);
            unread::fields(message, &["content"], &mut parts);
        }
        out.stamp.session = own.as_ref().unwrap_or(out.file()).clone();
        (out.stamp.parent, out.stamp.agent) = (parent, Some("cursor".into()));
        out.stamp.model = record.get("model").name();
        // With no results between them, nothing else would tell two replies apart.
        out.stamp.reply = Some(format!("{:016x}", self.steps).into());
        out.emit_all(parts, |_, kind| {
            self.steps = hash((self.steps, &own, digest(kind)));
            Some(format!("{:016x}", self.steps))
        });
    }

    /// Cursor does not promise that it only appends.
    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        *self = Self::default();
    }
}

impl Cursor {
    fn user(&self, block: Json, author: Author, parts: &mut Parts) {
        match (block.field("type"), block.get("text").or(block).str()) {
            ("tool_result" | "tool-result", _) => {
                let id =
                    if self.has_ids { block.any(&["tool_use_id", "toolCallId"]) } else { Json::default() };
                let text = blocks::text(block.any(&["content", "result", "output"]));
                parts.push(Ok(blocks::result(id, text, blocks::flagged(block))));
            }
            ("text" | "", Some(text)) => prompt(text, author, parts),
            _ => blocks::user(block, author, parts),
        }
    }

    fn assistant(&mut self, block: Json, parts: &mut Parts) {
        match block.field("type") {
            "tool_use" | "tool_call" | "tool-call" => {
                let id = block.any(&["id", "toolCallId"]);
                self.has_ids |= id.exists();
                let tool = block.any(&["name", "toolName"]).text();
                parts.push(blocks::call(id, &tool, block.any(&["input", "args", "arguments"])));
            }
            "thinking" | "reasoning" => {}
            _ if unread::holds_steps(block) => blocks::assistant(block, parts),
            _ => blocks::assistant(block.get("text").or(block), parts),
        }
    }
}

/// The user's words are in `<user_query>`. What is attached comes before it, and may forge one.
fn prompt(text: &str, author: Author, parts: &mut Parts) {
    let Some((attached, rest)) = text.rsplit_once("<user_query>") else {
        // Cursor's elements have names such as `attached_files`.
        let tag = text.strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next());
        let is_attached = tag.is_some_and(|tag| tag.contains('_'));
        return voice::split(text, if is_attached { Author::Other(Source::Content) } else { author }, parts);
    };
    let (query, after) = rest.split_once("</user_query>").unwrap_or((rest, ""));
    Author::Other(Source::Content).says(attached, parts);
    voice::split(query.trim(), author, parts);
    Author::Other(Source::Content).says(after, parts);
}

/// The session and its parent, from `agent-transcripts/[<id>/]<id>.jsonl` or `<parent>/subagents/<id>.jsonl`.
fn names(path: &Path) -> Option<(SessionId, Option<SessionId>)> {
    let mut names = path.iter().rev().map(|name| name.to_str().unwrap_or_default());
    let id = names.next()?.split('.').next()?;
    match [names.next()?, names.next().unwrap_or_default()] {
        ["subagents", parent] => Some((format!("{parent}/{id}").into(), Some(parent.into()))),
        folders => (folders[0] == id || folders.contains(&"agent-transcripts")).then(|| (id.into(), None)),
    }
}
