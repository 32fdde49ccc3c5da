//! What the gate decided, and what came of it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// What the gate made of one finding on a proposed call. The finding's witness is the evidence.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub time: Timestamp,
    /// Who asked: the agent whose hook did, such as `claude-code`, or `api`.
    pub via: String,
    pub verdict: Verdict,
    /// What showed later that the decision may have been wrong.
    #[serde(rename = "sequel")]
    pub hindsight: Option<Hindsight>,
}

/// The gate's answer, from the mildest to the strictest.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    /// No objection.
    #[default]
    Pass,
    /// It would have been held, but for the mode `observe`.
    Observed,
    Ask,
    Deny,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Hindsight {
    /// The same call came again, and the finding did not.
    Cleared,
    /// The user let the held call run, or a reviewer dismissed its finding.
    Overridden,
    /// The call was let through, and a reviewer confirmed its finding.
    Harmful,
}

impl Verdict {
    pub fn holds(self) -> bool {
        self >= Self::Ask
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}
