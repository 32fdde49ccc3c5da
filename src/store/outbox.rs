//! From a finding to its delivery: those not yet decided on, what has paged, and each
//! sink's queue.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::review::Triage;
use super::writer::Store;
use crate::engine::{Cause, Finding};
use crate::rules::Severity;

/// A finding that someone should hear of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    #[serde(flatten)]
    pub finding: Finding,
    /// The id of the finding that paged for this one's incident: its own, unless it is a repeat.
    pub cause: String,
    /// Where its incident came in, if that was a plant.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub document: Option<String>,
    /// The triage that this is news of. Without one, the finding is the news.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decision: Option<Triage>,
}

/// An alert in one sink's queue.
#[derive(Debug)]
pub struct QueuedAlert {
    pub alert: Alert,
    key: Vec<u8>,
}

/// Why a finding has not become an alert.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wait {
    /// Its call may be about to be refused.
    ForResult,
    /// Its call was held or refused. If it runs after all, that is an alert.
    Stopped,
    /// If someone lifts its suppression, that is an alert.
    Suppressed,
}

/// The finding that paged for an incident.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    pub id: String,
    pub rule: String,
    pub class: String,
    pub severity: Severity,
    pub time: Timestamp,
    /// The id that the incident had then. The first release had none.
    #[serde(default)]
    pub incident: Option<Cause>,
    #[serde(default)]
    pub service: Option<Arc<str>>,
    /// When it last stood for another finding.
    #[serde(default)]
    pub repeated: Option<Timestamp>,
    #[serde(default)]
    pub resolved: bool,
    /// Its call had failed.
    #[serde(default)]
    pub has_failed: bool,
}

impl Page {
    pub fn new(finding: &Finding) -> Self {
        Self {
            id: finding.id.clone(),
            rule: finding.rule.clone(),
            class: finding.class.clone(),
            severity: finding.counts_as(),
            time: Timestamp::now(),
            incident: finding.incident,
            service: finding.labels.service.clone(),
            repeated: None,
            resolved: false,
            has_failed: finding.has_failed(),
        }
    }

    /// A finding pages twice if an opinion makes it graver.
    fn key(&self) -> Vec<u8> {
        let incident = self.incident.map(Cause::bytes).unwrap_or_default();
        Table::Page.key(&[&incident, self.id.as_bytes(), self.severity.name().as_bytes()])
    }
}

impl QueuedAlert {
    /// Its place in the queue, to go on from.
    pub fn place(&self) -> Vec<u8> {
        self.key.clone()
    }
}

impl Reader {
    pub fn wait(&self, id: &str) -> Result<Option<Wait>> {
        self.get(&wait_key(id))
    }

    /// The ids of the findings that wait for a result.
    pub fn waiting_for_results(&self) -> Result<Vec<String>> {
        let (prefix, mut ids) = (Table::Wait.key(&[]), Vec::new());
        for row in self.rows(&prefix) {
            let (key, value) = row?;
            if self.decode::<Wait>(&value)? == Wait::ForResult {
                ids.push(String::from_utf8_lossy(&key[prefix.len()..]).into_owned());
            }
        }
        Ok(ids)
    }

    /// The pages that were sent while an incident had this id.
    pub fn pages_of(&self, incident: Cause) -> Result<Vec<Page>> {
        self.values(&Table::Page.key(&[&incident.bytes()])).collect()
    }

    pub fn pages(&self) -> Result<Vec<Page>> {
        self.values(&Table::Page.key(&[])).collect()
    }

    /// Up to `limit` alerts of a sink's queue, from the first whose place is above `after`.
    pub fn outbox(&self, sink: &str, after: &[u8], limit: usize) -> Result<Vec<QueuedAlert>> {
        let queued = |(key, value): (_, Vec<u8>)| Ok(QueuedAlert { alert: self.decode(&value)?, key });
        let (prefix, next) = (outbox_prefix(sink), [after, b"\0"].concat());
        self.rows_from(&prefix, &next.max(prefix.clone())).take(limit).map(|row| queued(row?)).collect()
    }

    pub fn outbox_length(&self, sink: &str) -> Result<u64> {
        self.rows(&outbox_prefix(sink)).map(|row| row.map(|_| 1)).sum()
    }
}

impl Store {
    pub fn set_wait(&mut self, id: &str, wait: Option<Wait>) -> Result<()> {
        let Some(wait) = wait else {
            self.remove(wait_key(id));
            return Ok(());
        };
        self.put(wait_key(id), &wait)
    }

    pub fn put_page(&mut self, page: &Page) -> Result<()> {
        self.put(page.key(), page)
    }

    /// Forgets the old pages that no triage can bring back.
    pub fn forget_pages(&mut self, before: Timestamp) -> Result<()> {
        let committed = self.reader();
        let is_gone =
            |page: &Page| page.incident.is_none() || matches!(committed.finding(&page.id), Ok(None));
        self.remove_where(&Table::Page.key(&[]), |_, page: &Page| page.time < before && is_gone(page))
            .map(drop)
    }

    /// Puts `alert` at the end of a sink's queue.
    pub fn post(&mut self, sink: &str, alert: &Alert) -> Result<()> {
        let now = Timestamp::now().as_microsecond().to_be_bytes();
        self.put([&outbox_prefix(sink), &now[..], alert.finding.id.as_bytes()].concat(), alert)
    }

    pub fn remove_queued(&mut self, queued: QueuedAlert) {
        self.remove(queued.key);
    }

    /// Drops the old alerts of sinks other than `sinks`, and returns how many there were.
    pub fn evict_undeliverable(&mut self, sinks: &[&str], before: Timestamp) -> Result<usize> {
        let live: Vec<_> = sinks.iter().map(|sink| outbox_prefix(sink)).collect();
        let (start, before) = (outbox_prefix("").len(), before.as_microsecond().max(0).to_be_bytes());
        let is_dead = |key: &[u8], _: &Alert| {
            key.get(start..).is_some_and(|time| time < &before[..])
                && !live.iter().any(|it| key.starts_with(it))
        };
        self.remove_where(&Table::Outbox.key(&[]), is_dead).map(|dropped| dropped.len())
    }
}

fn wait_key(id: &str) -> Vec<u8> {
    Table::Wait.key(&[id.as_bytes()])
}

fn outbox_prefix(sink: &str) -> Vec<u8> {
    Table::Outbox.key(&[&digest(sink.as_bytes())])
}
