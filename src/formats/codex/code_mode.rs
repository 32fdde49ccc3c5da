//! Code mode: the model writes one script, and the script calls the tools.
//!
//! A call that the script spells out is announced at once. Codex also logs each call as it
//! completes, under another id. That record answers the announced call, or else shows a call whose
//! arguments the script computed.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::outcome::{self, Wording};
use super::script;
use crate::formats::blocks;
use crate::formats::json::Json;
use crate::formats::output::{Parts, Unknown, context};
use crate::formats::recent::remember;
use crate::stable::hash;
use crate::trace::{Call, Kind, Source, Status, ToolResult};

/// How many calls are remembered while they may still complete.
const REMEMBERED: usize = 128;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CodeMode {
    /// Hashes of the ids of the latest calls that the model made itself.
    direct: VecDeque<u64>,
    /// The same of those whose tool is not one of Codex's own, and whether each is known to have run.
    #[serde(default)]
    foreign: VecDeque<(u64, bool)>,
    /// The ids of the scripts that have not given their output.
    scripts: VecDeque<String>,
    announced: VecDeque<Announced>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Announced {
    /// The script's id, with `#` and a number after it for all but the script itself.
    id: String,
    signature: u64,
    /// Whether the script's output has stood in for its result. A slow command completes later.
    answered: bool,
}

impl CodeMode {
    pub fn script(&mut self, item: Json, parts: &mut Parts) {
        let (id, source) = (item.field("call_id"), item.field("input"));
        let found = script::calls(source);
        let opaque = found.computed || found.literal.is_empty();
        let inner = found.literal.into_iter().zip(1..);
        let inner = inner.map(|((tool, args), number)| Call { id: format!("{id}#{number}"), tool, args });
        let whole = opaque.then(|| Call { id: id.to_owned(), tool: "exec".into(), args: source.into() });
        for call in inner.chain(whole) {
            let announced = Announced { id: call.id.clone(), signature: signature(&call), answered: false };
            remember(&mut self.announced, announced, REMEMBERED);
            parts.push(Ok(Kind::Call(call)));
        }
        remember(&mut self.scripts, id.to_owned(), REMEMBERED);
    }

    /// Passes on a step from a `response_item`, whose output may have come `in_blocks`.
    pub fn step(&mut self, mut part: Result<Kind, Unknown>, in_blocks: bool, parts: &mut Parts) {
        match &mut part {
            Ok(Kind::Call(call)) => {
                remember(&mut self.direct, hash(&call.id), REMEMBERED);
                if !outcome::is_headed(&call.tool) {
                    remember(&mut self.foreign, (hash(&call.id), false), REMEMBERED);
                }
            }
            Ok(Kind::Result(result)) => {
                let id = hash(&result.call_id);
                let is_own = self.direct.contains(&id) || self.scripts.contains(&result.call_id);
                let wording = match self.foreign.iter().rfind(|(foreign, _)| *foreign == id) {
                    None if is_own => Wording::Codex,
                    Some((_, true)) => Wording::Tool,
                    _ if in_blocks => Wording::Tool,
                    _ => Wording::Either,
                };
                outcome::settle(result, wording);
                if let Some(index) = self.scripts.iter().position(|script| *script == result.call_id) {
                    self.scripts.remove(index);
                    return self.script_output(result, parts);
                }
            }
            _ => {}
        }
        parts.push(part);
    }

    /// Reads an `event_msg`, which matters if it tells of a completed call.
    pub fn completed(&mut self, event: Json, parts: &mut Parts) {
        let id = event.any(&["call_id", "id"]).str().unwrap_or_default();
        if self.direct.contains(&hash(id)) {
            if let Some((_, has_run)) = self.foreign.iter_mut().rfind(|(foreign, _)| *foreign == hash(id)) {
                *has_run |= event.has("result");
            }
            return;
        }
        let Some((call, text, status)) = completion(id, event) else { return };
        let signature = signature(&call);
        let same =
            self.announced.iter().enumerate().filter(|(_, announced)| announced.signature == signature);
        let index = same.min_by_key(|(_, announced)| announced.answered).map(|(index, _)| index);
        match index.and_then(|index| self.announced.remove(index)) {
            Some(Announced { answered: true, .. }) => {
                parts.push(Ok(context(Source::Content, Some(&call.tool), text)))
            }
            Some(Announced { id, .. }) => {
                parts.push(Ok(Kind::Result(ToolResult { call_id: id, text, status })))
            }
            None => {
                let result = ToolResult { call_id: call.id.clone(), text, status };
                parts.extend([Ok(Kind::Call(call)), Ok(Kind::Result(result))]);
            }
        }
    }

    /// What the script printed answers its calls that are still open. A script learns nothing but
    /// by its calls, so if none is open, the output only repeats their results.
    fn script_output(&mut self, output: &mut ToolResult, parts: &mut Parts) {
        let script = output.call_id.clone();
        let is_open = |call: &&mut Announced| !call.answered && call.id.split('#').next() == Some(&script);
        // A call that ran has completed, so the first one left is the one that was stopped.
        // Typing never completes, and no hook sees it.
        let typing = hash(script::TYPING);
        if let Some(call) = self.announced.iter_mut().filter(is_open).find(|call| call.signature != typing)
            && let Some(text) = outcome::take_block(output)
        {
            call.answered = true;
            parts.push(Ok(Kind::Result(ToolResult {
                call_id: call.id.clone(),
                text,
                status: Status::Refused,
            })));
        }
        let mut text = Some(std::mem::take(&mut output.text));
        for call in self.announced.iter_mut().rev().filter(is_open) {
            call.answered = true;
            let text = text.take().unwrap_or_default();
            parts.push(Ok(Kind::Result(ToolResult {
                call_id: call.id.clone(),
                text,
                status: output.status,
            })));
        }
    }
}

/// The call that `event` reports as complete, with its output and status.
fn completion(id: &str, event: Json) -> Option<(Call, String, Status)> {
    let call = |tool: String, args| Call { id: id.to_owned(), tool, args };
    let status = |failed: bool| match event.field("status") {
        "declined" => Status::Refused,
        status if failed || status == "failed" => Status::Failed,
        _ => Status::Ok,
    };
    match event.field("type") {
        // The user's own commands, and polls of a running one, are logged in the same way.
        _ if matches!(event.field("source"), "user_shell" | "unified_exec_interaction") => None,
        "CommandExecution" | "exec_command_end" => {
            let args = json!({"cmd": command_line(&event.get("command").to_value())});
            let failed = event.get("exit_code").integer().is_some_and(|code| code != 0);
            Some((call("exec_command".into(), args), event.get("aggregated_output").text(), status(failed)))
        }
        "McpToolCall" | "mcp_tool_call_end" => {
            let (request, result) = (event.get("invocation").or(event), event.any(&["result", "error"]));
            let tool = blocks::mcp_name(request.field("server"), request.field("tool"));
            let failed = result.has("Err") || result.get("Ok").or(result).get("isError").is_true();
            let result = result.any(&["Ok", "Err"]).or(result);
            let text = blocks::text(result.get("content").or(result));
            Some((call(tool, request.get("arguments").arguments()), text, status(failed)))
        }
        "FileChange" | "patch_apply_end" => {
            let text = [event.field("stdout"), event.field("stderr")].concat();
            let failed = event.get("success").bool() == Some(false);
            Some((call("apply_patch".into(), patch(event.get("changes")).into()), text, status(failed)))
        }
        _ => None,
    }
}

/// What a call in a script has in common with the record of its completion.
fn signature(call: &Call) -> u64 {
    match call.args.get("cmd").or(call.args.get("command")).filter(|_| !call.tool.starts_with("mcp__")) {
        Some(command) => hash(command_line(command)),
        // A tool's name must be an identifier in JavaScript.
        None => hash(call.tool.replace('-', "_")),
    }
}

/// A command as the model wrote it, without the shell that Codex ran it in.
fn command_line(command: &Value) -> String {
    let words: Vec<&str> = command.as_array().into_iter().flatten().filter_map(Value::as_str).collect();
    match (command.as_str(), &words[..]) {
        (Some(line), _) | (_, &[_, "-lc" | "-c", line] | &[.., "-Command", line]) => line.to_owned(),
        _ => shlex::try_join(words.iter().copied()).unwrap_or_else(|_| words.join(" ")),
    }
}

/// The patch that made `changes`.
fn patch(changes: Json) -> String {
    let files = changes.entries().map(|(path, change)| match change.field("type") {
        "add" => {
            format!("*** Add File: {path}\n+{}\n", change.field("content").trim_end().replace('\n', "\n+"))
        }
        "delete" => format!("*** Delete File: {path}\n"),
        _ => format!("*** Update File: {path}\n{}\n", change.field("unified_diff").trim_end()),
    });
    format!("*** Begin Patch\n{}*** End Patch", files.collect::<String>())
}
