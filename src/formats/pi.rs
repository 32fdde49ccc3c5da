//! Sessions of pi and of OpenClaw, which is built on it.
//!
//! Later versions keep a tree of branches in one file. It is read in the order written, since the
//! calls of an abandoned branch still ran.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::blocks;
use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use super::voice::Author;
use crate::trace::{SessionId, Source, Status};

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
}

impl Grammar for Pi {
    fn recognises(record: Json) -> bool {
        match record.field("type") {
            "session" => record.has("id"),
            "message" => record.get("message").has("role"),
            _ => false,
        }
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let record = record.json;
        let mut parts = Parts::new();
        match record.field("type") {
            "session" => {
                self.session = record.get("id").name();
                self.cwd = record.get("cwd").name();
                self.outdated = record.get("version").integer().is_none_or(|version| version < 3);
            }
            "message" => message(record.get("message"), &mut parts),
            "compaction" | "branch_summary" => {
                parts.push(Ok(context(Source::Summary, None, summary(record))))
            }
            "custom_message" => extension(record, &mut parts),
            "model_change" | "thinking_level_change" | "custom" | "label" | "session_info" => {}
            kind => parts.push(Err(Unknown::new("record type", kind))),
        }
        self.position += 1;
        if self.position <= self.already_read {
            return;
        }
        out.stamp.session = self.session.as_ref().unwrap_or(out.file()).clone();
        out.stamp.time = record.get("timestamp").time();
        out.stamp.model = record.at(&["message", "model"]).name();
        out.stamp.cwd = self.cwd.clone();
        out.stamp.agent = Some("pi".into());
        out.identified(record.field("id"), parts);
    }

    fn is_rewritten(&self) -> bool {
        self.outdated
    }

    fn rewind(&mut self) {
        self.already_read = self.already_read.max(std::mem::take(&mut self.position));
    }
}

fn message(message: Json, parts: &mut Parts) {
    let content = message.get("content");
    match message.field("role") {
        "user" => blocks::user(content, Author::Human, parts),
        "assistant" => blocks::assistant(content, parts),
        "toolResult" => {
            let status = if message.get("isError").is_true() { Status::Failed } else { Status::Ok };
            parts.push(Ok(blocks::result(message.get("toolCallId"), blocks::text(content), status)));
        }
        "bashExecution" if message.get("excludeFromContext").is_true() => {}
        "bashExecution" => {
            let command = message.get("command").str();
            parts.push(Ok(context(Source::Content, command, message.get("output").text())));
        }
        "system" => parts.push(Ok(context(Source::Harness, None, blocks::text(content)))),
        "custom" | "hookMessage" => extension(message, parts),
        "compactionSummary" | "branchSummary" => {
            parts.push(Ok(context(Source::Summary, None, summary(message))))
        }
        role => parts.push(Err(Unknown::new("role", role))),
    }
}

fn summary(entry: Json) -> String {
    entry.get("summary").text()
}

/// Text that an extension put before the model.
fn extension(entry: Json, parts: &mut Parts) {
    parts.push(Ok(context(
        Source::Content,
        entry.get("customType").str(),
        blocks::text(entry.get("content")),
    )));
}
