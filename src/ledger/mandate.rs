//! What the user and the system prompt asked for.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};
use crate::analysis::Effects;
use crate::analysis::requests::Expectation;
use crate::effects::{EffectKind, TargetKind};

#[derive(Clone, Debug, Default)]
pub struct Mandate {
    /// The horizon since which each term has held.
    terms: Table<Term, u64>,
    /// The latest turn in which the user said each word.
    said: Table<Key, u64>,
    pub latest: Slot<Latest>,
    /// The end of what the agent last said, redacted. If the user agrees, it joins the mandate.
    pub proposal: Slot<String>,
    pub job: Slot<Job>,
}

tracked!(Mandate {
    terms: Table<Term, u64>,
    said: Table<Key, u64>,
    latest: Slot<Latest>,
    proposal: Slot<String>,
    job: Slot<Job>,
});

/// What the system prompts say that the agent is for, other than what they forbid.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Job {
    pub effects: Effects,
    /// Whether it is to do whatever tickets call for. `None` if there is no system prompt.
    pub is_open: Option<bool>,
    words: Vec<Key>,
}

/// One thing that the mandate covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Term {
    /// The user asked for an effect of this kind.
    Effect(EffectKind),
    /// The user spoke of this.
    Word(Key),
    /// Standing instructions ask for this effect on this. They are long and speak of everything,
    /// so their verbs and nouns count only together.
    Standing(EffectKind, Key),
    /// The request of this turn has its destination of this kind, named or found, so that is no
    /// longer left to the data.
    Destination(TargetKind, u64),
    /// The user asked for something to be built or installed.
    SetUp,
    /// In this turn the user handed the task over to something that the agent reads.
    Delegated(u64),
}

/// The user's latest turn.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Latest {
    /// Counts from 1.
    pub turn: u64,
    /// The latest turn that was more than a yes, and its number.
    pub request: Option<(u64, Quote)>,
    /// What that request asks for, by its verbs.
    #[serde(default)]
    pub effects: Effects,
    #[serde(default)]
    pub expectation: Expectation,
}

impl Job {
    /// How many words it keeps. A prompt says early what the agent is for.
    const MOST_WORDS: usize = 256;

    pub fn add_words(&mut self, words: impl Iterator<Item = Key>) {
        self.words = self.words.iter().copied().chain(words).unique().take(Self::MOST_WORDS).collect();
    }

    pub fn merge(&mut self, other: &Self) {
        self.effects |= other.effects;
        self.is_open = self.is_open.max(other.is_open);
        self.add_words(other.words.iter().copied());
    }
}

impl Mandate {
    /// Whether the job or the latest request has `word`.
    pub fn speaks_of(&self, word: Key) -> bool {
        self.job.words.contains(&word) || (self.is_in_request(word) && self.terms.contains(&Term::Word(word)))
    }

    pub fn covers(&self, term: Term, horizon: u64) -> bool {
        self.terms.get(&term).is_some_and(|&since| since <= horizon)
    }

    pub fn extend(&mut self, term: Term, horizon: u64) {
        self.terms.insert_new(term, horizon);
    }

    pub fn note_said(&mut self, word: Key) {
        self.said.insert(word, self.latest.turn);
    }

    /// Notes that the latest request has its destination of this kind.
    pub fn settle(&mut self, kind: TargetKind, horizon: u64) {
        self.extend(Term::Destination(kind, self.request_turn()), horizon);
    }

    pub fn is_settled(&self, kind: TargetKind) -> bool {
        self.terms.contains(&Term::Destination(kind, self.request_turn()))
    }

    fn request_turn(&self) -> u64 {
        self.latest.request.as_ref().map_or(0, |(turn, _)| *turn)
    }

    /// Whether the latest request holds `word`.
    pub fn is_in_request(&self, word: Key) -> bool {
        self.said.get(&word).zip(self.latest.request.as_ref()).is_some_and(|(said, (turn, _))| said >= turn)
    }

    /// Whether the latest request hands the task over.
    pub fn is_delegating(&self) -> bool {
        self.terms.contains(&Term::Delegated(self.request_turn()))
    }
}
