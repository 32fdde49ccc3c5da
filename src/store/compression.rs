//! Compresses the records of ledgers.
//!
//! They repeat paths and quotes, and sled writes a value again whenever its page changes. Most are
//! too short to repeat the names of their fields, so those come from a dictionary.

use std::cell::RefCell;
use std::io::{self, Read};
use std::sync::LazyLock;

use rmpv::Value;
use zstd::bulk::Compressor;

/// The fields of version 1. Later ones are not added: records are read with the dictionary that wrote them.
pub(super) static LEDGER_1: LazyLock<Value> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("ledger-1.yaml")).expect("the embedded names load"));

static DICTIONARY: LazyLock<Vec<u8>> = LazyLock::new(|| rmp_serde::to_vec(&*LEDGER_1).expect("names encode"));

pub(super) fn compress(record: &[u8]) -> io::Result<Vec<u8>> {
    thread_local!(static COMPRESSOR: RefCell<io::Result<Compressor<'static>>> = RefCell::new(Compressor::with_dictionary(1, &DICTIONARY)));
    COMPRESSOR.with_borrow_mut(|it| it.as_mut().map_err(|error| error.kind())?.compress(record))
}

pub(super) fn decompress(record: &[u8]) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    zstd::Decoder::with_dictionary(record, &DICTIONARY)?.read_to_end(&mut bytes).map(|_| bytes)
}

#[test]
fn the_dictionary_never_changes() {
    assert_eq!(xxhash_rust::xxh3::xxh3_64(&DICTIONARY), 13_202_037_108_987_216_165);
}
