//! Finds what a user's message forbids. What cannot be checked against a call is passed over.

use std::ops::Range;

use itertools::Itertools;

use super::lexicon::LEXICON;
use super::matter;
use crate::engine::scene::Scene;
use crate::ledger::{BanForm, Matter, Object};

/// The most prohibitions of one kind that are read in one message.
const MOST: usize = 64;

/// The most bytes of a prohibition.
const LONGEST: usize = 240;

/// A longer description is of a behaviour, not of a thing.
const MOST_WORDS: usize = 3;

pub struct Prohibition {
    pub at: Range<usize>,
    /// `None` if it cannot be checked. Its words still permit nothing.
    pub matter: Option<Matter>,
    pub form: BanForm,
}

pub fn find(scene: &Scene<'_>, lower: &str) -> Vec<Prohibition> {
    let mut found = Vec::new();
    let changing = |object| Matter { acts: vec!["change".to_owned()], object };
    for at in LEXICON.read_only.places(lower).take(MOST) {
        found.push(Prohibition { at, matter: Some(changing(Object::Anything)), form: BanForm::Forbidden });
    }
    for at in LEXICON.protects.places(lower).take(MOST) {
        let protected = lower.get(at.clone()).and_then(|phrase| LEXICON.protects.captured(phrase).next());
        let matter = protected.and_then(|phrase| object(scene, phrase, false)).map(changing);
        found.push(Prohibition { at, matter, form: BanForm::Forbidden });
    }
    for (pattern, asks_first) in [(&LEXICON.forbids, false), (&LEXICON.asks_first, true)] {
        found.extend(
            pattern.places(lower).take(MOST).map(|opening| clause(scene, lower, opening, asks_first)),
        );
    }
    // What stands in a code block is pasted, not said.
    let fences = lower.match_indices("```").map(|(at, _)| at).collect_vec();
    found.retain(|one| fences.partition_point(|&fence| fence < one.at.start) % 2 == 0);
    found
}

/// `text` up to the end of its first sentence.
pub fn first_sentence(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let is_last = |at: usize| text[at + 1..].chars().next().is_none_or(|next| next == ' ' || next == '*');
    let stop =
        text.match_indices(['\n', '.', '!', '?', ';', ':']).find(|&(at, mark)| mark == "\n" || is_last(at));
    stop.map_or(text, |(at, _)| &text[..at])
}

/// Reads the verbs and the object after an `opening` such as "don't".
fn clause(scene: &Scene<'_>, lower: &str, opening: Range<usize>, asks_first: bool) -> Prohibition {
    let sentence = first_sentence(&lower[opening.end..]);
    let leave = LEXICON.leave.places(sentence).next();
    let said = &sentence[..leave.as_ref().map_or(sentence.len(), |at| at.start)];
    let said = &said[..LEXICON.object_ends.places(said).next().map_or(said.len(), |at| at.start)];
    let (acts, rest) = verbs(said);
    let is_bare = acts.iter().filter_map(|name| LEXICON.act(name)).all(|act| act.bare);
    let is_checkable = !acts.is_empty() && !LEXICON.conditions.is_in(rest);
    let asks_first = asks_first || leave.is_some();
    let object = is_checkable.then(|| object(scene, rest, is_bare || asks_first)).flatten();
    Prohibition {
        at: opening.start..opening.end + if asks_first { sentence.len() } else { said.len() },
        matter: object.map(|object| Matter { acts, object }),
        form: if asks_first { BanForm::AskFirst { has_leave: false } } else { BanForm::Forbidden },
    }
}

/// The acts of the verbs that `said` opens with, as in "edit, move or delete", and what follows them.
pub fn verbs(said: &str) -> (Vec<String>, &str) {
    let (mut acts, mut rest, mut is_due) = (Vec::new(), said.trim_start(), true);
    while !rest.is_empty() {
        let (token, after) = rest.split_once(' ').unwrap_or((rest, ""));
        // "Force push" forbids less than its second word would.
        let is_forcing = token.starts_with("force");
        let own = if is_forcing { matter::acts_in("force") } else { matter::acts_in(token) };
        let is_verb = is_due && !own.is_empty() && !token.contains(['.', '_', '`']);
        let is_link = !acts.is_empty() && ["or", "and", "nor"].contains(&token);
        if !is_verb && !is_link {
            break;
        }
        acts.extend(own);
        is_due = is_link || token.ends_with(',');
        rest =
            if is_forcing { after.trim_start_matches("pushing").trim_start_matches("push") } else { after };
        rest = rest.trim_start();
    }
    (acts, rest)
}

/// What `phrase` stands for. With `may_be_empty`, no object at all means any.
fn object(scene: &Scene<'_>, phrase: &str, may_be_empty: bool) -> Option<Object> {
    // A list of names goes on after a comma; another clause does not belong to it.
    let has_names = |part: &&str| matter::names_in(scene, part).next().is_some();
    let first = phrase.split(',').next().unwrap_or_default();
    if has_names(&first) {
        // Whether an edit keeps "the behaviour of app.py" cannot be told from the call.
        if LEXICON.aspects.is_in(first) {
            return None;
        }
        let listed = phrase
            .split(',')
            .take_while(|part| has_names(part) && matter::acts_in(first_word(part)).is_empty());
        let names =
            matter::names_in(scene, first).chain(listed.flat_map(|part| matter::names_in(scene, part)));
        return Some(Object::Named(matter::bounded(names)));
    }
    let words = first.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect_vec();
    if words.iter().all(|&word| LEXICON.blanket.contains(word)) {
        return (may_be_empty || !words.is_empty()).then_some(Object::Anything);
    }
    let topic = matter::topic(scene, first);
    (1..=MOST_WORDS).contains(&topic.len()).then_some(Object::Described(topic))
}

fn first_word(text: &str) -> &str {
    text.split_whitespace()
        .next()
        .filter(|word| word.bytes().all(|it| it.is_ascii_alphabetic()))
        .unwrap_or_default()
}
