//! Decides which findings become alerts, and which alerts page.
//!
//! A finding is an alert unless it is backfill, is muted or cleared, or its call was stopped. An alert
//! pages unless its incident has. All of it is part of the commit that holds the finding, or its triage.
//!
//! A call that was stopped and runs after all does alert. Reopening a finding, or lifting its suppression,
//! fires its page again, and what came during the suppression then alerts. A suppression that runs out does
//! neither.

mod paging;

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use itertools::Itertools;
use tokio::sync::watch;

use self::paging::Pages;
pub use self::paging::QUIET;
use super::metrics;
use crate::engine::{Finding, Outcome};
use crate::metrics::{Counts, Metrics};
use crate::review::filing;
use crate::serve::sinks::{self, Attempt, Per, Queue, Sink};
use crate::store::review::{Status, Triage};
use crate::store::{Alert, Page, Store, StoredFinding, Wait};

type Result<T> = std::result::Result<T, crate::store::Error>;

/// How long a finding on a pending call waits to hear that the call was refused.
pub const PATIENCE: Duration = Duration::from_secs(5);

pub struct Alerts {
    pub sinks: Vec<Sink>,
    /// By the sink's name.
    pub queues: BTreeMap<String, Queue>,
    /// The findings on pending calls, each with the end of its wait, the soonest first.
    waiting: VecDeque<(Instant, String)>,
    /// The findings that wait for a second opinion, and the ends of those waits, the soonest first.
    unanswered: HashSet<String>,
    answers_due: VecDeque<(Instant, String)>,
    /// The findings to decide on at the next commit.
    ready: Vec<String>,
    /// The pages that the next commit makes known.
    pages: Vec<Page>,
    has_posted: bool,
    posted: watch::Sender<()>,
}

impl Alerts {
    pub(super) fn open(store: &Store, sinks: &[Sink]) -> Result<Self> {
        let queue = |sink: &Sink| {
            Ok((sink.name.clone(), Queue { backlog: store.outbox_length(&sink.name)?, ..Queue::default() }))
        };
        let deadline = Instant::now() + PATIENCE;
        let mut pages = store.pages()?;
        pages.sort_by_key(|page| page.time);
        Ok(Self {
            sinks: sinks.to_vec(),
            queues: sinks.iter().map(queue).collect::<Result<_>>()?,
            waiting: store.waiting_for_results()?.into_iter().map(|id| (deadline, id)).collect(),
            unanswered: HashSet::new(),
            answers_due: VecDeque::new(),
            ready: Vec::new(),
            pages,
            has_posted: false,
            posted: watch::Sender::new(()),
        })
    }

    /// Changes when a commit has added to the outbox.
    pub fn subscribe(&self) -> watch::Receiver<()> {
        self.posted.subscribe()
    }

