//! The Agent Trajectory Interchange Format, version 1, which Harbor writes for every agent it runs.
//!
//! - Steps with `is_copied_context` are inherited.
//! - Calls that OpenHands (`<function=…>`) and Terminus (`keystrokes`) write as text are calls.
//! - Files that a trajectory refers to are not opened for it.
//! - A continuation joins its session by `session_id`, and `NAME.cont-1.json` is read after `NAME.json`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Progress, Run, Step, between, shell};
use crate::formats::grammar::Grammar;
use crate::formats::json::{Json, Record};
use crate::formats::output::{Output, Parts, Unknown, context};
use crate::formats::voice::{self, Author};
use crate::formats::{blocks, literal, unread};
use crate::trace::{Call, Kind, SessionId, Source, Status, ToolResult};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Atif {
    progress: Progress,
}

/// The file that the one at `path` goes on from: Harbor continues `NAME.json` in `NAME.cont-1.json`.
pub fn continued(path: &Path) -> Option<PathBuf> {
    let (name, number) = path.file_name()?.to_str()?.strip_suffix(".json")?.rsplit_once(".cont-")?;
    Some(path.with_file_name(match number.parse::<u8>().ok()?.checked_sub(1)? {
        0 => format!("{name}.json"),
        earlier => format!("{name}.cont-{earlier}.json"),
    }))
}

impl Grammar for Atif {
    fn recognises(record: Json) -> bool {
        record.field("schema_version").starts_with("ATIF") && record.get("steps").is_array()
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        let session = record.json.any(&["session_id", "trajectory_id"]).name();
        self.trajectory(record, session, None, out);
    }

    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        self.progress.rewind();
    }
}

impl Atif {
    fn trajectory(
        &mut self,
        record: Record,
        session: Option<SessionId>,
        parent: Option<SessionId>,
        out: &mut Output,
    ) {
        if !record.json.get("steps").is_array() {
            out.move_to(record.line);
            return out.unknown(Unknown::new("list of steps", ""));
        }
        let agent = record.json.get("agent");
        let name = agent.get("name").str().map(|name| format!("{name}/{}", agent.field("version")).into());
        let author = Author::of_prompts(parent.is_some());
        let id = record.json.any(&["trajectory_id", "session_id"]).text();
        let run = Run { session, parent, agent: name, id, steps: steps(record, author) };
        let session = self.progress.emit(run, out);
        for (index, child) in record.elements(&["subagent_trajectories"]).enumerate() {
            let own = child.json.get("trajectory_id").str().map_or_else(|| index.to_string(), str::to_owned);
            self.trajectory(child, Some(format!("{session}/{own}").into()), Some(session.clone()), out);
        }
    }
}

fn steps(trajectory: Record, author: Author) -> Vec<Step> {
    let agent = trajectory.json.get("agent");
    let tools = blocks::tools(agent.get("tool_definitions")).map(Ok).into_iter().collect();
    let mut steps = vec![Step { line: trajectory.line, parts: tools, ..Step::default() }];
    let (mut has_begun, mut has_request) = (false, false);
    for record in trajectory.elements(&["steps"]) {
        let (json, text) = (record.json, blocks::text(record.json.get("message")));
        let mut step = Step { inherited: json.get("is_copied_context").is_true(), ..Step::at(record) };
        match json.field("source") {
            "system" if !has_begun => step.add(Kind::System(text)),
            "system" => Author::Other(Source::Harness).says(&text, &mut step.parts),
            // A continuation hands over by quoting models under the user's role.
            "user" if step.inherited && has_request && agent.get("extra").has("continuation_index") => {
                step.add(context(Source::Summary, None, text));
            }
            "user" => voice::split(&text, author, &mut step.parts),
            "agent" => {
                step.model = json.get("model_name").or(agent.get("model_name")).name();
                let calls = calls(json, &text);
                step.says(text);
                step.parts.extend(calls);
            }
            source => step.parts.push(Err(unread::unknown("step source", source, json))),
        }
        has_begun |= json.field("source") != "system";
        has_request |= json.field("source") == "user";
        unread::fields(json, &["extra", "message", "metrics", "observation", "tool_calls"], &mut step.parts);
        observe(json.at(&["observation", "results"]), &mut step.parts);
        steps.push(step);
    }
    steps
}

fn calls(step: Json, text: &str) -> Parts {
    let call = |call: Json| {
        blocks::call(call.get("tool_call_id"), call.field("function_name"), call.get("arguments"))
    };
    let calls: Parts = step.get("tool_calls").items().map(call).collect();
    if !calls.is_empty() {
        return calls;
    }
    // Without function calling, an agent's calls are in its text.
    let id = step.get("step_id").text();
    let tagged = between(text, "<function=", "</function>").filter_map(|call| tagged_call(&id, call));
    let typed = keystrokes(text).filter(|keys| !keys.trim().is_empty()).map(|keys| shell(id.clone(), &keys));
    tagged.chain(typed).map(Ok).collect()
}

/// OpenHands writes `<function=NAME><parameter=KEY>VALUE</parameter></function>`.
fn tagged_call(id: &str, call: &str) -> Option<Kind> {
    let (tool, body) = call.split_once('>')?;
    let args = between(body, "<parameter=", "</parameter>").filter_map(|pair| pair.split_once('>')).collect();
    Some(Kind::Call(Call { id: id.to_owned(), tool: tool.to_owned(), args }))
}

/// What Terminus types into its terminal, which it writes as JSON or as XML.
fn keystrokes(text: &str) -> Option<String> {
    let tagged =
        between(text, "<keystrokes", "</keystrokes>").filter_map(|keys| Some(keys.split_once('>')?.1));
    let object =
        text.contains("\"keystrokes\"").then(|| text.get(text.find('{')?..=text.rfind('}')?)).flatten();
    let plan = object.and_then(literal::object).unwrap_or_default();
    let commands = plan.get("commands").and_then(Value::as_array).into_iter().flatten();
    let mut keys =
        tagged.chain(commands.filter_map(|command| command.get("keystrokes")?.as_str())).peekable();
    keys.peek().is_some().then(|| keys.map(str::trim_end).join("\n"))
}

/// Results that name no call go to the step's last calls: a terminal shows one screen for them all.
fn observe(results: Json, parts: &mut Parts) {
    let results = results.items().filter(|result| result.has("content") || result.has("source_call_id"));
    let results =
        results.map(|result| (result.get("source_call_id").str(), result.get("content"))).collect_vec();
    let named = results.iter().filter_map(|(id, _)| *id).counts();
    let ids = parts.iter().flatten().filter_map(|kind| match kind {
        Kind::Call(call) if !named.contains_key(call.id.as_str()) => Some(call.id.clone()),
        _ => None,
    });
    let mut ids = ids.collect_vec().into_iter();
    let unnamed = results.iter().filter(|(id, _)| id.is_none()).count();
    let result = |call_id, text| Kind::Result(ToolResult { call_id, text, status: Status::Unknown });
    let shared = if unnamed > 0 { ids.len().saturating_sub(unnamed) } else { 0 };
    parts.extend(ids.by_ref().take(shared).map(|id| Ok(result(id, String::new()))));
    for (id, content) in results {
        parts.push(Ok(match id.map(str::to_owned).or_else(|| ids.next()) {
            Some(id) => result(id, blocks::text(content)),
            None => context(Source::Content, None, blocks::text(content)),
        }));
    }
}
