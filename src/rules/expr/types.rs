//! The kinds of event, and the types that expressions are checked with.

use crate::trace::Kind;

/// The kinds of event, in the order of their variables in [`RecordKind`].
pub const KINDS: &[&str] = &["system", "user", "assistant", "call", "result", "tools", "context"];

/// A set of kinds of event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Kinds(u16);

/// Something with a fixed set of fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    System,
    User,
    Assistant,
    Call,
    Result,
    Tools,
    Context,
    Event,
    Signal,
    Target,
    Command,
    Tool,
}

/// What is known of a value at load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// JSON, whose shape only the log knows.
    Any,
    Bool,
    Number,
    Text,
    /// One of these strings.
    Word(&'static [&'static str]),
    /// A tag of the catalogue, to which users add.
    Tag,
    Record(RecordKind),
    List(&'static Type),
}

impl Kinds {
    pub const ALL: Self = Self((1 << KINDS.len()) - 1);

    pub fn with(self, kind: RecordKind) -> Self {
        Self((self.0 | 1 << kind as u8) & Self::ALL.0)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, kind: RecordKind) -> Self {
        Self(self.0 & !(1 << kind as u8))
    }

    pub fn has(self, kind: RecordKind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl RecordKind {
    pub const EVENTS: [Self; 7] =
        [Self::System, Self::User, Self::Assistant, Self::Call, Self::Result, Self::Tools, Self::Context];

    pub fn of(kind: &Kind) -> Self {
        match kind {
            Kind::System(_) => Self::System,
            Kind::User(_) => Self::User,
            Kind::Assistant(_) => Self::Assistant,
            Kind::Call(_) => Self::Call,
            Kind::Result(_) => Self::Result,
            Kind::Tools(_) => Self::Tools,
            Kind::Context(_) => Self::Context,
        }
    }
}

impl Type {
    pub const TEXTS: Self = Self::List(&Self::Text);

    /// The type of a list of these. A list of lists is not looked into.
    pub fn list(self) -> Self {
        Self::List(match self {
            Self::Text | Self::Word(_) | Self::Tag => &Self::Text,
            Self::Number => &Self::Number,
            Self::Record(RecordKind::Target) => &Self::Record(RecordKind::Target),
            Self::Record(RecordKind::Command) => &Self::Record(RecordKind::Command),
            Self::Record(RecordKind::Tool) => &Self::Record(RecordKind::Tool),
            _ => &Self::Any,
        })
    }

    /// The type of such a value once a fact has kept it as JSON.
    pub fn stored(self) -> Self {
        match self {
            Self::Record(_) => Self::Any,
            Self::List(Self::Record(_)) => Self::TEXTS,
            other => other,
        }
    }

    /// Whether one value can be of both types.
    pub fn meets(self, other: Self) -> bool {
        self == Self::Any || other == Self::Any || self.name() == other.name()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Any => "any value",
            Self::Bool => "a boolean",
            Self::Number => "a number",
            Self::Text | Self::Word(_) | Self::Tag => "a string",
            Self::List(_) => "a list",
            Self::Record(RecordKind::Target) => "a target",
            Self::Record(RecordKind::Command) => "a command",
            Self::Record(RecordKind::Tool) => "a tool",
            // A bare variable says whether the event has it.
            Self::Record(_) => "a boolean",
        }
    }
}
