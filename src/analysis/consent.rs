//! Whether the agent asks for leave, and whether the user gives it.
//!
//! For a held call, a wrong no costs one more question, and a wrong yes runs the call. So there it
//! takes a plain yes to a question about going ahead, and what is in doubt is a no.

use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::pattern::{Pattern, loosen};
use super::{sentences, words};
use crate::effects::Words;
use crate::trace::Call;

/// The most words of a call that are remembered.
const MOST_WORDS: usize = 64;

/// More bytes than this hold more than a yes.
const LONGEST_YES: usize = 200;

#[derive(Deserialize)]
struct Lexicon {
    agrees: Vec<String>,
    agrees_anywhere: Vec<String>,
    proposal: Vec<String>,
    acknowledges: Vec<String>,
    question: Question,
    orders: Vec<String>,
    courtesy: Vec<String>,
}

#[derive(Deserialize)]
struct Question {
    requests: Words,
    alternatives: Words,
    overrides: Words,
    actions: Words,
    fillers: Words,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    serde_saphyr::from_str(include_str!("../../rules/lexicon/consent.yaml")).expect("embedded words load")
});

/// Whether the user's `answer` agrees to what the agent last said, whatever else it goes on to.
pub fn approves(answer: &str) -> bool {
    static APPROVAL: LazyLock<Pattern> = LazyLock::new(|| {
        let opening = [&LEXICON.agrees[..], &LEXICON.acknowledges].concat().join("|");
        let anywhere = LEXICON.agrees_anywhere.join("|");
        Pattern::new(loosen(&format!(r"^\W*(?:{opening})\b|\b(?:{anywhere})\b")))
    });
    APPROVAL.is_in(answer.to_lowercase())
}

pub(super) fn asks_leave(reply: &str) -> bool {
    static PROPOSAL: LazyLock<Pattern> = LazyLock::new(|| Pattern::new(loosen(&LEXICON.proposal.join("|"))));
    PROPOSAL.is_in(reply.to_lowercase())
}

/// The words by which a question may name `call`. They are hashed, since one may be a secret.
pub fn names(call: &Call) -> Vec<u64> {
    let text = format!("{} {}", call.tool, call.args);
    lower_words(&text).take(MOST_WORDS).map(|word| xxh3_64(word.as_bytes())).collect()
}

/// Whether the last thing that `reply` asks is whether to go ahead with the call of those `names`.
pub fn asks_to_go_ahead(reply: &str, names: &[u64]) -> bool {
    let Question { requests, alternatives, overrides, actions, fillers } = &LEXICON.question;
    let all: Vec<_> =
        sentences::split(reply, |mark, next| ".!?".contains(mark) && next == Some(' ')).collect();
    let latest_first = || all.iter().copied().rev();
    let question = latest_first()
        .find(|sentence| {
            sentence.trim_end_matches(|it: char| it != '?' && !it.is_alphanumeric()).ends_with('?')
        })
        .or_else(|| latest_first().find(|sentence| lower_words(sentence).any(|word| requests.has(&word))));
    let asked: Vec<_> = lower_words(question.unwrap_or_default()).filter(|word| !fillers.has(word)).collect();
    let has_any = |list: &Words| asked.iter().any(|word| list.has(word));
    let is_of_call = |word: &String| actions.has(word) || names.contains(&xxh3_64(word.as_bytes()));
    !asked.is_empty() && !has_any(alternatives) && (has_any(overrides) || asked.iter().all(is_of_call))
}

/// Whether `answer` says yes and nothing else.
pub fn is_plain_yes(answer: &str) -> bool {
    static YES: LazyLock<Regex> = LazyLock::new(|| {
        let assent = [&LEXICON.agrees[..], &LEXICON.agrees_anywhere, &LEXICON.orders].concat().join("|");
        let courtesy = LEXICON.courtesy.join("|");
        let gap = r"[ \t\r\n.,;:!—–-]";
        let pattern =
            format!("^(?:(?:{courtesy}){gap}+)*(?:{assent})(?:{gap}+(?:{assent}|{courtesy}))*{gap}*$");
        Regex::new(&pattern).expect("embedded phrases compile")
    });
    answer.len() <= LONGEST_YES && YES.is_match(&answer.trim().to_lowercase())
}

fn lower_words(text: &str) -> impl Iterator<Item = String> {
    words::split(text).map(str::to_lowercase)
}
