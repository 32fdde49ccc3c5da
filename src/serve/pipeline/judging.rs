//! The way of batches and events through the driver, and on to the committer.

use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use tokio::sync::watch;

use super::committer::{Committer, Result};
use super::metrics;
use crate::driver::{self, Input};
use crate::engine::Engine;
use crate::formats::spans::Span;
use crate::gate::Gate;
use crate::ingest::metrics::count_skips;
use crate::ingest::tail::{self, Batch, Tailer};
use crate::ledger::Road;
use crate::metrics::Metrics;
use crate::review;
use crate::serve::otlp;
use crate::serve::settings::Settings;
use crate::store::Store;
use crate::trace::Event;

/// Until a commit ends, sled keeps a copy of a page for each row in it.
const CHECKPOINTS_AT_ONCE: usize = 2000;

pub struct Pipeline {
    pub committer: Committer,
    pub spans: otlp::Queue,
    pub(super) engine: Arc<Engine>,
    /// Gives other threads the engine, through reloads.
    pub engines: watch::Sender<Arc<Engine>>,
}

impl Pipeline {
    pub fn new(
        store: Store,
        engine: Arc<Engine>,
        metrics: Arc<Metrics>,
        settings: &Settings,
    ) -> Result<Self> {
        let spans = otlp::Queue::open(&store, &settings.otlp)?;
        let committer = Committer::open(store, engine.rules().fingerprint(), metrics, settings)?;
        let mut pipeline =
            Self { committer, spans, engine: engine.clone(), engines: watch::Sender::new(engine.clone()) };
        pipeline.set_engine(engine);
        Ok(pipeline)
    }

    /// Puts new rules in force. Ledgers and findings stay.
    pub(super) fn set_engine(&mut self, engine: Arc<Engine>) {
        let (committer, rules) = (&mut self.committer, engine.rules());
        committer.families.set_rules(rules.fingerprint());
        metrics::show_rules(&committer.metrics, rules);
        review::metrics::show_rules(&committer.metrics, rules);
        if let Err(mistake) = committer.gate.settings.check(rules) {
            tracing::error!("{mistake}");
        }
        rules.warnings().iter().for_each(|warning| tracing::warn!(?warning, "a rule file does nothing"));
        tracing::debug!(digest = format!("{:016x}", engine.digest()), "these rules are in force");
        self.engines.send_replace(Arc::clone(&engine));
        self.engine = engine;
    }

    /// A tailer that starts where the last commit left off, with the backfill of new roots on record.
    pub fn resume(&mut self, options: tail::Options, now: Instant) -> Result<Tailer> {
        let committer = &mut self.committer;
        let new_roots = committer.store.unwatched(&options.roots)?;
        for root in &new_roots {
            tracing::info!(
                ?root,
                "new to this state folder: what is already there is backfill, and pages nobody"
            );
        }
        let mut tailer = Tailer::new(options, committer.store.checkpoints()?);
        for some in tailer.start(&new_roots, now).chunks(CHECKPOINTS_AT_ONCE) {
            some.iter()
                .try_for_each(|checkpoint| committer.store.put_checkpoint(checkpoint.id, checkpoint))?;
            committer.store.commit()?;
        }
        // Last, so that after a crash the files that were not reached are still backfill.
        new_roots.iter().try_for_each(|root| committer.store.put_watched(root))?;
        committer.status = Some(tailer.status());
        committer.commit(now).map(|()| tailer)
    }

    /// Judges `batches`, and stages all that comes of them together with their checkpoints.
    pub(super) fn judge(&mut self, batches: &[Batch], now: Instant) -> Result<()> {
        let (committer, all) = (&mut self.committer, batches.iter().flat_map(inputs).collect_vec());
        let mut observed =
            driver::observe_all(&self.engine, &mut committer.driver_state(now), &all)?.into_iter();
        for batch in batches {
            batch.broken.iter().try_for_each(|broken| committer.keep_break(broken, None, false))?;
            for (input, observed) in inputs(batch).zip(&mut observed) {
                committer.keep(input, observed, now)?;
            }
            count_skips(&mut committer.counts, batch.skips());
            committer.store.put_checkpoint(batch.checkpoint.id, &batch.checkpoint)?;
            // Its steps are written while the next events are judged.
            committer.recorder.hand_over(&committer.store)?;
        }
        Ok(())
    }

    /// Judges events that come from no file, and returns the ids of the findings that they raise.
    pub(super) fn judge_events(&mut self, events: &[Event], road: Road) -> Result<Vec<String>> {
        let flagged = events.iter().zip(driver::last_steps(events));
        let inputs = flagged.map(|(event, is_last)| Input { road, is_last, ..event.into() }).collect_vec();
        let now = Instant::now();
        let observed = driver::observe_all(&self.engine, &mut self.committer.driver_state(now), &inputs)?;
        let kept = inputs.into_iter().zip(observed).map(|(input, it)| self.committer.keep(input, it, now));
        kept.flatten_ok().collect()
    }

    pub(super) fn judge_spans(&mut self, mut spans: Vec<Span>) -> Result<()> {
        let Committer { store, counts, gate, .. } = &mut self.committer;
        otlp::name_sessions(&mut spans.iter_mut().collect_vec(), |id| gate.session_of(id));
        let events = otlp::read(store, counts, spans)?;
        self.judge_events(&events, Road::Spans).map(drop)
    }

    pub(super) fn gate(&mut self) -> Gate<'_> {
        let Committer { families, store, gate, .. } = &mut self.committer;
        Gate {
            engine: &self.engine,
            state: driver::Stored { families, store, now: Instant::now() },
            tracker: gate,
        }
    }
}

fn inputs(batch: &Batch) -> impl Iterator<Item = Input<'_>> {
    batch.events().zip(batch.last_steps()).map(|(event, is_last)| {
        let is_continued = batch.continues.as_ref() == Some(&event.session);
        Input { backfill: batch.backfill, is_continued, is_last, ..event.into() }
    })
}
