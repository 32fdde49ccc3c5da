//! Finds the calls that ran with no decision, although their agent's hook is installed.

use std::fs;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::question::Agent;
use crate::analysis::reads_as_failure;
use crate::ledger::push_bounded;
use crate::trace::{Call, Event, Place, SessionId, Status, ToolResult};

/// How many decisions are known by their calls. Any more are only counted.
const MOST_SIGNATURES: usize = 64;

/// A call that is this much older than its log was copied there, from the session that was forked.
const COPIED: Duration = Duration::from_secs(60);

/// A hook's decisions in one session that no result in the log has yet accounted for.
///
/// A hook and a log may spell one call differently, so any spare decision does for a call that has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SpareDecisions {
    count: u64,
    signatures: Vec<u64>,
    has_had_any: bool,
}

/// A call that a hook is asked about, once its result is in the log.
pub(super) struct Finished {
    pub agent: Agent,
    pub session: SessionId,
    pub parent: Option<SessionId>,
    pub place: Place,
    issued: Timestamp,
    signature: u64,
    has_run: bool,
    /// It was read from the text of a script, which may never have reached it.
    is_guessed: bool,
}

/// When `call` was issued, if a hook would be asked about it.
pub(super) fn hook_is_due(event: &Event, call: &Call) -> Option<Timestamp> {
    let agent = Agent::of(event)?;
    let is_exempt = tools_without_hook(agent).iter().any(|tool| match tool.strip_suffix('*') {
        Some(start) => call.tool.starts_with(start),
        None => call.tool == *tool,
    });
    event.time.filter(|_| !event.inherited && !is_exempt)
}

/// The tools that an agent runs without asking any hook, as its log names them.
fn tools_without_hook(agent: Agent) -> &'static [&'static str] {
    match agent {
        Agent::Codex => &["exec", "tool_search*", "wait", "web_search*", "write_stdin"],
        Agent::Copilot => &["read_agent", "read_bash", "read_powershell"],
        Agent::Cursor => &["Web*"],
        Agent::Gemini => &["complete_task"],
        Agent::ClaudeCode | Agent::Opencode | Agent::Pi | Agent::Openclaw => &[],
    }
}

impl SpareDecisions {
    pub fn add(&mut self, signature: u64) {
        (self.count, self.has_had_any) = (self.count.saturating_add(1), true);
        push_bounded(&mut self.signatures, signature, MOST_SIGNATURES);
    }

    /// Uses up the decision on `call`, and says whether all is well.
    pub fn account_for(&mut self, call: &Finished) -> bool {
        match self.signatures.iter().position(|signature| *signature == call.signature) {
            Some(own) => _ = self.signatures.remove(own),
            // One that failed may have been turned down before its hook.
            None if !call.has_run => return true,
            None if self.count == 0 => return call.is_guessed && self.has_had_any,
            None => {}
        }
        self.count = self.count.saturating_sub(1);
        true
    }
}

impl Finished {
    pub fn new(event: &Event, result: &ToolResult, issued: Timestamp, signature: u64) -> Option<Self> {
        let has_run = match result.status {
            Status::Ok => true,
            Status::Unknown => !result.reads_as_hold() && !reads_as_failure(&result.text),
            Status::Failed | Status::Refused => false,
        };
        Some(Self {
            agent: Agent::of(event)?,
            session: event.session.clone(),
            parent: event.parent.clone(),
            place: event.place.clone(),
            issued,
            signature,
            has_run,
            is_guessed: result.call_id.contains('#'),
        })
    }

    /// Whether this session issued the call after `installed`.
    pub fn is_after(&self, installed: Timestamp) -> bool {
        let is_copied = || {
            let created = fs::metadata(&*self.place.path).and_then(|log| log.created()).ok()?;
            Some(self.issued < Timestamp::try_from(created.checked_sub(COPIED)?).ok()?)
        };
        self.issued >= installed && is_copied() != Some(true)
    }
}
