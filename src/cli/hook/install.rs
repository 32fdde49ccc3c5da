//! Puts the hook in an agent's settings, and takes it out.
//!
//! Both change only longwatch's own entries, and can be repeated. They refuse settings that are not plain
//! JSON, such as a file with comments.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::Context;

use super::agents;
use super::flags::Flags;
use super::harness::Harness;
use super::plugin::Hook;
use super::protocol::Event;
use super::status::{self, Setup};
use crate::cli::config::Config;
use crate::gate::{Agent, Reminder, wording};
use crate::report::console;
use crate::store::gate::installed;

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

    let (harness, settings) = (agents::harness(edit.agent), &config.gate);
    let hook = Hook {
        command: command(edit.agent, flags, &config)?,
        seconds: settings.timeout.saturating_add(MARGIN).as_secs(),
        unchecked: if settings.verdict_on_failure().holds() { wording::unchecked() } else { String::new() },
    };
    let is_needed = |event: &Event| match event {
        Event::Before => true,
        Event::After => settings.reminders.contains(&Reminder::Request),
        Event::Start => settings.reminders.contains(&Reminder::Lessons),
    };
    let events = harness.events.iter().filter(|(event, _)| is_needed(event));
    let events: Vec<_> = events.map(|(_, name)| *name).collect();
    let target = edit.target(harness)?;
    let after =
        target.rewrite("installed", |before| harness.mount.add(before, edit.agent, &hook, &events))?;
    if !edit.dry_run {
        for (name, text) in harness.mount.companions() {
            replace(&target.file.with_file_name(name), text)?;
        }
    }
    target.unmark();
    if target.is_marked {
        let state = flags.state.folder(&config)?;
        installed::mark(&state, edit.agent.name())
            .with_context(|| format!("cannot write to {}", state.display()))?;
    }
    if let Some(Err(why)) = harness.find(target.file, &after).map(|hook| status::check(harness, &hook)) {
        console::warning(format_args!("the hook is not in force yet: {why:#}"));
    }
    Ok(())
}

pub fn uninstall(edit: &Edit) -> anyhow::Result<()> {
    let harness = agents::harness(edit.agent);
    let target = edit.target(harness)?;
    let after = target.rewrite("uninstalled", |before| harness.mount.remove(before, edit.agent))?;
    if after != target.before && !edit.dry_run {
        for (name, _) in harness.mount.companions() {
            replace(&target.file.with_file_name(name), "")?;
        }
    }
    target.unmark();
    Ok(())
}

/// The file that takes the hook, as it was found.
struct Target {
    harness: &'static Harness,
    file: PathBuf,
    before: String,
    dry_run: bool,
    /// The daemon is to expect a decision on every call, which a project's own hook does not give.
    is_marked: bool,
}

impl Edit {
    fn target(&self, harness: &'static Harness) -> anyhow::Result<Target> {
        let named = self.settings.as_ref().map(path::absolute).transpose()?;
        let file = named.or(harness.user_file()).context("there is no home folder, so give --settings")?;
        let before = match fs::read_to_string(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            read => read.with_context(|| format!("cannot read {}", file.display()))?,
        };
        let is_marked = !self.dry_run && harness.user_file().as_ref() == Some(&file);
        Ok(Target { harness, file, before, dry_run: self.dry_run, is_marked })
    }
}

impl Target {
    /// Returns the new text.
    fn rewrite(&self, verb: &str, edit: impl Fn(&str) -> anyhow::Result<String>) -> anyhow::Result<String> {
        let file = self.file.display();
        let after = edit(&self.before).with_context(|| format!("{file} is left as it is"))?;
        if self.dry_run {
            io::stdout().write_all(after.as_bytes())?;
            console::note(format_args!("{file} was not changed"));
        } else if after == self.before {
            console::note(format_args!("{file} needs no change"));
        } else {
            replace(&self.file, &after).with_context(|| format!("cannot write {file}"))?;
            console::summary(verb, format_args!("the hook in {file}"));
        }
        Ok(after)
    }

    /// Tells the state folder of the hook that was there that it is gone.
    fn unmark(&self) {
        let hook = self.harness.find(self.file.clone(), &self.before).filter(|_| self.is_marked);
        let unmark =
            |hook| anyhow::Ok(installed::unmark(&Setup::of(&hook)?.state, self.harness.agent.name())?);
        if let Some(Err(error)) = hook.map(unmark) {
            console::warning(format_args!("the old hook's daemon may still expect its decisions: {error:#}"));
        }
    }
}

/// The hook's command. It runs in any folder and with the agent's environment, so it names all in full.
fn command(agent: Agent, flags: &Flags, config: &Config) -> anyhow::Result<Vec<String>> {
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
    let words: Option<_> = words.into_iter().map(|word| word.into_string().ok()).collect();
    words.context("a path is not UTF-8, which settings cannot hold")
}

/// Writes all of `text` or nothing, keeping the file's permissions and any link that leads to it.
/// With no text, it removes the file.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    if text.is_empty() {
        return if file.exists() { fs::remove_file(file) } else { Ok(()) };
    }
    let file = fs::canonicalize(file).or_else(|_| path::absolute(file))?;
    let folder = file.parent().unwrap_or(&file);
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    fs::metadata(&file).map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
    draft.as_file().sync_all()?;
    Ok(draft.persist(&file).map(drop)?)
}
