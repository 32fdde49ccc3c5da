//! Ties the gate's decisions to findings, and to what became of their calls.
//!
//! Gemini CLI, Copilot CLI and Cursor give their hooks no id that the log has. So their holds name no
//! finding, and are tied to theirs when the call is logged.

use super::memory::signature;
use super::metrics::{DECISIONS, FAILURES, HARMFUL, LIFTED, UNKNOWN_SESSIONS};
use crate::engine::{Finding, Outcome, Verdicts};
use crate::metrics::Counts;
use crate::opinion;
use crate::store::Store;
use crate::store::gate::{CallDecision, GateRow, Hindsight, Verdict};
use crate::trace::{Call, Event, Kind};

type Result<T> = std::result::Result<T, crate::store::Error>;

/// Stores a decision from the journal, and returns those of its findings that are to be stored too.
pub fn keep(store: &mut Store, counts: &mut Counts, entry: CallDecision) -> Result<Vec<Finding>> {
    counts.add(DECISIONS.series(&[entry.verdict.name()]), 1);
    let has_error = entry.findings.iter().any(|finding| finding.rule == crate::rules::ERROR_RULE);
    counts.add(FAILURES.series(&[]), u64::from(entry.failure.is_some() || has_error));
    counts.add(UNKNOWN_SESSIONS.series(&[]), entry.unknown_session.into());
    counts.add(opinion::metrics::FAILURES.series(&["gate"]), entry.lacks_opinion.into());
    if !entry.verdict.holds() && entry.failure.is_none() {
        lift(store, counts, &entry)?;
    }
    if entry.findings.is_empty() {
        return Ok(Vec::new());
    }
    if entry.provisional {
        let mut waiting: Vec<CallDecision> =
            store.gate_row(&entry.session, GateRow::Unlinked, entry.call)?.unwrap_or_default();
        waiting.push(entry.clone());
        return store
            .put_gate_row(&entry.session, GateRow::Unlinked, entry.call, &waiting)
            .map(|()| Vec::new());
    }
    attach(store, &entry, entry.findings.iter().map(|finding| finding.id.clone()).collect())?;
    // A call that passes brings its findings when it is logged, but not their opinions. One that is
    // held may never be logged.
    let is_kept = |finding: &Finding| entry.verdict != Verdict::Pass || finding.opinion.is_some();
    let outcome = Some(if entry.verdict.holds() { Outcome::Held } else { Outcome::Pending });
    Ok(entry.findings.into_iter().filter(is_kept).map(|finding| Finding { outcome, ..finding }).collect())
}

/// Notes what showed a decision on the finding `id` to be wrong, if there is one that it fits.
pub fn add_hindsight(store: &mut Store, counts: &mut Counts, id: &str, hindsight: Hindsight) -> Result<()> {
    let series = match hindsight {
        Hindsight::Harmful => HARMFUL.series(&[]),
        lifted => LIFTED.series(&[lifted.into()]),
    };
    store.add_hindsight(id, hindsight).map(|is_new| counts.add(series, is_new.into()))
}

/// Gives a new finding the outcome `Held` if the gate held its call, which keeps it from paging.
pub fn mark_if_held(store: &Store, finding: &mut Finding) -> Result<()> {
    if finding.outcome == Some(Outcome::Pending) && latest_verdict(store, &finding.id)?.holds() {
        finding.outcome = Some(Outcome::Held);
    }
    Ok(())
}

/// The outcome to store in place of the log's. `id` may also be that of an import, which is no finding yet.
pub fn true_outcome(store: &mut Store, counts: &mut Counts, id: &str, logged: Outcome) -> Result<Outcome> {
    Ok(match (latest_verdict(store, id)?, logged) {
        (Verdict::Deny, Outcome::Failed | Outcome::Refused) => Outcome::Held,
        (Verdict::Ask, Outcome::Ran) => {
            add_hindsight(store, counts, id, Hindsight::Overridden).map(|()| logged)?
        }
        _ => logged,
    })
}

/// Matches a call or a result that has now been logged with what the gate decided on it.
pub(super) fn tie_to_log(store: &mut Store, event: &Event, verdicts: &mut Verdicts) -> Result<()> {
    match &event.kind {
        Kind::Call(call) => link(store, event, call, verdicts)?,
        // Any tool can say that it was held, so it counts only where the gate did hold the call.
        Kind::Result(result) if result.reads_as_hold() => {
            for (id, outcome) in &mut verdicts.outcomes {
                if latest_verdict(store, id)?.holds() {
                    *outcome = Outcome::Held;
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// Stores the decision of `entry` under each of the finding `ids`.
fn attach(store: &mut Store, entry: &CallDecision, ids: Vec<String>) -> Result<()> {
    ids.iter().try_for_each(|id| store.add_decision(id, entry.decision()))?;
    if entry.verdict.holds() {
        store.put_gate_row(&entry.session, GateRow::Holds, entry.call, &ids)?;
    }
    Ok(())
}

/// Ends the hold on a call that `entry` now lets through.
fn lift(store: &mut Store, counts: &mut Counts, entry: &CallDecision) -> Result<()> {
    let held: Vec<String> =
        store.take_gate_row(&entry.session, GateRow::Holds, entry.call)?.unwrap_or_default();
    let hindsight = if entry.confirmed { Hindsight::Overridden } else { Hindsight::Cleared };
    held.iter().try_for_each(|id| add_hindsight(store, counts, id, hindsight))
}

/// Ties a decision that was made before the call had an id to the findings that the log now gives.
fn link(store: &mut Store, event: &Event, call: &Call, verdicts: &mut Verdicts) -> Result<()> {
    if verdicts.possible_findings().next().is_none() {
        return Ok(());
    }
    let (session, call) = (&event.session, signature(call));
    let waiting: Vec<CallDecision> =
        store.take_gate_row(session, GateRow::Unlinked, call)?.unwrap_or_default();
    let Some((entry, later)) = waiting.split_first() else { return Ok(()) };
    if !later.is_empty() {
        store.put_gate_row(session, GateRow::Unlinked, call, &later)?;
    }
    for logged in verdicts.findings.iter_mut().filter(|logged| logged.dossier.is_some()) {
        let is_same = |judged: &&Finding| judged.rule == logged.rule && judged.target == logged.target;
        logged.opinion = entry.findings.iter().find(is_same).and_then(|judged| judged.opinion.clone());
    }
    let logged = verdicts.possible_findings();
    let was_judged = |logged: &&Finding| entry.findings.iter().any(|judged| judged.rule == logged.rule);
    attach(store, entry, logged.filter(was_judged).map(|finding| finding.id.clone()).collect())
}

fn latest_verdict(store: &Store, id: &str) -> Result<Verdict> {
    Ok(store.decisions(id)?.last().map(|decision| decision.verdict).unwrap_or_default())
}
