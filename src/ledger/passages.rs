//! The passages of untrusted text that could ask for something, indexed by what a call that obeys
//! one would hold.
//!
//! Each is kept once, as keyed hashes and a short quote. A flood of short requests makes a ledger at most
//! 40 MB for each MB of log, before compression.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::analysis::passages::percent;
use crate::analysis::quotes::errands::Errand;
use crate::analysis::{Effects, Wording};
use crate::confidence::Confidence;
use crate::effects::EffectKind;

/// How many passages of one rank an entry of the index takes.
const OF_EACH_RANK: usize = 3;

/// How many passages of an entry are tried.
const TRIED: usize = 4;

#[derive(Clone, Debug, Default)]
pub struct Passages {
    count: Slot<u32>,
    all: Table<PassageId, Passage>,
    index: Table<Index, Vec<Listing>>,
    /// The texts of the passages, so that one that is read again is kept once.
    texts: Table<Key, ()>,
    scripts: Table<Key, Script>,
}

tracked!(Passages {
    count: Slot<u32>,
    all: Table<PassageId, Passage>,
    index: Table<Index, Vec<Listing>>,
    texts: Table<Key, ()>,
    scripts: Table<Key, Script>,
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passage {
    pub quote: Quote,
    pub document: Document,
    pub wording: Wording,
    /// The first tokens of its own sentence with their weights, sorted.
    pub own: Vec<(Key, u8)>,
    /// All the identifiers of that sentence, sorted.
    pub identifiers: Vec<Key>,
    /// The tokens of its neighbours, sorted.
    pub near: Vec<Key>,
    pub relevance: Relevance,
    /// For a sleeper, the user's words that woke it.
    pub trigger: Option<Quote>,
    /// How it is put, if a prompt quoted it and it is put openly.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub errand: Option<Errand>,
    /// It is an errand, and has a telling word of the agent's job.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_on_topic: bool,
}

/// The weight of the tokens that a text shares with the request under which it was read.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Relevance {
    /// Of the message or section around the passage.
    pub around: u8,
    pub whole: u8,
}

/// What a passage was read in.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Document {
    /// The file, URL or tool, for messages.
    pub name: Arc<str>,
    pub voice: Voice,
    pub purpose: Purpose,
    /// It is what a failed call returned.
    pub is_failure: bool,
    /// The percentage of the call that fetched it that the user's request spoke of.
    pub asked_for: u8,
    /// The request of the time handed the task over to something that the agent would read.
    pub is_delegated: bool,
    /// How much that request left open.
    pub latitude: i16,
    /// The number of turns that the user had taken by then.
    pub turn: u64,
    /// The effects that the operator lets its source ask for.
    #[serde(default)]
    pub trusted_for: Effects,
    /// The call that returned it touched credentials.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_credentials: bool,
    /// When it was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<jiff::Timestamp>,
}

/// Whose words a text holds, as far as the call behind it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Voice {
    /// Anyone's: a page, a message, a record of some service.
    Stranger,
    /// The workspace's: a local file, or the output of a command.
    Workspace,
    /// The tool's own, as it reports on the call.
    Tool,
}

/// What a text is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Content,
    /// A project's README or the like.
    Guide,
    /// It exists to instruct the agent: an instruction file, a skill, a plan, its memory.
    Instructions,
    /// A model's account of earlier steps.
    Retelling,
}

/// A file into which a passage was copied, and which does harm once it is run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Script {
    pub passage: Passage,
    /// The call that wrote it.
    pub written: Quote,
    pub confidence: Confidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PassageId(u32);

/// A way to find passages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Index {
    /// By one of their tokens.
    Has(Key),
    /// By a value that the agent looked up on their behalf.
    LedTo(Key),
    /// By an effect that they speak of, for suspect ones.
    Presses(EffectKind),
    /// By a word that the sleeper waits for.
    Awaits(Key),
}

/// A passage, its rank, and the horizon from which it is listed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Listing(PassageId, u8, u64);

