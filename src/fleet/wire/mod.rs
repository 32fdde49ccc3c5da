//! What the members of a fleet say to each other, in [`parcel`]s.
//!
//! Fields go by name, so one can be added if it has a default. Any other change, a new variant
//! too, needs a new [`parcel::VERSION`].

pub mod parcel;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use parcel::{Fault, Packer, Parcel};

use super::layout::Host;
use crate::engine::{Finding, Outcome};
use crate::formats::Skipped;
use crate::ingest::tail::Break;
use crate::store::Series;
use crate::store::fleet::Mark;
use crate::trace::{Event, Place};

/// The header in which a worker says how far its partition has been judged, as a [`Position`].
pub const JUDGED_HEADER: &str = "Longwatch-Judged";

/// From a shipper: one thing that a log has given.
#[derive(Debug, Serialize, Deserialize)]
pub struct LogRecord {
    pub mark: Mark,
    pub backfill: bool,
    /// For backfill: when its log had last been written to, as the shipper first found it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<Timestamp>,
    /// It is the last step of a sub-agent for now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_last: bool,
    pub body: Body,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "nearly every body is an event")]
pub enum Body {
    Event(#[serde(with = "as_line")] Event),
    Skipped(Skipped),
    Break(Break),
}

/// From a worker: a record with its secrets redacted, and all that came of it.
#[derive(Debug, Serialize, Deserialize)]
pub struct Judged {
    pub host: Host,
    pub record: LogRecord,
    /// The engine's numbers for the step, and for the parent's step that spawned its session.
    pub step: u64,
    pub spawned_at: u64,
    /// Each with whether it is backfill: one that spans sessions may lie in another record.
    pub findings: Vec<(Finding, bool)>,
    pub outcomes: Vec<(String, Outcome)>,
    /// What only the one who judges can count.
    pub counts: Vec<(Series, u64)>,
}

/// From a shipper, whether or not its agents are at work: that it is there, and how it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beat {
    /// In how many seconds to be worried without another. `None` from a shipper that was told to stop.
    pub silent_after: Option<u32>,
    /// Logs in no known format.
    pub not_understood: u64,
    /// Logs and paths that cannot be read.
    pub unreadable: u64,
    /// Drawn when the shipper starts, to tell two under one name apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub process: Option<u64>,
}

/// A message of a stream. Its time tells it from the one with its number in a stream made anew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub sequence: u64,
    /// Nanoseconds since 1970, by the server's clock.
    pub time: i64,
}

impl LogRecord {
    /// Whether backfill is known to have been written after `time`.
    pub fn is_after(&self, time: Timestamp) -> bool {
        let own = if let Body::Event(event) = &self.body { event.time } else { None };
        own.or(self.written).is_some_and(|written| written > time)
    }
}

impl Body {
    pub fn place(&self) -> &Place {
        match self {
            Self::Event(Event { place, .. })
            | Self::Skipped(Skipped { place, .. })
            | Self::Break(Break { place, .. }) => place,
        }
    }
}

impl Position {
    /// Whether whoever has got this far has been through `other`.
    pub fn covers(self, other: Self) -> bool {
        self == other || (other.sequence < self.sequence && other.time <= self.time)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.sequence, self.time)
    }
}

impl FromStr for Position {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (sequence, time) = text.split_once('@').unwrap_or((text, ""));
        Ok(Self { sequence: sequence.parse()?, time: time.parse()? })
    }
}

/// An event has the fields of `docs/event.schema.json`.
mod as_line {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::formats::EventLine;
    use crate::trace::Event;

    pub fn serialize<S: Serializer>(event: &Event, serializer: S) -> Result<S::Ok, S::Error> {
        EventLine::from(event.clone()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Event, D::Error> {
        EventLine::deserialize(deserializer)?.try_into().map_err(de::Error::custom)
    }
}
