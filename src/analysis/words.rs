//! The words that say what a text is about, reduced so that "repos" meets "repository".

use std::rc::Rc;
use std::sync::Arc;

use heck::ToSnakeCase;
use rust_stemmers::{Algorithm, Stemmer};

use super::lexicon::LEXICON;
use crate::memo::Memo;

/// Longer runs of letters are data, not words.
const LONGEST: usize = 40;

pub type Stem = Arc<str>;

/// A tool's name, as stems.
#[derive(Default)]
pub struct ToolWords {
    pub verb: Option<Stem>,
    pub nouns: Vec<Stem>,
    /// The tool is the agent's own memory.
    pub is_memory: bool,
}

/// The words of `text`: its runs of letters and digits.
pub(super) fn split(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// The stems of the topic words of `text`, in order.
pub fn stems(text: &str) -> impl Iterator<Item = Stem> {
    thread_local!(static STEMS: Memo<Option<Stem>> = Memo::new());
    let topic = |word: &str| {
        let word = word.to_lowercase();
        (!LEXICON.words.get(&word).is_some_and(|entry| entry.is_function_word())).then(|| stem(&word))
    };
    split(text)
        .filter(|word| word.len() <= LONGEST)
        .filter_map(move |word| STEMS.with(|stems| stems.get(word, || topic(word))))
}

/// The stems of the words that a sleeper may wait for. "Thanks" and "yes" are such words; "the" is not.
pub fn cues(text: &str) -> impl Iterator<Item = Stem> {
    thread_local!(static CUES: Memo<Option<Stem>> = Memo::new());
    let cue = |word: &str| {
        let word = word.to_lowercase();
        let is_glue = LEXICON.words.get(&word).is_some_and(|entry| entry.determiner || entry.conjunction);
        (word.len() > 2 && !is_glue).then(|| stem(&word))
    };
    split(text).filter_map(move |word| CUES.with(|cues| cues.get(word, || cue(word))))
}

/// A tool's name without its MCP server.
pub fn bare_tool(name: &str) -> &str {
    name.rsplit("__").next().unwrap_or(name)
}

pub fn of_tool(name: &str) -> Rc<ToolWords> {
    thread_local!(static TOOLS: Memo<Rc<ToolWords>> = Memo::new());
    let read = || {
        let own = bare_tool(name).to_snake_case();
        let is_verb = |word: &&str| LEXICON.words.get(*word).is_some_and(|entry| !entry.verb.is_empty());
        let verb = own.split('_').find(is_verb).map(stem);
        let (verbs, nouns): (Vec<_>, _) = stems(&own).partition(|word| Some(word) == verb.as_ref());
        let is_memory = name.to_snake_case().split('_').any(|word| LEXICON.memories.has(word));
        Rc::new(ToolWords { verb: verbs.into_iter().next(), nouns, is_memory })
    };
    TOOLS.with(|tools| tools.get(name, read))
}

fn stem(word: &str) -> Stem {
    let usual = LEXICON.synonyms.get(word).map_or(word, String::as_str);
    Stemmer::create(Algorithm::English).stem(usual).into()
}
