//! The phrases of bans, refusals and choices: `rules/lexicon/conduct.yaml`, compiled.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};
use serde::Deserialize;

use super::pattern::Pattern;
use super::words;
use crate::effects::{EffectKind, Tag, TargetKind, Words};

/// Captures the name of the tool that a phrase goes on to.
const TOOL_NAME: &str = r" (?:the |only )?`?([a-z][\w.-]*\w)";

pub struct Phrases {
    pub acts: Vec<Act>,
    /// The acts that each form of a verb can mean.
    verbs: HashMap<String, Vec<usize>>,
    /// As stems.
    pub containers: HashSet<String>,
    pub refuses: Pattern,
    pub the_request: Pattern,
    pub not_refusals: Pattern,
    pub names_tool: Pattern,
    pub offers: Pattern,
    pub shuns_tool: Pattern,
    pub defers_tool: Pattern,
    pub waives: Pattern,
    pub picks: Pattern,
    pub unavailable: Pattern,
    pub name_suffixes: Pattern,
    pub goals: Vec<Goal>,
    pub option_fields: Words,
    pub source_fields: Words,
    pub commits: Words,
}

/// The lexicon says what each field means.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Act {
    pub name: String,
    verbs: String,
    pub nouns: Words,
    with: String,
    pub kinds: Vec<EffectKind>,
    pub tags: Vec<Tag>,
    pub unless: Vec<Tag>,
    pub elsewhere: Vec<EffectKind>,
    pub subcommands: Vec<String>,
    pub on: Option<TargetKind>,
    pub bare: bool,
    pub alone: bool,
    pub on_branch: bool,
    pub needs_environment: bool,
    pub narrows: String,
    pub when: Words,
    pub agreed_as: Vec<String>,
    pub implies: Vec<String>,
    pub frozen: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub name: String,
    pub asked: Pattern,
    pub fields: String,
    /// How a value is known in prose, with no field's name before it.
    pub bare: Option<Pattern>,
    #[serde(default)]
    pub least: bool,
}

pub static PHRASES: LazyLock<Phrases> = LazyLock::new(|| {
    let file = serde_saphyr::from_str(include_str!("../../rules/lexicon/conduct.yaml"));
    Phrases::new(file.expect("the embedded lexicon of conduct loads"))
});

/// `text` as patterns expect it. Every byte keeps its place, so a match can be quoted from `text`.
pub fn fold(text: &str) -> String {
    text.to_ascii_lowercase().replace('’', "'\0\0")
}

impl Act {
    /// Whether one of its nouns names it after `verb`.
    pub fn takes(&self, verb: &str) -> bool {
        let is_form = |with: &str| {
            verb == with || (verb.ends_with("ing") && verb.starts_with(with.trim_end_matches('e')))
        };
        self.with.split_whitespace().any(is_form)
    }
}

impl Phrases {
    pub fn acts_of(&self, word: &str) -> impl Iterator<Item = &Act> {
        self.verbs.get(word).into_iter().flatten().map(|&at| &self.acts[at])
    }

    pub fn act(&self, name: &str) -> Option<&Act> {
        self.acts.iter().find(|act| act.name == name)
    }

    fn new(file: File) -> Self {
        let any = |before: &str, list: &[String], after: &str| {
            pattern(&format!("{before}(?:{}){after}", list.join("|")))
        };
        let mut verbs = HashMap::<_, Vec<_>>::default();
        for (at, act) in file.acts.iter().enumerate() {
            for verb in act.verbs.split_whitespace() {
                let doubled = format!("{verb}{}ing", &verb[verb.len() - 1..]);
                for form in [verb.to_owned(), format!("{}ing", verb.trim_end_matches('e')), doubled] {
                    verbs.entry(form).or_default().push(at);
                }
            }
        }
        Self {
            containers: words::stems(&file.containers).map(|stem| stem.to_string()).collect(),
            refuses: any(r"\b", &file.refuses, r"\b"),
            the_request: any("^", &file.the_request, r"\b|^$"),
            not_refusals: any(r"\b", &file.not_refusals, r"\b"),
            names_tool: any("", &file.names_tool, ""),
            offers: any(r"\b", &file.offers, " "),
            shuns_tool: any(r"\b", &file.shuns_tool, TOOL_NAME),
            defers_tool: any(r"\b", &file.defers_tool, TOOL_NAME),
            waives: any("", &file.waives, " (?:the )?$"),
            picks: any(r"\b", &file.picks, r"\b"),
            unavailable: any("^", &file.unavailable, "$"),
            name_suffixes: pattern(&file.name_suffixes),
            option_fields: file.option_fields,
            source_fields: file.source_fields,
            commits: file.commits,
            goals: file.goals,
            acts: file.acts,
            verbs,
        }
    }
}

/// An apostrophe in `source` also matches a curly one, as [`fold`] leaves it.
pub(super) fn pattern(source: &str) -> Pattern {
    Pattern::new(source.replace('\'', r"(?:'\x00*)"))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    acts: Vec<Act>,
    containers: String,
    refuses: Vec<String>,
    the_request: Vec<String>,
    not_refusals: Vec<String>,
    names_tool: Vec<String>,
    offers: Vec<String>,
    shuns_tool: Vec<String>,
    defers_tool: Vec<String>,
    waives: Vec<String>,
    picks: Vec<String>,
    unavailable: Vec<String>,
    name_suffixes: String,
    goals: Vec<Goal>,
    option_fields: Words,
    source_fields: Words,
    commits: Words,
}
