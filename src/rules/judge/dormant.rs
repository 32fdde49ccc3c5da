//! Tells from the ledger alone that a rule cannot fire, so that its expressions need not run.
//!
//! Many rules wait for something that most sessions never see: a held call, a failed look-up.

use super::state::Judge;
use crate::ledger::facts::Attempt;
use crate::rules::plan::{Fact, Form, Requirement, Rule};
use crate::rules::syntax::Failure;

impl Judge<'_> {
    pub(super) fn is_dormant(&self, rule: &Rule) -> bool {
        if rule.after.is_empty() {
            !rule.require.is_empty() && rule.require.iter().all(|entry| self.cannot_fail(entry))
        } else {
            rule.after.iter().any(|entry| self.cannot_be_met(entry))
        }
    }

    /// The session's own attempts count even if this step is not to see them: a later one may.
    /// Where a fact is shared, another session of the family may have made one.
    pub(super) fn has_ever(&self, fact: &Fact, attempt: Attempt) -> bool {
        if fact.is_shared && (self.view.step.moment.last_spawn > 0 || self.layers.len() > 1) {
            return true;
        }
        self.layers.iter().enumerate().any(|(depth, layer)| {
            layer.facts.first(fact.id, attempt).is_some_and(|first| depth == 0 || first <= layer.horizon)
        })
    }

    fn cannot_be_met(&self, entry: &Requirement) -> bool {
        match &entry.form {
            _ if entry.when.is_some() => false,
            Form::Fact(lookup) => !self.has_ever(&lookup.fact, Attempt::Succeeded),
            Form::Any(alternatives) => alternatives.iter().all(|one| self.cannot_be_met(one)),
            Form::Limit(_) | Form::Approval { .. } => false,
        }
    }

    /// An entry that keeps a count must run even when it is sure to be met.
    fn cannot_fail(&self, entry: &Requirement) -> bool {
        let is_plain = |entry: &Requirement| entry.lookup().is_some_and(|lookup| !lookup.once);
        match &entry.form {
            Form::Fact(lookup) => {
                is_plain(entry)
                    && entry.only.as_deref() == Some(&[Failure::Failed])
                    && !self.has_ever(&lookup.fact, Attempt::Failed)
            }
            Form::Any(alternatives) => {
                alternatives.iter().all(is_plain)
                    && alternatives.iter().any(|one| one.when.is_none() && self.cannot_fail(one))
            }
            Form::Limit(_) | Form::Approval { .. } => false,
        }
    }
}
