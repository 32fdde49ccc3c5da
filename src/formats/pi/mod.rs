//! Sessions of pi and of OpenClaw, which is built on it.
//!
//! Later versions keep a tree of branches in one file. It is read in the order written, since the
//! calls of an abandoned branch still ran.
//!
//! - OpenClaw's `tool_call` is a call to the tool that it names.
//! - Its messages from other sessions, and the bodies of webhooks, are outside content.
//! - Its sub-agent that another agent spawned starts with a `gap`, as the parent is in another database.
//! - The calls of pi's `codemode` script are read when it ends, with a status but no output of their own. pi
//!   leaves out arguments over 8 KiB, which is reported.

mod nested;
mod openclaw;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::openclaw::Dispatches;
use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, context};
use super::recent::Recent;
use super::voice::Author;
use super::{blocks, unread};
use crate::trace::{HELD, SessionId, Source, Status};

/// Types of entry that hold nothing which the model saw or did.
const BOOKKEEPING: [&str; 8] =
    ["custom", "label", "leaf", "model_change", "reset", "session_info", "thinking_level_change", "usage"];

/// The fields of a message that are read, or that only repeat it.
const FIELDS: [&str; 5] = ["__openclaw", "content", "details", "nestedCalls", "toolsAdded"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Pi {
    session: Option<SessionId>,
    cwd: Option<Arc<str>>,
    /// Whether the file has an old layout, which pi migrates in place when it resumes the session.
    outdated: bool,
    /// The records seen in this pass over the file. Migration changes their ids and keeps their order.
    position: u64,
    /// The records read in earlier passes.
    already_read: u64,
    /// The latest reply of each session. The calls that its scripts make are part of it.
    #[serde(default)]
    replies: Recent<Option<Arc<str>>>,
    #[serde(default)]
    dispatches: Dispatches,
}

impl Grammar for Pi {
    fn recognises(record: Json) -> bool {
        match record.field("type") {
            "session" => record.has("id"),
            "message" => record.get("message").has("role"),
            _ => false,
        }
    }

    /// A row of OpenClaw's database is `{transcript: {id, parent, spawned, cwd}, entry}`.
    fn read(&mut self, record: Record, out: &mut Output) {
        let transcript = record.json.get("transcript");
        let entry = if transcript.is_object() { record.json.get("entry") } else { record.json };
        let parts = self.entry(entry, Author::of_prompts(transcript.has("spawned")));
        self.position += 1;
        if self.position <= self.already_read {
            return;
        }
        let session = transcript.get("id").name().or(self.session.clone());
        out.stamp.session = session.unwrap_or_else(|| out.file().clone());
        let (stamp, message) = (&mut out.stamp, entry.get("message"));
        if message.field("role") == "assistant" {
            self.replies.insert(&stamp.session, entry.get("id").name());
        }
        stamp.reply = self.replies.get(&stamp.session).cloned().flatten();
        stamp.parent = transcript.get("parent").name();
        (stamp.time, stamp.model) = (entry.get("timestamp").time(), message.get("model").name());
        stamp.cwd = if transcript.is_object() { transcript.get("cwd").name() } else { self.cwd.clone() };
        stamp.agent = Some(if transcript.is_object() { "openclaw" } else { "pi" }.into());
        // Another agent spawned it, and what that one knew is in another database.
        if entry.field("type") == "session" && transcript.has("spawned") && !transcript.has("parent") {
            out.gap();
        }
        out.identified(entry.field("id"), parts);
    }

    fn is_rewritten(&self) -> bool {
        self.outdated
    }

    fn rewind(&mut self) {
        self.already_read = self.already_read.max(std::mem::take(&mut self.position));
    }
}

impl Pi {
    fn entry(&mut self, entry: Json, author: Author) -> Parts {
        let mut parts = Parts::new();
        match entry.field("type") {
            "session" => {
                self.session = entry.get("id").name();
                self.cwd = entry.get("cwd").name();
                self.outdated = entry.get("version").integer().is_none_or(|version| version < 3);
            }
            "message" => self.message(entry.get("message"), author, &mut parts),
            "compaction" | "branch_summary" => summary(entry, &mut parts),
            "custom_message" => extension(entry, &mut parts),
            // The step has happened all the same. What an extension put in its place is new to the model.
            "context_edit" => {
                let replacement = entry.get("replacement");
                let text = blocks::text(replacement.get("content").or(replacement));
                Author::Other(Source::Content).says(&text, &mut parts);
            }
            kind if BOOKKEEPING.contains(&kind) => {}
            kind => parts.push(Err(unread::unknown("record type", kind, entry))),
        }
        parts
    }

    fn message(&mut self, message: Json, author: Author, parts: &mut Parts) {
        let content = message.get("content");
        match message.field("role") {
            "user" => openclaw::prompt(message, author, parts),
            "assistant" => {
                blocks::assistant(content, parts);
                parts.iter_mut().flatten().for_each(|kind| self.dispatches.unwrap_call(kind));
            }
            "toolResult" => {
                nested::calls(message.get("nestedCalls"), parts);
                let (text, status) = self.dispatches.outcome(message).unwrap_or_else(|| outcome(message));
                parts.push(Ok(blocks::result(message.get("toolCallId"), text, status)));
            }
            "bashExecution" if message.get("excludeFromContext").is_true() => {}
            "bashExecution" => {
                let command = message.get("command").str();
                parts.push(Ok(context(Source::Content, command, message.get("output").text())));
            }
            "system" => {
                let sections = message.get("sections").entries().map(|(_, section)| section.text());
                let text: Vec<_> = std::iter::once(blocks::text(content)).chain(sections).collect();
                Author::Other(Source::Harness).says(text.join("\n").trim(), parts);
                parts.extend(blocks::tools(message.get("toolsAdded")).map(Ok));
            }
            "custom" if message.field("customType") == openclaw::NESTED_CALL => {
                self.dispatches.nested_call(message.get("details"), parts);
            }
            "custom" | "hookMessage" => extension(message, parts),
            "compactionSummary" | "branchSummary" => summary(message, parts),
            role => return parts.push(Err(unread::unknown("role", role, message))),
        }
        unread::fields(message, &FIELDS, parts);
    }
}

fn outcome(result: Json) -> (String, Status) {
    let (text, details) = (blocks::text(result.get("content")), result.get("details"));
    let is_error = result.get("isError").is_true();
    // pi times every tool that it runs.
    let is_held = text.starts_with(HELD) && !result.has("durationMs") && details.entries().next().is_none();
    let status = if is_error && is_held { Status::Refused } else { openclaw::status(is_error, details) };
    (text, status)
}

fn summary(entry: Json, parts: &mut Parts) {
    parts.push(Ok(context(Source::Summary, None, entry.get("summary").text())));
}

/// Text that an extension put before the model.
fn extension(entry: Json, parts: &mut Parts) {
    parts.push(Ok(context(
        Source::Content,
        entry.get("customType").str(),
        blocks::text(entry.get("content")),
    )));
}
