//! The steps whose verdict depends on sub-agents, until the logs of those have been read.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::moment::Moment;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::effects::Action;
use crate::trace::{Call, Labels, Place, Status};

/// How many steps of a session can wait, in all. Each keeps a view of the ledger alive.
const MOST: u64 = 2000;

#[derive(Clone, Debug, Default)]
pub struct Waiting {
    count: Slot<u64>,
    steps: Table<u64, WaitingStep>,
}

tracked!(Waiting { count: Slot<u64>, steps: Table<u64, WaitingStep> });

/// All that is needed to judge a step again. Its text is bounded and redacted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WaitingStep {
    pub act: Act,
    pub moment: Moment,
    pub bearings: Bearings,
    pub place: Place,
    pub time: Option<Timestamp>,
    pub model: Option<Arc<str>>,
    pub cwd: Option<Arc<str>>,
    pub agent: Option<Arc<str>>,
    pub shipper: Option<Arc<str>>,
    /// The rules that are still in doubt.
    pub rules: Vec<String>,
    /// The ids of the findings on it so far.
    pub findings: Vec<String>,
    /// How the call ended, and whether the gate held it.
    pub answer: Option<(Status, bool)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Act {
    Call(Call, Action),
    Reply(String),
}

/// What a finding takes from its session as it stood at the step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bearings {
    pub anchor: u64,
    pub request: Option<Quote>,
    #[serde(default, skip_serializing_if = "Labels::is_empty")]
    pub labels: Labels,
}

impl Waiting {
    /// Returns the step's ordinal, unless there have been too many.
    pub fn add(&mut self, step: WaitingStep) -> Option<u64> {
        let ordinal = Some(*self.count).filter(|count| *count < MOST)?;
        self.steps.insert(ordinal, step);
        *self.count += 1;
        Some(ordinal)
    }

    pub fn get(&self, ordinal: u64) -> Option<&WaitingStep> {
        self.steps.get(&ordinal)
    }

    pub fn get_mut(&mut self, ordinal: u64) -> Option<&mut WaitingStep> {
        self.steps.get_mut(&ordinal)
    }

    pub fn remove(&mut self, ordinal: u64) {
        self.steps.remove(&ordinal);
    }

    /// The ordinals of the steps that wait, and came after `horizon`.
    pub fn after(&self, horizon: u64) -> Vec<u64> {
        let is_due = |ordinal: &u64| self.get(*ordinal).is_some_and(|step| step.moment.horizon > horizon);
        (0..*self.count).filter(is_due).collect()
    }
}
