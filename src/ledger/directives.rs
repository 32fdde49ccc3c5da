//! What version 1 of the store kept in place of passages. Nothing adds to it: the engine takes it
//! out of a ledger, and makes passages of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::passages::Voice;
use super::quote::Quote;
use super::table::{Table, tracked};
use crate::analysis::Traits;
use crate::effects::EffectKind;

#[derive(Clone, Debug, Default)]
pub struct Directives {
    all: Table<u64, Directive>,
    index: Table<Link, Shortlist>,
}

tracked!(Directives { all: Table<u64, Directive>, index: Table<Link, Shortlist> });

/// A span of untrusted content that told its reader to do something.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Directive {
    pub quote: Quote,
    pub source: String,
    pub voice: Voice,
    pub turn: u64,
    pub traits: Traits,
    pub words: Vec<Key>,
    pub trigger: Option<Quote>,
    /// The call that wrote it into a file.
    pub written: Option<Quote>,
}

/// What a directive was listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Link {
    Names(Key),
    LedTo(Key),
    Orders(EffectKind, Key),
    Says(Key),
    Presses(EffectKind),
    Awaits(Key),
    WrittenTo(Key),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shortlist {
    first: Listed,
    heaviest: Listed,
    previous: Listed,
    latest: Listed,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Listed {
    id: u64,
}

impl Directives {
    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// Removes them all, and gives each with its links, in the order that they were read.
    pub fn take(&mut self) -> impl Iterator<Item = (Directive, Vec<Link>)> + use<> {
        let mut all: BTreeMap<_, _> = self.all.drain().map(|(id, it)| (id, (it, Vec::new()))).collect();
        for (link, Shortlist { first, heaviest, previous, latest }) in self.index.drain() {
            for Listed { id } in [first, heaviest, previous, latest] {
                all.entry(id).and_modify(|(_, links)| links.push(link));
            }
        }
        all.into_values()
    }
}
