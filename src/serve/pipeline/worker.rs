//! What the pipeline does in a fleet's worker: it judges other hosts' records, and keeps only the
//! ledgers and the join. Steps and findings are for the hub.
//!
//! The engine sees each event as its host would. Only in the store is a name qualified by its host.

use std::borrow::Cow;
use std::time::Instant;

use super::families::Continuity;
use super::{Pipeline, Result, gap_before, review};
use crate::engine::{Finding, Verdicts};
use crate::fleet::wire::{Body, Judged, Packer, Record};
use crate::fleet::{Host, metrics::JUDGED};
use crate::ledger::secrets::redact;
use crate::serve::metrics::GAPS;
use crate::store::StoredFinding;
use crate::store::fleet::Novelty;
use crate::trace::{Event, Kind};

impl Pipeline {
    /// Judges those of `records` that are no repeats, and adds what comes of each to `report`.
    pub fn judge_shipped(
        &mut self,
        host: &Host,
        records: Vec<Record>,
        mut report: Option<&mut Packer>,
    ) -> Result<()> {
        let novelties = self.store.extend_trail(host.name(), records.iter().map(|record| record.mark))?;
        let mut events = 0;
        for (record, novelty) in records.into_iter().zip(novelties).filter(|(_, it)| *it != Novelty::Repeat) {
            events += u64::from(matches!(record.body, Body::Event(_)));
            let mut judged = self.judge_record(host, record, novelty)?;
            let Some(report) = &mut report else { continue };
            redact_body(&mut judged.record.body);
            // The findings of a step too large to pass on still must be.
            if !report.add(&judged).map_err(|error| self.store.io_error(error))? {
                if let Body::Event(event) = &mut judged.record.body {
                    event.kind = Kind::Assistant("[too large to be kept]".into());
                }
                report.add(&judged).map_err(|error| self.store.io_error(error))?;
            }
        }
        self.count(JUDGED.series(&[]), events);
        Ok(())
    }

    fn judge_record(&mut self, host: &Host, record: Record, novelty: Novelty) -> Result<Judged> {
        let (findings, outcomes, counts) = Default::default();
        let mut judged =
            Judged { host: host.clone(), record, step: 0, spawned_at: 0, findings, outcomes, counts };
        let (body, backfill) = (&mut judged.record.body, judged.record.backfill);
        if novelty == Novelty::AfterHole {
            let place = body.place().to_string();
            tracing::warn!(%host, ?place, "what came before this is lost, so no evidence is called missing after it");
        }
        let Body::Event(event) = body else { return Ok(judged) };
        event.shipper = Some(host.name().clone());
        let mut verdicts = Verdicts::default();
        let (family, continuity) =
            self.families.wake(&mut self.store, &stand_in(host, event), false, Instant::now())?;
        if continuity == Continuity::Broken || novelty != Novelty::Next {
            self.engine.observe(family, &gap_before(event), &mut verdicts);
        }
        self.engine.observe(family, event, &mut verdicts);
        (judged.step, judged.spawned_at) = family.with_ledger(event, |ledger, _, _| {
            (ledger.clock.moment().step, ledger.clock.parent().map_or(0, |&(_, horizon)| horizon))
        });
        if let Some(concealed) = review::concealed(event, &verdicts) {
            *event = concealed;
        }
        judged.counts = self.tallier.increments(&verdicts, backfill);
        if continuity == Continuity::Broken || novelty == Novelty::AfterHole || verdicts.has_new_facts {
            self.count(GAPS.series(&[]), 1);
        }
        self.join(verdicts, backfill, &mut judged).map(|()| judged)
    }

    /// Tries the halves among `verdicts` against those that are stored, and passes on the findings.
    fn join(&mut self, verdicts: Verdicts, backfill: bool, judged: &mut Judged) -> Result<()> {
        let Verdicts { findings, outcomes, exports, imports, notices, .. } = verdicts;
        // Imports are held by id, and copies of a log on two hosts have the same ids.
        let prefix = judged.host.qualify("");
        let mut met = Vec::new();
        for export in &exports {
            met.extend(self.store.add_export(export)?);
        }
        for mut import in imports {
            import.finding.id.insert_str(0, &prefix);
            met.extend(self.store.add_import(import, backfill)?);
        }
        for (id, outcome) in &outcomes {
            self.store.set_outcome(&[&*prefix, id].concat(), *outcome)?;
        }
        let met = met.into_iter().map(|StoredFinding { finding, backfill, .. }| {
            (Finding { id: finding.id.replacen(&*prefix, "", 1), ..finding }, backfill)
        });
        judged.findings = findings.into_iter().map(|finding| (finding, backfill)).chain(met).collect();
        judged.outcomes = outcomes;
        self.log_notices(notices);
        Ok(())
    }
}

/// What `event` is to the store: a step of a session that no other host has.
fn stand_in(host: &Host, event: &Event) -> Event {
    let parent = event.parent.as_deref().map(|parent| host.qualify(parent));
    Event { session: host.qualify(&event.session), parent, ..gap_before(event) }
}

fn redact_body(body: &mut Body) {
    let hide = |text: &mut String| {
        if let Cow::Owned(redacted) = redact(text) {
            *text = redacted;
        }
    };
    match body {
        Body::Break(_) => {}
        Body::Skipped(skipped) => hide(&mut skipped.detail),
        Body::Event(event) => match &mut event.kind {
            Kind::System(text) | Kind::User(text) | Kind::Assistant(text) => hide(text),
            Kind::Result(result) => hide(&mut result.text),
            Kind::Context(context) => hide(&mut context.text),
            Kind::Tools(tools) => tools.iter_mut().for_each(|tool| {
                hide(&mut tool.description);
                tool.parameters.take();
            }),
            // As one text, since a secret may be known by the name of its field.
            Kind::Call(call) => {
                if let Cow::Owned(redacted) = redact(&call.args.to_string()) {
                    call.args = serde_json::from_str(&redacted).unwrap_or_else(|_| redacted.into());
                }
            }
        },
    }
}
