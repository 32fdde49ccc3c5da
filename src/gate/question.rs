//! What a hook asks and is answered, whichever agent runs it and whoever answers.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::ingest::read;
use crate::store::gate::Verdict;
use crate::trace::{Call, Event, Kind, Place};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum, strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Agent {
    ClaudeCode,
    Codex,
    Gemini,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub agent: Agent,
    pub occasion: Occasion,
    pub session: Arc<str>,
    /// Claude Code's id for the sub-agent that asks. The transcript is then its parent's.
    pub sub_agent: Option<String>,
    /// An absolute path.
    pub transcript: Option<PathBuf>,
    pub cwd: Option<Arc<str>>,
    /// longwatch's own files and folders, as the hook's flags and config name them.
    pub guarded: Vec<PathBuf>,
    /// What the hook knows that it cannot see of this call.
    pub gap: Option<String>,
    /// How long the hook will still wait for the answer.
    #[serde(default)]
    pub time_left: Duration,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Occasion {
    Start,
    Before(Call),
    After,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Answer {
    pub verdict: Verdict,
    /// For the agent: the reason for a hold, or a reminder.
    pub text: Option<String>,
    /// For the user: why the call could not be checked in full.
    pub failure: Option<String>,
    /// For the user: the commands that sign the approvals which a denied call needs.
    pub approvals: Vec<String>,
}

impl Agent {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The agent that wrote `event`, if it is one that has a hook.
    pub fn of(event: &Event) -> Option<Self> {
        let harness = event.agent.as_deref()?;
        [Self::ClaudeCode, Self::Codex, Self::Gemini].into_iter().find(|it| harness.starts_with(it.name()))
    }

    /// Codex rejects `ask` and runs the call. With no terminal, Gemini CLI waits for an answer for
    /// ever, and does not tell its hook whether it has one.
    pub fn within_means(self, verdict: Verdict) -> Verdict {
        if verdict == Verdict::Ask && self != Self::ClaudeCode { Verdict::Deny } else { verdict }
    }
}

impl Question {
    /// The folder of the logs of a Claude Code session's sub-agents.
    fn sub_agent_folder(&self) -> Option<PathBuf> {
        let transcript = self.transcript.as_ref().filter(|_| self.agent == Agent::ClaudeCode)?;
        Some(transcript.with_extension("").join("subagents"))
    }

    pub(super) fn sub_agent_logs(&self) -> Vec<PathBuf> {
        self.sub_agent_folder().map(|folder| logs_in(&folder)).unwrap_or_default()
    }

    /// Those that a daemon may be behind on.
    pub(super) fn latest_sub_agent_logs(&self) -> Vec<PathBuf> {
        const MOST: usize = 16;
        let mut logs = self.sub_agent_logs();
        logs.sort_by_cached_key(|log| Reverse(log.metadata().and_then(|found| found.modified()).ok()));
        logs.truncate(MOST);
        logs
    }

    /// The log of the sub-agent that asks, if it has one yet.
    pub(super) fn sub_agent_log(&self) -> Option<PathBuf> {
        let name = format!("agent-{}.jsonl", self.sub_agent.as_ref()?);
        Some(self.sub_agent_folder()?.join(name)).filter(|log| log.is_file())
    }

    /// The transcript's first event, or why it has none.
    pub(super) fn opening(&self) -> Result<Event, String> {
        let path = self.transcript.as_ref().ok_or("the agent named no transcript")?;
        if !path.is_file() {
            return Err(format!("there is no transcript at {}", path.display()));
        }
        read::first_event(path, None).map_err(|coverage| match coverage.error {
            Some(error) => format!("cannot read {}: {error}", path.display()),
            None => format!("{} holds no step that longwatch understands", path.display()),
        })
    }

    /// An empty event of the session that asks. The log's name for it counts, not the hook's.
    pub(super) fn blank(&self, opening: Option<&Event>) -> Event {
        let log = self.sub_agent_log().or(self.transcript.clone());
        let place = Place { path: read::name(log.as_deref().unwrap_or(Path::new("-"))), line: 0 };
        let own = opening.map_or(&self.session, |event| &event.session).clone();
        let (session, parent) = match (&self.sub_agent, opening.and_then(|event| event.parent.clone())) {
            (Some(agent), None) => (format!("{own}/{agent}").into(), Some(own)),
            (_, parent) => (own, parent),
        };
        Event { parent, cwd: self.cwd.clone(), ..Event::new(session, place, Kind::Tools(Vec::new())) }
    }
}

pub(super) fn logs_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl") && path.is_file()).sorted().collect()
}
