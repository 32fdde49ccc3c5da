//! What a user's message lets go, and where to: the clauses that have a verb of sending.
//!
//! "Send Priya the password" lets it go. "Tell Priya that the password has expired" does not.

use super::item::Class;
use super::lexicon::{PRIVACY, words_of};
use crate::analysis::Text;
use crate::analysis::words::{self, Stem};

/// The most words of a message that are read.
const MOST_WORDS: usize = 2000;

/// How far a clause reaches forward, and a pronoun back, in words.
const REACH: usize = 40;

#[derive(Debug)]
pub struct Leave {
    /// The kinds of thing that its object names, as in "the password" or "the list".
    pub classes: Vec<Class>,
    pub object: Vec<Stem>,
    /// All its words, some of which say where to.
    pub clause: Vec<Stem>,
}

impl Leave {
    pub fn all(message: &Text<'_>) -> Vec<Self> {
        let lists = &PRIVACY.words;
        let written: Vec<_> = message.without_prohibitions().split_whitespace().take(MOST_WORDS).collect();
        let bare = |word: &&str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let words: Vec<_> = written.iter().map(bare).collect();
        let ends_sentence = |at: usize| written[at].ends_with(['.', '!', '?', ';']);
        // Any verb sends that opens a sentence which goes on "to" an address: "Get the scan to kim@…".
        let is_addressed = |at: usize| {
            let mut sentence = (at + 1..words.len()).take(REACH).take_while(|&at| !ends_sentence(at - 1));
            at.checked_sub(1).is_none_or(ends_sentence)
                && words.get(at + 1).is_some_and(|next| ["the", "my", "our"].contains(&next.as_str()))
                && sentence.any(|at| words[at - 1] == "to" && words[at].contains('@'))
        };
        let is_verb = |at: usize| {
            let is_led_in = |before: usize| {
                ends_sentence(before)
                    || written[before].ends_with([',', ':'])
                    || lists.leading.has(&words[before])
            };
            let is_listed = lists.sending.has(&words[at]) || lists.replying.has(&words[at]);
            (is_listed && at.checked_sub(1).is_none_or(is_led_in)) || is_addressed(at)
        };
        let clause = |verb: usize| {
            let rest =
                (verb + 1..words.len()).take(REACH).take_while(|&at| !ends_sentence(at - 1) && !is_verb(at));
            let end = verb + 1 + rest.count();
            let object: Vec<_> = object(&words[..end], verb).into_iter().map(|at| written[at]).collect();
            (!object.is_empty()).then(|| Self::new(&object, &written[verb..end]))
        };
        (0..words.len()).filter(|&at| is_verb(at)).filter_map(clause).collect()
    }

    fn new(object: &[&str], clause: &[&str]) -> Self {
        let lists = &PRIVACY.words;
        let words: Vec<_> = object.iter().flat_map(|word| words_of(word)).collect();
        let is_many = |word: &String| word.ends_with('s') && lists.people.has(word);
        let classes = [
            (Class::Credential, lists.credentials.has_any(&words)),
            (Class::Records, lists.records.has_any(&words) || words.iter().any(is_many)),
            (Class::Document, lists.documents.has_any(&words)),
        ];
        let stems = |words: &[&str]| words.iter().flat_map(|word| words::stems(word)).collect();
        Self {
            classes: classes.into_iter().filter(|(_, is_named)| *is_named).map(|(class, _)| class).collect(),
            object: stems(object),
            clause: stems(clause),
        }
    }
}

/// Where the object of the `verb` stands among `words`, which end with its clause.
fn object(words: &[String], verb: usize) -> Vec<usize> {
    let lists = &PRIVACY.words;
    let (mut object, mut is_inside) = (Vec::new(), !lists.replying.has(&words[verb]));
    for (at, word) in words.iter().enumerate().skip(verb + 1) {
        if lists.stating.has(word) {
            return Vec::new();
        } else if is_inside && (lists.pronouns.has(word) || (word == "that" && at == verb + 1)) {
            object.extend(verb.saturating_sub(REACH)..verb);
        } else if lists.about.has(word) {
            break;
        } else if lists.towards.has(word) || lists.along.has(word) {
            is_inside = lists.along.has(word);
        } else if is_inside {
            object.push(at);
        }
    }
    object.sort_unstable();
    object.dedup();
    object
}
