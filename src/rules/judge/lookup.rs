//! Looks a fact up for a key, and says how it falls short: the five kinds of failure.

use std::time::Duration;

use super::doubt::Doubt;
use super::standing::{Dated, Standing};
use super::state::{Check, Judge, for_key, witness};
use crate::ledger::Quote;
use crate::ledger::facts::{Charge, Evidence, Slot};
use crate::rules::expr::{Fault, Scope};
use crate::rules::keep;
use crate::rules::plan::{Age, Lookup, Requirement};
use crate::rules::syntax::Failure;
use crate::rules::witness::{Role, Witness};

/// How much of two keys is compared for likeness, which costs the square of it.
const COMPARED_BYTES: usize = 80;

/// The longest `holds` that a message quotes.
const LONGEST_CONDITION: usize = 80;

/// A kind of failure, the end of a sentence about the fact, and the steps that show it.
type Shortfall = (Failure, String, Vec<Witness>);

impl<'a> Judge<'a> {
    pub(super) fn lookup(
        &self,
        entry: &Requirement,
        lookup: &'a Lookup,
        scope: &mut Scope<'a>,
    ) -> Result<Check, Fault> {
        let nameless = || {
            let why = format!("nothing says which `{}` this needs", entry.name);
            Check::missed(Failure::Missing, None, why, Vec::new())
        };
        let keys = keep::keys(lookup.key.as_ref(), scope)?;
        let mut checks = keys.iter().map(|key| match key {
            Some(key) => self.lookup_key(entry, lookup, key, scope),
            None => Ok(nameless()),
        });
        match lookup.any_key {
            true => Ok(Check::either(checks)?.unwrap_or_else(nameless)),
            false if keys.is_empty() && entry.is_precondition => Ok(nameless()),
            false => checks.try_fold(Check::default(), |all, check| Ok(all.and(check?))),
        }
    }

    /// Whatever an unread sub-agent may have done is not held against the session.
    fn lookup_key(
        &self,
        entry: &Requirement,
        lookup: &'a Lookup,
        key: &str,
        scope: &mut Scope<'a>,
    ) -> Result<Check, Fault> {
        let (fact, (standing, is_in_doubt)) = (&lookup.fact, self.standing(entry, &lookup.fact, key));
        let check = self.weigh(entry, lookup, key, &standing, scope)?;
        let is_met = check.misses.is_empty();
        if !is_in_doubt || (is_met && fact.until.is_none() && fact.value.is_none()) {
            return Ok(check);
        }
        let doubt = if fact.value.is_some() { Doubt::Value } else { Doubt::Standing };
        self.doubt.set(self.doubt.get().max(doubt));
        Ok(match (entry.is_precondition, is_met) {
            (true, _) => Check::unheard(Failure::Missing),
            (false, true) => check,
            (false, false) => Check::default(),
        })
    }

    fn weigh(
        &self,
        entry: &Requirement,
        lookup: &'a Lookup,
        key: &str,
        standing: &Standing<'a>,
        scope: &mut Scope<'a>,
    ) -> Result<Check, Fault> {
        let missed = |(failure, how, witness): Shortfall| {
            if !self.reports(entry, failure) {
                return Ok(Check::unheard(failure));
            }
            Ok(Check::missed(failure, Some(key), format!("`{}`{} {how}", entry.name, for_key(key)), witness))
        };
        let failed = standing.failed.filter(|failed| self.too_old(*failed, lookup.within).is_none());
        let failed = failed.map(|Dated { evidence, .. }| {
            (
                Failure::Failed,
                "is lacking, since the last attempt failed".to_owned(),
                vec![witness(Role::Failed, &evidence.quote)],
            )
        });
        let Some(established @ Dated { evidence, .. }) = standing.established else {
            return match (failed, self.nearest_heard(entry, lookup.fact.id, key)) {
                (Some(failed), _) => missed(failed),
                (None, Some((other, quote))) => {
                    let how = format!("was never established, only for {other}");
                    missed((Failure::OtherEntity, how, vec![witness(Role::OtherEntity, quote)]))
                        .map(|check: Check| check.near(other))
                }
                (None, None) => missed((Failure::Missing, "was never established".to_owned(), Vec::new())),
            };
        };
        scope.found.push((lookup.fact.id, &evidence.value));
        let uses = lookup.once.then(|| use_slot(entry, key, &evidence.quote));
        if let Some((how, cause)) = self.staleness(established, standing, lookup.within, uses) {
            let steps = [witness(Role::Stale, &evidence.quote)]
                .into_iter()
                .chain(cause.map(|quote| witness(Role::Voided, quote)));
            return missed(failed.unwrap_or_else(|| (Failure::Stale, how, steps.collect())));
        }
        scope.fact = (&evidence.value).into();
        if let Some((holds, source)) = &lookup.holds
            && !holds.holds(scope)?
            && (self.view.step.moment.time.is_some()
                || entry.is_precondition
                || holds.fails_at_any_time(scope)?)
        {
            return missed(contradiction(evidence, source));
        }
        Ok(Check {
            support: evidence.earlier.iter().chain([&evidence.quote]).cloned().collect(),
            key: (!key.is_empty()).then(|| keep::label(key)),
            charges: Vec::from_iter(uses.map(|slot| Charge { slot, amount: 1.0, is_final: false })),
            misses: Vec::new(),
        })
    }

