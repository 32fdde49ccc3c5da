//! The one writer. It stages all that comes of events, and makes it durable in one commit.
//!
//! No finding and no count is shown to the outside, in any way, before the commit
//! that holds it. So what a crash rolls back was never seen, and what was seen does not come again.

use std::sync::Arc;
use std::time::Instant;

use super::alerts::Alerts;
use super::labels::Label;
use super::metrics;
use crate::driver::{self, Families, GAPS, Input, Observed, Stored};
use crate::engine::{Finding, Opinion, Outcome};
use crate::gate::{self, Tracker, decisions};
use crate::ingest::metrics::{EVENTS, REPLACED};
use crate::ingest::tail::{Break, Status, tampering};
use crate::ipc::Reply;
use crate::metrics::{Counter, Counts, Metrics};
use crate::opinion::metrics::OPINIONS;
use crate::opinion::{self, Failure};
use crate::review::filing;
use crate::review::profile::ProfileCounters;
use crate::rules::Severity;
use crate::serve::settings::Settings;
use crate::store::review::Recorder;
use crate::store::{Store, StoredFinding};
use crate::trace::{Event, Kind};

/// How many models, and how many tools, get a label of their own.
const MODELS: usize = 32;
const TOOLS: usize = 100;

pub type Result<T> = std::result::Result<T, crate::store::Error>;

pub struct Committer {
    /// Before the store, so that it has finished writing when the folder's lock is released.
    pub recorder: Recorder,
    pub store: Store,
    pub families: Families,
    pub gate: Tracker,
    pub alerts: Alerts,
    pub inquiries: opinion::Queue,
    pub profiles: ProfileCounters,
    pub metrics: Arc<Metrics>,
    models: Label,
    tools: Label,
    // What the next commit makes known.
    pub counts: Counts,
    pub status: Option<Status>,
    alarms: Vec<Finding>,
    /// The findings that an opinion has made count as another severity.
    regraded: Vec<Finding>,
}

impl Committer {
    /// `rules` is the fingerprint of the rules in force.
    pub fn open(mut store: Store, rules: u64, metrics: Arc<Metrics>, settings: &Settings) -> Result<Self> {
        store.gather_all()?;
        store.apply_journal()?;
        let (mut models, mut tools) = (Label::new(MODELS), Label::new(TOOLS));
        for (series, total) in store.counters()? {
            if let (true, [model, tool]) = (metrics::CALLS.has(&series), &series.labels[..]) {
                models.value(Some(model));
                tools.value(Some(tool));
            }
            metrics::add(&metrics, &series, total);
        }
        let (mut alerts, mut counts) = (Alerts::open(&store, &settings.sinks)?, Counts::default());
        let inquiries = opinion::Queue::open(&mut store, &mut counts, settings.second_opinion.clone())?;
        inquiries.pressing().for_each(|id| alerts.await_opinion(id, inquiries.patience()));
        Ok(Self {
            recorder: Recorder::default(),
            families: Families::new(rules).map_err(|error| store.io_error(error))?,
            gate: Tracker::new(&settings.gate),
            alerts,
            inquiries,
            profiles: ProfileCounters::open(&store)?,
            counts,
            status: None,
            alarms: Vec::new(),
            regraded: Vec::new(),
            store,
            metrics,
            models,
            tools,
        })
    }

