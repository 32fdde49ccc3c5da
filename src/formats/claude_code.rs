//! Claude Code transcripts, and the same records as `--output-format stream-json` prints them.
//!
//! A sub-agent is the session `<parent>/<agent id>`, whether its records are in a file of their own
//! or nested in the parent's `progress` records.
//!
//! - A workflow's agents are sub-agents.
//! - A resumed or forked transcript keeps the history that it copied. Findings in that history have the same
//!   ids as in the original.
//! - A prompt typed in mid-turn, a slash command and a `!` command are the user's words.
//! - What the user typed in declining a call stays in the result, because a tool could forge the same text. A
//!   call whose tool words its own errors, as an MCP server does, has failed, unless the record itself says
//!   that it was declined.
//! - A call that the user declined is `refused`, and one that was stopped is `failed`.

use std::collections::VecDeque;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grammar::Grammar;
use super::json::{Json, Record};
use super::output::{Output, Parts, Unknown, context};
use super::recent::remember;
use super::voice::{self, Author};
use super::{blocks, unread};
use crate::stable::hash;
use crate::trace::{Kind, SessionId, Source, Status, ToolResult};

/// Types of record that hold nothing which the model saw or did.
const BOOKKEEPING: &[&str] = &[
    "agent-color",
    "agent-name",
    "agent-setting",
    "ai-title",
    "api-request",
    "api-request-blob",
    "api-request-route",
    "api-request-shape",
    "artifact-autoreact-ledger",
    "artifact-comment-monitor",
    "atis-latch",
    "attribution-snapshot",
    "auth_status",
    "bridge-session",
    "call-started",
    "content-replacement",
    "continued-in",
    "cost-state",
    "custom-title",
    "dev-mods",
    "ended-by-model",
    "file-history-delta",
    "file-history-snapshot",
    "fork-context-ref",
    "frame-link",
    "history-suppression",
    "isolation-latch",
    "last-prompt",
    "memory-mode",
    "mode",
    "observer-ref",
    "permission-mode",
    "pr-link",
    "prompt_suggestion",
    "queue-operation",
    "rate_limit_event",
    "relocated",
    "repl-mode",
    "result",
    "session-owner",
    "started",
    "stream_event",
    "summary",
    "system",
    "tag",
    "tool_progress",
    "tool_use_summary",
    "tools-used",
    "worktree-state",
];

/// How many calls are remembered until their results come.
const REMEMBERED: usize = 256;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ClaudeCode {
    session: Option<SessionId>,
    /// The id on the last record, which differs from `session` in copied history.
    logged: String,
    /// Whether a step has been read.
    started: bool,
    /// Hashes of the ids of the open calls whose tool words its own errors.
    #[serde(default)]
    foreign: VecDeque<u64>,
}

impl Grammar for ClaudeCode {
    fn recognises(record: Json) -> bool {
        match record.field("type") {
            "user" | "assistant" => record.get("message").is_object(),
            "attachment" => record.has("attachment"),
            "summary" => record.has("leafUuid"),
            "file-history-snapshot" => true,
            "system" if record.has("subtype") => record.any(&["sessionId", "session_id"]).exists(),
            kind => (kind == "progress" || BOOKKEEPING.contains(&kind)) && record.has("sessionId"),
        }
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let outer = record.json;
        let (record, agent) = match outer.field("type") {
            "progress" if outer.at(&["data", "message"]).is_object() => (
                outer.at(&["data", "message"]),
                outer.at(&["data", "agentId"]).or(outer.get("parentToolUseID")),
            ),
            "user" | "assistant" | "attachment" => (outer, outer.any(&["agentId", "parent_tool_use_id"])),
            kind if kind == "progress" || BOOKKEEPING.contains(&kind) => return,
            _ => (outer, Json::default()),
        };
        let agent = agent.str().or(outer.get("isSidechain").is_true().then_some("sidechain"));
        let mut parts = parts(record, agent.is_some());
        parts.iter_mut().flatten().for_each(|kind| self.settle(outer, record, kind));
        self.stamp(outer, record, agent, out);
        if !self.started && !parts.is_empty() {
            self.started = true;
            if starts_midway(outer, &parts) {
                out.gap();
            }
        }
        // The two copies of a sub-agent's prompt have different uuids.
        let is_prompt = matches!(&parts[..], [Ok(Kind::Context(text))] if text.source == Source::Delegation);
        out.identified(agent.filter(|_| is_prompt).unwrap_or(record.field("uuid")), parts);
    }
}

