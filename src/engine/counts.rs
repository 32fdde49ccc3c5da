//! Totals over a moving window or across sessions: the join of each counted step with those before it.
//!
//! A finding cannot be taken back, so a total may only grow as more logs are read. That is why a call counts
//! once it is known to have run, and before that only for the steps of its own session, which are read in order.

use std::ops::RangeInclusive;
use std::time::Duration;

use foldhash::HashMap;
use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::finding::{Finding, Outcome, WitnessStep};
use crate::ledger::CountId;
use crate::rules::PRECISION;

/// How many of the steps that make up a total are quoted.
const QUOTED: usize = 3;

/// The most that one step adds, so that no total overflows.
const LARGEST: f64 = 1e20;

/// A counted step, as the join keeps it. The two parts are stored apart, since only the small one is read often.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Counted {
    pub count: Count,
    pub proof: Proof,
}

/// What a step adds to a total, and the limit that it is held to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Count {
    pub id: CountId,
    /// In its session.
    pub step: u64,
    pub amount: f64,
    /// `None` once it has been reported, or if it is not to be.
    pub at_most: Option<f64>,
    pub window: Option<Duration>,
    /// The anchors of its session's counted calls that had no result at this step.
    pub unanswered: Vec<u64>,
    /// `None` for a step that is no call.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Proof {
    /// The step, for the witness of a later one.
    pub step: WitnessStep,
    /// The finding that it is if the total goes over.
    pub finding: Option<Finding>,
}

/// A step that takes its total over the limit.
pub struct Excess<'a> {
    pub count: &'a Count,
    /// The latest of those that count against it, oldest first.
    pub earlier: Vec<&'a Count>,
}

impl Count {
    /// The ids of the counts that this one has a bearing on, or that have one on it.
    pub fn reach(&self) -> RangeInclusive<CountId> {
        let (first, last) = match self.id.time.zip(self.window) {
            Some((time, window)) => (time.checked_sub(window).ok(), time.checked_add(window).ok()),
            None => (None, None),
        };
        let last = last.or(Some(Timestamp::MAX));
        CountId { time: first, anchor: 0, ..self.id }..=CountId { time: last, anchor: u64::MAX, ..self.id }
    }

    /// The steps among `counts`, all of one total, that take it over their limit and are yet to be reported.
    pub fn excesses(counts: &[Self]) -> Vec<Excess<'_>> {
        let counts = in_order(counts);
        let places: HashMap<_, _> = counts.iter().enumerate().map(|(at, it)| (it.id.anchor, at)).collect();
        let (mut excesses, mut ran) = (Vec::new(), Vec::<usize>::new());
        // The window is `ran[first..]`, and comes to `total`.
        let (mut first, mut total) = (0, 0);
        for (at, &count) in counts.iter().enumerate() {
            while let Some(&old) = ran.get(first).filter(|&&old| !count.sees(counts[old])) {
                (first, total) = (first + 1, total - parts(counts[old].amount));
            }
            let open = count.unanswered.iter().filter_map(|anchor| places.get(anchor).copied());
            let open =
                open.filter(|&it| it < at && !counts[it].has_run() && count.sees(counts[it])).collect_vec();
            if count.is_over(total + open.iter().map(|&it| parts(counts[it].amount)).sum::<i128>()) {
                let latest = ran[first..].iter().rev().take(QUOTED).chain(&open).sorted().tail(QUOTED);
                excesses.push(Excess { count, earlier: latest.map(|&it| counts[it]).collect() });
            }
            if count.has_run() {
                ran.push(at);
                total += parts(count.amount);
            }
        }
        excesses
    }

    /// The excess of a call that is yet to run. Calls that are under way count too, and so does any that
    /// is logged while this one is not, whatever its time.
    pub fn foresee<'a>(&'a self, counts: &'a [Self]) -> Option<Excess<'a>> {
        let before = in_order(counts).into_iter().take_while(|other| other.id.anchor != self.id.anchor);
        let may_run = |other: &Self| other.has_run() || other.outcome == Some(Outcome::Pending);
        let earlier = before.filter(|other| may_run(other) && self.sees(other)).collect_vec();
        self.is_over(earlier.iter().map(|other| parts(other.amount)).sum())
            .then(|| Excess { count: self, earlier: earlier.into_iter().tail(QUOTED).collect() })
    }

    fn has_run(&self) -> bool {
        self.outcome.is_none_or(|outcome| outcome == Outcome::Ran)
    }

    /// Whether `other` is less than a window older.
    fn sees(&self, other: &Self) -> bool {
        let start = self.id.time.zip(self.window).and_then(|(time, window)| time.checked_sub(window).ok());
        start.is_none_or(|start| other.id.time > Some(start))
    }

    fn is_over(&self, before: i128) -> bool {
        self.at_most.is_some_and(|at_most| before + parts(self.amount) > parts(at_most))
    }
}

impl Excess<'_> {
    /// `finding` with the `earlier` steps in its witness: those of other sessions first.
    pub fn report(&self, mut finding: Finding, earlier: Vec<WitnessStep>) -> Finding {
        let (own, mut witness): (Vec<_>, Vec<_>) =
            earlier.into_iter().partition(|step| step.session.as_ref() == Some(&finding.session));
        for step in own {
            let at = finding.witness.iter().position(|it| it.path == step.path && it.step > step.step);
            let at = at.unwrap_or(finding.witness.len().saturating_sub(1));
            finding.witness.insert(at, step);
        }
        witness.append(&mut finding.witness);
        Finding { witness, outcome: self.count.outcome, ..finding }
    }
}

/// By time, and within a session by step. A copy whose times were rewritten still counts once.
fn in_order(counts: &[Count]) -> Vec<&Count> {
    let sorted = counts.iter().sorted_by_key(|count| (count.id.time, count.step, count.id.anchor));
    sorted.unique_by(|count| count.id.anchor).collect()
}

/// Whole numbers add up to the same in any order.
fn parts(amount: f64) -> i128 {
    (amount.min(LARGEST) * PRECISION).round() as i128
}
