//! The fixtures of releases leave nothing out. `tests/service/released` makes them, and uses them.

use std::collections::BTreeSet;
use std::fs;

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};

use super::fields::{fields, unpack};
use super::*;
use crate::formats::Format;
use crate::ingest::tail::Checkpoint;
use crate::ledger::{Ledger, Tracked};
use crate::store::backup::Backup;
use crate::store::compression::decompress;
#[cfg(feature = "fleet")]
use crate::store::writer::Store;

/// The tables and fields that ledgers no longer have, as the test below names them. Listing one says
/// that what old ledgers hold in it is dropped on purpose. Its name must never be used again there.
const RETIRED: &[&str] = &[
    ".calls.open.put.led_by",
    ".directives.all.put.has_destination",
    ".directives.all.put.is_hint",
    ".directives.all.put.orders",
    ".directives.all.put.topic",
    ".directives.count",
    ".directives.index.put.first.horizon",
    ".directives.index.put.first.weight",
    ".directives.index.put.heaviest.horizon",
    ".directives.index.put.heaviest.weight",
    ".directives.index.put.latest.horizon",
    ".directives.index.put.latest.weight",
    ".directives.index.put.previous.horizon",
    ".directives.index.put.previous.weight",
];

fn released_rows() -> Vec<Row> {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/service/fixtures")).unwrap();
    let rows = |release: std::io::Result<fs::DirEntry>| {
        let mut backup = Backup::open(&release.unwrap().path().join("backup.zip")).unwrap();
        backup.rows().unwrap().map(Result::unwrap).collect_vec()
    };
    releases.flat_map(rows).collect()
}

fn released(table: Table) -> impl Iterator<Item = Vec<u8>> {
    released_rows().into_iter().filter(move |(key, _)| key[0] == table as u8).map(|(_, value)| value)
}

fn check(key: &[u8], value: Value) -> Result<(), String> {
    Audit::default().check::<Checkpoint>(&(key.to_vec(), rmp_serde::to_vec_named(&value).unwrap()))
}

#[test]
fn a_released_row_of_every_kind_is_read_with_all_its_fields() {
    let rows = released_rows();
    rows.iter().for_each(|row| Audit::default().check::<Checkpoint>(row).unwrap());
    let held: BTreeSet<_> = rows.iter().map(|(key, _)| kind::<Checkpoint>(key).unwrap().1).collect();
    let lacking = kinds::<Checkpoint>().iter().map(|(_, name, _)| *name).filter(|name| !held.contains(name));
    // Only damage sets aside, and a change of status lasts until the next commit. Only a fleet writes the
    // others, and that needs a NATS server.
    assert_eq!(
        lacking.collect_vec(),
        [
            "a record that was set aside",
            "a stream's cursor",
            "a host",
            "a shipped log",
            "a trail",
            "a change of status"
        ]
    );
}

#[test]
fn released_checkpoints_hold_a_reader_of_every_format() {
    let readers = released(Table::Log).map(|value| from_slice::<Resumed>(&value).unwrap().reader);
    let held = readers.filter_map(|reader| from_slice::<Reader>(&reader).ok()?.format()).collect_vec();
    let lacking = Format::value_variants().iter().filter(|format| !held.contains(format)).collect_vec();
    assert!(lacking.is_empty(), "{lacking:?}");
}

/// A ledger's fields are stored by name, so renaming one would drop what it holds.
#[test]
fn released_ledgers_are_read_with_all_their_fields() {
    let (mut stored, mut read) = (BTreeSet::new(), BTreeSet::new());
    for record in released(Table::LedgerRecord) {
        for (_, ledger) in unpack(&decompress(&record).unwrap()).as_map().unwrap() {
            let bytes = rmp_serde::to_vec(ledger).unwrap();
            let changes: <Ledger as Tracked>::Changes = from_slice(&bytes).unwrap();
            stored.extend(fields(ledger, ""));
            read.extend(fields(&unpack(&rmp_serde::to_vec_named(&changes).unwrap()), ""));
        }
    }
    let lost = stored.difference(&read).filter(|field| !RETIRED.iter().any(|it| field.starts_with(it)));
    assert_eq!(lost.collect_vec(), [""; 0], "keep the name with `#[serde(rename)]`, or list it as retired");
    let tables = stored.iter().map(|field| field.split('.').take(3).join(".")).unique().collect_vec();
    assert!(tables.len() >= 79, "the fixtures have rows in that many tables, not only in {tables:?}");
}

#[cfg(feature = "fleet")]
#[test]
fn a_released_trail_still_knows_its_records() {
    use crate::store::fleet::{Mark, Novelty};

    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    // The host `a`, its log 7, and the first stretch.
    let key = "4674 a96faf705af16834e6c632b61e964e1f 0000000000000007 0000000000000000".replace(' ', "");
    let value = b"\x83\xa5links\x91\x05\xaais_partial\xc2\xa7touched\xb42026-03-01T00:00:00Z";
    let row = (hex::decode(key).unwrap(), value.to_vec());
    Audit::default().check::<Checkpoint>(&row).unwrap();
    store.stage_changes([(row.0, Some(row.1))]);
    let marks = [0, 1].map(|index| Mark { log: 7, index, link: 5 });
    assert_eq!(store.extend_trail("a", marks.into_iter()).unwrap(), [Novelty::Repeat, Novelty::Next]);
}

#[cfg(feature = "fleet")]
#[test]
fn a_released_host_is_still_known() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    let value = b"\x82\xa5first\xb42026-03-01T00:00:00Z\xa6latest\xb42026-03-02T00:00:00Z";
    let row = (hex::decode("4668a96faf705af16834e6c632b61e964e1f").unwrap(), value.to_vec());
    Audit::default().check::<Checkpoint>(&row).unwrap();
    store.stage_changes([(row.0, Some(row.1))]);
    assert_eq!(store.meet_host("a", jiff::Timestamp::MAX).unwrap().to_string(), "2026-03-01T00:00:00Z");
}

#[test]
fn a_row_that_is_not_what_its_key_says_is_refused() {
    for (key, _) in released_rows().iter().unique_by(|(key, _)| kind::<Checkpoint>(key).unwrap().1) {
        assert!(check(key, json!(true)).unwrap_err().contains("cannot be read"), "{key:?}");
    }
    assert!(check(b"Rz", json!(1)).unwrap_err().contains("of no kind"));
}
