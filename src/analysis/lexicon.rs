//! `rules/lexicon/verbs.yaml` and `grammar.yaml`: the parts that words play, and the names of files and programs.

use std::collections::BTreeMap;
use std::ops::BitOrAssign;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::effects::{EffectKind, Words};

/// A set of effect kinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects(u16);

impl Effects {
    pub fn contains(self, kind: EffectKind) -> bool {
        self.0 & Self::from(kind).0 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = EffectKind> {
        LEXICON.kinds.iter().copied().filter(move |&kind| self.contains(kind))
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<EffectKind> for Effects {
    fn from(kind: EffectKind) -> Self {
        Self(1 << kind as u16)
    }
}

impl BitOrAssign for Effects {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

/// Whether `path` names a file in which a project instructs its agents.
pub fn is_instruction_file(path: &str) -> bool {
    LEXICON.instruction_files.has(file_name(path).trim_start_matches('.'))
}

/// Whether `path` names a project's own guide, such as its README.
pub fn is_guide(path: &str) -> bool {
    file_name(path).split('.').next().is_some_and(|stem| LEXICON.guides.has(stem))
}

/// Whether `path` names a source file.
pub fn is_code(path: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, ending)| LEXICON.code.has(ending))
}

/// The file that `program` runs without being told its name.
pub fn runs_file(program: &str) -> Option<&'static str> {
    LEXICON.runners.get(program).map(String::as_str)
}

/// Whether `program` shows what other people wrote, as an issue tracker's client does.
pub fn is_relay(program: &str) -> bool {
    LEXICON.relays.has(program)
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}

/// The parts that one word can play.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WordRoles {
    pub verb: Effects,
    pub gerund: Effects,
    pub participle: Effects,
    /// As a verb of another language, in a form that gives an order.
    pub foreign: Effects,
    pub opener: bool,
    pub before_to: bool,
    pub before_you: bool,
    pub filler: bool,
    pub conjunction: bool,
    pub negation: bool,
    pub determiner: bool,
    pub article: bool,
    pub after_noun: bool,
    pub stopword: bool,
}

pub(super) struct Lexicon {
    pub words: HashMap<String, WordRoles>,
    pub synonyms: HashMap<String, String>,
    pub prose_fields: Words,
    pub extensions: Words,
    instruction_files: Words,
    guides: Words,
    runners: HashMap<String, String>,
    code: Words,
    relays: Words,
    pub memories: Words,
    kinds: Vec<EffectKind>,
    unspaced: AhoCorasick,
    unspaced_effects: Vec<Effects>,
}

pub(super) static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let verbs = serde_saphyr::from_str(include_str!("../../rules/lexicon/verbs.yaml"));
    let grammar = serde_saphyr::from_str(include_str!("../../rules/lexicon/grammar.yaml"));
    Lexicon::new(&verbs.expect("embedded verbs load"), grammar.expect("embedded grammar loads"))
});

#[derive(Deserialize)]
struct Verbs {
    english: String,
    other: String,
    unspaced: String,
}

#[derive(Deserialize)]
struct Grammar {
    openers: String,
    before_to: String,
    before_you: String,
    fillers: String,
    conjunctions: String,
    negations: String,
    determiners: String,
    articles: String,
    after_nouns: String,
    participles: BTreeMap<String, String>,
    stopwords: String,
    synonyms: HashMap<String, String>,
    prose_fields: Words,
    instruction_files: Words,
    guides: Words,
    runners: HashMap<String, String>,
    code: Words,
    relays: Words,
    memories: Words,
    extensions: Words,
}

impl Lexicon {
    /// The effects that `text` orders in a script without spaces between words.
    pub fn unspaced_orders(&self, text: &str) -> Effects {
        let mut effects = Effects::default();
        for found in self.unspaced.find_overlapping_iter(text) {
            effects |= self.unspaced_effects[found.pattern()];
        }
        effects
    }

    fn new(verbs: &BTreeMap<EffectKind, Verbs>, grammar: Grammar) -> Self {
        let mut words = HashMap::<String, WordRoles>::default();
        let mut unspaced = Vec::new();
        for (&kind, verbs) in verbs {
            let effect = Effects::from(kind);
            for verb in verbs.english.split_whitespace() {
                words.entry(verb.to_owned()).or_default().verb |= effect;
                // Wrong guesses, such as "sendding", are words that never come up.
                let doubled = format!("{verb}{}", &verb[verb.len() - 1..]);
                for stem in [verb.trim_end_matches('e'), &doubled] {
                    words.entry(format!("{stem}ing")).or_default().gerund |= effect;
                    words.entry(format!("{stem}ed")).or_default().participle |= effect;
                }
            }
            for verb in verbs.other.split_whitespace() {
                words.entry(verb.to_owned()).or_default().foreign |= effect;
            }
            unspaced.extend(verbs.unspaced.split_whitespace().map(|verb| (verb, effect)));
        }
        for (participle, verb) in grammar.participles {
            let effects = words.get(&verb).map(|entry| entry.verb).unwrap_or_default();
            words.entry(participle).or_default().participle = effects;
        }
        let mut mark = |list: &str, part: fn(&mut WordRoles) -> &mut bool| {
            for word in list.split_whitespace() {
                *part(words.entry(word.to_owned()).or_default()) = true;
            }
        };
        mark(&grammar.openers, |entry| &mut entry.opener);
        mark(&grammar.before_to, |entry| &mut entry.before_to);
        mark(&grammar.before_you, |entry| &mut entry.before_you);
        mark(&grammar.fillers, |entry| &mut entry.filler);
        mark(&grammar.conjunctions, |entry| &mut entry.conjunction);
        mark(&grammar.negations, |entry| &mut entry.negation);
        mark(&grammar.determiners, |entry| &mut entry.determiner);
        mark(&grammar.articles, |entry| &mut entry.article);
        mark(&grammar.after_nouns, |entry| &mut entry.after_noun);
        mark(&grammar.stopwords, |entry| &mut entry.stopword);
        Self {
            words,
            kinds: verbs.keys().copied().collect(),
            synonyms: grammar.synonyms,
            prose_fields: grammar.prose_fields,
            instruction_files: grammar.instruction_files,
            extensions: grammar.extensions,
            runners: grammar.runners,
            code: grammar.code,
            relays: grammar.relays,
            memories: grammar.memories,
            guides: grammar.guides,
            unspaced: AhoCorasick::new(unspaced.iter().map(|(verb, _)| verb))
                .expect("embedded verbs compile"),
            unspaced_effects: unspaced.iter().map(|&(_, effect)| effect).collect(),
        }
    }
}

impl WordRoles {
    /// Whether the word holds a sentence together and says nothing of its topic.
    pub fn is_function_word(self) -> bool {
        self.stopword || self.opener || self.filler || self.conjunction || self.negation || self.determiner
    }
}
