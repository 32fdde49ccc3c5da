//! All that sets one agent's hook apart from another's. Each file of `agents` fills it in.

use std::env;
use std::path::{self, PathBuf};

use serde_json::Value;

use super::mount::{Installed, Mount};
use super::protocol::{Event, Input};
use crate::gate::{Agent, Answer, Question};

pub struct Harness {
    pub agent: Agent,
    pub title: &'static str,
    /// The agent's own folder, which is there if it is installed.
    pub folder: fn() -> Option<PathBuf>,
    /// Where in that folder the hook goes.
    pub file: &'static str,
    /// Where in a project it may go instead.
    pub project_files: &'static [&'static str],
    pub mount: Mount,
    /// Its names for the hooks that it has.
    pub events: &'static [(Event, &'static str)],
    /// Finds the session's logs, and spells the call as they do.
    pub complete: fn(&mut Question, &Input),
    /// What to print, given the event and its name.
    pub reply: fn(Event, &str, &Answer) -> Option<Value>,
    /// Fails with the reason if the agent, started in the working folder, would not run the hook.
    pub check: fn(&Installed) -> anyhow::Result<()>,
    /// What gets past a hook that is in force.
    pub unseen: &'static [&'static str],
}

impl Harness {
    pub fn event_name(&self, event: Event) -> &'static str {
        self.events.iter().find(|(known, _)| *known == event).map_or("", |(_, name)| name)
    }

    /// The file whose hook serves all of the user's projects.
    pub fn user_file(&self) -> Option<PathBuf> {
        Some((self.folder)()?.join(self.file))
    }

    /// The hook that `text`, the content of `file`, runs before each call.
    pub fn find(&self, file: PathBuf, text: &str) -> Option<Installed> {
        self.mount.find(file, text, self.agent, self.event_name(Event::Before))
    }
}

/// The folder that `variable` names, or else the `usual` one in the home.
pub fn folder(variable: &str, usual: &str) -> Option<PathBuf> {
    path_in(variable).or_else(|| Some(etcetera::home_dir().ok()?.join(usual)))
}

pub fn path_in(variable: &str) -> Option<PathBuf> {
    path::absolute(env::var_os(variable)?).ok()
}