impl ClaudeCode {
    /// Gives a result its status, which depends on the tool that was called.
    fn settle(&mut self, outer: Json, record: Json, kind: &mut Kind) {
        match kind {
            Kind::Call(call) if words_own_errors(&call.tool, outer.field("version")) => {
                remember(&mut self.foreign, hash(&call.id), REMEMBERED);
            }
            Kind::Result(result) if record.field("type") == "user" => {
                let open = self.foreign.iter().position(|&id| id == hash(&result.call_id));
                let is_foreign = open.and_then(|at| self.foreign.remove(at)).is_some();
                result.status = status(record, result, is_foreign);
            }
            _ => {}
        }
    }

    fn stamp(&mut self, outer: Json, record: Json, agent: Option<&str>, out: &mut Output) {
        let session = self.session(outer, out.file());
        let (stamp, message) = (&mut out.stamp, record.get("message"));
        (stamp.session, stamp.parent) = match agent {
            Some(agent) => (format!("{session}/{agent}").into(), Some(session)),
            None => (session, None),
        };
        stamp.time = record.get("timestamp").or(outer.get("timestamp")).time();
        stamp.cwd = outer.get("cwd").name();
        stamp.model = message.get("model").name().filter(|_| !is_synthetic(message));
        stamp.reply = message.get("id").name();
        stamp.agent = Some(match outer.field("version") {
            "" => "claude-code".into(),
            version => ["claude-code/", version].concat().into(),
        });
    }

    /// A resumed or forked session starts with records that bear its ancestor's id. They are what
    /// this session knows, so they count as its own; their call ids keep findings from doubling.
    fn session(&mut self, record: Json, file: &SessionId) -> SessionId {
        let logged = record.any(&["sessionId", "session_id"]).str().unwrap_or_default();
        if !logged.is_empty() && logged != self.logged {
            logged.clone_into(&mut self.logged);
            let unrelated = self.session.is_none() || !record.has("parentUuid");
            let own = id_in_path(Path::new(&**file)).or(unrelated.then_some(logged));
            self.session = own.map(Arc::from).or(self.session.take());
        }
        self.session.as_ref().unwrap_or(file).clone()
    }
}

/// The session in `<id>.jsonl` or `<id>/subagents/[workflows/<run>/]<agent>.jsonl`.
fn id_in_path(path: &Path) -> Option<&str> {
    let folder = path.parent().filter(|folder| folder.ends_with("subagents"));
    let workflows = path.ancestors().nth(2).filter(|folder| folder.ends_with("subagents/workflows"));
    let folder = folder.or(workflows.and_then(Path::parent));
    let name = folder.map_or(Some(path), Path::parent)?.file_name()?.to_str()?;
    let id = name.split('.').next()?;
    id.split('-').map(str::len).eq([8, 4, 4, 4, 12]).then_some(id)
}

/// Whether the first step of a log shows that the session began elsewhere.
fn starts_midway(record: Json, parts: &Parts) -> bool {
    parts.iter().flatten().any(|kind| match kind {
        Kind::Context(context) => context.source == Source::Summary,
        Kind::Assistant(_) | Kind::Call(_) | Kind::Result(_) => record.has("parentUuid"),
        _ => false,
    })
}

fn parts(record: Json, delegated: bool) -> Parts {
    let mut parts = Parts::new();
    let message = record.get("message");
    let content = message.get("content");
    match record.field("type") {
        "user" | "assistant" if !content.exists() => parts.push(Err(Unknown::new("message content", ""))),
        "assistant" if is_synthetic(message) => {
            parts.push(Ok(context(Source::Harness, None, blocks::text(content))));
        }
        "assistant" => blocks::assistant(content, &mut parts),
        "user" if record.get("isCompactSummary").is_true() => {
            parts.push(Ok(context(Source::Summary, None, blocks::text(content))));
        }
        "user" => match (author(record, delegated), content.str().and_then(typed_command)) {
            (author, Some(command)) => author.says(&command, &mut parts),
            (author, None) => blocks::user(content, author, &mut parts),
        },
        "attachment" => attachment(record.get("attachment"), delegated, &mut parts),
        "tool_use" => parts.push(blocks::call(record.get("id"), record.field("name"), record.get("input"))),
        "tool_result" => {
            let text = blocks::text(record.any(&["content", "output"]));
            parts.push(Ok(blocks::result(record.get("tool_use_id"), text, Status::Unknown)));
        }
        kind => parts.push(Err(unread::unknown("record type", kind, record))),
    }
    if matches!(record.field("type"), "user" | "assistant") {
        unread::fields(record, &["message", "mcpMeta", "toolUseResult", "tool_use_result"], &mut parts);
        unread::fields(message, &["content", "usage"], &mut parts);
    }
    parts
}

