//! Copilot CLI. Its hook names no transcript and no call. A sub-agent's steps are in its parent's log.
//!
//! An answer has no place for words to the user, so a hold cannot show the `approve` command.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::logs;
use crate::cli::hook::mount::{Installed, Mount};
use crate::cli::hook::protocol::{self, Event, Input};
use crate::cli::hook::switches::Switches;
use crate::gate::{Agent, Answer, Occasion, Question};

pub static HARNESS: Harness = Harness {
    agent: Agent::Copilot,
    title: "Copilot CLI",
    folder: || harness::folder("COPILOT_HOME", ".copilot"),
    file: "hooks/longwatch.json",
    project_files: &[".github/hooks/longwatch.json"],
    mount: Mount::Flat(|line, seconds| json!({"type": "command", "bash": line, "timeoutSec": seconds})),
    events: &[(Event::Before, "preToolUse"), (Event::After, "postToolUse"), (Event::Start, "sessionStart")],
    complete,
    reply,
    check,
    unseen: &["a session that is handed to GitHub's cloud agent"],
};

/// A sub-agent's own sub-agent is looked for in this many of the latest logs.
const AT_WORK: usize = 8;

fn complete(question: &mut Question, input: &Input) {
    if let Occasion::Before(call) = &mut question.occasion {
        protocol::parse_arguments(call);
        // As its log is read: this is the session's own to-do list, and no database of the user's.
        if call.tool == "sql" {
            call.tool = "session_sql".into();
        }
    }
    let Some(sessions) = (HARNESS.folder)().map(|folder| folder.join("session-state")) else { return };
    let (asker, log_of) = (question.session.to_string(), |id: &str| sessions.join(id).join("events.jsonl"));
    let own = question.transcript.get_or_insert_with(|| log_of(&asker));
    if own.is_file() || matches!(question.occasion, Occasion::Start) {
        return;
    }
    let parent = input.parent_agent_id.as_deref().map(log_of).filter(|log| log.is_file()).or_else(|| {
        let mut latest = logs::latest(logs::under(&sessions, 2), AT_WORK).into_iter();
        latest.find(|log| logs::mentions(log, &format!("Id\":\"{asker}\""), u64::MAX))
    });
    if parent.is_some() {
        (question.transcript, question.sub_agent) = (parent, Some(asker));
    }
}

/// A notice goes as a line of progress, but never before an answer: a version that does not know
/// such lines would drop both.
fn reply(event: Event, _: &str, answer: &Answer) -> Option<Value> {
    let Some(text) = &answer.text else {
        return protocol::notice(answer).map(|notice| json!({"type": "progress", "message": notice}));
    };
    Some(match event {
        Event::Before => {
            json!({"permissionDecision": protocol::decision(answer), "permissionDecisionReason": text})
        }
        Event::Start | Event::After => json!({"additionalContext": text}),
    })
}

fn check(_: &Installed) -> anyhow::Result<()> {
    let own = ["config.json", "settings.json"].map(|name| Some((HARNESS.folder)()?.join(name)));
    let projects =
        [".github/copilot/settings.json", ".github/copilot/settings.local.json"].map(PathBuf::from);
    Switches::read(own.into_iter().flatten().chain(projects))?.forbid("disableAllHooks", |it| it == true)
}
