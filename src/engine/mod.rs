//! Event, ledger and rules to findings. Pure: no I/O, no clock, no async.

mod finding;
mod join;

use std::sync::Arc;

pub use finding::{Finding, Outcome, WitnessStep};
pub use join::{Export, Import, Reach};

use crate::ledger::Family;
use crate::rules::Rules;
use crate::trace::Event;

/// Judges events. It holds no session's state, so one engine serves every thread.
#[derive(Debug)]
pub struct Engine {
    rules: Rules,
    settings: Settings,
}

/// What the engine needs to know of its surroundings.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub host: Arc<str>,
    /// Keys the hashes that ledgers keep in place of values. A stored ledger needs the key that it
    /// was made with; findings do not depend on it.
    pub key: [u8; 16],
    pub trust: Trust,
}

/// The `trust` section of the config file.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Trust {}

/// What came of some events.
#[derive(Debug, Default)]
pub struct Verdicts {
    pub findings: Vec<Finding>,
    /// What became of the calls of earlier findings and imports, by finding id.
    pub outcomes: Vec<(String, Outcome)>,
    pub exports: Vec<Export>,
    pub imports: Vec<Import>,
    /// What could not be checked in a session and why, each said once.
    pub notices: Vec<String>,
}

impl Engine {
    pub fn new(rules: Rules, settings: Settings) -> Self {
        Self { rules, settings }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Judges the next event of one of `family`'s sessions, and learns from it.
    /// A parent's events up to a spawn must come before those of the sub-agent.
    pub fn observe(&self, _family: &mut Family, _event: &Event, _verdicts: &mut Verdicts) {
        let _ = &self.settings;
    }
}
