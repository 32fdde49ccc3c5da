//! What comes of reading a log.

use serde::{Deserialize, Serialize};

use crate::trace::{Event, Place};

/// Ends the detail of a skipped record in which there are calls or results.
pub const HOLDS_STEPS: &str = ", which holds calls or results";

/// The detail of a line that is no record, such as a banner.
pub(super) const NOT_JSON: &str = "not JSON";

/// Whether more bytes may follow those given to [`super::Reader::feed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Open,
    Closed,
}

/// How much of the bytes that it is offered a reader takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Take {
    All,
    /// The first record.
    One,
    /// The first record, which is skipped without being parsed.
    SkipOne,
}

/// What a record turned into.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "nearly every item is an event, and none is stored")]
pub enum Item {
    Event(Event),
    Skipped(Skipped),
}

/// A record that was not understood.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Skipped {
    pub place: Place,
    pub reason: Reason,
    pub detail: String,
}

/// Why a record was skipped; a bounded metric label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    Malformed,
    Unrecognised,
    TooLarge,
    TooDeep,
    /// A span came after later ones had been judged.
    Late,
    /// A span does not say what was said.
    NoContent,
}

impl Skipped {
    pub fn holds_steps(&self) -> bool {
        self.detail.ends_with(HOLDS_STEPS)
    }

    /// Whether steps are known to be lost with it, or may be: it is a record, and could not be parsed.
    pub fn may_hide_steps(&self) -> bool {
        let is_unparsed = matches!(self.reason, Reason::Malformed | Reason::TooLarge | Reason::TooDeep);
        self.holds_steps() || (is_unparsed && self.detail != NOT_JSON)
    }
}

impl Reason {
    pub const ALL: [Self; 6] =
        [Self::Malformed, Self::Unrecognised, Self::TooLarge, Self::TooDeep, Self::Late, Self::NoContent];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
