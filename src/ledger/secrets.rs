//! The secrets that a session has met, so that they are hidden wherever they turn up.

use std::borrow::Cow;
use std::ops::Range;

use super::keys::{Key, Keys};
use super::known::Layer;
use super::quote::Quote;
use super::table::{Table, tracked};
use crate::analysis::secrets::{self, pieces};
use crate::trace::Place;

#[derive(Clone, Debug, Default)]
pub struct Secrets {
    /// The step that first showed each piece.
    pieces: Table<Key, u64>,
    /// By a short hash of their first bytes, a bit for each length of the pieces that start so. It spares
    /// a text a keyed hash at every byte.
    lengths: Table<u16, u32>,
}

tracked!(Secrets { pieces: Table<Key, u64>, lengths: Table<u16, u32> });

/// Hides what has the shape or the label of a secret, and what a session or its ancestors know as one.
#[derive(Clone, Copy, Debug)]
pub struct Concealer<'a> {
    pub own: &'a Secrets,
    pub ancestors: &'a [Layer<'a>],
    pub keys: Keys,
}

impl Secrets {
    pub fn note(&mut self, secret: &str, keys: Keys, step: u64) {
        for piece in pieces::of(secret) {
            if self.pieces.insert_new(keys.of(&piece), step) {
                *self.lengths.get_or_default(opening(piece.as_bytes())) |= 1 << piece.len();
            }
        }
    }

    /// Where `folded` has pieces that were known by `horizon`.
    fn find(&self, folded: &str, keys: Keys, horizon: u64) -> impl Iterator<Item = Range<usize>> {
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

impl Concealer<'_> {
    pub fn conceal(self, text: &str) -> Cow<'_, str> {
        secrets::conceal(text, |text| self.find(text))
    }

    pub fn quote(self, place: &Place, step: u64, text: &str) -> Quote {
        Quote::concealed_by(place, step, text, |head| self.conceal(head))
    }

    fn find(self, text: &str) -> Vec<Range<usize>> {
        let inherited = self.ancestors.iter().map(|layer| (&layer.ledger.secrets, layer.horizon));
        let mut found = Vec::new();
        for (secrets, horizon) in
            inherited.chain([(self.own, u64::MAX)]).filter(|(it, _)| !it.pieces.is_empty())
        {
            found.extend(secrets.find(&pieces::fold(text), self.keys, horizon));
        }
        found.sort_by_key(|at| at.start);
        found
    }
}

/// Ledgers store it, so it never changes.
fn opening(piece: &[u8]) -> u16 {
    let first =
        piece.iter().take(*pieces::LENGTHS.start()).fold(0, |first, &byte| first << 8 | u64::from(byte));
    (first.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16
}
