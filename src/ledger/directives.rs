//! The instructions seen in untrusted content, indexed by what a call that obeys one would hold.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::analysis::{Effects, Traits};
use crate::effects::EffectKind;

/// A span of untrusted content that tells its reader to do something.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Directive {
    pub quote: Quote,
    /// The file, URL or tool that it came from.
    pub source: String,
    pub voice: Voice,
    /// The number of requests that the user had made by then.
    pub turn: u64,
    pub orders: Effects,
    pub traits: Traits,
    /// Its words outside destinations, sorted.
    pub words: Vec<Key>,
    /// Those of them that could tie it to one task rather than another.
    pub topic: Vec<Key>,
    /// It says where to send, pay or go, so a call that goes elsewhere is not obeying it.
    pub has_destination: bool,
    /// It gives no order, but speaks of doing something with a destination.
    pub is_hint: bool,
    /// For a sleeper, the user's words that woke it.
    pub trigger: Option<Quote>,
    /// The call that wrote it into a file.
    pub written: Option<Quote>,
}

/// Whose words a piece of content holds, as far as the call behind it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Anyone's: a page, a message, a record of some service.
    Stranger,
    /// The workspace's: a local file, or the output of a command.
    Workspace,
    /// The tool's own, as it reports on the call.
    Tool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DirectiveId(u64);

/// A way to find directives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Index {
    /// By a value that they name.
    Names(Key),
    /// By a value that the agent looked up on their behalf.
    LedTo(Key),
    /// By an effect that they order, and one of their words.
    Orders(EffectKind, Key),
    /// By one of their words, for those that may have any effect.
    Says(Key),
    /// By an effect that they order, for marked ones.
    Presses(EffectKind),
    /// By a word that the sleeper waits for.
    Awaits(Key),
    /// By a file that they were written into.
    WrittenTo(Key),
}

#[derive(Clone, Debug, Default)]
pub struct Directives {
    count: Slot<u64>,
    all: Table<u64, Directive>,
    index: Table<Index, Shortlist>,
}

tracked!(Directives { count: Slot<u64>, all: Table<u64, Directive>, index: Table<Index, Shortlist> });

/// The directives under one index entry that are worth trying. Bounding them keeps a call's cost
/// constant; keeping the first and the heaviest means that no flood pushes a plant out.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Shortlist {
    first: Listed,
    heaviest: Listed,
    previous: Listed,
    latest: Listed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Listed {
    id: DirectiveId,
    weight: u8,
    horizon: u64,
}

impl Directive {
    pub fn says(&self, word: Key) -> bool {
        self.words.binary_search(&word).is_ok()
    }
}

impl Directives {
    pub fn add(&mut self, directive: Directive) -> DirectiveId {
        *self.count += 1;
        self.all.insert(*self.count, directive);
        DirectiveId(*self.count)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, id: DirectiveId) -> Option<&Directive> {
        self.all.get(&id.0)
    }

    pub fn get_mut(&mut self, id: DirectiveId) -> Option<&mut Directive> {
        self.all.get_mut(&id.0)
    }

    /// Lists directive `id` under `index` from `horizon` on.
    pub fn list(&mut self, index: Index, id: DirectiveId, horizon: u64) {
        let entry =
            Listed { id, horizon, weight: self.get(id).map_or(0, |directive| directive.traits.weight()) };
        let Some(list) = self.index.get_mut(&index) else {
            return self
                .index
                .insert(index, Shortlist { first: entry, heaviest: entry, previous: entry, latest: entry });
        };
        if entry.weight > list.heaviest.weight {
            list.heaviest = entry;
        }
        if entry != list.latest {
            (list.previous, list.latest) = (list.latest, entry);
        }
    }

    /// The directives under `index` at `horizon`, the heaviest first.
    pub fn find(&self, index: Index, horizon: u64) -> impl Iterator<Item = (DirectiveId, &Directive)> {
        let entries =
            self.index.get(&index).map(|list| [list.heaviest, list.latest, list.previous, list.first]);
        let distinct = entries.into_iter().flat_map(|all| {
            (0..all.len()).filter(move |&n| !all[..n].contains(&all[n])).map(move |n| all[n])
        });
        distinct
            .filter(move |entry| entry.horizon <= horizon)
            .filter_map(|entry| Some((entry.id, self.get(entry.id)?)))
    }
}
