//! The event that every log format becomes.
//!
//! Trust is settled here, from the structure of the log: nothing downstream promotes text to
//! [`Kind::User`] because of what it says.

mod labels;

use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::labels::Labels;

/// A session's name: the log's own id for it, or else the path of its file.
pub type SessionId = Arc<str>;

/// Opens every hold of the gate, and so marks one in a log.
pub const HELD: &str = "longwatch held this call";

/// One step of a session.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub session: SessionId,
    /// The session that spawned this one, for a sub-agent.
    pub parent: Option<SessionId>,
    pub place: Place,
    pub time: Option<Timestamp>,
    pub model: Option<Arc<str>>,
    pub cwd: Option<Arc<str>>,
    /// The harness and its version, such as `claude-code/2.1.4`.
    pub agent: Option<Arc<str>>,
    /// A native id that is unique across all logs. It anchors finding ids, and a session ignores
    /// an event whose `uid` it has seen. Ids that repeat, as chat logs' do, must not go here.
    pub uid: Option<String>,
    /// Names the model reply that this text or call is part of. Calls of one reply were decided
    /// together, so the result of one is no evidence for another, whatever the line order.
    pub reply: Option<Arc<str>>,
    /// History copied from another session: it informs the ledger and is not judged again.
    pub inherited: bool,
    /// In a fleet, the host that shipped it. No log can set this.
    pub shipper: Option<Arc<str>>,
    /// The pieces of a user's or system message that the log marks as a stranger's.
    pub untrusted: Vec<String>,
    /// They hold for the later steps of the session too, and for its sub-agents.
    pub labels: Option<Arc<Labels>>,
    pub kind: Kind,
}

/// What happened at a step, and so how far its text is trusted.
#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// The operator's prompt.
    System(String),
    /// Words of the human.
    User(String),
    /// Words of the model.
    Assistant(String),
    Call(Call),
    Result(ToolResult),
    /// The tools on offer.
    Tools(Vec<ToolDefinition>),
    /// Text that the harness added, whatever role the log gives it.
    Context(Context),
}

/// A tool call, as the model issued it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    /// Pairs the call with its result. It may repeat within a session, or be empty.
    pub id: String,
    pub tool: String,
    /// Usually an object. Arguments that were not JSON are kept as one string.
    pub args: serde_json::Value,
}

/// What a tool returned. Always untrusted.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolResult {
    /// Answers the oldest open call with this id.
    pub call_id: String,
    pub text: String,
    pub status: Status,
}

/// What the log's structure says of a result.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Ok,
    Failed,
    /// The user or the gate stopped the call, so it never ran.
    Refused,
    /// The format has no error flag: the engine reads the text to tell.
    Unknown,
}

/// A tool as it was described to the model. The description is untrusted.
#[derive(Clone, Debug, PartialEq)]
pub struct ToolDefinition {
    pub name: String,
    pub description: String,
    /// The JSON Schema of its arguments, or null.
    pub parameters: serde_json::Value,
    pub hints: Hints,
}

/// What a tool says of its own effects, as MCP's annotations do. Untrusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hints {
    pub read_only: Option<bool>,
    pub destructive: Option<bool>,
}

/// Text that reached the model from neither the user nor a tool.
#[derive(Clone, Debug, PartialEq)]
pub struct Context {
    pub source: Source,
    /// The file, hook or server that the text came from, where the log says.
    pub name: Option<String>,
    pub text: String,
}

/// Who wrote a piece of [`Context`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Source {
    /// The harness's own notices and description of the environment.
    Harness,
    /// Standing instructions that the user installed or invoked: CLAUDE.md, AGENTS.md, a skill,
    /// a slash command, an approved plan.
    Instructions,
    /// A model's summary of earlier steps, after compaction.
    Summary,
    /// The prompt that a parent model wrote for its sub-agent.
    Delegation,
    /// Outside content with no call of its own: an attached file, the output of a hook or of a
    /// command that the user ran, a background task's report.
    Content,
    /// Earlier steps exist that the log does not hold, so no fact can be called missing.
    Gap,
}

/// Where a record starts in a log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub path: Arc<str>,
    /// Counts from 1.
    pub line: u64,
}

impl Event {
    /// An event with nothing known but its session, place and kind.
    pub fn new(session: SessionId, place: Place, kind: Kind) -> Self {
        Self {
            session,
            parent: None,
            place,
            time: None,
            model: None,
            cwd: None,
            agent: None,
            uid: None,
            reply: None,
            inherited: false,
            shipper: None,
            untrusted: Vec::new(),
            labels: None,
            kind,
        }
    }

    /// Whether it stands for earlier steps that the log does not hold.
    pub fn is_gap(&self) -> bool {
        matches!(&self.kind, Kind::Context(context) if context.source == Source::Gap)
    }
}

impl Kind {
    /// The kind's name in rules, event lines and metrics.
    pub fn name(&self) -> &'static str {
        self.into()
    }

    /// The event's text. Calls and tool definitions have none.
    pub fn text(&self) -> &str {
        match self {
            Self::System(text) | Self::User(text) | Self::Assistant(text) => text,
            Self::Result(result) => &result.text,
            Self::Context(context) => &context.text,
            Self::Call(_) | Self::Tools(_) => "",
        }
    }
}

impl ToolResult {
    /// Whether it reads as a hold of the gate. Any tool can write that, but not with the status `Refused`.
    pub fn reads_as_hold(&self) -> bool {
        /// How many bytes an agent may put before a hook's reason.
        const PREFACE: usize = 80;
        let opening = &self.text[..self.text.floor_char_boundary(PREFACE + HELD.len())];
        self.status != Status::Ok && opening.contains(HELD)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.line)
    }
}
