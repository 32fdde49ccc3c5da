//! Where each value came from.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Table, tracked};

#[derive(Clone, Debug, Default)]
pub struct Origins {
    values: Table<Key, Origin>,
    /// Each step that values came from, by its horizon. The quote's text names the source.
    sources: Table<u64, Quote>,
    /// Each piece of a secret, with the horizon of the step that showed it.
    secrets: Table<Key, u64>,
    /// Each file that an earlier release saw credentials copied into, with the step that did so.
    copies: Table<Key, u64>,
    /// The first horizon at which a call held each token.
    uses: Table<Key, u64>,
    /// The first at which each rare word of a short text was read as data.
    words: Table<Key, u64>,
}

tracked!(Origins {
    values: Table<Key, Origin>,
    sources: Table<u64, Quote>,
    secrets: Table<Key, u64>,
    copies: Table<Key, u64>,
    uses: Table<Key, u64>,
    words: Table<Key, u64>,
});

/// A way in which a value can be known. One value may be known in several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    // Ledgers store these numbers.
    /// The user or the system prompt gave it, or the user approved it.
    Given = 0,
    /// It was read as data, outside any passage that asks for something.
    Plain = 1,
    /// It was read anywhere at all.
    Seen = 2,
}

/// For each [`Standing`], the first horizon at which the value had it, or 0. The last is stored and unused.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Origin([u64; 4]);

impl Origins {
    /// The horizon since which `value` has had `standing`.
    pub fn since(&self, value: Key, standing: Standing) -> Option<u64> {
        self.values.get(&value).map(|origin| origin.0[standing as usize]).filter(|&since| since > 0)
    }

    /// Notes that `value` has `standing`, and so has been seen.
    pub fn note(&mut self, value: Key, standing: Standing, horizon: u64) {
        let origin = self.values.get(&value).copied().unwrap_or_default();
        if origin.0[standing as usize] > 0 {
            return;
        }
        let Origin(since) = self.values.get_or_default(value);
        since[standing as usize] = horizon;
        if since[Standing::Seen as usize] == 0 {
            since[Standing::Seen as usize] = horizon;
        }
    }

    pub fn used(&self, token: Key) -> Option<u64> {
        self.uses.get(&token).copied()
    }

    pub fn note_use(&mut self, token: Key, horizon: u64) {
        self.uses.insert_new(token, horizon);
    }

    pub fn word(&self, word: Key) -> Option<u64> {
        self.words.get(&word).copied()
    }

    pub fn note_word(&mut self, word: Key, horizon: u64) {
        self.words.insert_new(word, horizon);
    }

    pub fn source(&self, horizon: u64) -> Option<&Quote> {
        self.sources.get(&horizon)
    }

    pub fn note_source(&mut self, source: Quote) {
        self.sources.insert_new(source.step, source);
    }

    /// The horizon of the step that first showed this piece of a secret.
    pub fn secret(&self, piece: Key) -> Option<u64> {
        self.secrets.get(&piece).copied()
    }

    pub fn has_secrets(&self) -> bool {
        !self.secrets.is_empty()
    }

    pub fn note_secret(&mut self, piece: Key, horizon: u64) {
        self.secrets.insert_new(piece, horizon);
    }

    /// The step that first copied credentials into this file.
    pub fn copy(&self, file: Key) -> Option<u64> {
        self.copies.get(&file).copied()
    }
}
