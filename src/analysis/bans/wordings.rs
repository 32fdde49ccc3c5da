//! `rules/lexicon/bans.yaml`, which says what each list is for.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::analysis::pattern::Pattern;
use crate::analysis::phrases;
use crate::effects::{Tag, Words};

/// How far back the words before a phrase are looked at, in bytes.
const LEAD: usize = 80;

pub static WORDINGS: LazyLock<Wordings> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../rules/lexicon/bans.yaml")).expect("embedded wordings load")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wordings {
    pub clause: Lead,
    pub supposes: Any,
    pub forbids: Phrase,
    pub reserves: Phrase,
    pub rules_out: Phrase,
    pub spares: Phrase,
    pub heads_list: Any,
    pub asks_first: Phrase,
    pub needs_leave: Any,
    pub protects: Any,
    pub confines: Phrase,
    pub read_only: Any,
    pub freezes: Any,
    pub thaws: Phrase,
    pub standing: Phrase,
    pub leave: Phrase,
    pub conditions: Phrase,
    pub exceptions: Phrase,
    pub others: Phrase,
    pub object_ends: Any,
    pub fillers: Words,
    pub modifiers: Words,
    pub blanket: Words,
    pub pronouns: Words,
    pub aspects: Any,
    pub command_verbs: Words,
    pub before_branch: Words,
    pub around_branch: Words,
    pub orders: Lead,
    pub allows: Any,
    pub not_orders: Lead,
    pub later: Any,
    pub goals: Any,
    pub once: Phrase,
    pub for_good: Phrase,
    pub carries_on: Any,
    pub environments: BTreeMap<String, Phrase>,
    pub not_environments: Vec<String>,
    pub pointed_by: BTreeMap<String, String>,
    pub database_address: Any,
    pub shows_branch: Any,
    pub trunk: Words,
    pub things: Vec<Thing>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub word: String,
    #[serde(default)]
    pub tags: Vec<Tag>,
    #[serde(default)]
    pub signs: Words,
    #[serde(default)]
    pub service: bool,
}

/// Any of a list of patterns, or with `WHOLE` only as whole words.
#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Any<const WHOLE: bool = false>(Pattern);

pub type Phrase = Any<true>;

/// Any of a list of patterns, at the end of a text.
#[derive(Deserialize)]
#[serde(from = "Vec<String>")]
pub struct Lead(Pattern);

impl<const WHOLE: bool> From<Vec<String>> for Any<WHOLE> {
    fn from(list: Vec<String>) -> Self {
        let edge = if WHOLE { r"\b" } else { "" };
        Self(phrases::pattern(&format!("{edge}(?:{}){edge}", list.join("|"))))
    }
}

impl<const WHOLE: bool> Deref for Any<WHOLE> {
    type Target = Pattern;

    fn deref(&self) -> &Pattern {
        &self.0
    }
}

impl From<Vec<String>> for Lead {
    fn from(list: Vec<String>) -> Self {
        Self(phrases::pattern(&format!("(?:{})$", list.join("|"))))
    }
}

impl Lead {
    pub fn precedes(&self, text: &str, at: usize) -> bool {
        self.0.places_from(&text.as_bytes()[..at], at.saturating_sub(LEAD)).next().is_some()
    }
}
