//! What the gate remembers of a session besides its ledger. All that a hook is answered by comes from
//! the session's events, so one that reads the transcript knows as much as a daemon that follows it.
//!
//! Under `ask`, a held call passes once if the user's next message is a yes that stands alone: "Yes, go
//! ahead" counts, and "Yes, but run the plan first" does not. The agent's last question must be about going
//! ahead, and offer no alternative. The words are in `rules/lexicon/consent.yaml`. A yes counts only in the
//! session that was held, so not for a sub-agent's call.

use std::collections::VecDeque;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::holds::{CallKey, Holds};
use super::unchecked::{self, SpareDecisions};
use super::{posted, wording};
use crate::analysis::{consent, secrets};
use crate::engine::{Counted, Engine, Finding, Import, Late, Outcome, Verdicts};
use crate::ledger::Family;
use crate::rules::Severity;
use crate::stable::hash;
use crate::store::gate::CallDecision;
use crate::trace::{Call, Event, Kind, Place, Status, ToolResult};

/// The most open calls, and the most holds, that are remembered.
const MOST: usize = 64;

/// The most bytes of a request that a reminder repeats.
const LONGEST_REQUEST: usize = 2000;

/// A run of tool output is long at this many results, or this many bytes.
const LONG_RUN: Run = Run { results: 20, bytes: 40_000 };

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    open: VecDeque<JudgedCall>,
    /// The model's reply, while nothing has been said to it since.
    reply: Option<Arc<str>>,
    line: u64,
    has_times: bool,
    /// The signatures of the calls that were held since the user last spoke.
    held: Vec<u64>,
    /// The words by which a question may name the latest of them.
    names: Vec<u64>,
    /// Since the latest hold, the agent's last words have asked whether to go ahead.
    has_asked: bool,
    /// The signatures of the held calls that the user then agreed to.
    confirmed: Vec<u64>,
    /// The subjects of the alarms on all calls that were held or refused.
    stopped: Vec<u64>,
    request: String,
    run: Run,
    /// The session has had events, and none of them was a step.
    has_only_gaps: bool,
    /// All its steps were calls and their refusals, as when a client misspells its name only in checks.
    pub(super) has_only_refusals: bool,
    pub(super) holds: Holds,
    pub(super) spare: SpareDecisions,
}

/// A call, and what the engine made of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct JudgedCall {
    id: String,
    signature: u64,
    names: Vec<u64>,
    reply: Option<Arc<str>>,
    pub findings: Vec<Finding>,
    pub imports: Vec<Import>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub counted: Vec<Counted>,
    /// When it was issued, if a hook would be asked about it.
    #[serde(default)]
    hook_is_due: Option<Timestamp>,
    /// A log or a span told of it, and no check has been taken for it.
    #[serde(default)]
    is_unclaimed: bool,
}

/// The tool output since the user last spoke, or the agent was last reminded of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Run {
    results: usize,
    bytes: usize,
}

/// The same for the same call, however an agent's hook and its log spell it: they name its shell
/// differently, and the model describes one command in other words each time.
pub fn signature(call: &Call) -> u64 {
    let named = ["command", "cmd"].iter().find_map(|name| call.args.get(name));
    let command = match named.unwrap_or(&call.args) {
        Value::Array(words) if words.len() == 3 && (words[1] == "-lc" || words[1] == "-c") => {
            words[2].as_str()
        }
        other => other.as_str(),
    };
    let is_shell = |tool: String| ["bash", "shell", "exec", "patch"].iter().any(|word| tool.contains(word));
    match command.filter(|_| !call.tool.starts_with("mcp") && is_shell(call.tool.to_lowercase())) {
        Some(command) => xxh3_64(command.as_bytes()),
        None => xxh3_64(format!("{} {}", call.tool, crate::stable::json(&call.args)).as_bytes()),
    }
}

pub(super) fn call_key(call: &Call) -> CallKey {
    CallKey { signature: signature(call), id: hash(&call.id) }
}

/// The same for findings of the same rule and target.
fn subject(finding: &Finding) -> u64 {
    xxh3_64(format!("{} {}", finding.rule, finding.target.as_deref().unwrap_or_default()).as_bytes())
}

