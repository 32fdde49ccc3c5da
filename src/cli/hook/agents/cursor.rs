//! Cursor, as its documentation describes it. Its transcripts hold no results and no ids of calls.
//!
//! It also runs Claude Code's hooks: that hook answers for Cursor, unless Cursor has its own.

use std::path::Path;

use serde_json::{Value, json};

use crate::cli::hook::harness::Harness;
use crate::cli::hook::logs;
use crate::cli::hook::mount::Mount;
use crate::cli::hook::protocol::{self, Event, Input};
use crate::gate::{Agent, Answer, Occasion, Question};

pub static HARNESS: Harness = Harness {
    agent: Agent::Cursor,
    title: "Cursor",
    folder: || Some(etcetera::home_dir().ok()?.join(".cursor")),
    file: "hooks.json",
    project_files: &[".cursor/hooks.json"],
    mount: Mount::Flat(|line, seconds| json!({"command": line, "timeout": seconds})),
    events: &[(Event::Before, "preToolUse"), (Event::After, "postToolUse"), (Event::Start, "sessionStart")],
    complete,
    reply,
    check: |_| Ok(()),
    unseen: &["what tools return, and so neither a plant nor evidence", "cloud agents"],
};

fn complete(question: &mut Question, input: &Input) {
    if let Occasion::Before(call) = &mut question.occasion {
        call.id.clear();
        call.tool = call.tool.trim_start_matches("MCP:").to_owned();
        protocol::parse_arguments(call);
    }
    question.session = input.conversation_id.as_ref().unwrap_or(&question.session).clone();
    question.cwd = question.cwd.take().or_else(|| input.workspace_roots.as_ref()?.first().cloned());
    logs::climb(question, Vec::new);
    let Some(folder) = question.transcript.as_deref().and_then(Path::parent) else { return };
    question.sub_agent_logs = logs::under(&folder.join("subagents"), 1);
    let is_asker = |log: &Path| log.file_stem().is_some_and(|stem| *stem == *question.session);
    if let Some(own) = question.sub_agent_logs.iter().find(|log| is_asker(log)) {
        question.sub_agent_log = Some(own.clone());
    }
}

fn reply(event: Event, _: &str, answer: &Answer) -> Option<Value> {
    let text = answer.text.as_ref()?;
    Some(match event {
        Event::Before => {
            let shown = protocol::notice(answer).map_or(text.clone(), |notice| format!("{text}\n{notice}"));
            json!({"permission": "deny", "agent_message": text, "user_message": shown})
        }
        Event::Start | Event::After => json!({"additional_context": text}),
    })
}
