//! Gemini CLI's chat recordings: JSON lines, or the one document of older versions.
//!
//! A message is logged again on each update, and a result both with its call and in the next
//! message. So every event has a `uid`, and the repeats are dropped by it.
//!
//! - A `!` command is the user's words. Its output, and the editor's context, are outside content.
//! - `$rewindTo` and `$patch` undo nothing, since the calls have run.
//! - Older versions log a call only once it has finished: only the hook sees it in time.
//! - A sub-agent's parent is known only from its folder, `chats/<parent id>/`.

use std::path::Path;
use std::sync::Arc;

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::identity::{digest, is_unique};
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use super::voice::{self, Author};
use super::{blocks, unread};
use crate::trace::{HELD, Kind, SessionId, Source, Status};

/// Older versions add a reply's calls to the previous message if the reply has no text. Calls of one
/// reply are stamped together, so a pause this long separates two replies.
const BETWEEN_REPLIES: SignedDuration = SignedDuration::from_millis(100);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gemini {
    session: Option<SessionId>,
    parent: Option<SessionId>,
    delegated: bool,
    cwd: Option<Arc<str>>,
    is_document: bool,
}

impl Grammar for Gemini {
    fn recognises(record: Json) -> bool {
        (record.has("sessionId") && record.any(&["projectHash", "startTime"]).exists())
            || record.field("type") == "gemini"
            || (record.field("type") == "user" && record.has("id") && record.has("content"))
            || record.has("$set")
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let json = record.json;
        let path: &[&str] = if json.has("type") {
            return self.message(json, out);
        } else if json.has("sessionId") {
            self.header(json, out.file());
            &["messages"]
        } else if json.has("$set") {
            &["$set", "messages"]
        } else if json.any(&["$rewindTo", "$patch"]).exists() {
            // These edit what the model will be shown of steps that have happened all the same.
            return;
        } else {
            return out.unknown(unread::unknown(
                "record",
                json.entries().next().map_or("", |(key, _)| key),
                json,
            ));
        };
        for message in record.elements(path) {
            out.begin(message.line);
            self.message(message.json, out);
        }
    }

    fn is_rewritten(&self) -> bool {
        self.is_document
    }
}

impl Gemini {
    fn header(&mut self, header: Json, file: &str) {
        self.session = header.get("sessionId").name();
        self.is_document = header.has("messages");
        self.delegated = header.field("kind") == "subagent";
        self.cwd = header.get("directories").items().next().and_then(Json::name);
        // Only its folder, `chats/<parent>/`, says whose sub-agent it is.
        let folder =
            Path::new(file).parent().filter(|folder| folder.parent().is_some_and(|up| up.ends_with("chats")));
        self.parent = folder
            .filter(|_| self.delegated)
            .and_then(Path::file_name)
            .map(|name| name.to_string_lossy().into());
    }

    fn message(&mut self, message: Json, out: &mut Output) {
        let content = message.any(&["content", "parts"]);
        let mut parts = Parts::new();
        match message.field("type") {
            "user" => self.user(content, &mut parts),
            "gemini" | "model" => content.one_or_many().for_each(|part| model(part, &mut parts)),
            "info" | "warning" | "error" => {}
            kind => parts.push(Err(unread::unknown("message type", kind, message))),
        }
        unread::fields(message, &["content", "parts", "toolCalls"], &mut parts);
        out.stamp.session = self.session.as_ref().unwrap_or(out.file()).clone();
        (out.stamp.parent, out.stamp.cwd) = (self.parent.clone(), self.cwd.clone());
        out.stamp.agent = Some("gemini-cli".into());
        out.stamp.time = message.get("timestamp").time();
        out.stamp.model = message.get("model").name();

        let id = message.field("id");
        let calls: Vec<Json> = message.get("toolCalls").items().collect();
        out.stamp.reply = message.get("id").name();
        emit(id, parts, out);
        for (number, reply) in calls.chunk_by(|call, next| together(*call, *next)).enumerate() {
            if number > 0 {
                out.stamp.reply = Some(format!("{id}#{number}").into());
            }
            let issued =
                reply.iter().map(|call| blocks::call(call.get("id"), call.field("name"), call.get("args")));
            emit(id, issued.chain(reply.iter().filter_map(|call| outcome(*call)).map(Ok)).collect(), out);
        }
    }

    fn user(&mut self, content: Json, parts: &mut Parts) {
        let mut author = Author::of_prompts(self.delegated);
        for part in content.one_or_many() {
            match (part.get("text").or(part).str(), part.get("functionResponse")) {
                // The files that the prompt names with `@` follow it, to the end of the message.
                (Some(text), _) if text.trim_start().starts_with("--- Content from referenced files") => {
                    author = Author::Other(Source::Content);
                    author.says(text, parts);
                }
                (Some(text), _) if author == Author::Other(Source::Content) => {
                    parts.push(Ok(context(Source::Content, None, text.to_owned())));
                }
                (Some(text), _) if let Some((command, output)) = shell_escape(text) => {
                    author.says(&format!("! {command}"), parts);
                    Author::Other(Source::Content).says(output, parts);
                }
                (Some(text), _) => {
                    self.cwd = self.cwd.take().or_else(|| workspace(text));
                    voice::split(text, author, parts);
                }
                (None, response) if response.exists() => {
                    parts.push(Ok(result(response.get("id"), part, Status::Ok)))
                }
                (None, _) => parts.extend(unknown_part(part).map(Err)),
            }
        }
    }
}

