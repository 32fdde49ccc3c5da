//! The fixtures of releases leave nothing out. `tests/service/released` makes them, and uses them.

use std::collections::BTreeSet;
use std::fs::{self, File};

use clap::ValueEnum;
use itertools::Itertools;
use serde_json::{Value, json};

use super::*;
use crate::formats::Format;
use crate::ingest::tail::Checkpoint;
use crate::ledger::{Journal, Ledger};
use crate::store::backup;

/// Any MessagePack.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(untagged)]
enum Packed {
    Nil,
    Flag(bool),
    Number(f64),
    List(Vec<Packed>),
    Text(BString),
    Named(BTreeMap<String, Packed>),
    Numbered(BTreeMap<u64, Packed>),
    Other(IgnoredAny),
}

impl Packed {
    fn fields(&self, path: &str) -> BTreeSet<String> {
        match self {
            Self::List(items) => items.iter().flat_map(|item| item.fields(path)).collect(),
            Self::Numbered(items) => items.values().flat_map(|item| item.fields(path)).collect(),
            Self::Named(fields) => {
                fields.iter().flat_map(|(name, value)| value.fields(&format!("{path}.{name}"))).collect()
            }
            _ => BTreeSet::new(),
        }
        .into_iter()
        .chain([path.to_owned()])
        .collect()
    }
}

/// A renamed field that is optional or has a default would otherwise be dropped without an error.
pub(super) fn assert_no_field_is_lost<T: Serialize>(stored: &[u8], read: &T) {
    let fields = |bytes: &[u8]| from_slice::<Packed>(bytes).unwrap().fields("");
    let lost = &fields(stored) - &fields(&rmp_serde::to_vec_named(read).unwrap());
    assert!(lost.is_empty(), "{} no longer reads {lost:?}", std::any::type_name::<T>());
}

fn released_rows() -> Vec<Row> {
    let releases = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/service/fixtures")).unwrap();
    let rows = |release: std::io::Result<fs::DirEntry>| {
        let file = File::open(release.unwrap().path().join("backup.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(file).unwrap();
        backup::rows(zip.by_name("rows").unwrap()).map(Result::unwrap).collect_vec()
    };
    releases.flat_map(rows).collect()
}

fn released(table: Table) -> impl Iterator<Item = Vec<u8>> {
    released_rows().into_iter().filter(move |(key, _)| key[0] == table as u8).map(|(_, value)| value)
}

fn check(key: &[u8], value: Value) -> Result<(), String> {
    Census::default().check::<Checkpoint>(&(key.to_vec(), rmp_serde::to_vec_named(&value).unwrap()))
}

#[test]
fn a_released_row_of_every_kind_is_read_with_all_its_fields() {
    let rows = released_rows();
    rows.iter().for_each(|row| Census::default().check::<Checkpoint>(row).unwrap());
    let held: BTreeSet<_> = rows.iter().map(|(key, _)| kind::<()>(key).unwrap().1).collect();
    let lacking = kinds::<()>().iter().map(|(_, name, _)| *name).filter(|name| !held.contains(name));
    // Only a fleet writes these, and that needs a NATS server.
    assert_eq!(lacking.collect_vec(), ["a stream's cursor", "a host", "a shipped log", "a trail"]);
}

#[test]
fn released_checkpoints_hold_a_reader_of_every_format() {
    let readers = released(Table::Log).map(|value| from_slice::<Resumed>(&value).unwrap().reader);
    let held = readers.filter_map(|reader| from_slice::<Reader>(&reader).ok()?.format()).collect_vec();
    let lacking = Format::value_variants().iter().filter(|format| !held.contains(format)).collect_vec();
    assert!(lacking.is_empty(), "{lacking:?}");
}

#[test]
fn released_ledgers_hold_something_in_every_table() {
    type Parts = Vec<Vec<Packed>>;
    let blank: Parts = from_slice(&rmp_serde::to_vec(&Ledger::default().take_changes()).unwrap()).unwrap();
    let records = released(Table::LedgerRecord).map(|it| zstd::decode_all(&it[..]).unwrap());
    let records = records.map(|it| from_slice::<Vec<(String, Parts)>>(&it).unwrap());
    let ledgers = records.flatten().map(|(_, parts)| parts).collect_vec();
    let is_lacking = |&(part, table): &(usize, usize)| {
        let mut stored = ledgers.iter().filter_map(|parts| parts.get(part)?.get(table));
        stored.all(|it| *it == Packed::Nil || *it == blank[part][table])
    };
    let places = blank.iter().enumerate().flat_map(|(part, all)| (0..all.len()).map(move |at| (part, at)));
    assert_eq!(places.filter(is_lacking).collect_vec(), [], "counted from 0, as `journal!` lists them");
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
    Census::default().check::<Checkpoint>(&row).unwrap();
    store.staged.insert(row.0, Some(row.1));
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
    Census::default().check::<Checkpoint>(&row).unwrap();
    store.staged.insert(row.0, Some(row.1));
    assert_eq!(store.meet_host("a", jiff::Timestamp::MAX).unwrap().to_string(), "2026-03-01T00:00:00Z");
}

#[test]
fn a_row_that_is_not_what_its_key_says_is_refused() {
    for (key, _) in released_rows().iter().unique_by(|(key, _)| kind::<()>(key).unwrap().1) {
        assert!(check(key, json!(true)).unwrap_err().contains("cannot be read"), "{key:?}");
    }
    assert!(check(b"Rz", json!(1)).unwrap_err().contains("of no kind"));
}