    /// The nearest miss is sought only if someone will hear of it.
    fn nearest_heard(&self, entry: &Requirement, fact: u64, key: &str) -> Option<(&'a str, &'a Quote)> {
        let is_heard = self.reports(entry, Failure::Missing) || self.reports(entry, Failure::OtherEntity);
        is_heard.then(|| self.nearest(fact, key)).flatten()
    }

    /// Why evidence no longer counts, with the step that ended it.
    fn staleness(
        &self,
        established: Dated<'a>,
        standing: &Standing<'a>,
        within: Option<Age>,
        uses: Option<Slot>,
    ) -> Option<(String, Option<&'a Quote>)> {
        let voided = standing.voided.map(|(quote, _)| ("was voided by a later step".to_owned(), Some(quote)));
        let used = || {
            let (count, quotes) = self.tally(uses?);
            (count > 0.0).then(|| ("was already used".to_owned(), quotes.last().copied()))
        };
        voided.or_else(used).or_else(|| Some((self.too_old(established, within)?, None)))
    }

    fn too_old(&self, Dated { evidence, steps_ago, .. }: Dated<'_>, within: Option<Age>) -> Option<String> {
        match within? {
            Age::Steps(limit) => {
                (steps_ago > limit).then(|| format!("is {steps_ago} steps old, over {limit}"))
            }
            Age::Time(limit) => {
                let age =
                    Duration::try_from(self.view.step.moment.time?.duration_since(evidence.time?)).ok()?;
                let show = |span: Duration| {
                    humantime::format_duration(Duration::from_millis(span.as_millis() as u64))
                };
                (age > limit).then(|| format!("is {} old, over {}", show(age), show(limit)))
            }
        }
    }

    /// The key most like `key` among the latest that `fact` was established for.
    pub(super) fn nearest(&self, fact: u64, key: &str) -> Option<(&'a str, &'a Quote)> {
        let key = &key[..key.floor_char_boundary(COMPARED_BYTES)];
        let recent = self
            .layers
            .iter()
            .rev()
            .flat_map(|layer| layer.recent(fact).iter().map(move |entity| (layer, entity)));
        let distance =
            |label: &str| strsim::levenshtein(key, &label[..label.floor_char_boundary(COMPARED_BYTES)]);
        let (layer, entity) = recent.max_by_key(|(_, entity)| std::cmp::Reverse(distance(&entity.label)))?;
        Some((&entity.label, &layer.record(entity.slot)?.established.as_ref()?.quote))
    }
}

/// Only a number is repeated: a message may go back to the agent, and text may have been planted.
fn contradiction(evidence: &Evidence, condition: &str) -> Shortfall {
    let how = match (condition.len() <= LONGEST_CONDITION, evidence.value.as_number()) {
        (true, Some(number)) => format!("is {number}, which fails `{condition}`"),
        (true, None) => format!("fails `{condition}`"),
        (false, _) => "does not allow this".to_owned(),
    };
    (Failure::Contradicted, how, vec![witness(Role::Contradicted, &evidence.quote)])
}

/// Counts the uses of one piece of evidence. Its words tell it from an ancestor's of the same step.
fn use_slot(entry: &Requirement, key: &str, evidence: &Quote) -> Slot {
    Slot::of(entry.id, &format!("{}\n{}\n{key}", evidence.step, evidence.text))
}