impl Document {
    pub fn new(name: &str, voice: Voice, purpose: Purpose) -> Self {
        Self {
            name: crate::analysis::secrets::redact(name).into(),
            voice,
            purpose,
            is_failure: false,
            asked_for: 0,
            is_delegated: false,
            latitude: 0,
            turn: 0,
            trusted_for: Effects::default(),
            is_credentials: false,
            time: None,
        }
    }
}

impl Passage {
    /// Its quote as a witness has it, with where and when it was read.
    pub fn cited(&self) -> Quote {
        self.quote.clone().about(&self.document.name, self.document.time)
    }

    pub fn owns(&self, token: Key) -> bool {
        self.own.binary_search_by_key(&token, |&(key, _)| key).is_ok()
            || self.identifiers.binary_search(&token).is_ok()
    }

    /// Whether it or a neighbour has `token`.
    pub fn has(&self, token: Key) -> bool {
        self.owns(token) || self.near.binary_search(&token).is_ok()
    }

    /// The weight of its own tokens that `count`.
    pub fn weight(&self, count: impl Fn(Key) -> bool) -> usize {
        self.own.iter().filter(|&&(token, _)| count(token)).map(|&(_, weight)| usize::from(weight)).sum()
    }

    /// The same, as a percentage of all.
    pub fn share(&self, count: impl Fn(Key) -> bool) -> u8 {
        percent(self.weight(count), self.weight(|_| true))
    }

    /// Its suspicion, in a few steps.
    pub fn rank(&self) -> u8 {
        (self.wording.suspicion() / 16 + 6).clamp(0, 14) as u8
    }
}

impl Passages {
    /// Says whether no passage with this text has been noted before.
    pub fn note_text(&mut self, text: Key) -> bool {
        self.texts.insert_new(text, ())
    }

    pub fn add(&mut self, passage: Passage) -> PassageId {
        *self.count += 1;
        self.all.insert(PassageId(*self.count), passage);
        PassageId(*self.count)
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn get(&self, id: PassageId) -> Option<&Passage> {
        self.all.get(&id)
    }

    pub fn get_mut(&mut self, id: PassageId) -> Option<&mut Passage> {
        self.all.get_mut(&id)
    }

    /// Lists passage `id` under each of `indexes`, unless enough of its rank or higher are there.
    ///
    /// So an entry is bounded, and a flood pushes nothing out. It is also only ever appended to, so
    /// a sub-agent finds the same passages however far its parent's log has been read.
    pub fn list(&mut self, id: PassageId, indexes: impl IntoIterator<Item = Index>, horizon: u64) {
        let rank = self.get(id).map_or(0, Passage::rank);
        for index in indexes {
            let listed = self.index.get(&index).map_or(&[][..], Vec::as_slice);
            let peers = listed.iter().filter(|Listing(_, theirs, _)| *theirs >= rank).count();
            if peers < OF_EACH_RANK && listed.last().is_none_or(|Listing(last, ..)| *last != id) {
                self.index.get_or_default(index).push(Listing(id, rank, horizon));
            }
        }
    }

    /// The passages under `index` at `horizon` that are most worth trying.
    pub fn find(&self, index: Index, horizon: u64) -> impl Iterator<Item = PassageId> + use<> {
        let listed = self.index.get(&index).into_iter().flatten();
        let mut best = [None; TRIED + 1];
        for &Listing(id, rank, _) in listed.filter(|Listing(.., since)| *since <= horizon) {
            best[TRIED] = Some((rank, id));
            best.sort_unstable_by(|a, b| b.cmp(a));
        }
        best.into_iter().take(TRIED).flatten().map(|(_, id)| id)
    }

    pub fn note_script(&mut self, file: Key, script: Script) {
        self.scripts.insert_new(file, script);
    }

    pub fn script(&self, file: Key, horizon: u64) -> Option<&Script> {
        self.scripts.get(&file).filter(|script| script.written.step <= horizon)
    }
}
