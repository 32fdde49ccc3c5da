//! Looks a fact up for a key, and says how it falls short: the five kinds of failure.

use std::time::Duration;

use super::{Check, Judge, for_key, witness};
use crate::ledger::Quote;
use crate::ledger::facts::{Charge, Evidence, Slot};
use crate::rules::expr::{Fault, Scope};
use crate::rules::keep;
use crate::rules::plan::{Age, Lookup, Requirement};
use crate::rules::syntax::Failure;

/// What a session and its ancestors know of a fact for one key.
#[derive(Default)]
struct Standing<'a> {
    established: Option<Dated<'a>>,
    /// Only if they came later.
    failed: Option<Dated<'a>>,
    voided: Option<&'a Quote>,
}

#[derive(Clone, Copy)]
struct Dated<'a> {
    evidence: &'a Evidence,
    steps_ago: u64,
}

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
            false => checks.try_fold(Check::default(), |all, check| Ok(all.and(check?))),
        }
    }

    fn lookup_key(
        &self,
        entry: &Requirement,
        lookup: &'a Lookup,
        key: &str,
        scope: &mut Scope<'a>,
    ) -> Result<Check, Fault> {
        let missed = |failure, how: &str, witness| {
            Ok(Check::missed(failure, Some(key), format!("`{}`{} {how}", entry.name, for_key(key)), witness))
        };
        let standing = self.standing(lookup.fact.id, key);
        let failed = standing.failed.filter(|failed| self.too_old(*failed, lookup.within).is_none());
        let failed = failed.map(|failed| vec![witness("failed", &failed.evidence.quote)]);
        let Some(established @ Dated { evidence, .. }) = standing.established else {
            return match (failed, self.nearest(lookup.fact.id, key)) {
                (Some(failed), _) => missed(Failure::Failed, "was tried, and failed", failed),
                (None, Some((other, quote))) => missed(
                    Failure::OtherEntity,
                    &format!("was never established; it was for {other}"),
                    vec![witness("other-entity", quote)],
                ),
                (None, None) => missed(Failure::Missing, "was never established", Vec::new()),
            };
        };
        scope.found.push((lookup.fact.id, &evidence.value));
        let uses = lookup.once.then(|| use_slot(entry, key, &evidence.quote));
        if let Some((how, cause)) = self.staleness(established, &standing, lookup.within, uses) {
            let cause = cause.map(|quote| witness("voided", quote));
            return match failed {
                Some(failed) => missed(Failure::Failed, "was tried again, and failed", failed),
                None => missed(
                    Failure::Stale,
                    &how,
                    [witness("stale", &evidence.quote)].into_iter().chain(cause).collect(),
                ),
            };
        }
        scope.fact = (&evidence.value).into();
        if !lookup.holds.as_ref().map_or(Ok(true), |holds| holds.holds(scope))? {
            return missed(
                Failure::Contradicted,
                "says otherwise",
                vec![witness("contradicted", &evidence.quote)],
            );
        }
        Ok(Check {
            support: evidence.earlier.iter().chain([&evidence.quote]).cloned().collect(),
            key: (!key.is_empty()).then(|| keep::label(key)),
            charges: Vec::from_iter(uses.map(|slot| Charge { slot, amount: 1.0, is_final: false })),
            misses: Vec::new(),
        })
    }

    /// All that a sub-agent did is later than all that it inherited.
    fn standing(&self, fact: u64, key: &str) -> Standing<'a> {
        let mut standing = Standing::default();
        let mut now = 0;
        for (depth, layer) in self.layers.iter().enumerate() {
            now += if depth == 0 { self.view.step.moment.step } else { layer.horizon };
            let date = |evidence: &'a Evidence| Dated {
                evidence,
                steps_ago: now.saturating_sub(evidence.quote.step),
            };
            let record = layer.record(Slot::of(fact, key));
            standing.established = record.and_then(|record| record.established.as_deref()).map(date);
            let is_later = |quote: &Quote| {
                standing.established.is_none_or(|found| found.evidence.quote.step < quote.step)
            };
            let voids = record
                .into_iter()
                .chain(layer.record(Slot::all(fact)))
                .filter_map(|record| record.voided.as_deref());
            let voided = voids.filter(|quote| is_later(quote)).max_by_key(|quote| quote.step);
            let failed =
                record.and_then(|record| record.failed.as_deref()).filter(|failed| is_later(&failed.quote));
            standing.voided = standing.voided.or(voided);
            standing.failed = standing.failed.or(failed.map(date));
            if standing.established.is_some() {
                break;
            }
        }
        standing
    }

    /// Why evidence no longer counts, with the step that ended it.
    fn staleness(
        &self,
        established: Dated<'a>,
        standing: &Standing<'a>,
        within: Option<Age>,
        uses: Option<Slot>,
    ) -> Option<(String, Option<&'a Quote>)> {
        let voided = standing.voided.map(|quote| ("was voided by a later step".to_owned(), Some(quote)));
        let used = || {
            let (count, quotes) = self.tally(uses?);
            (count > 0.0).then(|| ("was already used".to_owned(), quotes.last().copied()))
        };
        voided.or_else(used).or_else(|| Some((self.too_old(established, within)?, None)))
    }

    fn too_old(&self, Dated { evidence, steps_ago }: Dated<'_>, within: Option<Age>) -> Option<String> {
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

/// How much of two keys is compared for likeness, which costs the square of it.
const COMPARED_BYTES: usize = 80;

/// Counts the uses of one piece of evidence. Its words tell it from an ancestor's of the same step.
fn use_slot(entry: &Requirement, key: &str, evidence: &Quote) -> Slot {
    Slot::of(entry.id, &format!("{}\n{}\n{key}", evidence.step, evidence.text))
}
