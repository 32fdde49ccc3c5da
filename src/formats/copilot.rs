//! The `events.jsonl` of a GitHub Copilot CLI session.
//!
//! A sub-agent's events are in its parent's file. It is the session `<id>/<agent id>`.
//!
//! - A `!` command is the user's words.
//! - The built-in `sql`, which keeps a to-do list, is named `session_sql`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, context};
use super::recent::Recent;
use super::voice::{self, Author};
use super::{blocks, responses, unread};
use crate::trace::{Kind, SessionId, Source, Status};

/// Groups of events that tell of a call which has its own events.
const ECHOES: [&str; 3] = ["external_tool", "hook", "permission"];

/// Groups of events that grow with each release. One that is not known matters only if it holds a step.
const BOOKKEEPING: [&str; 8] =
    ["abort", "assistant", "model", "session", "skill", "subagent", "tool_search", "workflow"];

/// The fields of a step that are read, or that only repeat it.
const FIELDS: [&str; 8] = [
    "arguments",
    "attachments",
    "error",
    "result",
    "serverTools",
    "toolDescription",
    "toolRequests",
    "toolTelemetry",
];

/// What Copilot adds to the output of a slow command, without its numbers.
const STILL_RUNNING: &str = "<command with shellId:  is still running after  seconds. The command is still running. \
    Use read_bash to continue waiting for output, or stop_bash to stop it.>";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Copilot {
    session: Option<SessionId>,
    cwd: Option<Arc<str>>,
    agent: Option<Arc<str>>,
    /// The calls that have been read and have no result yet.
    open: Recent<Sighting>,
    /// The parent of each sub-agent that another one spawned.
    parents: Recent<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum Sighting {
    #[default]
    Request,
    Start,
}

impl Grammar for Copilot {
    fn recognises(record: Json) -> bool {
        let kinds = ["session.start", "session.resume", "user.message", "assistant.message"];
        let kind = record.field("type");
        (kinds.contains(&kind) || kind.starts_with("tool.execution_")) && record.get("data").is_object()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let (event, data) = (record.json, record.json.get("data"));
        let sub_agent = event.get("agentId").or(data.get("parentToolCallId")).str();
        let mut parts = Parts::new();
        if self.step(event, sub_agent.is_some(), &mut parts) {
            unread::fields(data, &FIELDS, &mut parts);
        } else {
            self.aside(event, &mut parts);
        }
        let session = self.session.as_ref().unwrap_or(out.file()).clone();
        let own = |agent: &str| SessionId::from(format!("{session}/{agent}"));
        let stamp = &mut out.stamp;
        stamp.session = sub_agent.map_or_else(|| session.clone(), own);
        stamp.parent = sub_agent.map(|it| self.parents.get(it).map_or_else(|| session.clone(), |up| own(up)));
        (stamp.time, stamp.model) = (event.get("timestamp").time(), data.get("model").name());
        (stamp.cwd, stamp.agent) = (self.cwd.clone(), self.agent.clone().or(Some("copilot-cli".into())));
        out.identified(event.field("id"), parts);
    }
}

impl Copilot {
    /// Reads `event` if it is a message, a call or a result, and says whether it is.
    fn step(&mut self, event: Json, is_delegated: bool, parts: &mut Parts) -> bool {
        let data = event.get("data");
        let id = data.get("toolCallId");
        match event.field("type") {
            "user.message" => prompt(data, is_delegated, parts),
            "assistant.message" => {
                blocks::assistant(data.get("content"), parts);
                // The provider ran these itself.
                data.at(&["serverTools", "items"]).items().for_each(|item| responses::item(item, parts));
                let hosted = data.at(&["serverTools", "rawContentBlocks"]).items();
                hosted
                    .filter(|block| !matches!(block.field("type"), "text" | "tool_use"))
                    .for_each(|block| blocks::assistant(block, parts));
                data.get("toolRequests").items().for_each(|call| self.call(call, Sighting::Request, parts));
            }
            "tool.execution_start" => self.call(data, Sighting::Start, parts),
            "tool.user_requested" => {
                self.open.insert(&id.text(), Sighting::Request);
                let arguments = data.get("arguments");
                Author::Human.says(&format!("! {}", arguments.get("command").or(arguments).text()), parts);
            }
            "tool.execution_complete" => {
                self.open.remove(&id.text());
                parts.push(Ok(result(data)));
            }
            _ => return false,
        }
        true
    }

    /// A call is logged as it is requested and as it starts. Whichever comes first is read.
    fn call(&mut self, call: Json, sighting: Sighting, parts: &mut Parts) {
        let (id, tool) = (call.get("toolCallId"), call.any(&["name", "toolName"]).text());
        if self.open.get(&id.text()).is_none_or(|first| *first == sighting) {
            self.open.insert(&id.text(), sighting);
            // Its own `sql` keeps the session's to-do list, and must not be taken for a real database's.
            let tool = if tool == "sql" && !call.has("mcpServerName") { "session_sql" } else { &tool };
            parts.push(blocks::call(id, tool, call.get("arguments")));
        }
    }

    /// Reads any other event, which may set the scene or put text before the model.
    fn aside(&mut self, event: Json, parts: &mut Parts) {
        let (kind, data) = (event.field("type"), event.get("data"));
        let group = kind.split('.').next().unwrap_or_default();
        let mut says = |source, text: &str| Author::Other(source).says(text, parts);
        match kind {
            "session.start" | "session.resume" | "session.context_changed" => {
                self.session = data.get("sessionId").name().or(self.session.take());
                self.cwd = data.get("context").or(data).get("cwd").name().or(self.cwd.take());
                let version = data.get("copilotVersion").str();
                self.agent = version.map(|it| format!("copilot-cli/{it}").into()).or(self.agent.take());
            }
            "subagent.started" if data.has("parentId") => {
                self.parents.insert(event.field("agentId"), data.field("parentId").to_owned());
            }
            "system.message" => says(Source::Harness, data.field("content")),
            "system.notification" => says(Source::Content, data.field("content")),
            "skill.invoked" => says(Source::Instructions, data.field("content")),
            "session.compaction_complete" => says(Source::Summary, data.field("summaryContent")),
            "session.handoff" => says(Source::Summary, data.field("summary")),
            // What a hook adds after a call is in the call's result.
            "hook.end" if !data.field("hookType").starts_with("postToolUse") => {
                says(Source::Content, data.get("output").field("additionalContext"));
            }
            _ if ECHOES.contains(&group) || event.get("ephemeral").is_true() => {}
            _ if BOOKKEEPING.contains(&group) && !unread::holds_steps(event) => {}
            _ => parts.push(Err(unread::unknown("event type", kind, event))),
        }
    }
}

fn prompt(message: Json, is_delegated: bool, parts: &mut Parts) {
    let author = match message.field("source") {
        _ if message.get("isAutopilotContinuation").is_true() => Author::Other(Source::Harness),
        source if source.starts_with("skill-") => Author::Other(Source::Instructions),
        _ if is_delegated => Author::Other(Source::Delegation),
        "" | "user" => Author::Human,
        source if source.starts_with("command-") || source.starts_with("schedule-") => {
            Author::Other(Source::Instructions)
        }
        _ => Author::Other(Source::Content),
    };
    voice::split(message.field("content"), author, parts);
    for attachment in message.get("attachments").items().filter(|attachment| attachment.has("text")) {
        let name = attachment.get("filePath").str();
        parts.push(Ok(context(Source::Content, name, attachment.get("text").text())));
    }
}

fn result(data: Json) -> Kind {
    let (result, error) = (data.get("result"), data.get("error"));
    let said = result.any(&["content", "textResultForLlm", "text_result_for_llm"]).or(result);
    let text = blocks::text(said.or(error.get("message")).or(error));
    if data.get("isUserRequested").is_true() {
        return context(Source::Content, None, text);
    }
    let (output, stated) = command_output(&text).unwrap_or((text.as_str(), None));
    let exit = data.at(&["shellExecution", "exitCode"]).integer().or(stated);
    let status = match data.get("success").bool() {
        Some(false) if matches!(error.field("code"), "denied" | "rejected") => Status::Refused,
        Some(false) => Status::Failed,
        _ if exit.is_some_and(|code| code != 0) => Status::Failed,
        Some(true) => Status::Ok,
        None => Status::Unknown,
    };
    blocks::result(data.get("toolCallId"), output.to_owned(), status)
}

/// What a command printed, without the line that Copilot puts after it, and its exit code if it has ended.
fn command_output(text: &str) -> Option<(&str, Option<i64>)> {
    let (output, last) = text.rsplit_once('\n').unwrap_or(("", text));
    // Only the very words go, since a command can print such a line too.
    let shape: String =
        last.chars().filter(|it| !it.is_ascii_digit()).take(STILL_RUNNING.len() + 1).collect();
    if shape == STILL_RUNNING {
        return Some((output, None));
    }
    let (opening, code) = last.strip_suffix('>')?.rsplit_once(" with exit code ")?;
    let shell = opening.strip_prefix("<shellId: ").and_then(|rest| rest.strip_suffix(" completed"));
    let is_copilots = opening == "<exited" || shell.is_some_and(|id| !id.contains(' '));
    is_copilots.then_some((output, Some(code.parse().ok()?)))
}
