//! Records in, engine, one commit. Synchronous, and the only user of the store.
//!
//! No finding and no count is shown to the outside, in any way, before the commit
//! that holds it. So what a crash rolls back was never seen, and what was seen does not come again.

mod alerts;
pub mod drill;
mod families;
pub mod gate;
#[cfg(feature = "fleet")]
mod hub;
mod labels;
pub mod otlp;
mod requests;
pub mod retention;
pub mod review;
pub mod tampering;
#[cfg(test)]
mod tests;
#[cfg(feature = "fleet")]
mod worker;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::watch;

pub use alerts::Queue;
pub use requests::{Request, Sender};
pub use retention::{Expiry, Retention};

use super::Settings;
use super::metrics::{self, Metrics};
use crate::engine::{Engine, Finding, Outcome, Verdicts};
use crate::formats::{Item, Skipped};
use crate::ingest::tail::{self, Batch, Break, Status, Tailer};
use crate::ledger::Family;
use crate::rules::Severity;
use crate::store::{self, Series, Store, StoredFinding};
use crate::trace::{Context, Event, Kind, Source};
use alerts::Alerts;
use families::{Continuity, Families};
use labels::Label;

/// How many skipped records of one batch the daemon's log names. All are counted.
const NAMED_SKIPS: usize = 5;

/// Until a commit ends, sled keeps a copy of a page for each row in it.
const CHECKPOINTS_AT_ONCE: usize = 2000;

/// How many models, and how many tools, get a label of their own.
const MODELS: usize = 32;
const TOOLS: usize = 100;

pub type Result<T> = std::result::Result<T, store::Error>;

pub struct Pipeline {
    pub store: Store,
    pub engine: Engine,
    /// Follows [`Engine::digest`] through reloads.
    pub digest: watch::Sender<u64>,
    pub metrics: Arc<Metrics>,
    pub gate: gate::State,
    pub otlp: otlp::State,
    pub review: review::State,
    pub(super) alerts: Alerts,
    families: Families,
    tallier: super::profile::Tallier,
    models: Label,
    tools: Label,
    /// Roughly the share of the store that was evicted since the last compaction.
    evicted_share: f64,
    unpublished: Unpublished,
    /// The engine's notices that have been logged.
    noticed: HashSet<String>,
}

/// What the next commit will make known.
#[derive(Default)]
struct Unpublished {
    counts: HashMap<Series, u64>,
    alarms: Vec<Finding>,
    status: Option<Status>,
}

impl Pipeline {
    pub fn new(mut store: Store, engine: Engine, metrics: Arc<Metrics>, settings: &Settings) -> Result<Self> {
        let mut pipeline = Self {
            gate: gate::State::new(&settings.gate),
            otlp: otlp::State::open(&mut store, &settings.otlp)?,
            review: review::State::open(&mut store)?,
            tallier: super::profile::Tallier::open(&store)?,
            families: Families::new(engine.rules().fingerprint()),
            alerts: Alerts::open(&store, &settings.sinks)?,
            models: Label::new(MODELS),
            tools: Label::new(TOOLS),
            evicted_share: 0.0,
            unpublished: Unpublished::default(),
            noticed: HashSet::new(),
            digest: watch::Sender::default(),
            store,
            engine,
            metrics,
        };
        pipeline.restore_counters()?;
        pipeline.announce_rules().map(|()| pipeline)
    }

    /// Puts new rules in force. Ledgers and findings stay.
    pub fn set_engine(&mut self, engine: Engine) -> Result<()> {
        self.families.set_rules(engine.rules().fingerprint());
        self.metrics.show_rules(engine.rules());
        self.engine = engine;
        self.announce_rules()
    }

    /// A tailer that starts where the last commit left off, with the backfill of new roots on record.
    pub fn resume(&mut self, options: tail::Options, now: Instant) -> Result<Tailer> {
        let mut new_roots = Vec::new();
        for root in &options.roots {
            if !self.store.was_watched(root)? {
                new_roots.push(root.clone());
            }
        }
        let mut tailer = Tailer::new(options, self.store.checkpoints()?);
        for some in tailer.start(&new_roots, now).chunks(CHECKPOINTS_AT_ONCE) {
            some.iter().try_for_each(|checkpoint| self.store.put_checkpoint(checkpoint.id, checkpoint))?;
            self.store.commit()?;
        }
        // Last, so that after a crash the files that were not reached are still backfill.
        new_roots.iter().try_for_each(|root| self.store.put_watched(root))?;
        self.unpublished.status = Some(tailer.status());
        self.commit(now).map(|()| tailer)
    }

