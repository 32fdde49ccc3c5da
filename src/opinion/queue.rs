//! The daemon's findings that are yet to be asked about.
//!
//! A question is marked as sent in a commit before it leaves. So none is asked twice, and one that
//! a crash cut short leaves the engine's verdict.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;

use super::failure::Failure;
use super::metrics::{BACKLOG, FAILURES};
use super::settings::Settings;
use crate::engine::{Dossier, Finding};
use crate::metrics::{Counts, Metrics};
use crate::rules::Severity;
use crate::store::{Error, Inquiry, Store, StoredFinding};

pub struct Queue {
    settings: Option<Settings>,
    waiting: BTreeSet<Place>,
    /// The reason of the failure that was logged last.
    complaint: Option<&'static str>,
    /// Whether anything waited at the last commit.
    pub has_any: watch::Sender<bool>,
}

/// What can still page goes first, and of that the gravest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    backfill: bool,
    severity: Reverse<Severity>,
    stored_at: Timestamp,
    id: String,
}

impl Queue {
    /// Takes up what an earlier run left. Without `settings`, that is dropped.
    pub fn open(store: &mut Store, counts: &mut Counts, settings: Option<Settings>) -> Result<Self, Error> {
        let has_any = watch::Sender::new(false);
        let mut queue = Self { settings, waiting: BTreeSet::new(), complaint: None, has_any };
        for (id, inquiry) in store.inquiries()? {
            match store.finding(&id)?.filter(|stored| queue.wants(stored)) {
                Some(_) if inquiry.is_sent => queue.fail(store, counts, &id, &Failure::Interrupted),
                Some(stored) => _ = queue.waiting.insert(Place::of(&stored)),
                None => store.remove_inquiry(&id),
            }
        }
        Ok(queue)
    }

    /// The ids of the findings that wait, and may yet page.
    pub fn pressing(&self) -> impl Iterator<Item = &str> {
        self.waiting.iter().filter(|place| !place.backfill).map(|place| place.id.as_str())
    }

    /// How long an alert waits for its opinion.
    pub fn patience(&self) -> Duration {
        self.settings.as_ref().map_or(Duration::ZERO, |settings| settings.timeout)
    }

    /// Queues a new finding if it is one to ask about, and says whether it did.
    pub fn offer(
        &mut self,
        store: &mut Store,
        stored: &StoredFinding,
        dossier: Dossier,
    ) -> Result<bool, Error> {
        let is_wanted = self.wants(stored);
        if is_wanted {
            store.put_inquiry(&stored.finding.id, &Inquiry { dossier, is_sent: false })?;
            self.waiting.insert(Place::of(stored));
        }
        Ok(is_wanted)
    }

    /// The next finding to ask about. It may be sent once the store has committed.
    pub fn take(&mut self, store: &mut Store) -> Result<Option<(Finding, Dossier)>, Error> {
        while let Some(Place { id, .. }) = self.waiting.pop_first() {
            // The gate may have had the answer meanwhile, or retention the finding.
            if let Some((stored, inquiry)) = store.finding(&id)?.zip(store.inquiry(&id)?) {
                let inquiry = Inquiry { is_sent: true, ..inquiry };
                return store.put_inquiry(&id, &inquiry).map(|()| Some((stored.finding, inquiry.dossier)));
            }
        }
        Ok(None)
    }

    /// Gives up on the finding `id`. A run of failures of one kind is logged once.
    pub fn fail(&mut self, store: &mut Store, counts: &mut Counts, id: &str, failure: &Failure) {
        store.remove_inquiry(id);
        counts.add(FAILURES.series(&[failure.reason()]), 1);
        if self.complaint.replace(failure.reason()) != Some(failure.reason()) {
            tracing::warn!(id, error = ?failure.to_string(), "no second opinion; the engine's verdict stands");
        }
    }

    /// Notes that the finding `id` has its answer.
    pub fn close(&mut self, store: &mut Store, id: &str) {
        store.remove_inquiry(id);
        self.complaint = None;
    }

    /// Makes known what has been committed.
    pub fn publish(&self, metrics: &Metrics) {
        metrics.set(&BACKLOG, &[], self.waiting.len() as f64);
        let has_any = !self.waiting.is_empty();
        self.has_any.send_if_modified(|had_any| std::mem::replace(had_any, has_any) != has_any);
    }

    fn wants(&self, stored: &StoredFinding) -> bool {
        !stored.muted && self.settings.as_ref().is_some_and(|settings| settings.backfill || !stored.backfill)
    }
}

impl Place {
    fn of(StoredFinding { finding, backfill, stored_at, .. }: &StoredFinding) -> Self {
        let (severity, id) = (Reverse(finding.severity), finding.id.clone());
        Self { backfill: *backfill, severity, stored_at: *stored_at, id }
    }
}