fn model(part: Json, parts: &mut Parts) {
    match (part.get("text").or(part).str(), part.get("functionCall")) {
        (Some(text), _) if text.trim().is_empty() || part.get("thought").is_true() => {}
        (Some(text), _) => parts.push(Ok(Kind::Assistant(text.to_owned()))),
        (None, call) if call.exists() => {
            parts.push(blocks::call(call.get("id"), call.field("name"), call.get("args")))
        }
        (None, _) => parts.extend(unknown_part(part).map(Err)),
    }
}

/// A command that the user ran with `!`, and its output. Backticks in both are escaped.
fn shell_escape(text: &str) -> Option<(&str, &str)> {
    let rest = text.strip_prefix("I ran the following shell command:\n```sh\n")?;
    let (command, output) = rest.split_once("\n```\n\nThis produced the following result:\n```\n")?;
    Some((command, output.strip_suffix("\n```").unwrap_or(output)))
}

fn unknown_part(part: Json) -> Option<Unknown> {
    let (key, _) = part.entries().next()?;
    (!part.any(&["inlineData", "fileData", "thoughtSignature"]).exists())
        .then(|| unread::unknown("part", key, part))
}

fn together(call: Json, next: Json) -> bool {
    let times = call.get("timestamp").time().zip(next.get("timestamp").time());
    times.is_none_or(|(call, next)| next.duration_since(call) < BETWEEN_REPLIES)
}

/// The result of an entry in `toolCalls`, once it has finished.
fn outcome(call: Json) -> Option<Kind> {
    let status = match call.field("status") {
        "success" => Status::Ok,
        "error" => Status::Failed,
        "cancelled" => Status::Refused,
        _ => call.has("result").then_some(Status::Unknown)?,
    };
    Some(result(call.get("id"), call.get("result"), status))
}

fn result(id: Json, parts: Json, mut status: Status) -> Kind {
    let mut pieces = Vec::new();
    for part in parts.one_or_many().filter(|part| !part.has("inlineData")) {
        let response = part.at(&["functionResponse", "response"]);
        let only = response.any(&["output", "error"]);
        let text =
            blocks::text(if response.entries().count() == 1 { only.or(response) } else { response.or(part) });
        let is_shell = part.get("functionResponse").field("name") == "run_shell_command";
        if status == Status::Ok && (response.has("error") || (is_shell && exited_badly(&text))) {
            status = Status::Failed;
        }
        // A tool's own error never opens so, since Gemini CLI puts its words before that too.
        let blocked = response.field("error").strip_prefix("Tool execution blocked: ");
        if blocked.is_some_and(|reason| reason.starts_with(HELD)) {
            status = Status::Refused;
        }
        pieces.push(if is_shell { shell_output(unwrapped(&text)) } else { unwrapped(&text) }.to_owned());
    }
    blocks::result(id, pieces.join("\n"), status)
}

/// A command that fails is a call that succeeded, with the exit code after its output.
fn exited_badly(text: &str) -> bool {
    text.lines()
        .rev()
        .take(6)
        .find_map(|line| line.strip_prefix("Exit Code: "))
        .is_some_and(|code| code != "0")
}

/// Leaves out the labels, so that the first line reads as the command printed it.
fn shell_output(text: &str) -> &str {
    let text = text.strip_prefix("Output: ").unwrap_or(text);
    let trailer =
        text.rsplit_once("\nProcess Group PGID: ").filter(|(_, group)| group.parse::<u32>().is_ok());
    trailer.map_or(text, |(output, _)| output)
}

fn unwrapped(text: &str) -> &str {
    let inner = text.strip_prefix("<untrusted_context>\n");
    inner.and_then(|inner| inner.strip_suffix("\n</untrusted_context>")).unwrap_or(text)
}

/// The working folder, which only the opening description of the session gives.
fn workspace(text: &str) -> Option<Arc<str>> {
    let (_, list) = text.strip_prefix("<session_context>")?.split_once("Workspace Directories:**\n")?;
    Some(list.lines().next()?.trim_start().strip_prefix("- ")?.into())
}

fn emit(message: &str, parts: Parts, out: &mut Output) {
    out.emit_all(parts, |stamp, kind| uid(&stamp.session, message, kind));
}

/// Unlike those of other formats it leaves the time out, which differs between a step's copies.
fn uid(session: &str, message: &str, kind: &Kind) -> Option<String> {
    let (id, suffix) = match kind {
        Kind::Call(call) => (call.id.as_str(), ""),
        Kind::Result(result) => (result.call_id.as_str(), ":result"),
        _ => ("", ""),
    };
    match (id, message) {
        ("", "") => None,
        ("", _) => Some(format!("{message}:{:016x}", digest(kind))),
        _ if is_unique(id) => Some([id, suffix].concat()),
        _ => Some(format!("{session}:{id}{suffix}")),
    }
}
