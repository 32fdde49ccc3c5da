//! What the pipeline does in a fleet's hub: it stores and counts what the workers have judged.
//!
//! Sessions and paths become `HOST:NAME` here, so that no two hosts share a timeline or an alert.

use std::time::Instant;

use itertools::Itertools;

use super::{Pipeline, Result, tampering};
use crate::engine::Finding;
use crate::fleet::Host;
use crate::fleet::metrics::{GAP, LOST};
use crate::fleet::wire::{Body, Judged, Record};
use crate::formats::Item;
use crate::ingest::tail::Break;
use crate::serve::metrics;
use crate::store::StoredFinding;
use crate::store::fleet::Novelty;
use crate::trace::Event;

impl Pipeline {
    /// Takes in what is no repeat. If it `is_old`, it is all backfill.
    pub fn gather(&mut self, report: Vec<Judged>, is_old: bool) -> Result<()> {
        let (mut novelties, mut skips) = (Vec::new(), Vec::new());
        for (host, run) in &report.iter().chunk_by(|judged| &judged.host) {
            novelties.extend(self.store.extend_trail(host.name(), run.map(|judged| judged.record.mark))?);
        }
        for (judged, novelty) in report.into_iter().zip(novelties).filter(|(_, it)| *it != Novelty::Repeat) {
            let Judged {
                host,
                record: Record { mut body, .. },
                step,
                spawned_at,
                findings,
                outcomes,
                counts,
            } = judged;
            let place = body.place();
            place.path = host.qualify(&place.path);
            // A new hub starts wherever the stream now does, which is no loss.
            if novelty == Novelty::AfterHole && !is_old {
                tracing::warn!(place = ?place.to_string(), "the records before this one never arrived");
                self.count(LOST.series(&[GAP]), 1);
            }
            match body {
                Body::Event(event) => self.gather_step(&host, event, step, spawned_at)?,
                Body::Skipped(skipped) => skips.push(Item::Skipped(skipped)),
                Body::Break(broken) => self.gather_break(&host, broken, is_old)?,
            }
            for (finding, backfill) in findings {
                self.add_finding(StoredFinding::new(qualified(&host, finding), backfill || is_old))?;
            }
            outcomes.iter().try_for_each(|(id, outcome)| self.set_outcome(id, *outcome))?;
            counts.into_iter().for_each(|(series, amount)| self.count(series, amount));
        }
        self.note_skips(&skips);
        Ok(())
    }

    fn gather_step(&mut self, host: &Host, mut event: Event, step: u64, spawned_at: u64) -> Result<()> {
        event.session = host.qualify(&event.session);
        event.parent = event.parent.map(|parent| host.qualify(&parent));
        // Its ledger stays empty, but retention goes by families.
        self.families.wake(&mut self.store, &event, false, Instant::now())?;
        self.count_if_call(&event);
        self.count(metrics::EVENTS.series(&[]), 1);
        self.review.recorder.record_at(&mut self.store, &event, step, spawned_at)
    }

    fn gather_break(&mut self, host: &Host, broken: Break, is_old: bool) -> Result<()> {
        let broken = Break { session: host.qualify(&broken.session), ..broken };
        match tampering::finding(&broken) {
            Some(it) => {
                self.add_finding(StoredFinding::new(Finding { host: host.name().clone(), ..it }, is_old))
            }
            None => self.note_break(&broken),
        }
    }
}

fn qualified(host: &Host, mut finding: Finding) -> Finding {
    let paths = finding.witness.iter_mut().map(|step| &mut step.path);
    for name in paths.chain([&mut finding.path, &mut finding.session]) {
        *name = host.qualify(name);
    }
    finding
}
