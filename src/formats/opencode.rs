//! OpenCode's sessions: the document that `opencode export` prints, and the rows of its database.
//!
//! One part holds both a call and its result. A step's results are read when it has finished, after
//! all of its calls, since the model saw none of them before.
//!
//! - Messages kept only in the table `session_message` are reported, not read.
//! - A hold of an MCP tool reads as `failed`, since its server could say the same.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use super::recent::Recent;
use super::voice::{self, Author};
use super::{blocks, unread};
use crate::trace::{HELD, Source, Status};

/// How the one-line notices open that OpenCode adds to a user's message.
const NOTICES: [&str; 5] = [
    RAN_BY_USER,
    "Called the Read tool with the following input:",
    "Continue if you have next steps",
    "Summarize the task tool output above",
    "Use the above message and context to generate a prompt",
];

/// Comes before a `!` command, which is logged as the model's call.
const RAN_BY_USER: &str = "The following tool was executed by the user";

const REFUSALS: [&str; 3] =
    [HELD, "The user rejected permission to use", "The user has specified a rule which prevents"];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OpenCode {
    /// How many results each message has had. In older versions one message holds many replies.
    results: Recent<u32>,
    /// The messages that announce or hold a `!` command.
    escapes: Recent<()>,
}

/// Where a part is.
#[derive(Clone, Copy)]
struct Setting<'a> {
    session: Json<'a>,
    message: Json<'a>,
}

impl Grammar for OpenCode {
    fn recognises(record: Json) -> bool {
        let info = record.get("info");
        info.has("id") && info.any(&["projectID", "directory"]).exists() && record.get("messages").is_array()
    }

    /// A row of the database is `{session, message, id}`, with its part under `said` or `answered`.
    fn read(&mut self, record: Record, out: &mut Output) {
        let row = record.json;
        let setting = Setting { session: row.get("session"), message: row.get("message") };
        if row.has("said") {
            self.say(setting, row.field("id"), row.get("said"), out);
        } else if row.has("answered") {
            self.answer(setting, row.field("id"), row.get("answered"), out);
        } else if row.get("messages").is_array() {
            record.elements(&["messages"]).for_each(|message| self.message(row.get("info"), message, out));
        } else {
            out.unknown(unread::unknown("list of messages", "", row));
        }
    }

    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        *self = Self::default();
    }
}

impl OpenCode {
    fn message(&mut self, session: Json, message: Record, out: &mut Output) {
        let setting = Setting { session, message: message.json.get("info") };
        let mut hidden = Parts::new();
        unread::fields(message.json, &["parts"], &mut hidden);
        out.move_to(message.line);
        out.anonymous(hidden);
        let parts: Vec<Record> = message.elements(&["parts"]).collect();
        for step in parts.split_inclusive(|part| part.json.field("type") == "step-finish") {
            for part in step {
                out.move_to(part.line);
                self.say(setting, part.json.field("id"), part.json, out);
            }
            for part in step.iter().filter(|part| part.json.field("type") == "tool") {
                out.move_to(part.line);
                self.answer(setting, part.json.field("id"), part.json, out);
            }
        }
    }

    /// Reads all of a part but its result.
    fn say(&mut self, setting: Setting, id: &str, part: Json, out: &mut Output) {
        let (message, state, text) = (setting.message, part.get("state"), part.field("text"));
        let mut parts = Parts::new();
        if self.escapes.remove(message.field("parentID")).is_some() && part.field("type") == "tool" {
            self.escapes.insert(message.field("id"), ());
        }
        match (part.field("type"), message.field("role")) {
            ("text", _) if part.get("ignored").is_true() => {}
            ("text", "user") if part.get("synthetic").is_true() => self.synthetic(message, text, &mut parts),
            ("text", "user") => voice::split(text, setting.author(), &mut parts),
            ("text", "assistant") if message.get("summary").is_true() => {
                Author::Other(Source::Summary).says(text, &mut parts);
            }
            ("text", "assistant") => blocks::assistant(part.get("text"), &mut parts),
            ("text", role) => parts.push(Err(Unknown::new("role", role))),
            // The model is still writing its arguments.
            ("tool", _) if state.field("status") == "pending" => {}
            ("tool", _) if self.is_escape(message) => {
                setting.author().says(&format!("! {}", state.get("input").field("command")), &mut parts);
            }
            ("tool", _) => {
                parts.push(blocks::call(part.get("callID"), part.field("tool"), state.get("input")));
                unread::fields(part, &["state"], &mut parts);
            }
            ("subtask", _) => Author::Other(Source::Instructions).says(part.field("prompt"), &mut parts),
            ("reasoning" | "file" | "agent" | "compaction" | "retry", _) => {}
            ("step-start" | "step-finish" | "snapshot" | "patch", _) => {}
            (kind, _) => parts.push(Err(unread::unknown("part type", kind, part))),
        }
        self.stamp(setting, out);
        out.identified(id, parts);
    }

