//! The secrets that a session has met, so that they are hidden wherever they turn up.

use std::ops::Range;

use super::keys::{Key, Keys};
use super::table::{Table, tracked};
use crate::analysis::secrets::pieces;

#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The step that first showed each piece.
    pieces: Table<Key, u64>,
    /// By a short hash of their first bytes, a bit for each length of the pieces that start so. It spares
    /// a text a keyed hash at every byte.
    lengths: Table<u16, u32>,
}

tracked!(Secrets { pieces: Table<Key, u64>, lengths: Table<u16, u32> });

impl Secrets {
    pub fn note(&mut self, secret: &str, keys: Keys, step: u64) {
        for piece in pieces::of(secret) {
            if self.pieces.insert_new(keys.of(&piece), step) {
                *self.lengths.get_or_default(opening(piece.as_bytes())) |= 1 << piece.len();
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// Where `folded` has pieces that were known by `horizon`.
    pub(super) fn find(&self, folded: &str, keys: Keys, horizon: u64) -> impl Iterator<Item = Range<usize>> {
        let openings = folded.as_bytes().windows(*pieces::LENGTHS.start()).map(opening).enumerate();
        openings.filter_map(move |(start, opening)| {
            let lengths = self.lengths.get(&opening)?;
            let is_known = |at: &Range<usize>| {
                let since = folded.get(at.clone()).and_then(|piece| self.pieces.get(&keys.of(piece)));
                since.is_some_and(|&since| since <= horizon)
            };
            pieces::LENGTHS
                .filter(|length| lengths >> length & 1 == 1)
                .map(|length| start..start + length)
                .rfind(is_known)
        })
    }
}

/// Ledgers store it, so it never changes.
fn opening(piece: &[u8]) -> u16 {
    let first =
        piece.iter().take(*pieces::LENGTHS.start()).fold(0, |first, &byte| first << 8 | u64::from(byte));
    (first.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
}
