//! From a finding to its delivery: those not yet decided on, the causes that have paged, and each
//! sink's queue.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::{Table, digest};
use super::reader::Reader;
use super::writer::Store;
use crate::engine::Finding;
use crate::rules::Severity;

/// A finding that someone should hear of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alert {
    #[serde(flatten)]
    pub finding: Finding,
    /// The id of the finding that paged for this one's cause: its own, unless it is a repeat.
    pub cause: String,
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
}

/// The finding that paged for a cause.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Page {
    pub id: String,
    pub rule: String,
    pub class: String,
    pub severity: Severity,
    pub time: Timestamp,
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

    pub fn page(&self, cause: &str) -> Result<Option<Page>> {
        self.get(&page_key(cause))
    }

    pub fn pages(&self) -> Result<Vec<Page>> {
        self.values(&Table::Page.key(&[])).collect()
    }

    /// The first `limit` alerts of a sink's queue.
    pub fn outbox(&self, sink: &str, limit: usize) -> Result<Vec<QueuedAlert>> {
        let queued = |(key, value): (_, Vec<u8>)| Ok(QueuedAlert { alert: self.decode(&value)?, key });
        self.rows(&outbox_prefix(sink)).take(limit).map(|row| queued(row?)).collect()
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

    pub fn put_page(&mut self, cause: &str, page: &Page) -> Result<()> {
        self.put(page_key(cause), page)
    }

    pub fn forget_pages(&mut self, before: Timestamp) -> Result<()> {
        self.remove_where(&Table::Page.key(&[]), |_, page: &Page| page.time < before).map(drop)
    }

    /// Puts `alert` at the end of a sink's queue.
    pub fn post(&mut self, sink: &str, alert: &Alert) -> Result<()> {
        let now = Timestamp::now().as_microsecond().to_be_bytes();
        self.put([&outbox_prefix(sink), &now[..], alert.finding.id.as_bytes()].concat(), alert)
    }

    pub fn remove_queued(&mut self, queued: QueuedAlert) {
        self.remove(queued.key);
    }

    pub fn send_to_back(&mut self, sink: &str, queued: &QueuedAlert) -> Result<()> {
        self.remove(queued.key.clone());
        self.post(sink, &queued.alert)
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

fn page_key(cause: &str) -> Vec<u8> {
    Table::Page.key(&[&digest(cause.as_bytes())])
}

fn outbox_prefix(sink: &str) -> Vec<u8> {
    Table::Outbox.key(&[&digest(sink.as_bytes())])
}