    /// Judges `batch`, and stages all that comes of it together with its checkpoint.
    pub fn judge(&mut self, batch: &Batch, now: Instant) -> Result<()> {
        if let Some(broken) = &batch.broken {
            self.note_break(broken)?;
        }
        self.families.in_backfill = batch.backfill;
        for event in batch.events() {
            let continued = batch.continues.as_ref() == Some(&event.session);
            let verdicts = self.observe(event, continued, now)?;
            self.keep(verdicts, batch.backfill)?;
        }
        self.count(metrics::EVENTS.series(&[]), batch.events().count() as u64);
        self.note_skips(&batch.items);
        self.store.put_checkpoint(batch.checkpoint.id, &batch.checkpoint)
    }

    /// Judges events that come from no file, and returns the ids of the findings that they raise.
    pub fn judge_events(&mut self, events: &[Event]) -> Result<Vec<String>> {
        let (now, mut ids) = (Instant::now(), Vec::new());
        self.families.in_backfill = false;
        for event in events {
            let verdicts = self.observe(event, false, now)?;
            ids.extend(self.keep(verdicts, false)?);
        }
        self.count(metrics::EVENTS.series(&[]), events.len() as u64);
        Ok(ids)
    }

    /// The family of a session that has had an event, with the engine to judge by. It must be left as it is.
    pub fn family(&mut self, session: &str) -> Result<Option<(&mut Family, &Engine)>> {
        let family = self.families.find(&mut self.store, session, Instant::now())?;
        Ok(family.map(|family| (family, &self.engine)))
    }

    /// Stores and counts a finding. Of one that is known, only the outcome is taken.
    pub fn add_finding(&mut self, mut stored: StoredFinding) -> Result<()> {
        if self.store.finding(&stored.finding.id)?.is_some() {
            let Finding { id, outcome, .. } = &stored.finding;
            return outcome.map_or(Ok(()), |outcome| self.set_outcome(id, outcome));
        }
        gate::on_finding(self, &mut stored)?;
        review::on_finding(self, &mut stored)?;
        self.store.add_finding(&stored)?;
        self.consider(&stored)?;
        let StoredFinding { finding, backfill, muted, .. } = stored;
        let counter = if backfill { metrics::BACKFILL_FINDINGS } else { metrics::FINDINGS };
        self.count(counter.series(&[&finding.rule, &finding.class, finding.severity.name()]), 1);
        if let Some(tool) = finding.tool.as_deref().filter(|_| finding.severity > Severity::Info) {
            self.count_call(metrics::CALL_FINDINGS, finding.model.as_deref(), tool);
        }
        if !backfill && !muted && finding.severity > Severity::Info {
            self.unpublished.alarms.push(finding);
        }
        Ok(())
    }

    /// Notes what became of the call of a finding, or of an import that may become one.
    pub fn set_outcome(&mut self, id: &str, outcome: Outcome) -> Result<()> {
        if outcome == Outcome::Pending {
            return Ok(());
        }
        let outcome = gate::before_outcome(self, id, outcome)?;
        self.reconsider(id);
        self.store.set_outcome(id, outcome)
    }

    /// Makes all that has been judged durable, and then known.
    pub fn commit(&mut self, now: Instant) -> Result<()> {
        gate::before_commit(self)?;
        review::before_commit(self)?;
        self.decide(now)?;
        let Unpublished { counts, alarms, status } = std::mem::take(&mut self.unpublished);
        self.families.stage(&mut self.store, now)?;
        for (series, amount) in &counts {
            self.store.add_to_counter(series, *amount)?;
        }
        self.store.commit()?;
        counts.iter().for_each(|(series, amount)| self.metrics.add(series, *amount));
        self.alerts.publish(&self.metrics);
        status.inspect(|status| self.metrics.show(status));
        for Finding { id, rule, severity, path, line, .. } in alarms {
            tracing::warn!(%id, %rule, severity = %severity.name(), ?path, line, "finding");
        }
        Ok(())
    }

    fn restore_counters(&mut self) -> Result<()> {
        for (series, total) in self.store.counters()? {
            if let (true, [model, tool]) = (metrics::CALLS.has(&series), &series.labels[..]) {
                self.models.value(Some(model));
                self.tools.value(Some(tool));
            }
            self.metrics.add(&series, total);
        }
        Ok(())
    }

