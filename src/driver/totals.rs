//! The join of counted steps. Each new one, and each that turns out to have run, is added up with its neighbours.

use itertools::Itertools;

use super::state::State;
use crate::engine::{Count, Counted, Excess, Finding, Outcome, Proof, Verdicts};

/// Keeps what `verdicts` count, and returns the findings on the steps that are now known to go over a limit,
/// with whether each is backfill.
pub(super) fn join<S: State>(
    state: &mut S,
    verdicts: &Verdicts,
    backfill: bool,
) -> Result<Vec<(Finding, bool)>, S::Error> {
    let mut found = Vec::new();
    for Counted { count, proof } in &verdicts.counted {
        if state.counts(count.id..=count.id)?.is_empty() {
            state.put_proof(count.id, proof, backfill)?;
            found.extend(add_up(state, count.clone())?);
        }
    }
    for &(id, outcome) in &verdicts.answers {
        for count in
            state.counts(id..=id)?.into_iter().filter(|count| count.outcome == Some(Outcome::Pending))
        {
            found.extend(add_up(state, Count { outcome: Some(outcome), ..count })?);
        }
    }
    Ok(found)
}

/// The finding, if the call of `counted` would go over its limit were it to run now.
pub(super) fn foresee<S: State>(state: &S, counted: &Counted) -> Result<Option<Finding>, S::Error> {
    let counts = state.counts(counted.count.reach())?;
    let excess = counted.count.foresee(&counts).zip(counted.proof.finding.clone());
    excess.map(|(excess, finding)| report(state, &excess, finding)).transpose()
}

/// The findings of finished logs, whose `counted` steps have their outcomes. Of copies, the fullest counts.
pub fn over_limits(mut counted: Vec<Counted>) -> Vec<Finding> {
    let is_open = |it: &Counted| it.count.outcome == Some(Outcome::Pending);
    counted.sort_by_key(|it| (it.count.id, is_open(it), it.proof.step.path.clone()));
    counted.dedup_by_key(|it| it.count.id);
    let mut found = Vec::new();
    for total in counted.chunk_by(|a, b| a.count.id.key == b.count.id.key) {
        let proof = |count: &Count| &total[total.partition_point(|it| it.count.id < count.id)].proof;
        for excess in Count::excesses(&total.iter().map(|it| it.count.clone()).collect_vec()) {
            let earlier = excess.earlier.iter().map(|count| proof(count).step.clone()).collect();
            found.extend(proof(excess.count).finding.clone().map(|finding| excess.report(finding, earlier)));
        }
    }
    found
}

fn add_up<S: State>(state: &mut S, count: Count) -> Result<Vec<(Finding, bool)>, S::Error> {
    let (reach, mut found) = (count.reach(), Vec::new());
    state.put_count(count)?;
    for excess in Count::excesses(&state.counts(reach)?) {
        state.put_count(Count { at_most: None, ..excess.count.clone() })?;
        if let Some((Proof { step, finding: Some(finding) }, backfill)) = state.proof(excess.count.id)? {
            state.put_proof(excess.count.id, &Proof { step, finding: None }, backfill)?;
            found.push((report(state, &excess, finding)?, backfill));
        }
    }
    Ok(found)
}

fn report<S: State>(state: &S, excess: &Excess<'_>, finding: Finding) -> Result<Finding, S::Error> {
    let proofs = excess.earlier.iter().map(|count| state.proof(count.id)).flatten_ok();
    Ok(excess.report(finding, proofs.map_ok(|(proof, _)| proof.step).try_collect()?))
}
