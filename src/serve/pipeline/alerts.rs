//! Decides which findings become alerts, and which alerts page.
//!
//! A finding is an alert unless it is backfill, is muted or cleared, or its call was stopped. An alert
//! pages unless one of the same cause just has. All of it is part of the commit that holds the finding.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use tokio::sync::watch;

use super::metrics;
use crate::engine::{Finding, Outcome};
use crate::metrics::{Counts, Metrics};
use crate::rules::Role;
use crate::serve::sinks::{self, Attempt, Queue, Sink};
use crate::stable::{optional, quoted};
use crate::store::{Alert, Page, Store, StoredFinding, Wait};

type Result<T> = std::result::Result<T, crate::store::Error>;

/// How long a finding on a pending call waits to hear that the call was refused.
pub const PATIENCE: Duration = Duration::from_secs(5);

/// How long a cause stays quiet after it has paged.
pub const QUIET: SignedDuration = SignedDuration::from_hours(1);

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
            Ok((sink.name.clone(), Queue { backlog: store.outbox_length(&sink.name)?, error: None }))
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
        for (sink, queue) in &self.queues {
            metrics.set(&sinks::BACKLOG, &[sink], queue.backlog as f64);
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
        let Attempt { sink, delivered, error, rejected } = attempt;
        let count = delivered.len() as u64;
        delivered.into_iter().for_each(|letter| store.remove_queued(letter));
        rejected.map_or(Ok(()), |letter| store.send_to_back(&sink, &letter))?;
        counts.add(sinks::DELIVERED.series(&[&sink]), count);
        counts.add(sinks::FAILURES.series(&[&sink]), error.is_some().into());
        let Some(queue) = self.queues.get_mut(&sink) else { return Ok(()) };
        match &error {
            same if *same == queue.error => {}
            Some(error) => tracing::warn!(sink, ?error, "cannot deliver alerts; they wait in the outbox"),
            None => tracing::info!(sink, "delivering alerts again"),
        }
        *queue = Queue { backlog: queue.backlog.saturating_sub(count), error };
        Ok(())
    }

    /// Takes note of a new finding.
    pub(super) fn consider(&mut self, store: &mut Store, stored: &StoredFinding) -> Result<()> {
        if stored.backfill || stored.muted {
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

    /// Stages the alerts of the findings whose call has an outcome, or has been waited for long enough.
    pub(super) fn decide(&mut self, store: &mut Store, counts: &mut Counts, now: Instant) -> Result<()> {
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
            let finding =
                store.finding(&id)?.filter(|it| !it.muted && !it.finding.is_cleared()).map(|it| it.finding);
            let is_stopped = finding
                .as_ref()
                .is_some_and(|it| matches!(it.outcome, Some(Outcome::Held | Outcome::Refused)));
            store.set_wait(&id, is_stopped.then_some(Wait::Stopped))?;
            due.extend(finding.filter(|_| !is_stopped));
        }
        // Of the findings of one cause, the gravest is the one to page.
        due.sort_by_key(|finding| Reverse(finding.counts_as()));
        due.into_iter().try_for_each(|finding| self.raise(store, counts, finding))
    }

    fn raise(&mut self, store: &mut Store, counts: &mut Counts, finding: Finding) -> Result<()> {
        let alert = Alert { cause: self.page_once(store, counts, &finding)?, finding };
        let is_repeat = alert.cause != alert.finding.id;
        let Self { sinks, queues, has_posted, .. } = self;
        for sink in sinks.iter().filter(|sink| alert.finding.counts_as() >= sink.min_severity) {
            if let Some(queue) = queues.get_mut(&sink.name).filter(|_| !(is_repeat && sink.target.pages())) {
                store.post(&sink.name, &alert)?;
                (queue.backlog, *has_posted) = (queue.backlog + 1, true);
            }
        }
        Ok(())
    }

    /// Pages for `finding` unless one as grave has for the same cause. Returns the id of the one that did.
    fn page_once(&mut self, store: &mut Store, counts: &mut Counts, finding: &Finding) -> Result<String> {
        let (causes, time) = (causes(finding), Timestamp::now());
        for cause in &causes {
            let covers = |page: &Page| page.severity >= finding.counts_as() && time < page.time + QUIET;
            if let Some(page) = store.page(cause)?.filter(covers) {
                return Ok(page.id);
            }
        }
        let (id, rule, class) = (finding.id.clone(), finding.rule.clone(), finding.class.clone());
        let page = Page { id, rule, class, severity: finding.counts_as(), time };
        causes.iter().try_for_each(|cause| store.put_page(cause, &page))?;
        counts.add(metrics::ALERTS.series(&[&page.rule, &page.class, page.severity.name()]), 1);
        self.pages.push(page);
        Ok(finding.id.clone())
    }
}

/// Findings of a session share a cause if they are on one call, or else are one mistake made again.
fn causes(finding: &Finding) -> Vec<String> {
    let Finding { session, rule, target, requirement, .. } = finding;
    let (session, maybe) = (quoted(session), |text: &Option<String>| optional(text.as_deref().map(quoted)));
    let call = finding.call.map(|call| format!("{session} call {call}"));
    let mistake = match finding.witness.iter().find(|step| step.role == Role::Planted) {
        Some(plant) => format!("{session} plant {} {}", quoted(&plant.path), plant.step),
        None => format!("{session} rule {rule} {} {}", maybe(target), maybe(requirement)),
    };
    call.into_iter().chain([mistake]).collect()
}
