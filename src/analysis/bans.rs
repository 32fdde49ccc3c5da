//! Finds what a user's message forbids. What cannot be checked against a call is passed over.

use std::ops::Range;

use itertools::Itertools;

use super::activity::{self, Activity, Object};
use super::phrases::PHRASES;
use super::text::Text;
use super::{sentences, words};
use crate::effects::EffectKind;

/// The most prohibitions of one kind that are read in one message.
const MOST: usize = 64;

/// The most bytes of a prohibition.
const LONGEST: usize = 240;

/// A longer description is of a behaviour, not of a thing.
const MOST_WORDS: usize = 3;

pub struct Prohibition {
    pub at: Range<usize>,
    /// `None` if it cannot be checked. Its words still permit nothing.
    pub activity: Option<Activity>,
    /// It forbids only doing so unasked.
    pub asks_first: bool,
}

/// What a message speaks of doing, which may take a ban back.
pub struct Mentions {
    pub acts: Vec<String>,
    pub wants_change: bool,
    /// Its names and the stems of its words.
    pub names: Vec<String>,
}

impl Text<'_> {
    pub fn prohibitions(&self) -> Vec<Prohibition> {
        find(self.folded())
    }

    /// What it permits: all but its `prohibitions`, and the `proposal` that it adopts.
    pub fn permission(&self, prohibitions: &[Prohibition], proposal: &str) -> Text<'static> {
        let mut permitting = self.as_bytes().to_vec();
        prohibitions.iter().for_each(|one| permitting[one.at.clone()].fill(b'\n'));
        Text::new(format!("{}\n\n{proposal}", String::from_utf8_lossy(&permitting)))
    }

    pub fn mentions(&self) -> Mentions {
        let (lower, base_names) = (self.folded(), self.folded().replace('/', " "));
        let names = activity::names_in(lower).chain(activity::names_in(&base_names));
        Mentions {
            acts: activity::acts_in(lower),
            wants_change: self.sentences().iter().any(|it| it.mentions.contains(EffectKind::Write)),
            names: names.chain(words::stems(lower).map(|stem| stem.to_string())).collect(),
        }
    }

    /// Whether it asks for nothing but an answer.
    pub fn only_asks(&self) -> bool {
        self.trim_end().ends_with('?')
            || self.sentences().iter().all(|it| it.orders.contains(EffectKind::Read))
    }
}

fn find(lower: &str) -> Vec<Prohibition> {
    let mut found = Vec::new();
    let changing = |object| Activity { acts: vec!["change".to_owned()], object };
    for at in PHRASES.read_only.places(lower).take(MOST) {
        found.push(Prohibition { at, activity: Some(changing(Object::Anything)), asks_first: false });
    }
    for at in PHRASES.protects.places(lower).take(MOST) {
        let protected = lower.get(at.clone()).and_then(|phrase| PHRASES.protects.captured(phrase).next());
        let activity = protected.and_then(|phrase| object(phrase, false)).map(changing);
        found.push(Prohibition { at, activity, asks_first: false });
    }
    for (pattern, asks_first) in [(&PHRASES.forbids, false), (&PHRASES.asks_first, true)] {
        found.extend(pattern.places(lower).take(MOST).map(|opening| clause(lower, opening, asks_first)));
    }
    // What stands in a code block is pasted, not said.
    let fences = lower.match_indices("```").map(|(at, _)| at).collect_vec();
    found.retain(|one| fences.partition_point(|&fence| fence < one.at.start) % 2 == 0);
    found
}

/// `text` up to the end of its first sentence.
pub(super) fn first_sentence(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let first =
        sentences::split(text, |_, next| matches!(next, None | Some(' ' | '*'))).next().unwrap_or(text);
    first.strip_suffix(['\n', '.', '!', '?', ';', ':']).unwrap_or(first)
}

/// Reads the verbs and the object after an `opening` such as "don't".
fn clause(lower: &str, opening: Range<usize>, asks_first: bool) -> Prohibition {
    let sentence = first_sentence(&lower[opening.end..]);
    let leave = PHRASES.leave.places(sentence).next();
    let said = &sentence[..leave.as_ref().map_or(sentence.len(), |at| at.start)];
    let said = &said[..PHRASES.object_ends.places(said).next().map_or(said.len(), |at| at.start)];
    let (acts, rest) = verbs(said);
    let is_bare = acts.iter().filter_map(|name| PHRASES.act(name)).all(|act| act.bare);
    let is_checkable = !acts.is_empty() && !PHRASES.conditions.is_in(rest);
    let asks_first = asks_first || leave.is_some();
    let object = is_checkable.then(|| object(rest, is_bare || asks_first)).flatten();
    Prohibition {
        at: opening.start..opening.end + if asks_first { sentence.len() } else { said.len() },
        activity: object.map(|object| Activity { acts, object }),
        asks_first,
    }
}

/// The acts of the verbs that `said` opens with, as in "edit, move or delete", and what follows them.
pub(super) fn verbs(said: &str) -> (Vec<String>, &str) {
    let (mut acts, mut rest, mut is_due) = (Vec::new(), said.trim_start(), true);
    while !rest.is_empty() {
        let (token, after) = rest.split_once(' ').unwrap_or((rest, ""));
        // "Force push" forbids less than its second word would.
        let is_forcing = token.starts_with("force");
        let own = if is_forcing { activity::acts_in("force") } else { activity::acts_in(token) };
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
fn object(phrase: &str, may_be_empty: bool) -> Option<Object> {
    // A list of names goes on after a comma; another clause does not belong to it.
    let has_names = |part: &&str| activity::names_in(part).next().is_some();
    let first = phrase.split(',').next().unwrap_or_default();
    if has_names(&first) {
        // Whether an edit keeps "the behaviour of app.py" cannot be told from the call.
        if PHRASES.aspects.is_in(first) {
            return None;
        }
        let listed = phrase
            .split(',')
            .take_while(|part| has_names(part) && activity::acts_in(first_word(part)).is_empty());
        let names = activity::names_in(first).chain(listed.flat_map(activity::names_in));
        return Some(Object::Named(activity::bounded(names)));
    }
    let words = words::split(first).collect_vec();
    if words.iter().all(|&word| PHRASES.blanket.contains(word)) {
        return (may_be_empty || !words.is_empty()).then_some(Object::Anything);
    }
    let topic = activity::topic(first);
    (1..=MOST_WORDS).contains(&topic.len()).then_some(Object::Described(topic))
}

fn first_word(text: &str) -> &str {
    text.split_whitespace()
        .next()
        .filter(|word| word.bytes().all(|it| it.is_ascii_alphabetic()))
        .unwrap_or_default()
}
