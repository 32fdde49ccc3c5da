//! What a hook asks and is answered, whichever agent runs it and whoever answers.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use crate::ingest::read;
use crate::store::gate::Verdict;
use crate::trace::{Call, Event, Kind, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Agent {
    ClaudeCode,
    Codex,
    Gemini,
    Copilot,
    Cursor,
    Opencode,
    Pi,
    Openclaw,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub agent: Agent,
    pub occasion: Occasion,
    pub session: Arc<str>,
    /// The log or database of the session that the user started. Like the others, an absolute path.
    pub transcript: Option<PathBuf>,
    /// The id of the sub-agent that asks, where its log may not give its name.
    pub sub_agent: Option<String>,
    /// The log of the sub-agent that asks, if it has one of its own.
    pub sub_agent_log: Option<PathBuf>,
    /// The logs of all the session's sub-agents.
    pub sub_agent_logs: Vec<PathBuf>,
    pub cwd: Option<Arc<str>>,
    /// longwatch's own files and folders, as the hook's flags and config name them.
    pub guarded: Vec<PathBuf>,
    /// What the hook knows that it cannot see of this call.
    pub gap: Option<String>,
    /// How long the hook will wait for a second opinion.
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
        let is_named = |agent: &Self| {
            harness.strip_prefix(agent.name()).is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        Self::value_variants().iter().copied().find(is_named)
    }

    /// Codex and Cursor run a call whose hook asks. With no terminal, Gemini CLI waits for an answer
    /// for ever, and does not tell its hook whether it has one. The plugins only pass or deny.
    pub fn within_means(self, verdict: Verdict) -> Verdict {
        let can_ask = matches!(self, Self::ClaudeCode | Self::Copilot);
        if verdict == Verdict::Ask && !can_ask { Verdict::Deny } else { verdict }
    }
}

impl Question {
    /// Those that a daemon may be behind on.
    pub(super) fn latest_sub_agent_logs(&self) -> Vec<PathBuf> {
        const MOST: usize = 16;
        let mut logs = self.sub_agent_logs.clone();
        logs.sort_by_cached_key(|log| Reverse(log.metadata().and_then(|found| found.modified()).ok()));
        logs.truncate(MOST);
        logs
    }

    /// The first event of the session that asks, or else of the transcript, or why there is none.
    pub(super) fn opening(&self) -> Result<Event, String> {
        if let Some(own) = self.sub_agent_log.as_ref().and_then(|log| read::first_event(log, None).ok()) {
            return Ok(own);
        }
        let path = self.transcript.as_ref().ok_or("the agent named no transcript")?;
        if !path.is_file() {
            return Err(format!("there is no transcript at {}", path.display()));
        }
        read::opening(path, &self.session).map_err(|coverage| match coverage.error {
            Some(error) => format!("cannot read {}: {error}", path.display()),
            None => format!("{} holds no step that longwatch understands", path.display()),
        })
    }

    /// An empty event of the session that asks. The log's name for it counts, not the hook's.
    pub(super) fn blank(&self, opening: Option<&Event>) -> Event {
        let log = self.sub_agent_log.as_deref().or(self.transcript.as_deref());
        let place = Place { path: read::name(log.unwrap_or(Path::new("-"))), line: 0 };
        let own = opening.map_or(&self.session, |event| &event.session).clone();
        let (session, parent) = match (&self.sub_agent, opening.and_then(|event| event.parent.clone())) {
            (Some(agent), None) => (format!("{own}/{agent}").into(), Some(own)),
            (_, parent) => (own, parent),
        };
        Event { parent, cwd: self.cwd.clone(), ..Event::new(session, place, Kind::Tools(Vec::new())) }
    }
}
