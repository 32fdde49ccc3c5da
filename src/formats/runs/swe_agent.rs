//! SWE-agent's `.traj` files. The prompts come from `history`, and the steps from `trajectory`.
//!
//! - Its file commands are calls to `read`, `write` and `edit`, and any other action is a call to `bash`.
//! - Demonstrations are left out.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Progress, Run, Step, shell};
use crate::formats::blocks;
use crate::formats::grammar::Grammar;
use crate::formats::json::{Json, Record};
use crate::formats::output::{Output, Unknown, context};
use crate::trace::{Call, Kind, Source, Status, ToolResult};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SweAgent {
    progress: Progress,
}

impl Grammar for SweAgent {
    fn recognises(record: Json) -> bool {
        record.get("trajectory").is_array()
            && (record.get("history").is_array()
                || record.get("trajectory").items().any(|step| step.has("action")))
    }

    fn read(&mut self, record: Record, out: &mut Output) {
        if !record.json.get("trajectory").is_array() {
            return out.unknown(Unknown::new("trajectory", ""));
        }
        let history = record.elements(&["history"]).filter(|message| !message.json.get("is_demo").is_true());
        let prompts = history.take_while(|message| message.json.field("role") != "assistant").map(prompt);
        let steps = prompts.chain(record.elements(&["trajectory"]).enumerate().map(step)).collect();
        self.progress.emit(Run { agent: Some("swe-agent".into()), steps, ..Run::default() }, out);
    }

    fn is_rewritten(&self) -> bool {
        true
    }

    fn rewind(&mut self) {
        self.progress.rewind();
    }
}

fn prompt(message: Record) -> Step {
    let (mut step, text) = (Step::at(message), blocks::text(message.json.get("content")));
    step.add(if message.json.field("role") == "system" { Kind::System(text) } else { Kind::User(text) });
    step
}

fn step((index, record): (usize, Record)) -> Step {
    let (json, id) = (record.json, (index + 1).to_string());
    // Older versions keep the state as JSON in a string.
    let state = json.get("state").arguments();
    let mut step = Step { cwd: state["working_dir"].as_str().map(Into::into), ..Step::at(record) };
    step.says(json.get("thought").text());
    let text = blocks::text(json.get("observation"));
    match json.get("action").str().map(str::trim) {
        None => step.parts.push(Err(Unknown::new("action", ""))),
        Some("") => step.add(context(Source::Content, None, text)),
        Some(action) => {
            step.add(match editor(action, &state["open_file"]) {
                Some((tool, args)) => Kind::Call(Call { id: id.clone(), tool: tool.into(), args }),
                None => shell(id.clone(), action),
            });
            step.add(Kind::Result(ToolResult { call_id: id, text, status: Status::Unknown }));
        }
    }
    step
}

/// SWE-agent's own file commands. Taken for shell, the text of an edit would seem to be run.
fn editor(action: &str, open_file: &Value) -> Option<(&'static str, Value)> {
    if let Some(body) = action.strip_prefix("edit ").and_then(|rest| rest.strip_suffix("\nend_of_edit")) {
        let text = body.split_once('\n').map_or("", |(_, text)| text);
        return (!text.contains("end_of_edit"))
            .then(|| ("edit", json!({"path": open_file, "new_string": text})));
    }
    let words = shlex::split(action)?;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    // All actions run in bash, so more may follow the command.
    if has_operator(action) {
        return None;
    }
    let option = |name| words.iter().skip_while(|word| **word != name).nth(1);
    Some(match words[..] {
        ["open", path, ..] | ["str_replace_editor", "view", path, ..] => ("read", json!({"path": path})),
        ["create", path] | ["str_replace_editor", "create", path, ..] => {
            ("write", json!({"path": path, "content": option("--file_text")}))
        }
        ["str_replace_editor", _, path, ..] => {
            ("edit", json!({"path": path, "new_string": option("--new_str")}))
        }
        ["edit", _, text, ..] | ["insert", text, ..] => {
            ("edit", json!({"path": open_file, "new_string": text}))
        }
        _ => return None,
    })
}

/// Whether anything outside single quotes, with which SWE-agent quotes, could start another command.
fn has_operator(action: &str) -> bool {
    let action = action.replace(r#"'"'"'"#, "");
    let mut unquoted = action.split('\'').step_by(2);
    let may_hide_quotes = |text: &str| action.contains('\'') && text.contains(['"', '\\']);
    unquoted.any(|text| text.contains([';', '&', '|', '\n', '`', '$', '<', '>']) || may_hide_quotes(text))
}
