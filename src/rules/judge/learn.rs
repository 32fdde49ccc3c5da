//! Works out what a step establishes, fails to establish and voids.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value as Json;

use super::doubt::Hearing;
use super::lessons::Lesson;
use super::state::Judge;
use crate::ledger::Quote;
use crate::ledger::facts::{Attempt, Evidence, Slot};
use crate::rules::expr::{Fault, RecordKind, Scope, Value};
use crate::rules::keep;
use crate::rules::plan::Fact;
use crate::trace::Status;

/// The most arguments of a failed call that its failure is filed under.
const MOST_FAILED_KEYS: usize = 32;

impl<'a> Judge<'a> {
    pub fn void(&mut self, fact: &'a Fact) {
        if !self.has_ever(fact, Attempt::Succeeded) {
            return;
        }
        self.memo.meter.reset();
        let outcome = self.voided_slots(fact);
        let slots = self.or_fault(&fact.name, outcome);
        let earlier = self.lessons.facts.len();
        self.lessons.facts.extend(slots.into_iter().map(Lesson::Voided));
        self.share(fact, earlier);
    }

    pub fn establish(&mut self, fact: &'a Fact) {
        let (mut established, earlier) = (Vec::new(), self.lessons.facts.len());
        self.memo.meter.reset();
        self.hearing = Hearing::default();
        let outcome = self.try_establish(fact, &mut established);
        self.lessons.establish(fact.id, established, self.view.step.concealer);
        self.or_fault(&fact.name, outcome);
        self.share(fact, earlier);
    }

    /// Passes up the lessons after the `earlier` ones, unless the parent has them: a fork replays its steps.
    fn share(&mut self, fact: &Fact, earlier: usize) {
        if fact.is_shared && self.layers.len() > 1 && !self.view.step.event.inherited {
            self.lessons.share_from(earlier);
        }
    }

    fn voided_slots(&self, fact: &'a Fact) -> Result<Vec<Slot>, Fault> {
        let Some(until) = &fact.until else { return Ok(Vec::new()) };
        let mut scope = self.scope();
        // A call voids when it is issued, and again when it has run, since evidence that was
        // gathered in parallel may be of the state before it.
        let asks_for_results = until.condition.kinds.has(RecordKind::Result) || until.condition.picks_kind;
        if !(asks_for_results || self.succeeded()) || !until.condition.holds(&mut scope)? {
            return Ok(Vec::new());
        }
        Ok(match &fact.until_key {
            None => vec![Slot::all(fact.id)],
            key => keep::keys(key.as_ref(), &mut scope)?
                .iter()
                .flatten()
                .map(|key| Slot::of(fact.id, key))
                .collect(),
        })
    }

    fn try_establish(
        &mut self,
        fact: &'a Fact,
        established: &mut Vec<(Cow<'a, str>, Arc<Evidence>)>,
    ) -> Result<(), Fault> {
        let mut scope = self.scope();
        if !fact.from.condition.holds(&mut scope)? {
            return Ok(());
        }
        if !fact.ok.as_ref().map_or(Ok(self.succeeded()), |ok| ok.holds(&mut scope))? {
            self.fail(fact, &mut scope);
            return Ok(());
        }
        for item in keep::items(fact.each.as_ref(), &mut scope)? {
            scope.item = item;
            scope.found.clear();
            let keys = keep::keys(fact.key.as_ref(), &mut scope)?;
            if keys.iter().all(Option::is_none) {
                continue;
            }
            let Some(earlier) = self.after(&fact.after, &mut scope)? else { continue };
            let value = fact.value.as_ref().map(|value| keep::value(value, &mut scope)).transpose()?;
            let evidence = self.evidence(value.unwrap_or_default(), earlier.support);
            established.extend(keys.into_iter().flatten().map(|key| (key, evidence.clone())));
        }
        Ok(())
    }

    fn fail(&mut self, fact: &'a Fact, scope: &mut Scope<'a>) {
        let evidence = self.evidence(Json::Null, Vec::new());
        let keys = attempted_keys(fact, scope);
        keys.iter().for_each(|key| self.lessons.attempt(fact.id, Attempt::Failed, key, evidence.clone()));
    }

    pub(super) fn evidence(&self, value: Json, earlier: Vec<Arc<Quote>>) -> Arc<Evidence> {
        Arc::new(Evidence {
            value,
            time: self.view.step.moment.time,
            quote: self.view.quote().clone(),
            earlier,
        })
    }

    /// False only for a result whose call failed or never ran.
    fn succeeded(&self) -> bool {
        !matches!(self.view.status(), Some(Status::Failed | Status::Refused))
    }
}

/// The keys that a failed attempt was for. Where they would have been in the answer, the call's
/// arguments stand in for them. An error's text may well not suit the fact's expressions, so their
/// faults count as no key.
fn attempted_keys<'a>(fact: &'a Fact, scope: &mut Scope<'a>) -> Vec<Cow<'a, str>> {
    let Some(key) = &fact.key else { return vec![Cow::Borrowed("")] };
    let mut keys = Vec::new();
    for item in keep::items(fact.each.as_ref(), scope).unwrap_or_default() {
        scope.item = item;
        keys.extend(keep::keys(Some(key), scope).unwrap_or_default().into_iter().flatten());
    }
    if keys.is_empty() && fact.each.iter().chain([key]).any(|expr| expr.kinds.has(RecordKind::Result)) {
        keys.extend(scope.view.arguments().iter().take(MOST_FAILED_KEYS).map(Value::show));
    }
    keys
}
