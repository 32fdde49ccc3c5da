//! What it means for a rule that a sub-agent has not been read.

use crate::rules::plan::{Requirement, Rule};
use crate::rules::step::RuleInput;
use crate::trace::Kind;

/// How a rule takes sub-agents that have not been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Hearing {
    /// The step can be judged again when they have been.
    pub can_wait: bool,
    /// They count in `after` too. Not if the rule would then never run, or never count the step.
    pub in_after: bool,
}

/// What unread sub-agents leave open.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Doubt {
    #[default]
    None,
    /// Whether a fact stands.
    Standing,
    /// Also its value, which later entries can read.
    Value,
}

impl Hearing {
    pub fn of(rule: &Rule, step: &RuleInput<'_>) -> Self {
        let is_act = matches!(step.event.kind, Kind::Call(_) | Kind::Assistant(_));
        let can_wait = is_act && rule.signal.is_none() && !step.sub_agents.is_empty();
        let spends = || rule.after.iter().chain(&rule.require).any(Requirement::spends);
        Self { can_wait, in_after: can_wait && !spends() }
    }
}
