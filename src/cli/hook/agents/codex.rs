//! Codex. A sub-agent's hook gets its own transcript, which is a session's like any other.
//!
//! No hook sees what it types into a running command (`write_stdin`), though `scan` and `watch` do. So
//! starting a bare shell or interpreter counts as a failure, and follows `on_failure`.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use serde_json::json;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::logs;
use crate::cli::hook::mount::{self, Installed, Mount};
use crate::cli::hook::protocol::{self, Event, Input};
use crate::cli::hook::switches::Switches;
use crate::effects;
use crate::gate::{Agent, Occasion, Question};
use crate::ingest::read;

pub static HARNESS: Harness = Harness {
    agent: Agent::Codex,
    title: "Codex",
    folder: || harness::folder("CODEX_HOME", ".codex"),
    file: "hooks.json",
    project_files: &[".codex/hooks.json"],
    mount: Mount::Grouped(mount::command_entry),
    events: &[(Event::Before, "PreToolUse"), (Event::After, "PostToolUse"), (Event::Start, "SessionStart")],
    complete,
    reply: protocol::nested_reply,
    check,
    unseen: &[
        "what is typed into a running command (`write_stdin`), unless `features.unified_exec_tty = false`",
        "web searches, and a sub-agent's task where it is encrypted",
    ],
};

/// The hook gets a tool's name with its namespace before it, and nothing between them.
const NAMESPACES: [&str; 3] = ["collaboration", "multi_agent_v1", "clock"];

/// How many of the sessions that started after this one may be its sub-agents.
const MOST_LATER: usize = 256;

/// A sub-agent's log names its first ancestor within this many bytes.
const HEADER: u64 = 4096;

fn complete(question: &mut Question, _: &Input) {
    if let Occasion::Before(call) = &mut question.occasion {
        let split = NAMESPACES.iter().find_map(|space| Some((space, call.tool.strip_prefix(space)?)));
        if let Some((space, name)) = split {
            call.tool = format!("{space}.{}", name.trim_start_matches(['.', '_']));
        }
        if call.tool == "Bash" && call.args["command"].as_str().is_some_and(effects::awaits_commands) {
            question.gap = Some("it opens a prompt, and Codex runs no hook on what is typed there".into());
        }
    }
    let Some(folder) = question.transcript.as_deref().and_then(all_sessions) else { return };
    logs::climb(question, || logs::under(&folder, 4));
    question.sub_agent_logs =
        question.transcript.as_ref().map(|it| descendants(it, &folder)).unwrap_or_default();
}

/// Logs are filed as `sessions/YEAR/MONTH/DAY/rollout-TIME-ID.jsonl`, and so sort by time.
fn all_sessions(log: &Path) -> Option<PathBuf> {
    log.ancestors().take(5).find(|folder| folder.ends_with("sessions")).or(log.parent()).map(Path::to_owned)
}

fn descendants(log: &Path, folder: &Path) -> Vec<PathBuf> {
    let Some(Ok(first)) = log.is_file().then(|| read::first_event(log, None)) else { return Vec::new() };
    let depth = log.strip_prefix(folder).map_or(1, |below| below.iter().count());
    let walk = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter();
    let later =
        walk.filter_entry(|it| it.path() > log || it.file_type().is_dir() && log.starts_with(it.path()));
    let later: Vec<_> = later.flatten().map(|it| it.into_path()).filter(|it| logs::is_log(it)).collect();
    let latest = later[later.len().saturating_sub(MOST_LATER)..].iter();
    let named = latest.filter(|it| logs::mentions(it, &first.session, HEADER));
    named.filter(|it| read::first_event(it, None).is_ok_and(|it| it.parent.is_some())).cloned().collect()
}

fn check(hook: &Installed) -> anyhow::Result<()> {
    let own = (HARNESS.folder)().map(|folder| folder.join("config.toml"));
    let layers = [Some("/etc/codex/config.toml".into()), own.clone(), Some(".codex/config.toml".into())];
    let switches = Switches::read(layers.into_iter().flatten())?;
    switches.forbid("features.hooks", |it| it == false)?;
    switches.forbid("features.codex_hooks", |it| it == false)?;

    let (group, entry) = hook.position;
    let (own, place) = (Switches::read(own)?, format!(":pre_tool_use:{group}:{entry}"));
    let real = |file: &Path| file.canonicalize().ok();
    let mut states = own.get("hooks.state").as_object().into_iter().flatten();
    let is_ours =
        |key: &str| key.strip_suffix(&place).is_some_and(|it| real(Path::new(it)) == real(&hook.file));
    let state = states.find(|(key, _)| is_ours(key)).map(|(_, state)| state);
    ensure!(
        state.is_some_and(|it| it["trusted_hash"] == fingerprint(hook) && it["enabled"] != false),
        "Codex runs a hook only once you have trusted it: start Codex and review it under /hooks"
    );
    Ok(())
}

/// What Codex keeps of a hook that the user trusts. Any change to the hook voids it.
fn fingerprint(hook: &Installed) -> String {
    let mut entry = hook.entry.clone();
    (entry["async"], entry["timeout"]) = (false.into(), entry["timeout"].as_u64().unwrap_or(600).into());
    let mut identity = json!({"event_name": "pre_tool_use", "hooks": [entry]});
    identity.sort_all_objects();
    format!("sha256:{}", hex::encode(Sha256::digest(identity.to_string())))
}
