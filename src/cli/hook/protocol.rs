//! What agents write to a hook, and the forms of answer that several of them share.

use std::path::{self, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use crate::gate::{Agent, Answer, Occasion, Question};
use crate::report::Inert;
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

/// Most agents took these names from Claude Code. The aliases are Copilot CLI's.
#[derive(Deserialize)]
pub struct Input {
    hook_event_name: Option<String>,
    #[serde(alias = "sessionId")]
    session_id: Option<Arc<str>>,
    transcript_path: Option<PathBuf>,
    cwd: Option<Arc<str>>,
    #[serde(alias = "toolName")]
    tool_name: Option<String>,
    #[serde(alias = "toolArgs")]
    tool_input: Option<Value>,
    tool_use_id: Option<String>,
    pub agent_id: Option<String>,

    // Copilot CLI's own. It names no event, so the last two tell which it is.
    #[serde(rename = "parentAgentId")]
    pub parent_agent_id: Option<String>,
    #[serde(rename = "toolResult")]
    tool_result: Option<IgnoredAny>,
    source: Option<IgnoredAny>,

    // Cursor's own.
    pub cursor_version: Option<IgnoredAny>,
    pub conversation_id: Option<Arc<str>>,
    pub workspace_roots: Option<Vec<Arc<str>>>,
}

impl Event {
    pub fn of(question: &Question) -> Self {
        match question.occasion {
            Occasion::Start => Self::Start,
            Occasion::Before(_) => Self::Before,
            Occasion::After => Self::After,
        }
    }
}

impl Input {
    pub fn parse(input: &[u8]) -> anyhow::Result<Self> {
        ensure!(depth(input) <= DEEPEST, "the hook's input is nested deeper than {DEEPEST}");
        // JavaScript agents write lone surrogates, and one must not be a way past the gate.
        let mut lenient = sonic_rs::Deserializer::from_slice(input).utf8_lossy();
        Self::deserialize(&mut lenient).map_err(|error| {
            // The error's own text goes on to quote the input.
            let column = error.column();
            anyhow::anyhow!("the hook's input is not the JSON that was expected, at column {column}")
        })
    }

    /// The question as far as all agents put it alike, unless longwatch has nothing to say to this hook.
    pub fn question(&mut self, agent: Agent) -> anyhow::Result<Option<Question>> {
        let occasion = match self.event() {
            None => return Ok(None),
            Some(Event::Start) => Occasion::Start,
            Some(Event::After) => Occasion::After,
            Some(Event::Before) => Occasion::Before(Call {
                id: self.tool_use_id.take().unwrap_or_default(),
                tool: self.tool_name.take().context("the hook's input has no `tool_name`")?,
                args: self.tool_input.take().context("the hook's input has no `tool_input`")?,
            }),
        };
        let transcript = self.transcript_path.take().filter(|path| !path.as_os_str().is_empty());
        Ok(Some(Question {
            agent,
            occasion,
            session: self.session_id.take().unwrap_or_default(),
            transcript: transcript.map(path::absolute).transpose()?,
            sub_agent: None,
            sub_agent_log: None,
            sub_agent_logs: Vec::new(),
            cwd: self.cwd.take().filter(|cwd| !cwd.is_empty()),
            guarded: Vec::new(),
            gap: None,
            time_left: Default::default(),
        }))
    }

    fn event(&self) -> Option<Event> {
        match self.hook_event_name.as_ref().map(|name| name.to_ascii_lowercase()).as_deref() {
            Some("pretooluse" | "beforetool") => Some(Event::Before),
            Some("posttooluse" | "aftertool") => Some(Event::After),
            Some("sessionstart") => Some(Event::Start),
            Some(_) => None,
            None if self.tool_result.is_some() => Some(Event::After),
            None if self.source.is_some() && self.tool_name.is_none() => Some(Event::Start),
            None => Some(Event::Before),
        }
    }
}

/// For an agent that may give the arguments as a string of JSON.
pub fn parse_arguments(call: &mut Call) {
    if let Some(Ok(args @ Value::Object(_))) = call.args.as_str().map(serde_json::from_str) {
        call.args = args;
    }
}

/// Claude Code's form. Like the others it never says `allow`, which would skip the agent's own prompt.
pub fn nested_reply(event: Event, name: &str, answer: &Answer) -> Option<Value> {
    let reply = match (&answer.text, event) {
        (None, _) => json!({}),
        (Some(reason), Event::Before) => json!({"hookSpecificOutput": {
            "hookEventName": name, "permissionDecision": decision(answer), "permissionDecisionReason": reason,
        }}),
        (Some(text), _) => json!({"hookSpecificOutput": {"hookEventName": name, "additionalContext": text}}),
    };
    Some(with_notice(reply, answer)).filter(|reply| *reply != json!({}))
}

/// The form of Gemini CLI and of longwatch's plugins. It is never empty, since with nothing on
/// standard output Gemini CLI reads standard error for the answer.
pub fn plain_reply(event: Event, name: &str, answer: &Answer) -> Option<Value> {
    Some(match (&answer.text, event) {
        (Some(reason), Event::Before) => {
            with_notice(json!({"decision": decision(answer), "reason": reason}), answer)
        }
        _ => nested_reply(event, name, answer).unwrap_or_else(|| json!({})),
    })
}

/// The word for a hold.
pub fn decision(answer: &Answer) -> &'static str {
    if answer.verdict == Verdict::Ask { "ask" } else { "deny" }
}

/// What the user is to be told, if anything.
pub fn notice(answer: &Answer) -> Option<String> {
    let approvals = answer.approvals.iter().take(MOST_APPROVALS);
    let approvals = approvals.map(|it| format!("longwatch: to approve this call, run: {}", Inert(it)));
    Some(warning(answer).into_iter().chain(approvals).join("\n")).filter(|notice| !notice.is_empty())
}

/// What the user is told when longwatch could not do its job.
pub fn warning(answer: &Answer) -> Option<String> {
    let result = if answer.verdict.holds() { "held" } else { "NOT CHECKED IN FULL, and let through" };
    Some(format!("longwatch: this step was {result}: {}", Inert(answer.failure.as_ref()?)))
}

fn with_notice(mut reply: Value, answer: &Answer) -> Value {
    if let Some(notice) = notice(answer) {
        reply["systemMessage"] = notice.into();
    }
    reply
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
