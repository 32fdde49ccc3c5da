//! The writes to the ledger that follow a step.

use std::borrow::Cow;
use std::sync::Arc;

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::ledger::Concealer;
use crate::ledger::Moment;
use crate::ledger::facts::{Attempt, Charge, Charges, Entity, Evidence, Facts, RECENT_KEYS, Slot};
use crate::rules::expr::View;
use crate::rules::keep;
use crate::trace::{Call, Kind, Status};

/// The writes that follow from one step.
#[derive(Default)]
pub struct Lessons {
    pub(super) facts: Vec<Lesson>,
    pub(super) charges: Vec<Charge>,
    /// The changed slots that count for the session's ancestors.
    shared: Vec<Slot>,
}

pub(super) enum Lesson {
    Attempted { fact: u64, attempt: Attempt, slot: Slot, evidence: Arc<Evidence> },
    Mentioned { fact: u64, entities: Vec<Entity> },
    Voided(Slot),
}

impl Lessons {
    pub(super) fn establish(
        &mut self,
        fact: u64,
        established: Vec<(Cow<'_, str>, Arc<Evidence>)>,
        concealer: Option<Concealer<'_>>,
    ) {
        // All but the last few of a long list would be pushed out again at once.
        let last = established[established.len().saturating_sub(RECENT_KEYS)..].iter().map(|(key, _)| key);
        let entity = |key: &Cow<'_, str>| {
            let label = keep::label(&concealer.map_or(Cow::Borrowed(&**key), |it| it.conceal(key)));
            Entity { slot: Slot::of(fact, key), label: label.into() }
        };
        let entities: Vec<_> = last.filter(|key| !key.is_empty()).map(entity).collect();
        self.facts.extend((!entities.is_empty()).then_some(Lesson::Mentioned { fact, entities }));
        established
            .into_iter()
            .for_each(|(key, evidence)| self.attempt(fact, Attempt::Succeeded, &key, evidence));
    }

    pub(super) fn attempt(&mut self, fact: u64, attempt: Attempt, key: &str, evidence: Arc<Evidence>) {
        self.facts.push(Lesson::Attempted { fact, attempt, slot: Slot::of(fact, key), evidence });
    }

    pub(super) fn share_from(&mut self, first: usize) {
        self.shared.extend(self.facts[first..].iter().filter_map(|lesson| match lesson {
            Lesson::Attempted { slot, .. } | Lesson::Voided(slot) => Some(*slot),
            Lesson::Mentioned { .. } => None,
        }));
    }

    /// If the step `will_wait` for sub-agents, what it found is kept for when it is judged again.
    pub fn write(self, view: &View<'_>, facts: &mut Facts, will_wait: bool) {
        let moment = view.step.moment;
        let moment =
            &Moment { last_spawn: if will_wait { moment.horizon } else { moment.last_spawn }, ..moment };
        for lesson in self.facts {
            match lesson {
                Lesson::Attempted { fact, attempt, slot, evidence } => {
                    facts.note(fact, attempt, slot, &evidence, moment)
                }
                Lesson::Mentioned { fact, entities } => facts.mention(fact, &entities, moment),
                Lesson::Voided(slot) => facts.void(slot, view.quote(), moment),
            }
        }
        self.shared.iter().for_each(|&slot| facts.share(slot, moment));
        self.charges.iter().for_each(|charge| facts.charge(charge, view.quote(), moment));
        settle(self.charges, view, facts);
    }

    /// All that a step writes when it is judged again: the approvals that its findings use up.
    pub fn spend(self, view: &View<'_>, facts: &mut Facts) {
        let approvals = self.charges.iter().filter(|charge| charge.is_final);
        approvals.for_each(|charge| facts.charge(charge, view.quote(), &view.step.moment));
    }
}

/// A call is charged when it is issued, so that parallel calls count each other. Its result may
/// give the charge back.
fn settle(charges: Vec<Charge>, view: &View<'_>, facts: &mut Facts) {
    let name = |call: &Call| xxh3_64_with_seed(call.id.as_bytes(), xxh3_64(call.tool.as_bytes()));
    let step = view.step;
    if let Kind::Call(call) = &step.event.kind
        && !charges.is_empty()
    {
        facts.open(name(call), Charges { step: step.moment.step, charges });
    } else if let Some(answered) = step.answered
        && let Some(mut open) = facts.close(name(answered.call))
        && answered.status != Status::Ok
    {
        open.charges.retain(|charge| answered.status == Status::Refused || !charge.is_final);
        facts.give_back(&open, &step.moment);
    }
}
