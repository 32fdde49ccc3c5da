//! Where a finding stands, and how it came to.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Where a finding stands.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Open,
    Confirmed,
    Dismissed,
    Suppressed,
}

/// Someone's decision on a finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Triage {
    pub status: Status,
    pub reason: String,
    pub by: String,
    pub time: Timestamp,
}

/// A stored finding has another status than when the sinks last heard of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StatusChange {
    pub finding: String,
    pub was: Status,
    pub triage: Triage,
}

impl Status {
    pub const ALL: [Self; 4] = [Self::Open, Self::Confirmed, Self::Dismissed, Self::Suppressed];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Triage {
    /// What follows `history` when no suppression holds its finding any more: the status from before.
    pub fn release(history: &[Self], time: Timestamp) -> Self {
        let earlier = history.iter().map(|it| it.status).rfind(|status| *status != Status::Suppressed);
        let (reason, by) = ("the suppression has ended".to_owned(), "longwatch".to_owned());
        Self { status: earlier.unwrap_or(Status::Open), reason, by, time }
    }
}