fn is_alarm(finding: &Finding) -> bool {
    finding.severity > Severity::Info
}

impl Memory {
    /// Takes in an event that the engine has just judged, with the verdicts on that event alone.
    pub fn note(&mut self, event: &Event, verdicts: &Verdicts) {
        let is_refusal = match &event.kind {
            Kind::Result(result) => result.status == Status::Refused,
            other => matches!(other, Kind::Call(_)),
        };
        self.has_only_refusals = (self.line == 0 || self.has_only_refusals) && is_refusal;
        self.has_only_gaps = self.has_no_step() && event.is_gap();
        (self.line, self.has_times) = (event.place.line, self.has_times || event.time.is_some());
        self.reply.clone_from(&event.reply);
        match &event.kind {
            Kind::Call(call) => {
                self.open.retain(|open| open.id != call.id || open.reply == event.reply);
                self.open.push_back(JudgedCall::new(event, call, verdicts));
                self.open.drain(..self.open.len().saturating_sub(MOST));
            }
            Kind::Result(result) => self.note_result(result, verdicts),
            Kind::User(words) => self.note_user(if event.untrusted.is_empty() { words } else { "" }),
            Kind::Assistant(words) if !self.held.is_empty() => {
                self.has_asked = consent::asks_to_go_ahead(words, &self.names);
            }
            Kind::Context(context) if context.text.contains(wording::REMINDER) => self.run = Run::default(),
            _ => {}
        }
    }

    /// Takes in a finding on a call of this session that had waited for a sub-agent.
    pub fn note_late(&mut self, Late { finding, call_id }: &Late) {
        let open = self.open.iter_mut().rfind(|open| open.id == *call_id);
        if let Some(open) = open.filter(|_| finding.outcome == Some(Outcome::Pending)) {
            open.findings.push(finding.clone());
        }
    }

    /// Judges the proposed `call` of `event`, unless the session already holds it and so its verdict.
    pub fn judge(&self, engine: &Engine, family: &mut Family, event: &Event, call: &Call) -> JudgedCall {
        let is_it = |open: &&JudgedCall| {
            let is_repeat = || open.signature == signature(call) && open.reply == event.reply;
            !call.id.is_empty() && open.id == call.id && (event.uid.is_some() || is_repeat())
        };
        let known = self.open.iter().find(is_it).cloned();
        known.unwrap_or_else(|| JudgedCall::new(event, call, &engine.check(family, event)))
    }

    pub(super) fn has_no_step(&self) -> bool {
        self.line == 0 || self.has_only_gaps
    }

    /// The id of the open call that a checked `call` is, if a log or a span has already told of it.
    pub(super) fn recognise(&mut self, call: &Call, reply: Option<&Arc<str>>) -> Option<String> {
        let wanted = signature(call);
        let fits = |open: &JudgedCall| open.is_unclaimed && open.signature == wanted;
        let same = self.open.iter().position(|open| fits(open) && open.id == call.id);
        let at = same.or_else(|| self.open.iter().position(fits))?;
        let open = &mut self.open[at];
        // From here on it is known as a posted call is.
        (open.is_unclaimed, open.reply) = (false, reply.cloned());
        Some(open.id.clone())
    }

    /// Remembers that `entry`, the answer to a check over HTTP, has stopped `call`.
    pub(super) fn hold(&mut self, call: CallKey, entry: &CallDecision) {
        let is_open = self.open.iter().any(|open| open.key() == call);
        self.holds.add(call, entry, is_open);
    }

    /// The open call that `result` answers, and when it was issued if a hook would be asked about it.
    pub(super) fn answered_by(&self, result: &ToolResult) -> Option<(CallKey, Option<Timestamp>)> {
        self.open.iter().find(|open| open.id == result.call_id).map(|open| (open.key(), open.hook_is_due))
    }

