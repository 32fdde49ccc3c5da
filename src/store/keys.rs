//! How rows are named. sled's batches are atomic within one tree only, so there is one tree, and
//! the first byte of a key says which [`Table`] it is in.

use std::collections::BTreeMap;

/// A key and its value.
pub(super) type Row = (Vec<u8>, Vec<u8>);

/// Values by key. `None` is the absence of a row.
pub type Changes = BTreeMap<Vec<u8>, Option<Vec<u8>>>;

/// The first byte of a key. Numbers in keys are big-endian, so that they sort.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Table {
    Activity = b'a',
    Counter = b'c',
    Export = b'e',
    Finding = b'f',
    /// From a held import's finding id to its join key.
    HeldImport = b'h',
    Import = b'i',
    HashKey = b'k',
    Log = b'l',
    Membership = b'm',
    Head = b'n',
    Outbox = b'o',
    Page = b'p',
    /// The quote and the finding of a counted step.
    Proof = b'q',
    LedgerRecord = b'r',
    Count = b't',
    Wait = b'u',
    Inquiry = b'v',
    WatchedRoot = b'w',
    /// The records of ledgers that could not be read.
    SetAside = b'x',
    RetainedAt = b'y',
    CompactedSize = b'z',
    // Each of these is divided further, by its own module or by [`ReviewRow`].
    #[cfg(feature = "fleet")]
    Fleet = b'F',
    Gate = b'G',
    Incident = b'I',
    Otlp = b'O',
    Review = b'R',
}

/// The second byte of review's keys.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum ReviewRow {
    /// From a session to its sub-agents.
    Child = b'c',
    /// From a session to the ids of its findings.
    Found = b'f',
    /// A finding's place on a shelf of the index.
    Shelved = b'i',
    /// How much of the journal has been applied.
    Journal = b'j',
    Tally = b'k',
    /// From a log's path to its sessions.
    Log = b'l',
    History = b'n',
    Session = b's',
    /// A change of status that the sinks have yet to hear of.
    Change = b't',
    Suppression = b'u',
    IndexVersion = b'v',
}

impl Table {
    pub fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        let mut key = vec![self as u8];
        parts.iter().for_each(|part| key.extend_from_slice(part));
        key
    }
}

impl ReviewRow {
    pub fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        Table::Review.key(&[&[self as u8], &parts.concat()])
    }
}

/// A name of any length as a part of a key: short, and never the prefix of another.
pub(super) fn digest(name: &[u8]) -> [u8; 16] {
    xxhash_rust::xxh3::xxh3_128(name).to_be_bytes()
}