/// Whether the CLI wrote a message in the model's place.
fn is_synthetic(message: Json) -> bool {
    message.field("model") == "<synthetic>"
}

fn author(record: Json, delegated: bool) -> Author {
    let origin = record.at(&["origin", "kind"]).str();
    if origin.is_some_and(|origin| origin != "human") {
        Author::Other(if delegated && origin == Some("coordinator") {
            Source::Delegation
        } else {
            Source::Content
        })
    } else if record.any(&["isMeta", "isSynthetic"]).is_true() || record.has("planContent") {
        Author::Other(Source::Instructions)
    } else {
        Author::of_prompts(delegated)
    }
}

/// A slash command or a shell escape, as the user typed it.
fn typed_command(text: &str) -> Option<String> {
    let element =
        |tag: &str| Some(text.split_once(&format!("<{tag}>"))?.1.split_once(&format!("</{tag}>"))?.0);
    if text.starts_with("<command-") {
        Some([element("command-name")?, element("command-args").unwrap_or_default()].join(" ").trim().into())
    } else if text.starts_with("<bash-input>") {
        Some(format!("! {}", element("bash-input")?))
    } else {
        None
    }
}

/// Whether an error of `tool` can open with any text. Claude Code's own tools have capitalised names, and
/// since version 2 the error of a command opens with its exit code.
fn words_own_errors(tool: &str, version: &str) -> bool {
    !tool.starts_with(|first: char| first.is_ascii_uppercase())
        || (tool == "Bash" && ["0.", "1."].iter().any(|major| version.starts_with(major)))
}

/// Claude Code flags every error, so a result with no flag is a success.
fn status(record: Json, result: &ToolResult, is_foreign: bool) -> Status {
    let is_rejected = || record.get("permissionDecision").field("decision") == "reject";
    match result.status {
        Status::Failed if is_rejected() && result.reads_as_hold() => Status::Refused,
        Status::Failed if was_declined(record, &result.text, is_foreign) => Status::Refused,
        Status::Failed => Status::Failed,
        _ => Status::Ok,
    }
}

/// Older versions may tell of a refusal only in its text, which counts where no tool can have written it.
/// A call that was stopped while it ran has the same opening.
fn was_declined(record: Json, text: &str, is_foreign: bool) -> bool {
    let (decision, copy) = (record.get("permissionDecision").field("decision"), record.get("toolUseResult"));
    let has_run = decision == "accept" || text.contains("this call was stopped while running, not refused");
    let is_recorded =
        record.field("toolDenialKind") == "user-rejected" || copy.str() == Some("User rejected tool use");
    let is_harness = decision == "reject" || !(is_foreign || copy.is_object());
    !has_run && (is_recorded || (is_harness && text.starts_with("The user doesn't want to ")))
}

/// Text that reached the model with no message or call of its own.
fn attachment(attachment: Json, delegated: bool, parts: &mut Parts) {
    let kind = attachment.field("type");
    let source = match kind {
        "queued_command" => {
            let typed = matches!(attachment.field("commandMode"), "prompt" | "");
            let author = if typed { author(attachment, delegated) } else { Author::Other(Source::Content) };
            return voice::split(&blocks::text(attachment.get("prompt")), author, parts);
        }
        "nested_memory" | "relevant_memories" | "invoked_skills" | "plan_file_reference" | "instructions" => {
            Source::Instructions
        }
        "mcp_instructions_delta" | "mcp_resource" | "task_status" | "diagnostics" => Source::Content,
        _ if kind.contains("hook_") || attachment.has("filename") => Source::Content,
        _ => Source::Harness,
    };
    let mut pieces = Vec::new();
    prose(attachment, false, &mut pieces);
    if !pieces.is_empty() {
        let name = attachment.any(&["filename", "path", "hookName", "uri", "type"]).str();
        parts.push(Ok(context(source, name, pieces.join("\n"))));
    }
}

/// Collects the strings of an attachment that the model is shown, at any depth.
fn prose<'a>(value: Json<'a>, shown: bool, pieces: &mut Vec<&'a str>) {
    const SHOWN: [&str; 7] =
        ["content", "text", "snippet", "addedBlocks", "blockingError", "deltaSummary", "message"];
    pieces.extend(value.str().filter(|text| shown && !text.is_empty()));
    value.items().for_each(|item| prose(item, shown, pieces));
    value.entries().for_each(|(key, member)| prose(member, SHOWN.contains(&key), pieces));
}
