//! Keeps the gate's memory of each session, and ties its decisions to findings and their outcomes.

use std::collections::hash_map::Entry as Slot;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Expiry, Pipeline, Result};
use crate::engine::{Finding, Outcome, Verdicts};
use crate::gate::{self, Agent, Memory, Settings};
use crate::rules::Severity;
use crate::store::StoredFinding;
use crate::store::gate::{Decision, Entry, Sequel, Shelf, Verdict};
use crate::trace::{Call, Event, Kind, SessionId};

/// Kept in `Pipeline::gate`.
pub struct State {
    pub settings: Arc<Settings>,
    /// Those that have been used since the last commit.
    memories: HashMap<SessionId, Memory>,
}

impl State {
    pub(super) fn new(settings: &Settings) -> Self {
        Self { settings: Arc::new(settings.clone()), memories: HashMap::default() }
    }
}

pub fn memory<'a>(pipeline: &'a mut Pipeline, session: &SessionId) -> Result<&'a mut Memory> {
    Ok(match pipeline.gate.memories.entry(session.clone()) {
        Slot::Occupied(slot) => slot.into_mut(),
        Slot::Vacant(slot) => {
            slot.insert(pipeline.store.shelved(session, Shelf::Memory, 0)?.unwrap_or_default())
        }
    })
}

/// Stores the decisions that have been put in the journal since it was last read.
pub fn read_journal(pipeline: &mut Pipeline) -> Result<()> {
    for entry in pipeline.store.new_entries()? {
        match entry {
            Ok(entry) => keep(pipeline, entry)?,
            Err(error) => {
                tracing::warn!(%error, "skipped a damaged line of the gate's decisions");
                pipeline.count(gate::FAILURES.series(&[]), 1);
            }
        }
    }
    Ok(())
}

/// Notes what showed a decision on the finding `id` to be wrong, if there is one that it fits.
pub fn add_sequel(pipeline: &mut Pipeline, id: &str, sequel: Sequel) -> Result<()> {
    let series = match sequel {
        Sequel::Harmful => gate::HARMFUL.series(&[]),
        lifted => gate::LIFTED.series(&[lifted.name()]),
    };
    let is_new = pipeline.store.add_sequel(id, sequel)?;
    pipeline.count(series, u64::from(is_new));
    Ok(())
}

/// At the start, and after each reload of the rules.
pub(super) fn on_rules(pipeline: &mut Pipeline) -> Result<()> {
    if let Err(mistake) = pipeline.gate.settings.check(pipeline.engine.rules()) {
        tracing::error!("{mistake}");
    }
    Ok(())
}

/// After the engine has judged `event`, and before its verdicts are stored.
pub(super) fn on_event(pipeline: &mut Pipeline, event: &Event, verdicts: &mut Verdicts) -> Result<()> {
    memory(pipeline, &event.session)?.note(event, verdicts);
    if let Some(agent) = Agent::of(event) {
        for finding in verdicts.findings.iter().filter(|finding| finding.severity > Severity::Info) {
            pipeline.store.add_precedent(agent.name(), finding)?;
        }
    }
    match &event.kind {
        Kind::Call(call) => link(pipeline, event, call, verdicts)?,
        // Any tool can say that it was held, so it counts only where the gate did hold the call.
        Kind::Result(result) if result.reads_as_hold() => {
            for (id, outcome) in &mut verdicts.outcomes {
                if latest_verdict(pipeline, id)?.holds() {
                    *outcome = Outcome::Held;
                }
            }
        }
        _ => {}
    }
    Ok(())
}

/// Before a new finding is stored. An outcome of `Held` keeps it from paging.
pub(super) fn on_finding(pipeline: &mut Pipeline, stored: &mut StoredFinding) -> Result<()> {
    let Finding { id, outcome, .. } = &mut stored.finding;
    if *outcome == Some(Outcome::Pending) && latest_verdict(pipeline, id)?.holds() {
        *outcome = Some(Outcome::Held);
    }
    Ok(())
}

/// The outcome to store in place of the log's. `id` may also be that of an import, which is no finding yet.
pub(super) fn before_outcome(pipeline: &mut Pipeline, id: &str, outcome: Outcome) -> Result<Outcome> {
    Ok(match (latest_verdict(pipeline, id)?, outcome) {
        (Verdict::Deny, Outcome::Failed | Outcome::Refused) => Outcome::Held,
        (Verdict::Ask, Outcome::Ran) => add_sequel(pipeline, id, Sequel::Overridden).map(|()| outcome)?,
        _ => outcome,
    })
}

