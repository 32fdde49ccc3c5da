//! What review writes: each new finding's status, and what people decide.
//!
//! All triage passes through [`record`], on the store's one writer. A finding is suppressed for as long
//! as a suppression covers it, and [`settle`] is what keeps that true.

use std::cmp::Reverse;

use itertools::Itertools;
use jiff::Timestamp;

use super::decision::{Conflict, Decision, Done, Order};
use super::metrics::TRIAGE;
use crate::gate::decisions;
use crate::metrics::Counts;
use crate::report::{minute, triage_verb};
use crate::store::gate::Hindsight;
use crate::store::review::{Act, ReviewedFinding, Selection, Status, StatusChange, Suppression, Triage};
use crate::store::{Error, Store, StoredFinding};

/// How many findings suppressions take or let go in one commit, so that judging is not held up.
const AT_ONCE: usize = 500;

/// Files a new finding, and mutes it if someone has already dismissed or suppressed it.
pub fn file(store: &mut Store, counts: &mut Counts, stored: &mut StoredFinding) -> Result<(), Error> {
    let status = store.file_finding(&stored.finding, stored.stored_at)?;
    if status == Status::Suppressed {
        counts.add(TRIAGE.series(&[&stored.finding.rule, status.name()]), 1);
    }
    stored.muted |= matches!(status, Status::Suppressed | Status::Dismissed);
    Ok(())
}

/// Carries out `order`, and stages all that follows from it.
pub fn record(store: &mut Store, counts: &mut Counts, order: &Order) -> Result<Done, Error> {
    let now = Timestamp::now();
    let done = match order {
        Order::Decide(ids, decision) => decide(store, counts, ids, decision, now)?,
        Order::Lift(id, decision) => lift(store, id, decision.triage(now))?,
        Order::Settle => Done::default(),
    };
    settle(store, counts, now).map(|()| done)
}

/// Ends the suppressions that have run out, and takes every change of status since the last call.
pub fn take_changes(store: &mut Store, counts: &mut Counts) -> Result<Vec<StatusChange>, Error> {
    record(store, counts, &Order::Settle).and_then(|_| store.take_status_changes())
}

fn decide(
    store: &mut Store,
    counts: &mut Counts,
    ids: &[String],
    decision: &Decision,
    now: Timestamp,
) -> Result<Done, Error> {
    let entries: Vec<_> = ids.iter().unique().map(|id| store.entry(id)).flatten_ok().try_collect()?;
    let latest = entries.iter().filter_map(|entry| entry.triage.last()).max_by_key(|it| it.time);
    if let Some(Triage { status, by, time, .. }) =
        latest.filter(|it| decision.seen.is_some_and(|seen| it.time > seen))
    {
        let (verb, time) = (triage_verb(*status), minute(*time));
        return Ok(refused(format!("it was {verb} by {by} at {time}, after this page was loaded")));
    }
    let (triage, mut suppressions, mut lifted) = (decision.triage(now), Vec::new(), 0);
    let by_repeats = entries.iter().into_group_map_by(|it| (&it.finding().rule, &it.finding().target));
    for repeats in by_repeats.into_values() {
        let Some(gravest) = repeats.iter().map(|it| it.finding()).max_by_key(|it| it.counts_as()) else {
            continue;
        };
        if let Some(term) = decision.term {
            suppressions.push(Suppression {
                rule: gravest.rule.clone(),
                target: gravest.target.clone(),
                severity: gravest.counts_as(),
                origin: Some(gravest.id.clone()),
                until: now.saturating_add(term).unwrap_or(now),
                reason: triage.reason.clone(),
                by: triage.by.clone(),
                time: now,
                is_spreading: true,
            });
        } else if triage.status == Status::Open
            && let Some(in_force) = store.suppression_of(gravest, now)?
            && repeats.iter().any(|it| in_force.is_undone_by(&it.finding().id, &it.triage))
        {
            suppressions.push(in_force.lifted(triage.clone()));
            lifted += 1;
        }
    }
    let mut findings = entries.len() as u64;
    change(store, counts, &suppressions, entries.into_iter().map(|it| (it, triage.clone())).collect())?;
    for suppression in &suppressions {
        let tally = store.tally(&suppression.shelf())?;
        findings += suppression.due(now).iter().map(|runs| tally.within(runs)).sum::<u64>();
    }
    Ok(Done { findings, lifted, conflict: None })
}

fn lift(store: &mut Store, id: &str, triage: Triage) -> Result<Done, Error> {
    let in_force = store.suppressions()?.into_iter().find(|it| it.id() == id && !it.has_ended(triage.time));
    let Some(in_force) = in_force else {
        return Ok(refused("this suppression has ended, or another has taken its place".to_owned()));
    };
    store.record(&[Act::Suppress(in_force.lifted(triage))])?;
    Ok(Done { lifted: 1, ..Done::default() })
}

/// Gives up to [`AT_ONCE`] findings the status that their suppression calls for.
fn settle(store: &mut Store, counts: &mut Counts, now: Timestamp) -> Result<(), Error> {
    let mut room = AT_ONCE;
    for suppression in store.suppressions()?.into_iter().filter(|it| it.is_unsettled(now)) {
        let mut changes = Vec::new();
        for runs in suppression.due(now) {
            let selection = Selection { shelves: vec![suppression.shelf()], runs, ..Selection::default() };
            for rank in store.ranks(&selection, room - changes.len())? {
                let Some(entry) = store.entry(rank.id())? else { continue };
                let triage = match entry.status {
                    Status::Suppressed => suppression.release(&entry.triage, now),
                    _ => suppression.hold(now),
                };
                changes.push((entry, triage));
            }
        }
        room -= changes.len();
        change(store, counts, &[], changes)?;
        if room == 0 {
            break;
        }
        store.note_settled(suppression, now)?;
    }
    Ok(())
}

/// Writes to the journal. It counts each change of status, and what that says of the gate's decision.
fn change(
    store: &mut Store,
    counts: &mut Counts,
    suppressions: &[Suppression],
    mut changes: Vec<(ReviewedFinding, Triage)>,
) -> Result<(), Error> {
    // The head of a run leaves it last, so that the index looks for the next head only once.
    changes.sort_by_cached_key(|(entry, _)| Reverse(entry.rank()));
    let mut acts = suppressions.iter().cloned().map(Act::Suppress).collect_vec();
    for (entry, triage) in changes {
        let finding = entry.stored.finding;
        if entry.status != triage.status {
            counts.add(TRIAGE.series(&[&finding.rule, triage.status.name()]), 1);
            match triage.status {
                Status::Confirmed => {
                    decisions::add_hindsight(store, counts, &finding.id, Hindsight::Harmful)?
                }
                Status::Dismissed => {
                    decisions::add_hindsight(store, counts, &finding.id, Hindsight::Overridden)?
                }
                Status::Open | Status::Suppressed => {}
            }
        }
        acts.push(Act::Triage { finding: finding.id, triage });
    }
    if acts.is_empty() { Ok(()) } else { store.record(&acts) }
}

fn refused(why: String) -> Done {
    Done { conflict: Some(Conflict(why)), ..Done::default() }
}
