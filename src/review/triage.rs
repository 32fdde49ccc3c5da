//! Triage as its users see it: how far a suppression would reach, and decisions carried out to their end.

use std::fmt;

use itertools::Itertools;
use jiff::Timestamp;

use super::client::ReviewClient;
use super::decision::{Decision, Done, Order};
use super::query::Query;
use crate::report::count;
use crate::rules::Severity;
use crate::store::review::{ReviewedFinding, Shelf, Status, Suppression};

/// What a suppression would cover, if it were made from some findings of one rule and target.
pub struct Reach {
    pub rule: String,
    pub target: Option<String>,
    /// The gravest that it would cover.
    pub severity: Severity,
    /// How many open findings it would cover.
    pub open: u64,
    /// How many that are open or suppressed would be too grave for it.
    pub graver: u64,
    /// The suppression whose place it would take.
    pub in_force: Option<Suppression>,
    /// To reopen the findings would undo that one.
    pub reopening_lifts: bool,
}

impl ReviewClient {
    /// Records one decision on all of `ids`. A suppression reaches their open repeats too, and to
    /// reopen a finding undoes the suppression that was made from it or that first held it.
    pub fn decide(&self, ids: Vec<String>, decision: &Decision) -> anyhow::Result<Done> {
        self.carry_out(Order::Decide(ids, decision.clone()))
    }

    /// Ends the suppression with this id, and gives its findings back their status.
    pub(super) fn lift(&self, id: String, decision: &Decision) -> anyhow::Result<Done> {
        self.carry_out(Order::Lift(id, decision.clone()))
    }

    /// The suppressions that are in force, those that end soonest first.
    pub fn suppressions(&self) -> anyhow::Result<Vec<Suppression>> {
        let (all, now) = (self.ask(Query::Suppressions)?.suppressions, Timestamp::now());
        Ok(all.into_iter().filter(|it| !it.has_ended(now)).sorted_by_key(|it| it.until).collect())
    }

    /// One for each rule and target among `entries`.
    pub fn reach(&self, entries: &[ReviewedFinding]) -> anyhow::Result<Vec<Reach>> {
        let (suppressions, mut reaches) = (self.suppressions()?, Vec::new());
        let by_repeats = entries.iter().into_group_map_by(|it| (&it.finding().rule, &it.finding().target));
        for ((rule, target), repeats) in by_repeats.into_iter().sorted_by_key(|(key, _)| *key) {
            let tally = self.tally(Shelf::repeats(rule, target.as_deref()))?;
            let severity = repeats.iter().map(|it| it.finding().counts_as()).fold(Severity::Info, Ord::max);
            let (covered, graver): (Vec<_>, Vec<_>) =
                Severity::ALL.into_iter().partition(|it| *it <= severity);
            let total =
                |status, among: &[Severity]| among.iter().map(|&it| tally.of(status, it)).sum::<u64>();
            let in_force = suppressions.iter().find(|it| it.rule == *rule && it.target == *target);
            let is_undone =
                |it: &Suppression| repeats.iter().any(|own| it.is_undone_by(&own.finding().id, &own.triage));
            reaches.push(Reach {
                rule: rule.clone(),
                target: target.clone(),
                severity,
                open: total(Status::Open, &covered),
                graver: total(Status::Open, &graver) + total(Status::Suppressed, &graver),
                in_force: in_force.cloned(),
                reopening_lifts: in_force.is_some_and(is_undone),
            });
        }
        Ok(reaches)
    }

    fn carry_out(&self, order: Order) -> anyhow::Result<Done> {
        let mut done = self.record(order)?;
        if let Some(conflict) = done.conflict.take() {
            return Err(conflict.into());
        }
        self.settle().map(|()| done)
    }
}

/// Which findings, in a clause.
impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rule, severity, .. } = self;
        match &self.target {
            Some(target) => write!(f, "{rule} on {target}")?,
            None => write!(f, "all of {rule} that has no target")?,
        }
        write!(f, ", up to {}, in every session: {}", severity.name(), count(self.open, "open finding"))
    }
}