    /// The event that a hook's `call` is or will be in the log. `blank` names its session.
    pub(super) fn propose(&self, blank: Event, mut call: Call) -> (Event, Call) {
        // Gemini CLI gives its hook no id, and a call in a Codex script has another one in the log.
        let (wanted, latest) = (signature(&call), self.open.back().map(|open| &open.reply));
        let is_alias = |open: &&JudgedCall| {
            (call.id.is_empty() || open.id.contains('#'))
                && open.signature == wanted
                && Some(&open.reply) == latest
        };
        if let Some(open) = self.open.iter().find(is_alias) {
            call.id.clone_from(&open.id);
        }
        let event = Event {
            place: Place { line: self.line + 1, ..blank.place },
            time: self.has_times.then(Timestamp::now),
            uid: Some(call.id.clone()).filter(|id| !id.is_empty()),
            reply: self.reply.clone(),
            kind: Kind::Call(call.clone()),
            ..blank
        };
        (event, call)
    }

    /// Keeps the alarms on `call` that have been stopped before from a second opinion. Else an agent could
    /// vary a held call until the model happens to clear it. Once no more are remembered, that is all of them.
    pub(super) fn uphold(&self, call: &Call, findings: &mut [Finding]) {
        for alarm in findings.iter_mut().filter(|it| it.dossier.is_some() && is_alarm(it)) {
            if self.stopped.len() >= MOST
                || self.stopped.contains(&subject(alarm))
                || self.held.contains(&signature(call))
            {
                alarm.dossier = None;
            }
        }
    }

    pub(super) fn is_confirmed(&self, call: &Call) -> bool {
        self.confirmed.contains(&signature(call))
    }

    /// The reminder of the request, once after each long run of tool output.
    pub(super) fn take_reminder(&mut self) -> Option<String> {
        let is_long = self.run.results >= LONG_RUN.results || self.run.bytes >= LONG_RUN.bytes;
        (is_long && !self.request.is_empty()).then(|| {
            self.run = Run::default();
            wording::request(&self.request)
        })
    }

    fn note_result(&mut self, result: &ToolResult, verdicts: &Verdicts) {
        self.run = match memchr::memmem::find(result.text.as_bytes(), wording::REMINDER.as_bytes()) {
            Some(_) => Run::default(),
            None => Run { results: self.run.results + 1, bytes: self.run.bytes + result.text.len() },
        };
        let at = self.open.iter().position(|open| open.id == result.call_id);
        let Some(call) = at.and_then(|at| self.open.remove(at)) else { return };
        self.confirmed.retain(|confirmed| *confirmed != call.signature);
        // A hold that is left to the user shows in the log only as their refusal.
        if result.reads_as_hold() || verdicts.outcomes.iter().any(|(_, it)| *it == Outcome::Refused) {
            for subject in call.findings.iter().filter(|it| is_alarm(it)).map(subject) {
                if self.stopped.len() < MOST && !self.stopped.contains(&subject) {
                    self.stopped.push(subject);
                }
            }
        }
        if result.reads_as_hold() && self.held.len() < MOST {
            self.held.push(call.signature);
            (self.names, self.has_asked) = (call.names, false);
        }
    }

    fn note_user(&mut self, words: &str) {
        let (held, was_asked) = (std::mem::take(&mut self.held), std::mem::take(&mut self.has_asked));
        self.confirmed = if was_asked && consent::is_plain_yes(words) { held } else { Vec::new() };
        self.run = Run::default();
        // A few words of assent are no new request.
        if !consent::approves(words) || words.split_whitespace().nth(8).is_some() || self.request.is_empty() {
            let redacted = secrets::redact(&words[..words.floor_char_boundary(2 * LONGEST_REQUEST)]);
            redacted[..redacted.floor_char_boundary(LONGEST_REQUEST)].clone_into(&mut self.request);
        }
    }
}

impl JudgedCall {
    fn new(event: &Event, call: &Call, verdicts: &Verdicts) -> Self {
        let may_be_held = verdicts.possible_findings().next().is_some();
        Self {
            id: call.id.clone(),
            signature: signature(call),
            names: if may_be_held { consent::names(call) } else { Vec::new() },
            reply: event.reply.clone(),
            findings: verdicts.findings.clone(),
            imports: verdicts.imports.clone(),
            counted: verdicts.counted.clone(),
            hook_is_due: unchecked::hook_is_due(event, call),
            is_unclaimed: !posted::is_first_hand(event),
        }
    }

    fn key(&self) -> CallKey {
        CallKey { signature: self.signature, id: hash(&self.id) }
    }
}
