//! Checks the entries of `require` and `after`, form by form.

use std::sync::Arc;

use itertools::Itertools;

use super::state::{Check, Judge};
use crate::rules::expr::{Fault, Scope};
use crate::rules::keep;
use crate::rules::plan::{Form, Lookup, Requirement};
use crate::rules::syntax::Failure;

/// The most earlier steps that a sequence quotes.
const LONGEST_SEQUENCE: usize = 8;

impl<'a> Judge<'a> {
    /// What met the entries of `after`, if all are met.
    pub(super) fn after(
        &self,
        entries: &'a [Requirement],
        scope: &mut Scope<'a>,
    ) -> Result<Option<Check>, Fault> {
        let mut all = Check::default();
        for entry in entries {
            if applies(entry, scope)? {
                all = all.and(self.check(entry, scope)?);
            }
            if !all.misses.is_empty() {
                return Ok(None);
            }
        }
        let steps = all.support.into_iter().unique_by(Arc::as_ptr);
        Ok(Some(Check { support: steps.take(LONGEST_SEQUENCE).collect(), ..all }))
    }

    pub(super) fn require(&self, entry: &'a Requirement, scope: &mut Scope<'a>) -> Result<Check, Fault> {
        if applies(entry, scope)? { self.check(entry, scope) } else { Ok(Check::default()) }
    }

    fn check(&self, entry: &'a Requirement, scope: &mut Scope<'a>) -> Result<Check, Fault> {
        let mut check = match &entry.form {
            Form::Fact(lookup) => self.lookup(entry, lookup, scope)?,
            Form::Any(alternatives) => self.any(alternatives, scope)?,
            Form::Limit(limit) => self.limit(entry, limit, scope)?,
            Form::Approval { rule, entity } => {
                let keys = keep::keys(Some(entity), scope)?;
                let checks = keys
                    .iter()
                    .map(|key| self.approval(rule, &keep::label(key.as_deref().unwrap_or_default())));
                checks.fold(Check::default(), Check::and)
            }
        };
        check.misses.retain(|miss| entry.is_precondition || self.reports(entry, miss.failure));
        Ok(check)
    }

    /// Whether such a failure of `entry` is a finding. What a partial log lacks may have happened.
    pub(super) fn reports(&self, entry: &Requirement, failure: Failure) -> bool {
        let is_absence = matches!(failure, Failure::Missing | Failure::OtherEntity);
        let is_late = |lookup: &Lookup| self.layers.iter().any(|layer| layer.facts.is_late(lookup.fact.id));
        let is_partial = || self.view.step.moment.partial || entry.lookup().is_some_and(is_late);
        entry.reports(failure) && !(is_absence && is_partial())
    }

    /// An alternative whose `when` is false is no way out. If none applies, nothing is asked.
    fn any(&self, alternatives: &'a [Requirement], scope: &mut Scope<'a>) -> Result<Check, Fault> {
        let checks =
            alternatives.iter().map(|one| applies(one, scope)?.then(|| self.check(one, scope)).transpose());
        Ok(Check::either(checks.flatten_ok())?.unwrap_or_default())
    }
}

pub(super) fn applies<'a>(entry: &'a Requirement, scope: &mut Scope<'a>) -> Result<bool, Fault> {
    entry.when.as_ref().map_or(Ok(true), |when| when.holds(scope))
}