    fn answer(&mut self, setting: Setting, id: &str, part: Json, out: &mut Output) {
        let (message, state) = (setting.message, part.get("state"));
        let text = state.any(&["output", "error"]).text();
        let read = match status(part) {
            Ok(None) => return,
            Ok(Some(_)) if self.is_escape(message) => Ok(context(Source::Content, None, text)),
            Ok(Some(status)) => Ok(blocks::result(part.get("callID"), text, status)),
            Err(unknown) => Err(unknown),
        };
        self.stamp(setting, out);
        out.stamp.time = state.at(&["time", "end"]).time().or(out.stamp.time);
        out.identified(&format!("{id}:result"), vec![read]);
        let results = self.results.get(message.field("id")).copied().unwrap_or(0);
        self.results.insert(message.field("id"), results.saturating_add(1));
    }

    /// Text that OpenCode put in the user's message: its own notice, or else an attachment.
    fn synthetic(&mut self, message: Json, text: &str, parts: &mut Parts) {
        let opening = text.trim();
        if opening == RAN_BY_USER {
            self.escapes.insert(message.field("id"), ());
        }
        let is_notice = !opening.contains('\n') && NOTICES.iter().any(|notice| opening.starts_with(notice));
        let is_own = is_notice || opening.starts_with("<system-reminder>");
        Author::Other(if is_own { Source::Harness } else { Source::Content }).says(text, parts);
    }

    /// Whether `message` holds a `!` command: a call that is the very next part after the notice.
    fn is_escape(&self, message: Json) -> bool {
        self.escapes.get(message.field("id")).is_some()
    }

    fn stamp(&self, Setting { session, message }: Setting, out: &mut Output) {
        out.stamp.session = session.get("id").name().unwrap_or_else(|| out.file().clone());
        let (stamp, id) = (&mut out.stamp, message.field("id"));
        stamp.parent = session.get("parentID").name();
        // A call's own time of starting is written again while it runs.
        stamp.time = message.at(&["time", "created"]).time();
        stamp.cwd = message.at(&["path", "cwd"]).or(session.get("directory")).name();
        stamp.model = message.get("modelID").name();
        stamp.agent = Some(format!("opencode/{}", session.field("version")).trim_end_matches('/').into());
        stamp.reply = (!id.is_empty()).then(|| match self.results.get(id) {
            Some(results) => Arc::from(format!("{id}#{results}")),
            None => Arc::from(id),
        });
    }
}

impl Setting<'_> {
    fn author(self) -> Author {
        Author::of_prompts(self.session.has("parentID"))
    }
}

/// `None` while the call has not ended.
fn status(part: Json) -> Result<Option<Status>, Unknown> {
    let (tool, state) = (part.field("tool"), part.get("state"));
    // An MCP server words its own errors. Its tools are named `server_tool`.
    let is_own = !tool.contains('_') || tool == "apply_patch";
    let error = state.field("error").trim_start_matches("Error: ");
    let exited_badly = state.at(&["metadata", "exit"]).integer().is_some_and(|code| code != 0);
    Ok(match state.field("status") {
        "pending" | "running" => None,
        "completed" => Some(if exited_badly { Status::Failed } else { Status::Ok }),
        "error" if is_own && REFUSALS.iter().any(|refusal| error.starts_with(refusal)) => {
            Some(Status::Refused)
        }
        "error" => Some(Status::Failed),
        other => return Err(unread::flagged(Unknown::new("state of a call", other))),
    })
}
