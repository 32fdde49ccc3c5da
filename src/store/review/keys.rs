//! The keys of review's rows.

use crate::store::keys::Table;

/// The second byte of review's keys.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Part {
    /// From a session to its sub-agents.
    Child = b'c',
    /// From a session to the ids of its findings.
    Found = b'f',
    /// How much of the journal has been applied.
    Journal = b'j',
    /// From a log's path to its sessions.
    Log = b'l',
    History = b'n',
    Session = b's',
    Suppression = b'u',
}

impl Part {
    pub fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        Table::Review.key(&[&[self as u8], &parts.concat()])
    }
}