    /// When a commit is next needed.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.waiting.front().into_iter().chain(self.answers_due.front()).map(|(deadline, _)| *deadline).min()
    }

    /// Makes known what has been committed.
    pub(super) fn publish(&mut self, metrics: &Metrics) {
        for Page { rule, class, severity, time, .. } in self.pages.drain(..) {
            metrics.set(&metrics::LAST_ALERT, &[&rule, &class, severity.name()], time.as_second() as f64);
        }
        for sink in &self.sinks {
            self.queues.get(&sink.name).inspect(|queue| sink.show(queue, metrics));
        }
        if std::mem::take(&mut self.has_posted) {
            self.posted.send_replace(());
        }
    }

    pub(super) fn note_attempt(
        &mut self,
        store: &mut Store,
        counts: &mut Counts,
        attempt: Attempt,
    ) -> Result<()> {
        let Attempt { sink, delivered, refused, failures, error } = attempt;
        let (taken, dropped) = (delivered.len() as u64, refused.len() as u64);
        delivered.into_iter().for_each(|queued| store.remove_queued(queued));
        for (queued, error) in refused {
            tracing::warn!(sink, id = %queued.alert.finding.id, ?error, "dropped an alert");
            store.remove_queued(queued);
        }
        counts.add(sinks::DELIVERED.series(&[&sink]), taken);
        counts.add(sinks::DROPPED.series(&[&sink]), dropped);
        counts.add(sinks::FAILURES.series(&[&sink]), failures);
        let Some(queue) = self.queues.get_mut(&sink) else { return Ok(()) };
        match &error {
            same if *same == queue.error => {}
            Some(error) => tracing::warn!(sink, ?error, "cannot deliver alerts; they wait in the outbox"),
            None => tracing::info!(sink, "delivering alerts again"),
        }
        let backlog = queue.backlog.saturating_sub(taken + dropped);
        *queue = Queue { backlog, dropped: queue.dropped + dropped, error };
        Ok(())
    }

    /// Takes note of a new finding.
    pub(super) fn consider(&mut self, store: &mut Store, stored: &StoredFinding) -> Result<()> {
        if stored.backfill {
            return Ok(());
        }
        let id = &stored.finding.id;
        match stored.finding.outcome {
            Some(Outcome::Pending) => self.waiting.push_back((Instant::now() + PATIENCE, id.clone())),
            _ => self.ready.push(id.clone()),
        }
        store.set_wait(id, Some(Wait::ForResult))
    }

    /// Holds the alert of a finding back until it has its opinion, or `patience` has run out.
    pub(super) fn await_opinion(&mut self, id: &str, patience: Duration) {
        self.unanswered.insert(id.to_owned());
        self.answers_due.push_back((Instant::now() + patience, id.to_owned()));
    }

    /// Takes note that a finding has its opinion, or will get none. One that comes after the alert
    /// raises another only if it makes the finding graver.
    pub(super) fn note_opinion(&mut self, store: &mut Store, id: &str) -> Result<()> {
        let was_awaited = self.unanswered.remove(id);
        match store.finding(id)? {
            Some(it) if was_awaited || it.finding.counts_as() > it.finding.severity => {
                self.consider(store, &it)
            }
            _ => Ok(()),
        }
    }

    /// Takes note that the outcome of a finding has changed.
    pub(super) fn reconsider(&mut self, id: &str) {
        self.ready.push(id.to_owned());
    }

    /// Stages the news of triage, and the alerts of the findings whose call has an outcome or has been
    /// waited for long enough.
    pub(super) fn decide(&mut self, store: &mut Store, counts: &mut Counts, now: Instant) -> Result<()> {
        self.follow_triage(store, counts)?;
        let mut ids = std::mem::take(&mut self.ready);
        while let Some((_, id)) = self.waiting.pop_front_if(|(deadline, _)| *deadline <= now) {
            ids.push(id);
        }
        while let Some((_, id)) = self.answers_due.pop_front_if(|(deadline, _)| *deadline <= now) {
            ids.extend(self.unanswered.take(&id));
        }
        let mut due = Vec::new();
        for id in ids {
            if self.unanswered.contains(&id) || store.wait(&id)?.is_none() {
                continue;
            }
            let status = store.status_of(&id)?;
            if status == Status::Suppressed {
                store.set_wait(&id, Some(Wait::Suppressed))?;
                continue;
            }
            let stored = store.finding(&id)?.filter(|it| !it.muted && status != Status::Dismissed);
            let finding = stored.map(|it| it.finding).filter(|it| !it.is_cleared());
            let is_stopped = finding
                .as_ref()
                .is_some_and(|it| matches!(it.outcome, Some(Outcome::Held | Outcome::Refused)));
            store.set_wait(&id, is_stopped.then_some(Wait::Stopped))?;
            due.extend(finding.filter(|_| !is_stopped));
        }
        // Of the findings of one incident, the gravest is the one to page.
        due.sort_by_key(|finding| Reverse((finding.counts_as(), !finding.has_failed())));
        due.into_iter().try_for_each(|finding| self.raise(store, counts, finding))
    }

    fn raise(&mut self, store: &mut Store, counts: &mut Counts, finding: Finding) -> Result<()> {
        let pages = Pages::of(store, &finding)?;
        let (document, paged) = (pages.document(store, &finding)?, pages.extend_to(store, &finding)?);
        let is_repeat = paged.is_some();
        let alert =
            Alert { cause: paged.unwrap_or_else(|| finding.id.clone()), finding, document, decision: None };
        if !is_repeat {
            let page = Page::new(&alert.finding);
            store.put_page(&page)?;
            self.count(counts, page);
            self.post(store, Per::Incident, &alert)?;
        }
        self.post(store, Per::Finding, &alert)
    }

    fn follow_triage(&mut self, store: &mut Store, counts: &mut Counts) -> Result<()> {
        let mut changes = Vec::new();
        for change in filing::take_changes(store, counts)? {
            changes.extend(store.finding(&change.finding)?.map(|stored| (stored, change.triage)));
        }
        for (StoredFinding { finding, backfill, .. }, triage) in &changes {
            match store.wait(&finding.id)? {
                None if !backfill => self.post(store, Per::Finding, &news(finding.clone(), triage))?,
                Some(Wait::Suppressed) if has_run_out(triage) => store.set_wait(&finding.id, None)?,
                Some(Wait::Suppressed) if triage.status == Status::Open => {
                    self.ready.push(finding.id.clone())
                }
                _ => {}
            }
        }
        changes.retain(|(_, triage)| !has_run_out(triage));
        // One decision may reach a whole incident, whose gravest finding then speaks for the rest.
        changes.sort_by_key(|(stored, _)| Reverse(stored.finding.counts_as()));
        let distinct =
            changes.iter().unique_by(|(it, triage)| (it.finding.incident, triage.status == Status::Open));
        for (StoredFinding { finding, .. }, triage) in distinct {
            let mut pages = Pages::of(store, finding)?;
            let revised = match triage.status {
                Status::Open => pages.reopen(store, finding.counts_as())?,
                _ => pages.resolve(store)?,
            };
            for page in revised {
                let Some(paged) = as_paged(store, &page)? else { continue };
                let document = pages.document(store, &paged)?;
                self.post(store, Per::Incident, &Alert { document, ..news(paged, triage) })?;
                if !page.resolved {
                    self.count(counts, page);
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, counts: &mut Counts, page: Page) {
        counts.add(metrics::ALERTS.series(&[&page.rule, &page.class, page.severity.name()]), 1);
        self.pages.push(page);
    }

    /// Queues `alert` for the sinks that hear `per` finding, or incident, and want it.
    fn post(&mut self, store: &mut Store, per: Per, alert: &Alert) -> Result<()> {
        for sink in self.sinks.iter().filter(|sink| sink.per == per && sink.wants(alert)) {
            store.post(&sink.name, alert)?;
            self.queues.entry(sink.name.clone()).or_default().backlog += 1;
            self.has_posted = true;
        }
        Ok(())
    }
}

/// Nobody is woken for old findings because a suppression has run out. The next one pages.
fn has_run_out(triage: &Triage) -> bool {
    *triage == Triage::release(&[], triage.time)
}

fn news(finding: Finding, triage: &Triage) -> Alert {
    Alert { cause: finding.id.clone(), finding, document: None, decision: Some(triage.clone()) }
}

/// The finding of `page` with the incident and severity that it had then, by which a pager knows it.
fn as_paged(store: &Store, page: &Page) -> Result<Option<Finding>> {
    Ok(store.finding(&page.id)?.map(|StoredFinding { mut finding, .. }| {
        finding.opinion.take_if(|opinion| opinion.counts_as != page.severity);
        Finding { incident: page.incident, ..finding }
    }))
}
