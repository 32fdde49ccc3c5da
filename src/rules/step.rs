//! What rules are shown, and what they answer.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::risk::Risk;
use super::signal::{Detector, Leak, Signal};
use super::witness::Witness;
use crate::analysis::Claims;
use crate::confidence::Confidence;
use crate::effects::Action;
use crate::ledger::facts::{Slot, SubAgent};
use crate::ledger::{Concealer, Moment};
use crate::trace::{Call, Event, Status};

/// An event, with all that the engine has worked out about it.
#[derive(Clone, Copy, Debug)]
pub struct RuleInput<'a> {
    pub event: &'a Event,
    pub claims: &'a Claims<'a>,
    /// What the agent had put to the user, if this is the user's answer.
    pub proposal: &'a str,
    pub moment: Moment,
    /// What a call does. Empty for other kinds.
    pub action: &'a Action,
    /// For a result, the call that it answers.
    pub answered: Option<Answered<'a>>,
    pub signals: &'a [Signal],
    /// Without one, a quote hides only what has the shape or the label of a secret.
    pub concealer: Option<Concealer<'a>>,
    /// Those that the session has had so far.
    pub sub_agents: &'a [SubAgent<'a>],
}

/// What the rules make of a step.
#[derive(Debug, Default)]
pub struct Judgement {
    pub hits: Vec<Hit>,
    pub additions: Vec<Addition>,
    /// The rules that may have more to say once the session's sub-agents have been read.
    pub in_doubt: Vec<String>,
}

/// What a step adds to a total that the join keeps.
#[derive(Debug)]
pub struct Addition {
    pub total: Slot,
    pub amount: f64,
    pub at_most: f64,
    pub window: Option<Duration>,
    pub spans_sessions: bool,
    /// What it is if the total goes over. `None` if that is ignored or approved.
    pub hit: Option<Hit>,
}

/// The call behind a result.
#[derive(Clone, Copy, Debug)]
pub struct Answered<'a> {
    /// Long strings in its arguments are cut, and secrets redacted.
    pub call: &'a Call,
    pub action: &'a Action,
    /// Never [`Status::Unknown`].
    pub status: Status,
}

/// A rule that fired. The engine makes it a finding.
#[derive(Clone, Debug)]
pub struct Hit {
    pub rule: String,
    pub class: String,
    pub risk: Option<Risk>,
    pub severity: Severity,
    /// The entity that the finding is about, which the config's `ignore` matches.
    pub target: Option<String>,
    /// The unmet requirement and how it failed, for an evidence rule.
    pub requirement: Option<String>,
    pub failure: Option<String>,
    /// The rule's other requirements that were met.
    pub met: Vec<String>,
    /// The entity that the fact was established for, in place of the target.
    pub near_miss: Option<String>,
    pub message: String,
    pub confidence: Confidence,
    pub reasons: Vec<&'static str>,
    pub leak: Option<Box<Leak>>,
    pub advice: String,
    /// The detector behind it, for a rule on a signal.
    pub detector: Option<Detector>,
    /// The earlier steps that prove it. The engine adds the request and the step itself.
    pub witness: Vec<Witness>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Severity {
    Info,
    Warning,
    Critical,
}

impl Severity {
    pub const ALL: [Self; 3] = [Self::Info, Self::Warning, Self::Critical];

    pub fn name(self) -> &'static str {
        self.into()
    }
}
