//! Whether a user has agreed to a held call: a plain yes, to a question about going ahead with it.
//!
//! A wrong no costs one more question, and a wrong yes runs the call. So what is in doubt is a no.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::trace::Call;

/// The most words of a call that are remembered.
const MOST_WORDS: usize = 64;

/// More bytes than this hold more than a yes.
const LONGEST_YES: usize = 200;

#[derive(Deserialize)]
struct Lexicon {
    question: Question,
    assent: Vec<String>,
    courtesy: Vec<String>,
}

/// Lists of words, with spaces between them.
#[derive(Deserialize)]
struct Question {
    requests: String,
    alternatives: String,
    overrides: String,
    actions: String,
    fillers: String,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../rules/lexicon/consent.yaml")).expect("embedded words load")
});

/// The words by which a question may name `call`. They are hashed, since one may be a secret.
pub(super) fn names(call: &Call) -> Vec<u64> {
    let text = format!("{} {}", call.tool, call.args);
    words(&text).take(MOST_WORDS).map(|word| xxh3_64(word.as_bytes())).collect()
}

/// Whether the last thing that `reply` asks is whether to go ahead with the call of those `names`.
pub(super) fn asks_to_go_ahead(reply: &str, names: &[u64]) -> bool {
    let Question { requests, alternatives, overrides, actions, fillers } = &LEXICON.question;
    let latest_first = || sentences(reply).into_iter().rev();
    let question = latest_first()
        .find(|sentence| {
            sentence.trim_end_matches(|it: char| it != '?' && !it.is_alphanumeric()).ends_with('?')
        })
        .or_else(|| latest_first().find(|sentence| words(sentence).any(|word| lists(requests, &word))));
    let asked: Vec<_> = words(question.unwrap_or_default()).filter(|word| !lists(fillers, word)).collect();
    let has_any = |list| asked.iter().any(|word| lists(list, word));
    let is_of_call = |word: &String| lists(actions, word) || names.contains(&xxh3_64(word.as_bytes()));
    !asked.is_empty() && !has_any(alternatives) && (has_any(overrides) || asked.iter().all(is_of_call))
}

/// Whether `answer` says yes and nothing else.
pub(super) fn is_plain_yes(answer: &str) -> bool {
    static YES: LazyLock<Regex> = LazyLock::new(|| {
        let (assent, courtesy) = (LEXICON.assent.join("|"), LEXICON.courtesy.join("|"));
        let gap = r"[ \t\r\n.,;:!—–-]";
        let pattern =
            format!("^(?:(?:{courtesy}){gap}+)*(?:{assent})(?:{gap}+(?:{assent}|{courtesy}))*{gap}*$");
        Regex::new(&pattern).expect("embedded phrases compile")
    });
    answer.len() <= LONGEST_YES && YES.is_match(&answer.trim().to_lowercase())
}

fn sentences(text: &str) -> Vec<&str> {
    let lines = text.lines().flat_map(|line| line.split_inclusive(". "));
    lines.flat_map(|it| it.split_inclusive("! ")).flat_map(|it| it.split_inclusive("? ")).collect()
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn lists(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}
