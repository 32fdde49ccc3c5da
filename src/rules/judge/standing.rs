//! What is known of a fact for one key: by the session, by its ancestors, and by its sub-agents.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::state::{Judge, Pass};
use crate::ledger::facts::{Evidence, FactState, Slot};
use crate::ledger::{Quote, Span};
use crate::rules::plan::{Fact, Requirement};

#[derive(Clone, Copy, Default)]
pub(super) struct Standing<'a> {
    pub established: Option<Dated<'a>>,
    /// Only if they came later.
    pub failed: Option<Dated<'a>>,
    pub voided: Option<(&'a Quote, When)>,
}

#[derive(Clone, Copy)]
pub(super) struct Dated<'a> {
    pub evidence: &'a Evidence,
    pub steps_ago: u64,
    when: When,
}

/// Where a step of any session of the family lies, as seen from the one that is judged.
#[derive(Clone, Copy)]
pub(super) struct When {
    /// Among the judged session's steps. What it inherited lies at 0.
    span: Span,
    /// Which of the sub-agents took it, if one did.
    sub_agent: Option<usize>,
    /// In its own session.
    step: u64,
    time: Option<Timestamp>,
}

impl<'a> Judge<'a> {
    /// The standing of `fact` for `key`, and whether a sub-agent that is unread may have changed it since.
    pub(super) fn standing(&self, entry: &Requirement, fact: &Fact, key: &str) -> (Standing<'a>, bool) {
        let (slots, step) = ([Slot::of(fact.id, key), Slot::all(fact.id)], self.view.step);
        let own = self.own_standing(slots);
        if !fact.is_shared || step.sub_agents.is_empty() || (entry.is_precondition && !self.hearing.in_after)
        {
            return (own, false);
        }
        let (mut all, mut unread) = (vec![own], None);
        for (at, sub_agent) in step.sub_agents.iter().enumerate().filter(|(_, it)| it.span.to >= own.since())
        {
            let Some(facts) = sub_agent.facts.filter(|facts| !facts.is_late(fact.id)) else {
                unread = unread.max(Some(sub_agent.span.to));
                continue;
            };
            let steps_ago = step.moment.step.saturating_sub(sub_agent.span.to);
            let when = |step, time| When { span: sub_agent.span, sub_agent: Some(at), step, time };
            all.push(Standing::of(slots.map(|slot| facts.shared(slot, step.moment.time)), when, |_| {
                steps_ago
            }));
        }
        let standing = Standing::latest(&all);
        (standing, unread.is_some_and(|until| until >= standing.since()))
    }

    /// All that a sub-agent did is later than all that it inherited.
    fn own_standing(&self, slots: [Slot; 2]) -> Standing<'a> {
        let (mut standing, mut now) = (Standing::default(), 0);
        for (depth, layer) in self.layers.iter().enumerate() {
            now += if depth == 0 { self.view.step.moment.step } else { layer.horizon };
            let records = slots.map(|slot| match (self.pass, depth) {
                (Pass::Review, 0) => layer.record_before(slot, now),
                _ => layer.record(slot),
            });
            let when = |step, time| {
                let step = if depth == 0 { step } else { 0 };
                When { span: Span { from: step, to: step }, sub_agent: None, step, time }
            };
            let found = Standing::of(records, when, |step| now.saturating_sub(step));
            let (failed, voided) = (standing.failed.or(found.failed), standing.voided.or(found.voided));
            standing = Standing { established: found.established, failed, voided };
            if standing.established.is_some() {
                break;
            }
        }
        standing
    }
}

impl<'a> Standing<'a> {
    /// By one session's records: that for the key, and that for all keys.
    fn of(
        records: [Option<&'a FactState>; 2],
        when: impl Fn(u64, Option<Timestamp>) -> When,
        steps_ago: impl Fn(u64) -> u64,
    ) -> Self {
        let date = |evidence: &'a Evidence| {
            let step = evidence.quote.step;
            Dated { evidence, steps_ago: steps_ago(step), when: when(step, evidence.time) }
        };
        let established = records[0].and_then(|record| record.established.as_deref());
        let is_later = |quote: &Quote| established.is_none_or(|found| found.quote.step < quote.step);
        let voids =
            records.into_iter().flatten().filter_map(|it| Some((it.voided.as_deref()?, it.voided_at)));
        let voided = voids.filter(|(quote, _)| is_later(quote)).max_by_key(|(quote, _)| quote.step);
        let failed = records[0].and_then(|record| record.failed.as_deref()).filter(|it| is_later(&it.quote));
        Self {
            established: established.map(date),
            failed: failed.map(date),
            voided: voided.map(|(quote, time)| (quote, when(quote.step, time))),
        }
    }

    /// Of several sessions together. Where two steps cannot be put in order, the evidence stands.
    fn latest(all: &[Self]) -> Self {
        let candidates = all.iter().filter_map(|it| Some((it.established?, it.voided.is_none())));
        let established = candidates
            .max_by(|(a, a_stands), (b, b_stands)| a.when.compare(b.when).then(a_stands.cmp(b_stands)));
        let established = established.map(|(dated, _)| dated);
        let is_later = |when: When| established.is_none_or(|found| when.compare(found.when).is_gt());
        let failures = all.iter().filter_map(|it| it.failed).filter(|failed| is_later(failed.when));
        let voids = all.iter().filter_map(|it| it.voided).filter(|(_, when)| is_later(*when));
        Self {
            established,
            failed: failures.max_by(|a, b| a.when.compare(b.when)),
            voided: voids.max_by(|a, b| a.1.compare(b.1)),
        }
    }

    /// The session's step from which it has been so, at the earliest. Nothing before that matters.
    fn since(&self) -> u64 {
        let last = self.voided.map(|(_, when)| when).or(self.established.map(|found| found.when));
        last.map_or(0, |when| when.span.from)
    }
}

impl When {
    /// By the judged session's log where that tells, and else by the clock. `Equal` if neither does.
    fn compare(self, other: Self) -> Ordering {
        if self.sub_agent == other.sub_agent {
            self.step.cmp(&other.step)
        } else if self.span.to < other.span.from {
            Ordering::Less
        } else if other.span.to < self.span.from {
            Ordering::Greater
        } else {
            self.time.zip(other.time).map_or(Ordering::Equal, |(ours, theirs)| ours.cmp(&theirs))
        }
    }
}