/// What this stages or counts is part of the commit. The first comes before any log is read, so
/// the decisions that hooks made with no daemon are known by the time that their calls are.
pub(super) fn before_commit(pipeline: &mut Pipeline) -> Result<()> {
    read_journal(pipeline)?;
    for (session, memory) in pipeline.gate.memories.drain() {
        pipeline.store.shelve(&session, Shelf::Memory, 0, &memory)?;
    }
    Ok(())
}

/// Drops what was kept for the sessions and findings that retention evicts.
pub(super) fn on_expiry(pipeline: &mut Pipeline, expiry: &Expiry) -> Result<()> {
    expiry.findings.iter().for_each(|stored| pipeline.store.remove_decisions(&stored.finding.id));
    expiry.sessions.iter().try_for_each(|session| {
        pipeline.gate.memories.remove(session);
        pipeline.store.clear_shelves(session)
    })
}

fn keep(pipeline: &mut Pipeline, entry: Entry) -> Result<()> {
    pipeline.count(gate::DECISIONS.series(&[entry.verdict.name()]), 1);
    pipeline.count(gate::FAILURES.series(&[]), u64::from(entry.failure.is_some()));
    if !entry.verdict.holds() && entry.failure.is_none() {
        lift(pipeline, &entry)?;
    }
    if entry.findings.is_empty() {
        return Ok(());
    }
    if entry.provisional {
        let mut waiting: Vec<Entry> =
            pipeline.store.shelved(&entry.session, Shelf::Unlinked, entry.call)?.unwrap_or_default();
        waiting.push(entry.clone());
        return pipeline.store.shelve(&entry.session, Shelf::Unlinked, entry.call, &waiting);
    }
    attach(pipeline, &entry, entry.findings.iter().map(|finding| finding.id.clone()).collect())?;
    // A call that passes brings its findings when it is logged. One that is held may never be logged.
    if entry.verdict == Verdict::Pass {
        return Ok(());
    }
    let outcome = Some(if entry.verdict.holds() { Outcome::Held } else { Outcome::Pending });
    let mut findings = entry.findings.into_iter().map(|finding| Finding { outcome, ..finding });
    findings.try_for_each(|finding| pipeline.add_finding(StoredFinding::new(finding, false)))
}

/// Stores the decision of `entry` under each of the finding `ids`.
fn attach(pipeline: &mut Pipeline, entry: &Entry, ids: Vec<String>) -> Result<()> {
    let decision =
        Decision { time: entry.time, via: entry.via.clone(), verdict: entry.verdict, sequel: None };
    ids.iter().try_for_each(|id| pipeline.store.add_decision(id, decision.clone()))?;
    if entry.verdict.holds() {
        pipeline.store.shelve(&entry.session, Shelf::Holds, entry.call, &ids)?;
    }
    Ok(())
}

/// Ends the hold on a call that `entry` now lets through.
fn lift(pipeline: &mut Pipeline, entry: &Entry) -> Result<()> {
    let held: Vec<String> =
        pipeline.store.unshelve(&entry.session, Shelf::Holds, entry.call)?.unwrap_or_default();
    let sequel = if entry.confirmed { Sequel::Overridden } else { Sequel::Cleared };
    held.iter().try_for_each(|id| add_sequel(pipeline, id, sequel))
}

/// Ties a decision that was made before the call had an id to the findings that the log now gives.
fn link(pipeline: &mut Pipeline, event: &Event, call: &Call, verdicts: &Verdicts) -> Result<()> {
    if verdicts.findings.is_empty() && verdicts.imports.is_empty() {
        return Ok(());
    }
    let (session, call) = (&event.session, gate::signature(call));
    let waiting: Vec<Entry> = pipeline.store.unshelve(session, Shelf::Unlinked, call)?.unwrap_or_default();
    let Some((entry, later)) = waiting.split_first() else { return Ok(()) };
    if !later.is_empty() {
        pipeline.store.shelve(session, Shelf::Unlinked, call, &later)?;
    }
    let logged = verdicts.findings.iter().chain(verdicts.imports.iter().map(|import| &import.finding));
    let was_judged = |logged: &&Finding| entry.findings.iter().any(|judged| judged.rule == logged.rule);
    attach(pipeline, entry, logged.filter(was_judged).map(|finding| finding.id.clone()).collect())
}

fn latest_verdict(pipeline: &Pipeline, id: &str) -> Result<Verdict> {
    Ok(pipeline.store.decisions(id)?.last().map(|decision| decision.verdict).unwrap_or_default())
}
