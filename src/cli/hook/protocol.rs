//! What each agent writes to a hook, and what it wants back.

use std::path::{self, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::gate::{Agent, Answer, Occasion, Question};
use crate::store::gate::Verdict;
use crate::trace::Call;

/// The most brackets that may be open at once in a hook's input.
const DEEPEST: usize = 100;

/// The most `approve` commands that the user is shown for one call.
const MOST_APPROVALS: usize = 10;

/// The hooks that longwatch answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Before,
    After,
}

/// The three agents agree on these names.
#[derive(Deserialize)]
struct Input {
    hook_event_name: Option<String>,
    session_id: Option<Arc<str>>,
    transcript_path: Option<PathBuf>,
    cwd: Option<Arc<str>>,
    agent_id: Option<String>,
    tool_name: Option<String>,
    tool_input: Option<Value>,
    tool_use_id: Option<String>,
}

impl Event {
    pub const ALL: [Self; 3] = [Self::Before, Self::After, Self::Start];

    pub fn of(question: &Question) -> Self {
        match question.occasion {
            Occasion::Start => Self::Start,
            Occasion::Before(_) => Self::Before,
            Occasion::After => Self::After,
        }
    }

    pub fn name(self, agent: Agent) -> &'static str {
        match (self, agent) {
            (Self::Start, _) => "SessionStart",
            (Self::Before, Agent::Gemini) => "BeforeTool",
            (Self::Before, _) => "PreToolUse",
            (Self::After, Agent::Gemini) => "AfterTool",
            (Self::After, _) => "PostToolUse",
        }
    }
}

/// The question in a hook's input, unless it is of a hook that longwatch has nothing to say to.
pub fn question(agent: Agent, input: &[u8]) -> anyhow::Result<Option<Question>> {
    ensure!(depth(input) <= DEEPEST, "the hook's input is nested deeper than {DEEPEST}");
    // JavaScript agents write lone surrogates, and one must not be a way past the gate.
    let mut lenient = sonic_rs::Deserializer::from_slice(input).utf8_lossy();
    let input = Input::deserialize(&mut lenient).map_err(|error| {
        // The error's own text goes on to quote the input.
        anyhow::anyhow!("the hook's input is not the JSON that was expected, at column {}", error.column())
    })?;
    let is_named = |event: &Event| match input.hook_event_name.as_deref() {
        Some(name) => [Agent::ClaudeCode, Agent::Gemini].iter().any(|any| event.name(*any) == name),
        None => *event == Event::Before,
    };
    let occasion = match Event::ALL.into_iter().find(is_named) {
        None => return Ok(None),
        Some(Event::Start) => Occasion::Start,
        Some(Event::After) => Occasion::After,
        Some(Event::Before) => Occasion::Before(Call {
            id: input.tool_use_id.unwrap_or_default(),
            tool: input.tool_name.context("the hook's input has no `tool_name`")?,
            args: input.tool_input.context("the hook's input has no `tool_input`")?,
        }),
    };
    let transcript = input.transcript_path.filter(|path| !path.as_os_str().is_empty());
    Ok(Some(Question {
        agent,
        occasion,
        session: input.session_id.unwrap_or_default(),
        sub_agent: input.agent_id.filter(|_| agent == Agent::ClaudeCode),
        transcript: transcript.map(path::absolute).transpose()?,
        cwd: input.cwd,
        guarded: Vec::new(),
        gap: None,
        time_left: Default::default(),
    }))
}

/// What to print. With no objection it never says `allow`, which would skip the agent's own prompt.
pub fn reply(agent: Agent, event: Event, answer: &Answer) -> Option<Value> {
    let (name, decision) = (event.name(agent), if answer.verdict == Verdict::Ask { "ask" } else { "deny" });
    let mut reply = match (&answer.text, event, agent) {
        (None, ..) => json!({}),
        (Some(reason), Event::Before, Agent::Gemini) => json!({"decision": decision, "reason": reason}),
        (Some(reason), Event::Before, _) => json!({"hookSpecificOutput": {
            "hookEventName": name, "permissionDecision": decision, "permissionDecisionReason": reason,
        }}),
        (Some(text), ..) => json!({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}),
    };
    let approvals = answer.approvals.iter().take(MOST_APPROVALS);
    let notices: Vec<_> = (answer.failure.iter().map(|failure| warning(answer, failure)))
        .chain(
            approvals.map(|it| format!("longwatch: to approve this call, run: {}", crate::report::Inert(it))),
        )
        .collect();
    if !notices.is_empty() {
        reply["systemMessage"] = notices.join("\n").into();
    }
    // With nothing on standard output, Gemini CLI reads standard error for the answer.
    (agent == Agent::Gemini || reply != json!({})).then_some(reply)
}

/// What the user is told when longwatch could not do its job.
pub fn warning(answer: &Answer, failure: &str) -> String {
    let result = if answer.verdict.holds() { "held" } else { "NOT CHECKED IN FULL, and let through" };
    format!("longwatch: this step was {result}: {}", crate::report::Inert(failure))
}

/// How deeply `json` is nested. The lenient parser recurses without a limit of its own.
fn depth(json: &[u8]) -> usize {
    let (mut open, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = json.iter();
    while let Some(byte) = bytes.next() {
        match (in_string, byte) {
            (true, b'\\') => drop(bytes.next()),
            (_, b'"') => in_string = !in_string,
            (false, b'[' | b'{') => (open, deepest) = (open + 1, deepest.max(open + 1)),
            (false, b']' | b'}') => open = open.saturating_sub(1),
            _ => {}
        }
    }
    deepest
}
