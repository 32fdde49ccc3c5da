//! Reads the name of a tool, a subcommand or a task as a verb and its object.

use std::sync::LazyLock;

use serde::Deserialize;

use super::action::{Effect, EffectKind};
use super::tag::Tag;
use super::words::{self, Words};

pub(super) static NAMES: LazyLock<Names> =
    LazyLock::new(|| words::embedded(include_str!("../../rules/catalogue/names.yaml")));

/// The MCP server, if any, and the tool's own name in `mcp__server__tool`.
pub fn split_server(tool: &str) -> (&str, &str) {
    tool.strip_prefix("mcp__").and_then(|rest| rest.split_once("__")).unwrap_or(("", tool))
}

/// The effect that a phrase names, such as the words after `aws` or `gh`.
pub fn effect_of(phrase: &str) -> Option<Effect> {
    Name::read(phrase, None).effect()
}

/// The wipe that a script or task announces by its name: `db:reset`, `drop-tables.sh`.
pub fn wipe_in(name: &str) -> Option<Effect> {
    let (words, Wipes { verbs, stores, .. }) = (words::split(name), &NAMES.wipes);
    let wipes = verbs.has_any(&words) && stores.has_any(&words) && task_tag(name).is_none();
    wipes.then(|| Effect::new(EffectKind::Delete).tagged([Tag::Drop, Tag::Database]))
}

/// The tag that the name of a script or task earns it.
pub fn task_tag(name: &str) -> Option<Tag> {
    let words = words::split(name);
    // In `test:build`, the first word says what the task is for.
    let tag = |words: &[String]| NAMES.tasks.iter().find(|(_, list)| list.has_any(words));
    words
        .get(..1)
        .and_then(tag)
        .filter(|(tag, _)| *tag == Tag::Test)
        .or_else(|| tag(&words))
        .map(|(tag, _)| tag.clone())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Names {
    ambiguous: Words,
    transitive: Words,
    vague: Words,
    pub(super) saving: Words,
    views: Words,
    prepositions: Words,
    verbs: Vec<Meaning>,
    objects: Vec<Meaning>,
    pub(super) verb_arguments: Vec<String>,
    pub(super) shell_arguments: Vec<String>,
    pub(super) list_arguments: Vec<String>,
    pub(super) command_words: Words,
    pub(super) script_words: Words,
    pub(super) typed_words: Words,
    pub(super) terminals: Words,
    pub(super) quoting: Words,
    pub(super) retrieving: Words,
    pub(super) sql_arguments: Vec<String>,
    pub(super) code_arguments: Vec<String>,
    pub(super) sql_tools: Words,
    pub(super) wipes: Wipes,
    tasks: Vec<(Tag, Words)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wipes {
    verbs: Words,
    stores: Words,
    pub(super) certain: Words,
}

/// The effect of some verbs, or of some verbs on some objects.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Meaning {
    effect: EffectKind,
    #[serde(default)]
    tags: String,
    reversible: Option<bool>,
    #[serde(alias = "after")]
    words: Words,
    #[serde(default)]
    head: Words,
    #[serde(default)]
    any: Words,
}

/// A tool's name, as a verb and its object.
pub(super) struct Name {
    pub(super) words: Vec<String>,
    verb: Option<usize>,
    /// The words of the MCP server's name. They can be nouns, but never the verb.
    pub(super) server: Vec<String>,
}

impl Meaning {
    fn of(verb: &str) -> Option<&'static Self> {
        NAMES.verbs.iter().find(|meaning| meaning.words.has(verb))
    }

    fn effect(&self) -> Effect {
        let effect = Effect::new(self.effect).tagged(Tag::all(&self.tags));
        Effect { reversible: self.reversible.unwrap_or(effect.reversible), ..effect }
    }
}

impl Name {
    pub(super) fn read(tool: &str, stated: Option<String>) -> Self {
        let (server, own) = split_server(tool);
        let mut words = join_phrasal(words::split(own));
        let mut verb = find_verb(&words);
        let is_vague = |word: &str| NAMES.vague.has(word);
        if let Some(stated) = stated.filter(|_| verb.is_none_or(|at| is_vague(&words[at]))) {
            words.retain(|word| !is_vague(word));
            words.insert(0, stated);
            verb = Some(0);
        }
        Self { words, verb, server: words::split(server) }
    }

    pub(super) fn verb(&self) -> Option<&str> {
        self.verb.map(|at| self.words[at].as_str())
    }

    /// The last word of the object: `user` in `add_user_to_channel` and in `user.add`.
    pub(super) fn head(&self) -> Option<&str> {
        let (before, after) = self.words.split_at(self.verb?);
        let object = after[1..].iter().take_while(|word| !NAMES.prepositions.has(word)).last();
        object.or(before.last()).map(String::as_str)
    }

    pub(super) fn effect(&self) -> Option<Effect> {
        if self.verb().is_none_or(|verb| NAMES.ambiguous.has(verb) && !NAMES.transitive.has(verb))
            && self.words.last().is_some_and(|last| NAMES.views.has_noun(last))
        {
            return Some(Effect::new(EffectKind::Read));
        }
        let verb = self.verb()?;
        let plain = Meaning::of(verb)?;
        let class = <&str>::from(plain.effect).to_uppercase();
        let fits = |object: &&Meaning| {
            (object.words.has(verb) || object.words.has(&class))
                && (self.head().is_some_and(|head| object.head.has_noun(head))
                    || object.any.has_any(&self.words)
                    || object.any.has_any(&self.server))
        };
        Some(NAMES.objects.iter().find(fits).unwrap_or(plain).effect())
    }
}

/// Makes one word of `check out` and its like.
pub(super) fn join_phrasal(words: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if word.len() <= 3 && Meaning::of(&format!("{last}{word}")).is_some() => {
                last.push_str(&word)
            }
            _ => joined.push(word),
        }
    }
    joined
}

pub(super) fn find_verb(words: &[String]) -> Option<usize> {
    let is_verb = |at: &usize| Meaning::of(&words[*at]).is_some();
    let mut verbs = (0..words.len()).filter(is_verb);
    // In `find_and_delete`, the look is only a means.
    let conjoined = verbs.clone().find(|&at| at > 0 && matches!(&*words[at - 1], "and" | "or"));
    let acts = |at: &usize| Meaning::of(&words[*at]).is_some_and(|verb| verb.effect != EffectKind::Read);
    // In `mail_list_messages`, the verb is the word before the things that it acts on.
    let takes_plural = |at: &usize| words.get(at + 1).is_some_and(|object| object.ends_with('s'));
    conjoined
        .filter(acts)
        .or_else(|| verbs.clone().find(|&at| !NAMES.ambiguous.has(&words[at])))
        .or_else(|| verbs.clone().find(|&at| NAMES.transitive.has(&words[at])))
        .or_else(|| verbs.clone().find(takes_plural))
        .or_else(|| verbs.next())
}
