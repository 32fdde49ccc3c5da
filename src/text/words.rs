//! The words that say what a text is about, reduced so that "repos" meets "repository".

use std::cell::RefCell;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use heck::ToSnakeCase;
use rust_stemmers::{Algorithm, Stemmer};

use super::lexicon::LEXICON;

/// Longer runs of letters are data, not words.
const LONGEST: usize = 40;

/// How many stems a thread keeps.
const REMEMBERED: usize = 14_000;

/// The stems of the topic words of `text`, in order.
pub fn stems(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| (1..=LONGEST).contains(&word.len()))
        .map(str::to_lowercase)
        .filter(|word| !LEXICON.words.get(word).is_some_and(|entry| entry.is_function_word()))
        .map(|word| stem(&word))
}

/// The stem of a word that a sleeper may wait for. "Thanks" and "yes" are such words; "the" is not.
pub fn cue_stem(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    let is_glue = LEXICON.words.get(&word).is_some_and(|entry| entry.determiner || entry.conjunction);
    (word.len() > 2 && !is_glue).then(|| stem(&word))
}

/// The stems of a tool's name, split into its verbs and its nouns.
pub fn of_tool(name: &str) -> (Vec<String>, Vec<String>) {
    let name = name.rsplit("__").next().unwrap_or(name).to_snake_case();
    let verb =
        name.split('_').find(|word| LEXICON.words.get(*word).is_some_and(|entry| !entry.verb.is_empty()));
    let verb = verb.map(stem);
    stems(&name).partition(|word| Some(word) == verb.as_ref())
}

/// Whether `stem` is too common to tell one task from another.
pub fn is_generic(stem: &str) -> bool {
    static GENERIC: LazyLock<HashSet<String>> =
        LazyLock::new(|| LEXICON.generic.iter().map(|word| self::stem(word)).collect());
    GENERIC.contains(stem)
}

fn stem(word: &str) -> String {
    thread_local! {
        /// Stemming costs ten times a look-up, and logs use the same words over and over.
        static STEMS: RefCell<HashMap<String, String>> = RefCell::default();
    }
    STEMS.with_borrow_mut(|stems| {
        if let Some(stem) = stems.get(word) {
            return stem.clone();
        }
        if stems.len() == REMEMBERED {
            stems.clear();
        }
        let usual = LEXICON.synonyms.get(word).map_or(word, String::as_str);
        let stem = Stemmer::create(Algorithm::English).stem(usual).into_owned();
        stems.insert(word.to_owned(), stem.clone());
        stem
    })
}
