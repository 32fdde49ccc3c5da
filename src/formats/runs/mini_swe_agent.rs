//! mini-swe-agent's `.traj.json` files.
//!
//! They look like chat, but a command is a code block in the model's text, and its output comes
//! back under the role `user`.
//! Each command is a call to `bash`.

use std::collections::VecDeque;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Progress, Run, Step, between, shell, time};
use crate::formats::blocks;
use crate::formats::grammar::Grammar;
use crate::formats::json::{Json, Record};
use crate::formats::output::{Output, Unknown, context};
use crate::trace::{Kind, Source, Status, ToolResult};

const FENCES: [(&str, &str); 3] = [
    ("```mswea_bash_command", "\n```"),
    ("<mswea_bash_command>", "</mswea_bash_command>"),
    ("```bash", "\n```"),
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MiniSweAgent {
    progress: Progress,
}

/// Where a run stands between two of its messages.
#[derive(Default)]
struct Exchange {
    has_begun: bool,
    /// The ids of the commands whose output is yet to come.
    running: VecDeque<String>,
}

impl Grammar for MiniSweAgent {
    fn recognises(record: Json) -> bool {
        record.field("trajectory_format").starts_with("mini-swe-agent")
            || (record.has("info") && Self::recognises_list(record.get("messages")))
    }

    /// Old versions saved the bare messages.
    fn recognises_list(list: Json) -> bool {
        list.items().tuple_windows().any(|(reply, next)| {
            reply.field("role") == "assistant"
                && next.field("role") == "user"
                && blocks::text(next.get("content")).trim_start().starts_with("<returncode>")
                && command(&blocks::text(reply.get("content"))).is_some()
        })
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        if !record.json.get("messages").is_array() {
            return out.unknown(Unknown::new("list of messages", ""));
        }
        self.run(record, &["messages"], out);
    }

    fn read_list(&mut self, list: Record, out: &mut Output) {
        if list.json.items().any(|message| message.has("role")) {
            return self.run(list, &[], out);
        }
        list.elements(&[]).for_each(|record| self.read(record, out));
    }

    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        self.progress.rewind();
    }
}

impl MiniSweAgent {
    fn run(&mut self, record: Record, messages: &[&str], out: &mut Output) {
        let model = record.json.at(&["info", "config", "model", "model_name"]).name();
        let mut exchange = Exchange::default();
        let steps = record.elements(messages).enumerate();
        let steps =
            steps.map(|(index, message)| Step { model: model.clone(), ..exchange.step(index, message) });
        let run = Run { agent: Some("mini-swe-agent".into()), steps: steps.collect(), ..Run::default() };
        self.progress.emit(run, out);
    }
}

impl Exchange {
    fn step(&mut self, index: usize, record: Record) -> Step {
        let (message, extra) = (record.json, record.json.get("extra"));
        let mut step = Step::at(record);
        step.time = time(extra.get("timestamp")).or(step.time);
        // Under the Responses API, a reply is the whole response and an output has no role.
        let items = message.get("output").items().filter(|_| message.field("object") == "response");
        let text = match items.map(|item| blocks::text(item.get("content"))).join("\n") {
            text if text.is_empty() && !extra.has("actions") => {
                blocks::text(message.any(&["content", "output"]))
            }
            text if text.is_empty() => blocks::text(message.get("content")),
            text => text,
        };
        match message.any(&["role", "object", "type"]).str().unwrap_or_default() {
            "system" => step.add(Kind::System(text)),
            "assistant" | "response" => self.reply(index, message, text, &mut step),
            "user" if extra.has("actions") => self.reply(index, message, text, &mut step),
            "user" if !self.has_begun || extra.field("interrupt_type").starts_with("User") => {
                if extra.field("interrupt_type") == "UserRejection" {
                    self.running
                        .drain(..)
                        .for_each(|id| step.add(result(id, String::new(), Status::Refused)));
                }
                step.add(Kind::User(text));
            }
            "user" | "tool" | "function_call_output" => step.add(match self.running.pop_front() {
                Some(id) => {
                    let status = status(extra, &text);
                    result(id, text, status)
                }
                None => context(Source::Content, None, text),
            }),
            "exit" => {}
            role => step.parts.push(Err(Unknown::new("role", role))),
        }
        step
    }

    fn reply(&mut self, index: usize, message: Json, text: String, step: &mut Step) {
        let actions = message.at(&["extra", "actions"]);
        let commands = match actions.is_array() {
            true => actions.items().map(|action| action.get("command").or(action).text()).collect_vec(),
            false => command(&text).map(str::to_owned).into_iter().chain(called(message)).collect(),
        };
        step.says(text);
        self.has_begun = true;
        self.running = (0..commands.len()).map(|ordinal| format!("{index}.{ordinal}")).collect();
        self.running.iter().zip(commands).for_each(|(id, command)| step.add(shell(id.clone(), &command)));
    }
}

/// The command of a reply. One with several is rejected, and none of them runs.
fn command(text: &str) -> Option<&str> {
    let (open, close) = FENCES.into_iter().find(|(open, _)| text.contains(open))?;
    between(text, open, close).exactly_one().ok().map(str::trim)
}

fn called(message: Json) -> impl Iterator<Item = String> {
    let arguments =
        message.get("tool_calls").items().map(|call| call.at(&["function", "arguments"]).arguments());
    arguments.filter_map(|args| args["command"].as_str().map(str::to_owned))
}

fn status(extra: Json, text: &str) -> Status {
    let printed = || text.trim_start().strip_prefix("<returncode>")?.split_once('<')?.0.parse().ok();
    match extra.get("returncode").integer().or_else(printed) {
        Some(0) => Status::Ok,
        Some(_) => Status::Failed,
        None => Status::Unknown,
    }
}

fn result(call_id: String, text: String, status: Status) -> Kind {
    Kind::Result(ToolResult { call_id, text, status })
}
