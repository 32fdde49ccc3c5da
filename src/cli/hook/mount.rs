//! The ways in which agents take a hook: as an entry in their settings, or as a plugin.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::{Value, json};

use super::plugin::{self, Plugin};
use super::settings;
use crate::gate::Agent;

pub enum Mount {
    /// Each event lists groups of entries, as in Claude Code.
    Grouped(Entry),
    /// Each event lists entries, and the file has a `version`.
    Flat(Entry),
    Plugin(Plugin),
}

/// Makes an entry from a command line and the seconds that it may take.
type Entry = fn(&str, u64) -> Value;

/// A hook that was found in an agent's files.
pub struct Installed {
    pub file: PathBuf,
    /// The program and its arguments.
    pub command: Vec<String>,
    /// Its entry in the settings, and the indices of its group and within that.
    pub entry: Value,
    pub position: (usize, usize),
    /// How it was changed so that calls can get past it.
    pub flaw: Option<&'static str>,
}

impl Mount {
    /// `text` with `hook` in it, run on `events`.
    pub fn add(
        &self,
        text: &str,
        agent: Agent,
        hook: &plugin::Hook,
        events: &[&str],
    ) -> anyhow::Result<String> {
        let line = shlex::try_join(hook.command.iter().map(String::as_str))?;
        let (listed, text) = match self {
            Self::Plugin(plugin) => return plugin.text(text, hook),
            Self::Grouped(entry) => (json!({"hooks": [entry(&line, hook.seconds)]}), text.to_owned()),
            Self::Flat(entry) => (entry(&line, hook.seconds), settings::versioned(text).context(NOT_JSON)?),
        };
        let wanted: Vec<_> = events.iter().map(|event| (*event, listed.clone())).collect();
        settings::edit(&text, &|entry| command(entry, agent).is_some(), &wanted).context(NOT_JSON)
    }

    /// `text` without the hook. It is empty if the file held nothing else.
    pub fn remove(&self, text: &str, agent: Agent) -> anyhow::Result<String> {
        if let Self::Plugin(_) = self {
            return Ok(if plugin::hook_in(text).is_some() { String::new() } else { text.to_owned() });
        }
        let rest = settings::edit(text, &|entry| command(entry, agent).is_some(), &[]).context(NOT_JSON)?;
        let is_bare = serde_json::from_str::<Value>(&rest).is_ok_and(|it| it == json!({"version": 1}));
        Ok(if is_bare && rest != text { String::new() } else { rest })
    }

    /// The hook that `text`, the content of `file`, runs on `event`.
    pub fn find(&self, file: PathBuf, text: &str, agent: Agent, event: &str) -> Option<Installed> {
        if let Self::Plugin(plugin) = self {
            let hook = plugin::hook_in(text)?;
            let is_intact = plugin.text(text, &hook).is_ok_and(|it| it == text);
            let flaw = (!is_intact).then_some("was edited, or written by another version");
            return Some(Installed {
                file,
                command: hook.command,
                entry: Value::Null,
                position: (0, 0),
                flaw,
            });
        }
        let settings: Value = serde_json::from_str(text).ok()?;
        settings["hooks"][event].as_array()?.iter().enumerate().find_map(|(outer, group)| {
            let entries = group["hooks"].as_array().map_or(std::slice::from_ref(group), Vec::as_slice);
            let (inner, command) =
                entries.iter().enumerate().find_map(|(at, entry)| Some((at, command(entry, agent)?)))?;
            let entry = entries[inner].clone();
            let is_narrowed = group["matcher"].as_str().is_some_and(|it| !["", "*", ".*"].contains(&it));
            let flaw = (is_narrowed || entry.get("if").is_some()).then_some("runs it for some calls only");
            let flaw = flaw.or((entry["async"] == true).then_some("does not wait for its answer"));
            let is_hurried =
                ["timeout", "timeoutSec"].iter().any(|it| entry[it].as_f64().is_some_and(|it| it < 1.0));
            let flaw = flaw.or(is_hurried.then_some("gives it no time to answer"));
            Some(Installed { file: file.clone(), command, entry, position: (outer, inner), flaw })
        })
    }

    /// The files that go beside the hook's, by name.
    pub fn companions(&self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Plugin(plugin) => plugin.companions,
            Self::Grouped(_) | Self::Flat(_) => &[],
        }
    }
}

/// The entry of most agents.
pub fn command_entry(line: &str, timeout: u64) -> Value {
    json!({"type": "command", "command": line, "timeout": timeout})
}

const NOT_JSON: &str = "it is not the plain JSON expected";

/// The command of `entry` if it runs this hook, from wherever longwatch was installed at the time.
fn command(entry: &Value, agent: Agent) -> Option<Vec<String>> {
    let words = shlex::split(entry["command"].as_str().or(entry["bash"].as_str())?)?;
    let [program, hook, name, ..] = &words[..] else { return None };
    let is_longwatch = Path::new(program).ends_with("longwatch")
        || env::current_exe().is_ok_and(|it| it == Path::new(program));
    (is_longwatch && hook == "hook" && name == agent.name()).then_some(words)
}
