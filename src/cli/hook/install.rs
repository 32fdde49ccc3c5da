//! Puts the hook in an agent's settings, and takes it out.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use serde_json::{Value, json};

use super::flags::Flags;
use super::protocol::Event;
use super::settings;
use crate::cli::config::Config;
use crate::gate::{Agent, Reminder};
use crate::report::console;

/// How much longer than its own limit the agent gives the hook, so that longwatch decides what
/// becomes of a call that is late.
const MARGIN: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Edit {
    agent: Agent,

    /// The file to edit, such as a project's own [default: the agent's settings in your home]
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// Print the settings as they would be, and change nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn install(edit: &Edit, flags: &Flags) -> anyhow::Result<()> {
    let config = flags.config.load()?;
    // A mistake is better found now than on every call.
    let engine = flags.rules.transient_engine(&config)?;
    config.gate.check(engine.rules()).map_err(anyhow::Error::msg)?;

    let limit = config.gate.timeout.saturating_add(MARGIN).as_secs();
    let timeout = if edit.agent == Agent::Gemini { limit.saturating_mul(1000) } else { limit };
    let hook =
        json!({"type": "command", "command": command(edit.agent, flags, &config)?, "timeout": timeout});
    let is_needed = |event: &Event| match event {
        Event::Before => true,
        Event::After => config.gate.reminders.contains(&Reminder::Request),
        Event::Start => config.gate.reminders.contains(&Reminder::Lessons),
    };
    let events = Event::ALL.into_iter().filter(is_needed);
    edit.apply(
        "installed",
        &events.map(|it| (it.name(edit.agent), json!({"hooks": [hook]}))).collect::<Vec<_>>(),
    )?;
    if edit.agent == Agent::Codex && !edit.dry_run {
        console::note(
            "Codex runs a hook only once you have trusted it: start Codex and review it under /hooks",
        );
    }
    Ok(())
}

pub fn uninstall(edit: &Edit) -> anyhow::Result<()> {
    edit.apply("uninstalled", &[])
}

impl Edit {
    fn apply(&self, verb: &str, groups: &[(&str, Value)]) -> anyhow::Result<()> {
        let file = self.settings.clone().map_or_else(|| default_file(self.agent), Ok)?;
        let before = match fs::read_to_string(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let after =
            settings::edit(&before, &|command| is_ours(command, self.agent), groups).with_context(|| {
                format!("{} is left as it is, since it is not the plain JSON expected", file.display())
            })?;
        if let Some(switch) = off_switch(&after).filter(|_| !groups.is_empty()) {
            console::warning(format_args!("the hook will not run while {} sets `{switch}`", file.display()));
        }
        if self.dry_run {
            io::stdout().write_all(after.as_bytes())?;
            console::note(format_args!("{} was not changed", file.display()));
        } else if after == before {
            console::note(format_args!("{} needs no change", file.display()));
        } else {
            replace(&file, &after).with_context(|| format!("cannot write {}", file.display()))?;
            console::summary(verb, format_args!("the hook in {}", file.display()));
        }
        Ok(())
    }
}

/// The hook's command line. It runs in any folder and with the agent's environment, so it names all in full.
fn command(agent: Agent, flags: &Flags, config: &Config) -> anyhow::Result<String> {
    let file_state = config.state.as_ref().filter(|_| env::var_os("LONGWATCH_STATE").is_none());
    let state = Some(flags.state.folder(config)?).filter(|state| Some(state) != file_state);
    let mut words: Vec<OsString> = vec![env::current_exe()?.into(), "hook".into(), agent.name().into()];
    let paths = [
        ("--config", config.file.as_slice()),
        ("--state", state.as_slice()),
        ("--rules", &flags.rules.rules),
    ];
    for (flag, paths) in paths {
        for path in paths {
            words.extend([flag.into(), path::absolute(path)?.into()]);
        }
    }
    words.extend(flags.rules.no_default_rules.then(|| "--no-default-rules".into()));
    let words: Option<Vec<&str>> = words.iter().map(|word| word.to_str()).collect();
    Ok(shlex::try_join(words.context("a path is not UTF-8, which settings cannot hold")?)?)
}

/// The setting that turns all hooks off, in Claude Code's words or Gemini CLI's, if it is set.
fn off_switch(settings: &str) -> Option<&'static str> {
    let settings: Value = serde_json::from_str(settings).ok()?;
    if settings["disableAllHooks"] == true {
        return Some("disableAllHooks");
    }
    (settings["hooksConfig"]["enabled"] == false).then_some("hooksConfig.enabled: false")
}

/// Whether `command` runs this hook, from wherever longwatch was installed at the time.
fn is_ours(command: &str, agent: Agent) -> bool {
    let words = shlex::split(command).unwrap_or_default();
    let [program, hook, name, ..] = &words[..] else { return false };
    let is_longwatch = Path::new(program).ends_with("longwatch")
        || env::current_exe().is_ok_and(|it| it == Path::new(program));
    is_longwatch && hook == "hook" && name == agent.name()
}

fn default_file(agent: Agent) -> anyhow::Result<PathBuf> {
    let (variable, usual, file) = match agent {
        Agent::ClaudeCode => ("CLAUDE_CONFIG_DIR", ".claude", "settings.json"),
        Agent::Codex => ("CODEX_HOME", ".codex", "hooks.json"),
        Agent::Gemini => ("GEMINI_CLI_HOME", "", ".gemini/settings.json"),
    };
    Ok(match env::var_os(variable).filter(|folder| !folder.is_empty()) {
        Some(folder) => Path::new(&folder).join(file),
        None => etcetera::home_dir()
            .context("there is no home folder, so give --settings")?
            .join(usual)
            .join(file),
    })
}

/// Writes all of `text` or nothing, keeping the file's permissions and any link that leads to it.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let file = fs::canonicalize(file).or_else(|_| path::absolute(file))?;
    let folder = file.parent().unwrap_or(&file);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    fs::metadata(&file).map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(&file).map(drop)?)
}