    pub fn driver_state(&mut self, now: Instant) -> Stored<'_> {
        Stored { families: &mut self.families, store: &mut self.store, now }
    }

    /// Stages what was `observed` of `input`, and returns the ids of the findings that it raises.
    pub fn keep(&mut self, input: Input<'_>, observed: Observed, now: Instant) -> Result<Vec<String>> {
        let Observed { mut verdicts, concealed, is_repeat, has_gap, step, spawned_at } = observed;
        self.counts.add(GAPS.series(&[]), has_gap.into());
        if is_repeat {
            return Ok(Vec::new());
        }
        self.families.log_notices(&verdicts.notices);
        let shown = concealed.as_ref().unwrap_or(input.event);
        // The gate keeps the user's words, but of a call only a hash, which must be that of the hook's.
        let told = if matches!(shown.kind, Kind::Call(_)) { input.event } else { shown };
        self.gate.note(&mut self.store, Input { event: told, ..input }, &mut verdicts)?;
        self.keep_step(shown, step, spawned_at)?;
        for (series, amount) in self.profiles.increments(&verdicts, input.backfill) {
            self.counts.add(series, amount);
        }
        let (joined, mut ids) = (driver::join(&mut self.driver_state(now), input, &verdicts)?, Vec::new());
        for (finding, backfill) in verdicts.findings.into_iter().map(|it| (it, input.backfill)).chain(joined)
        {
            ids.push(finding.id.clone());
            self.add_finding(finding, backfill)?;
        }
        verdicts.outcomes.iter().try_for_each(|(id, outcome)| self.set_outcome(id, *outcome)).map(|()| ids)
    }

    /// Counts `event` and keeps it for review, under the engine's numbers for it and for its session's spawn.
    pub fn keep_step(&mut self, event: &Event, step: u64, spawned_at: u64) -> Result<()> {
        self.counts.add(EVENTS.series(&[]), 1);
        // A call in copied history was counted in the session that it comes from.
        if let (Kind::Call(call), false) = (&event.kind, event.inherited) {
            self.count_call(metrics::CALLS, event.model.as_deref(), &call.tool);
        }
        self.recorder.record(&mut self.store, event, step, spawned_at)
    }

    /// Notes that a log no longer holds what was read. `host` is the one that shipped it, if any did.
    pub fn keep_break(&mut self, broken: &Break, host: Option<&Arc<str>>, backfill: bool) -> Result<()> {
        if let Some(finding) = tampering::finding(broken) {
            return self
                .add_finding(Finding { host: host.unwrap_or(&finding.host).clone(), ..finding }, backfill);
        }
        tracing::warn!(path = ?broken.place.path, "this log was replaced; its last records may not have been read");
        self.counts.add(REPLACED.series(&[]), 1);
        Ok(())
    }

    /// Stores and counts a finding. Of one that is known, only the outcome and the opinion are taken.
    pub fn add_finding(&mut self, mut finding: Finding, backfill: bool) -> Result<()> {
        let dossier = finding.dossier.take();
        if let Some(known) = self.store.finding(&finding.id)? {
            self.recorder.note_copy(&finding.session, &known.finding.session);
            finding.opinion.map_or(Ok(()), |opinion| self.settle(&finding.id, Ok(*opinion)))?;
            return finding.outcome.map_or(Ok(()), |outcome| self.set_outcome(&finding.id, outcome));
        }
        decisions::mark_if_held(&self.store, &mut finding)?;
        let mut stored = StoredFinding::new(finding, backfill);
        filing::file(&mut self.store, &mut self.counts, &mut stored)?;
        self.store.add_finding(&stored)?;
        self.alerts.consider(&mut self.store, &stored)?;
        if let Some(opinion) = &stored.finding.opinion {
            self.counts.add(OPINIONS.series(&[opinion.verdict.name()]), 1);
            self.note_regrading(&stored);
        } else if let Some(dossier) = dossier
            && self.inquiries.offer(&mut self.store, &stored, *dossier)?
            && !backfill
        {
            self.alerts.await_opinion(&stored.finding.id, self.inquiries.patience());
        }
        let StoredFinding { finding, muted, .. } = stored;
        let counter = if backfill { metrics::BACKFILL_FINDINGS } else { metrics::FINDINGS };
        self.counts.add(counter.series(&[&finding.rule, &finding.class, finding.severity.name()]), 1);
        if let Some(tool) = finding.tool.as_deref().filter(|_| finding.severity > Severity::Info) {
            self.count_call(metrics::CALL_FINDINGS, finding.model.as_deref(), tool);
        }
        if !backfill && finding.counts_as() > Severity::Info {
            self.recorder.secure(&finding.session);
            self.alarms.extend((!muted).then_some(finding));
        }
        Ok(())
    }

    /// Stores and counts what came of asking for a second opinion on the finding `id`.
    pub fn settle(&mut self, id: &str, answer: std::result::Result<Opinion, Failure>) -> Result<()> {
        match answer {
            Err(failure) => self.inquiries.fail(&mut self.store, &mut self.counts, id, &failure),
            Ok(opinion) => {
                self.inquiries.close(&mut self.store, id);
                let series = OPINIONS.series(&[opinion.verdict.name()]);
                let Some(stored) = self.store.add_opinion(id, opinion)? else { return Ok(()) };
                self.counts.add(series, 1);
                self.note_regrading(&stored);
                if !stored.backfill && stored.finding.counts_as() > Severity::Info {
                    self.recorder.secure(&stored.finding.session);
                }
            }
        }
        self.alerts.note_opinion(&mut self.store, id)
    }

    /// Notes what became of the call of a finding, or of an import that may become one.
    pub fn set_outcome(&mut self, id: &str, outcome: Outcome) -> Result<()> {
        if outcome == Outcome::Pending {
            return Ok(());
        }
        let outcome = decisions::true_outcome(&mut self.store, &mut self.counts, id, outcome)?;
        self.alerts.reconsider(id);
        self.store.set_outcome(id, outcome)
    }

    /// Stores the decisions that have been put in the gate's journal since it was last read.
    pub fn read_decisions(&mut self) -> Result<()> {
        for entry in self.store.new_entries()? {
            match entry {
                Ok(entry) => {
                    self.gate.note_decision(&self.store, &entry)?;
                    let findings = decisions::keep(&mut self.store, &mut self.counts, entry)?;
                    findings.into_iter().try_for_each(|finding| self.add_finding(finding, false))?;
                }
                Err(error) => {
                    tracing::warn!(%error, "skipped a damaged line of the gate's decisions");
                    self.counts.add(gate::metrics::FAILURES.series(&[]), 1);
                }
            }
        }
        Ok(())
    }

    /// Makes all that has been judged durable, and then known. The first commit comes before any log is
    /// read, so the decisions that hooks made with no daemon are known by the time that their calls are.
    pub fn commit(&mut self, now: Instant) -> Result<()> {
        self.read_decisions()?;
        self.recorder.hand_over(&self.store)?;
        self.gate.stage(&mut self.store, &mut self.counts)?;
        self.alerts.decide(&mut self.store, &mut self.counts, now)?;
        self.families.stage(&mut self.store, now)?;
        self.recorder.stage(&mut self.store)?;
        let counts = self.counts.stage(&mut self.store)?;
        self.store.commit()?;
        counts.iter().for_each(|(series, amount)| metrics::add(&self.metrics, series, *amount));
        self.alerts.publish(&self.metrics);
        self.inquiries.publish(&self.metrics);
        self.status.take().inspect(|status| crate::ingest::metrics::show(&self.metrics, status));
        for Finding { id, rule, severity, path, line, .. } in self.alarms.drain(..) {
            tracing::warn!(%id, %rule, severity = %severity.name(), ?path, line, "finding");
        }
        for finding in self.regraded.drain(..) {
            let (severity, counts_as) = (finding.severity.name(), finding.counts_as().name());
            let verdict = finding.opinion.as_ref().map_or("", |opinion| opinion.verdict.name());
            tracing::warn!(id = %finding.id, rule = %finding.rule, %verdict, %severity, %counts_as, "second opinion");
        }
        Ok(())
    }

    /// Answers a request with what must first be durable.
    pub fn commit_and_reply<T>(&mut self, reply: Reply<T>, answer: T) -> Result<()> {
        self.commit(Instant::now()).map(|()| reply.send(answer))
    }

    fn note_regrading(&mut self, StoredFinding { finding, backfill, muted, .. }: &StoredFinding) {
        if !backfill && !muted && finding.regraded().is_some() {
            self.regraded.push(finding.clone());
        }
    }

    fn count_call(&mut self, counter: Counter, model: Option<&str>, tool: &str) {
        let labels = [self.models.value(model), self.tools.value(Some(tool))];
        self.counts.add(counter.series(&labels), 1);
    }
}
