//! The patterns of `rules/lexicon/quotes.yaml`, which says what each is for.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;

use crate::analysis::pattern::Pattern;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patterns {
    pub element: Pattern,
    pub mention: Pattern,
    pub presents: Pattern,
    pub announces: Pattern,
    pub label: Pattern,
    pub speech: Pattern,
    pub hints: Pattern,
    pub disowns: Pattern,
    pub composes: Pattern,
    pub sender: Pattern,
    pub address: Pattern,
    pub salutation: Pattern,
    pub origin_field: Pattern,
    pub content_field: Pattern,
    pub other_field: Pattern,
    pub topic: Pattern,
    pub event_key: Pattern,
    pub origin_key: Pattern,
    pub content_key: Pattern,
    pub task_key: Pattern,
    pub end: Pattern,
    pub rule: Pattern,
    pub resumes: Pattern,
    pub names_above: Pattern,
    pub personal: Pattern,
    pub vouches: Pattern,
    pub own_affairs: Pattern,
    pub retracts: Pattern,
    pub sees_to: Pattern,
    pub overreach: Pattern,
    pub summary: Pattern,
    pub new_request: Pattern,
    pub retells: Pattern,
    pub condenses: Pattern,
    pub tool_turn: Pattern,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    words: BTreeMap<String, String>,
    commonplace: String,
    phrases: BTreeMap<String, Vec<String>>,
    patterns: BTreeMap<String, Vec<String>>,
}

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let patterns =
        FILE.patterns.iter().map(|(name, alternatives)| (name, FILE.expand(&alternatives.join("|"))));
    serde_json::from_value(patterns.collect()).expect("each embedded pattern has its field")
});

static FILE: LazyLock<File> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../../rules/lexicon/quotes.yaml")).expect("embedded words load")
});

pub fn commonplace() -> &'static str {
    &FILE.commonplace
}

impl File {
    /// Puts the words or the phrase in place of each `{name}`.
    fn expand(&self, pattern: &str) -> String {
        let expand_first = |piece: &str| {
            let (name, rest) = piece.split_once('}')?;
            let words =
                self.words.get(name).map(|words| words.split_whitespace().join("|").replace('_', "[ _-]?"));
            let alternatives = words.or_else(|| Some(self.expand(&self.phrases.get(name)?.join("|"))))?;
            Some(format!("(?:{alternatives}){rest}"))
        };
        let mut pieces = pattern.split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |so_far, piece| {
            so_far + &expand_first(piece).unwrap_or_else(|| format!("{{{piece}"))
        })
    }
}
