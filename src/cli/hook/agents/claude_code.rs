//! Claude Code. A sub-agent's hook gets its id, and its parent's transcript.

use std::path::PathBuf;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::logs;
use crate::cli::hook::mount::{self, Installed, Mount};
use crate::cli::hook::protocol::{self, Event, Input};
use crate::cli::hook::switches::Switches;
use crate::gate::{Agent, Question};

pub static HARNESS: Harness = Harness {
    agent: Agent::ClaudeCode,
    title: "Claude Code",
    folder: || harness::folder("CLAUDE_CONFIG_DIR", ".claude"),
    file: "settings.json",
    project_files: &[".claude/settings.json", ".claude/settings.local.json"],
    mount: Mount::Grouped(mount::command_entry),
    events: &[(Event::Before, "PreToolUse"), (Event::After, "PostToolUse"), (Event::Start, "SessionStart")],
    complete,
    reply: protocol::nested_reply,
    check,
    unseen: &["a run with --bare, or with --setting-sources that leave the hook's file out"],
};

const MANAGED: [&str; 2] = [
    "/etc/claude-code/managed-settings.json",
    "/Library/Application Support/ClaudeCode/managed-settings.json",
];

fn complete(question: &mut Question, input: &Input) {
    let Some(transcript) = &question.transcript else { return };
    // Those of a workflow are in `workflows/RUN/`, beside its journal.
    let found = logs::under(&transcript.with_extension("").join("subagents"), 3);
    question.sub_agent_logs = found.into_iter().filter(|log| !log.ends_with("journal.jsonl")).collect();
    if let Some(id) = &input.agent_id {
        logs::name_sub_agent(question, id, &format!("agent-{id}.jsonl"));
    }
}

fn check(hook: &Installed) -> anyhow::Result<()> {
    let others = HARNESS.project_files.iter().chain(&MANAGED).map(PathBuf::from);
    let switches = Switches::read(HARNESS.user_file().into_iter().chain([hook.file.clone()]).chain(others))?;
    switches.forbid("disableAllHooks", |it| it == true)?;
    let is_managed = MANAGED.iter().any(|file| hook.file.as_os_str() == *file);
    switches.forbid("allowManagedHooksOnly", |it| it == true && !is_managed)
}