    fn count_call(&mut self, counter: metrics::Counter, model: Option<&str>, tool: &str) {
        let labels = [self.models.value(model), self.tools.value(Some(tool))];
        self.count(counter.series(&labels), 1);
    }

    fn announce_rules(&mut self) -> Result<()> {
        self.digest.send_replace(self.engine.digest());
        gate::on_rules(self)?;
        review::on_rules(self)
    }

    fn observe(&mut self, event: &Event, continued: bool, now: Instant) -> Result<Verdicts> {
        let mut verdicts = Verdicts::default();
        let (family, continuity) = self.families.wake(&mut self.store, event, continued, now)?;
        if continuity == Continuity::Broken {
            self.engine.observe(family, &gap_before(event), &mut verdicts);
        }
        self.engine.observe(family, event, &mut verdicts);
        if continuity == Continuity::Broken || verdicts.has_new_facts {
            self.count(metrics::GAPS.series(&[]), 1);
        }
        self.count_if_call(event);
        gate::on_event(self, event, &mut verdicts)?;
        review::on_event(self, event, &verdicts)?;
        Ok(verdicts)
    }

    /// Stages `verdicts`, and returns the ids of their findings.
    fn keep(&mut self, verdicts: Verdicts, backfill: bool) -> Result<Vec<String>> {
        for (series, amount) in self.tallier.increments(&verdicts, backfill) {
            self.count(series, amount);
        }
        let Verdicts { findings, outcomes, exports, imports, notices, .. } = verdicts;
        let mut found: Vec<_> =
            findings.into_iter().map(|finding| StoredFinding::new(finding, backfill)).collect();
        for export in &exports {
            found.extend(self.store.add_export(export)?);
        }
        for import in imports {
            found.extend(self.store.add_import(import, backfill)?);
        }
        let ids = found.iter().map(|stored| stored.finding.id.clone()).collect();
        found.into_iter().try_for_each(|stored| self.add_finding(stored))?;
        outcomes.iter().try_for_each(|(id, outcome)| self.set_outcome(id, *outcome))?;
        self.log_notices(notices);
        Ok(ids)
    }

    /// Logs each of the engine's notices once.
    fn log_notices(&mut self, notices: Vec<String>) {
        for notice in notices.into_iter().filter(|notice| self.noticed.insert(notice.clone())) {
            tracing::info!(?notice, "not everything can be checked");
        }
    }

    /// A call in copied history was counted in the session that it comes from.
    fn count_if_call(&mut self, event: &Event) {
        if let (Kind::Call(call), false) = (&event.kind, event.inherited) {
            self.count_call(metrics::CALLS, event.model.as_deref(), &call.tool);
        }
    }

    fn note_break(&mut self, broken: &Break) -> Result<()> {
        if let Some(finding) = tampering::finding(broken) {
            return self.add_finding(StoredFinding::new(finding, false));
        }
        tracing::warn!(path = ?broken.place.path, "this log was replaced; its last records may not have been read");
        self.count(metrics::REPLACED.series(&[]), 1);
        Ok(())
    }

    /// Counts the records among `items` that were not understood, and names the first few.
    pub fn note_skips(&mut self, items: &[Item]) {
        let skips = items.iter().filter_map(|item| match item {
            Item::Skipped(skipped) => Some(skipped),
            Item::Event(_) => None,
        });
        for (earlier, Skipped { place, reason, detail }) in skips.enumerate() {
            if earlier < NAMED_SKIPS {
                let detail = crate::ledger::secrets::redact(detail);
                tracing::warn!(place = ?place.to_string(), reason = %reason.name(), ?detail, "skipped a record");
            }
            self.count(metrics::SKIPPED.series(&[reason.name()]), 1);
        }
    }

    /// Adds to a counter with the next commit.
    pub fn count(&mut self, series: Series, amount: u64) {
        if amount > 0 {
            *self.unpublished.counts.entry(series).or_default() += amount;
        }
    }
}

/// Tells the engine that it has not seen all that came before `event`.
fn gap_before(event: &Event) -> Event {
    let gap = Kind::Context(Context { source: Source::Gap, name: None, text: String::new() });
    let (parent, shipper) = (event.parent.clone(), event.shipper.clone());
    Event { parent, shipper, ..Event::new(event.session.clone(), event.place.clone(), gap) }
}
