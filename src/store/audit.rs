//! Reads every row as what it should be, so that damage is found before it is needed.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::families::{self, Activity};
use super::join::{Held, Offered};
use super::{Alert, Membership, Page, Result, Row, Series, Store, StoredFinding, Table, Wait};
use crate::ledger::Family;

/// What a store or a backup holds.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Census {
    pub rows: u64,
    pub logs: u64,
    pub sessions: u64,
    pub findings: u64,
}

impl Store {
    /// `C` is what a log's checkpoint must decode as.
    pub fn verify<C: DeserializeOwned>(&self) -> Result<Census> {
        let mut census = Census::default();
        for row in self.rows(&[], &[]) {
            census.check::<C>(&row?).map_err(|cause| self.damaged(cause))?;
        }
        Ok(census)
    }
}

impl Census {
    pub(super) fn check<C: DeserializeOwned>(
        &mut self,
        (key, value): &Row,
    ) -> std::result::Result<(), String> {
        let is = |table: Table| key.first() == Some(&(table as u8));
        self.rows += 1;
        self.logs += u64::from(is(Table::Log));
        self.sessions += u64::from(is(Table::Membership));
        self.findings += u64::from(is(Table::Finding));
        let readers: [(Table, Reader); 12] = [
            (Table::Activity, reads::<Activity>),
            (Table::Counter, reads::<(Series, u64)>),
            (Table::Export, reads::<Offered>),
            (Table::Finding, reads::<StoredFinding>),
            (Table::HashKey, reads::<[u8; 16]>),
            (Table::Import, reads::<Held>),
            (Table::LedgerRecord, |record| families::apply(&mut Family::default(), record)),
            (Table::Log, reads::<C>),
            (Table::Membership, reads::<Membership>),
            (Table::Outbox, reads::<Alert>),
            (Table::Page, reads::<Page>),
            (Table::Wait, reads::<Wait>),
        ];
        let read = readers
            .iter()
            .find(|(table, _)| is(*table))
            .map_or(reads::<IgnoredAny> as Reader, |(_, read)| *read);
        read(value).map_err(|error| format!("the row {} cannot be read: {error}", hex::encode(key)))
    }
}

type Reader = fn(&[u8]) -> std::result::Result<(), rmp_serde::decode::Error>;

fn reads<T: DeserializeOwned>(value: &[u8]) -> std::result::Result<(), rmp_serde::decode::Error> {
    rmp_serde::from_slice::<T>(value).map(drop)
}
