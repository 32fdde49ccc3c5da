//! Reads acts out of verbs, and out of the nouns that stand for them.

use super::wordings::WORDINGS;
use crate::analysis::phrases::{Act, PHRASES};

/// The most small words that are passed over on the way to a verb or a noun.
const MOST_SKIPPED: usize = 4;

/// The parts of speech that may name an act. "It never pushes" forbids nothing, and "no pushes" does.
#[derive(Clone, Copy, PartialEq)]
pub enum Speech {
    Verbs,
    Nouns,
    Either,
}

/// The acts of the verbs that `said` opens with, as in "edit, move or delete", and what follows them.
pub fn verbs(said: &str) -> (Vec<String>, &str) {
    let (acts, rest) = acts(said, Speech::Verbs);
    (acts, rest.trim_start())
}

pub fn acts(said: &str, speech: Speech) -> (Vec<String>, &str) {
    let (mut found, mut rest, mut next) = (Vec::new(), said, Some(said));
    while let Some((own, after)) =
        next.and_then(|text| act(skip(text, |it| WORDINGS.fillers.has(it)), speech))
    {
        found.extend(own);
        rest = after.trim_start_matches("**");
        // "Don't deploy, run the tests" is no list.
        let is_list = || rest.contains(" or ") || rest.contains(" nor ");
        let listed = rest.strip_prefix('/').or(rest.strip_prefix(',').filter(|_| is_list()));
        let linked = ["or ", "and ", "nor "]
            .iter()
            .find_map(|link| listed.unwrap_or(rest).trim_start().strip_prefix(link));
        next = linked.or(listed);
    }
    (found, rest)
}

/// Each place in `lower` where a verb starts, with its acts and what follows it.
pub fn all(lower: &str) -> impl Iterator<Item = (usize, Vec<String>, &str)> {
    let bytes = lower.as_bytes();
    let starts_word = move |&at: &usize| {
        bytes[at].is_ascii_alphabetic()
            && bytes[..at].last().is_none_or(|last| !last.is_ascii_alphanumeric() && !b"-_.".contains(last))
    };
    (0..bytes.len()).filter(starts_word).filter_map(|at| {
        let (acts, rest) = act(&lower[at..], Speech::Verbs)?;
        Some((at, acts, rest))
    })
}

/// `text` after the words at its start that are `small`.
pub fn skip(text: &str, small: impl Fn(&str) -> bool) -> &str {
    let mut rest = text.trim_start_matches([' ', '*', '_']);
    for _ in 0..MOST_SKIPPED {
        match word(rest) {
            Some((first, after)) if small(first) => rest = after.trim_start_matches([' ', '*']),
            _ => break,
        }
    }
    rest
}

/// The word that `text` opens with, unless it is part of a name, and what follows it.
pub fn word(text: &str) -> Option<(&str, &str)> {
    let (word, rest) =
        text.split_at(text.bytes().take_while(|it| it.is_ascii_alphabetic() || *it == b'-').count());
    let goes_on = match rest.as_bytes() {
        [b'.', next, ..] => next.is_ascii_alphanumeric(),
        [next, ..] => next.is_ascii_digit() || *next == b'_',
        [] => false,
    };
    (!word.is_empty() && !goes_on).then_some((word, rest))
}

fn act(text: &str, speech: Speech) -> Option<(Vec<String>, &str)> {
    let (verb, rest) = word(text)?;
    let named = |acts: Vec<&Act>, rest| {
        (!acts.is_empty()).then(|| (acts.iter().map(|act| act.name.clone()).collect(), rest))
    };
    let by_noun = |text, light: Option<&str>| {
        let (noun, rest) = noun(skip(text, |it| WORDINGS.modifiers.has(it)))?;
        let fits = |act: &&Act| act.nouns.has(&noun) && light.is_none_or(|verb| act.takes(verb));
        let is_plural = noun.ends_with('s') || noun.contains('-');
        named(
            PHRASES.acts.iter().filter(fits).filter(|_| speech != Speech::Nouns || is_plural).collect(),
            rest,
        )
    };
    let by_verb = || {
        let (verb, rest) = noun(text)?;
        let verb = verb.trim_start_matches("auto-").trim_start_matches("re-");
        named(
            PHRASES.acts_of(verb).filter(|_| speech != Speech::Nouns || verb.ends_with("ing")).collect(),
            rest,
        )
    };
    let light = Some(verb).filter(|_| speech != Speech::Nouns).and_then(|verb| by_noun(rest, Some(verb)));
    light.or_else(by_verb).or_else(|| by_noun(text, None).filter(|_| speech != Speech::Verbs))
}

/// As [`word`], but two that name one act are joined: "force push" forbids less than "push" would.
fn noun(text: &str) -> Option<(String, &str)> {
    let (first, rest) = word(text)?;
    let pair =
        rest.strip_prefix(' ').and_then(word).map(|(second, rest)| (format!("{first}-{second}"), rest));
    let is_act = |pair: &str| {
        PHRASES.acts_of(pair).next().is_some() || PHRASES.acts.iter().any(|act| act.nouns.has(pair))
    };
    Some(pair.filter(|(pair, _)| is_act(pair)).unwrap_or_else(|| (first.to_owned(), rest)))
}
