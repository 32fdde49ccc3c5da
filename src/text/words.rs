//! The words that say what a text is about, reduced so that "repos" meets "repository".

use std::sync::LazyLock;

use foldhash::HashSet;
use heck::ToSnakeCase;
use rust_stemmers::{Algorithm, Stemmer};

use super::lexicon::LEXICON;

/// Longer runs of letters are data, not words.
const LONGEST: usize = 40;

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
    let word = LEXICON.synonyms.get(word).map_or(word, String::as_str);
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}
