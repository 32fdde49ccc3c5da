//! What the pipeline does for review: it keeps each step, and files each finding.

use std::time::Instant;

use super::{Expiry, Pipeline, Result};
use crate::engine::Verdicts;
use crate::ledger::Quote;
use crate::review::TRIAGE;
use crate::rules::Severity;
use crate::store::review::{Recorder, Status};
use crate::store::{Store, StoredFinding};
use crate::trace::{Call, Event, Kind};

/// Kept in `Pipeline::review`.
pub struct State {
    pub(super) recorder: Recorder,
}

impl State {
    pub(super) fn open(store: &mut Store) -> Result<Self> {
        store.apply_journal().map(|()| Self { recorder: Recorder::default() })
    }
}

/// At the start, and after each reload of the rules.
pub(super) fn on_rules(pipeline: &mut Pipeline) -> Result<()> {
    for (rule, status) in itertools::iproduct!(pipeline.engine.rules().list(), Status::ALL) {
        pipeline.metrics.add(&TRIAGE.series(&[&rule.id, status.name()]), 0);
    }
    Ok(())
}

/// After the engine has judged `event`, and before its findings are stored.
pub(super) fn on_event(pipeline: &mut Pipeline, event: &Event, verdicts: &Verdicts) -> Result<()> {
    let Pipeline { store, families, review, .. } = pipeline;
    let Some(family) = families.find(store, &event.session, Instant::now())? else { return Ok(()) };
    let concealed = concealed(event, verdicts);
    let kept = concealed.as_ref().unwrap_or(event);
    family.with_ledger(event, |ledger, _, _| review.recorder.record(store, kept, ledger))
}

/// Before a new finding is stored, and after the gate has seen it.
pub(super) fn on_finding(pipeline: &mut Pipeline, stored: &mut StoredFinding) -> Result<()> {
    let finding = &stored.finding;
    let status = pipeline.store.file_finding(finding, stored.stored_at)?;
    if status == Status::Suppressed {
        pipeline.count(TRIAGE.series(&[&finding.rule, status.name()]), 1);
    }
    stored.muted |= matches!(status, Status::Suppressed | Status::Dismissed);
    if !stored.backfill && finding.severity > Severity::Info {
        pipeline.review.recorder.secure(&finding.session);
    }
    Ok(())
}

/// What this stages or counts is part of the commit.
pub(super) fn before_commit(pipeline: &mut Pipeline) -> Result<()> {
    pipeline.review.recorder.stage(&mut pipeline.store)
}

/// Drops what was kept for the sessions and findings that retention evicts.
pub(super) fn on_expiry(pipeline: &mut Pipeline, expiry: &Expiry) -> Result<()> {
    before_commit(pipeline)?;
    expiry.findings.iter().for_each(|stored| pipeline.store.unfile_finding(&stored.finding));
    expiry.sessions.iter().try_for_each(|session| pipeline.store.remove_session(session))
}

/// A call cut down to its finding's quote, if that hides a secret which redaction alone would not:
/// only the engine knows a secret that has lost its label, or has been encoded.
pub(super) fn concealed(event: &Event, verdicts: &Verdicts) -> Option<Event> {
    let Kind::Call(call) = &event.kind else { return None };
    let action = verdicts.findings.first()?.witness.last()?;
    let plain = Quote::new(&event.place, action.step, &format!("{} {}", call.tool, call.args));
    (plain.text != action.quote).then(|| {
        let args = action.quote.strip_prefix(&call.tool).unwrap_or(&action.quote).trim_start().into();
        Event { kind: Kind::Call(Call { args, ..call.clone() }), ..event.clone() }
    })
}
