//! Gemini CLI. A sub-agent's hook gets its parent's transcript and no id, but the call is by then
//! in the sub-agent's own log.
//!
//! So the hook takes the sub-agent whose log waits on that call. No hook runs in a folder that is not
//! trusted.

use std::env;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use foldhash::HashMap;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::logs;
use crate::cli::hook::mount::{self, Installed, Mount};
use crate::cli::hook::protocol::{self, Event, Input};
use crate::cli::hook::switches::{self, Switches};
use crate::formats::Item;
use crate::gate::{Agent, Occasion, Question};
use crate::ingest::read;
use crate::trace::{Call, Kind};

pub static HARNESS: Harness = Harness {
    agent: Agent::Gemini,
    title: "Gemini CLI",
    folder: || Some(harness::folder("GEMINI_CLI_HOME", "")?.join(".gemini")),
    file: "settings.json",
    project_files: &[".gemini/settings.json"],
    mount: Mount::Grouped(|line, seconds| mount::command_entry(line, seconds.saturating_mul(1000))),
    events: &[(Event::Before, "BeforeTool"), (Event::After, "AfterTool"), (Event::Start, "SessionStart")],
    complete,
    reply: protocol::plain_reply,
    check,
    unseen: &["anything in a folder that Gemini CLI does not trust"],
};

/// The sub-agent that asks is among this many that were last at work.
const AT_WORK: usize = 16;

/// One whose log has been still for longer is not the one that asks.
const LONGEST_IDLE: Duration = Duration::from_secs(3600);

fn complete(question: &mut Question, _: &Input) {
    logs::climb(question, Vec::new);
    let Some(chats) = question.transcript.as_deref().and_then(Path::parent) else { return };
    if !question.session.is_empty() {
        question.sub_agent_logs = logs::under(&chats.join(&*question.session), 1);
    }
    if let (Occasion::Before(call), None) = (&question.occasion, &question.sub_agent_log) {
        let is_idle = |log: &PathBuf| {
            let modified = log.metadata().and_then(|found| found.modified());
            modified.is_ok_and(|time| time.elapsed().is_ok_and(|idle| idle > LONGEST_IDLE))
        };
        let mut latest = logs::latest(question.sub_agent_logs.clone(), AT_WORK).into_iter();
        question.sub_agent_log = latest.find(|log| !is_idle(log) && waits_on(log, call));
    }
}

/// Whether `log` has `call` with no result yet. Its copy may have arguments that the tool never gets.
fn waits_on(log: &Path, call: &Call) -> bool {
    let is_same = |logged: &Call| {
        let mut args = call.args.as_object().into_iter().flatten();
        logged.tool == call.tool && args.all(|(name, value)| logged.args.get(name) == Some(value))
    };
    let mut is_open = HashMap::default();
    read::items(log, None, &mut |item| {
        let Item::Event(event) = item else { return };
        match event.kind {
            Kind::Call(logged) if is_same(&logged) => _ = is_open.entry(logged.id).or_insert(true),
            Kind::Result(result) => _ = is_open.insert(result.call_id, false),
            _ => {}
        }
    });
    is_open.into_values().any(|it| it)
}

fn check(hook: &Installed) -> anyhow::Result<()> {
    let others = [hook.file.clone(), ".gemini/settings.json".into(), "/etc/gemini-cli/settings.json".into()];
    let switches = Switches::read(HARNESS.user_file().into_iter().chain(others))?;
    switches.forbid("hooksConfig.enabled", |it| it == false)?;
    let line = hook.entry["command"].as_str().unwrap_or_default();
    switches.forbid("hooksConfig.disabled", |it| switches::lists(it, line))?;
    ensure!(
        switches.get("security.folderTrust.enabled") == false || is_trusted(&env::current_dir()?)?,
        "Gemini CLI runs no hook in a folder that you have not trusted, such as this one"
    );
    Ok(())
}

/// The longest rule that covers `folder` decides.
fn is_trusted(folder: &Path) -> anyhow::Result<bool> {
    if let Ok(word @ ("true" | "false")) = env::var("GEMINI_CLI_TRUST_WORKSPACE").as_deref() {
        return Ok(word == "true");
    }
    let usual = || Some((HARNESS.folder)()?.join("trustedFolders.json"));
    let rules = Switches::read(harness::path_in("GEMINI_CLI_TRUSTED_FOLDERS_PATH").or_else(usual))?;
    let covering = rules.members().filter(|(path, level)| {
        let root = Path::new(path).ancestors().nth(usize::from(*level == "TRUST_PARENT"));
        root.and_then(|root| root.canonicalize().ok()).is_some_and(|root| folder.starts_with(root))
    });
    Ok(covering.max_by_key(|(path, _)| path.len()).is_some_and(|(_, level)| level != "DO_NOT_TRUST"))
}
