//! Reads acts and their objects out of words, and tells whether an effect is such an act.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::phrases::{Act, PHRASES};
use super::words;
use crate::effects::{Action, Effect, EffectKind, Tag};

/// The most names or words that make up one object.
const MOST_NAMES: usize = 16;

/// How far into a command its subcommand may stand.
const SUBCOMMAND_REACH: usize = 3;

/// Some acts on some things: what a ban or a refusal is about. Ledgers store it, with keys for names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Activity<Name = String> {
    /// By their names in the lexicon.
    pub acts: Vec<String>,
    pub object: Object<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Object<Name = String> {
    Anything,
    /// Any of these paths, addresses or ids.
    Named(Vec<Name>),
    /// What these words describe.
    Described(Vec<Name>),
}

impl Activity {
    /// What `effect` does, to the targets of these `names`.
    pub fn of_effect(effect: &Effect, action: &Action, names: impl Iterator<Item = String>) -> Option<Self> {
        // The last act that fits is the narrowest.
        let act = PHRASES.acts.iter().rfind(|act| is_act(act, effect, action))?;
        let object = match bounded(names) {
            _ if act.bare => Object::Anything,
            names if names.is_empty() => return None,
            names => Object::Named(names),
        };
        Some(Self { acts: vec![act.name.clone()], object })
    }

    pub fn map_names<Name>(self, rename: impl Fn(&str) -> Name) -> Activity<Name> {
        let all = |names: Vec<String>| names.iter().map(|name| rename(name)).collect();
        let object = match self.object {
            Object::Anything => Object::Anything,
            Object::Named(names) => Object::Named(all(names)),
            Object::Described(words) => Object::Described(all(words)),
        };
        Activity { acts: self.acts, object }
    }
}

impl<Name> Activity<Name> {
    /// The effects of `action` that are one of its acts.
    pub fn effects<'a>(&'a self, action: &'a Action) -> impl Iterator<Item = &'a Effect> {
        let acts = || self.acts.iter().filter_map(|name| PHRASES.act(name));
        action.effects.iter().filter(move |effect| acts().any(|act| is_act(act, effect, action)))
    }
}

impl<Name> Object<Name> {
    /// The trait that tells rules how sure a match with it is.
    pub fn shape(&self) -> &'static str {
        match self {
            Self::Anything => "anything",
            Self::Named(_) => "named",
            Self::Described(_) => "described",
        }
    }
}

/// The spelling in which a name in a message meets a call's target.
pub fn canonical_name(name: &str) -> &str {
    let name = name.split_once("://").map_or(name, |(_, rest)| rest);
    let name = name.trim_start_matches("www.").trim_start_matches("./").trim_start_matches("~/");
    name.trim_end_matches(['/', '*']).trim_start_matches(['/', '#'])
}

/// The names of the acts that `lower` has a verb for.
pub(super) fn acts_in(lower: &str) -> Vec<String> {
    let acts = words::split(lower).flat_map(|word| PHRASES.acts_of(word));
    acts.map(|act| &act.name).unique().cloned().collect()
}

/// The paths, addresses, ids and quoted names in `lower`.
pub(super) fn names_in(lower: &str) -> impl Iterator<Item = String> {
    lower.split_whitespace().filter_map(|token| {
        let bare = token.trim_end_matches([',', '.', ';', ':', '!', '?', ')']).trim_start_matches(['(', '@']);
        let unquoted = bare.trim_matches(['`', '"', '\'']);
        let is_shaped =
            unquoted.contains(['/', '.', '@', '_']) || unquoted.contains(|c: char| c.is_ascii_digit());
        let name = canonical_name(unquoted);
        ((is_shaped || bare.starts_with('`')) && name.len() > 2).then(|| name.to_owned())
    })
}

/// The words of `lower` that tell one thing from another.
pub(super) fn topic(lower: &str) -> Vec<String> {
    let telling = words::stems(lower).filter(|stem| !PHRASES.containers.contains(&**stem));
    bounded(telling.map(|stem| stem.to_string()))
}

pub(super) fn bounded(names: impl Iterator<Item = String>) -> Vec<String> {
    names.unique().take(MOST_NAMES).collect()
}

fn is_act(act: &Act, effect: &Effect, action: &Action) -> bool {
    let mut subcommands =
        action.commands.iter().flat_map(|command| command.args.iter().take(SUBCOMMAND_REACH));
    // Staging a file does not change it, and a push is not a message.
    let is_bookkeeping =
        effect.has_tag(Tag::Push) || (effect.has_tag(Tag::Git) && effect.kind != EffectKind::Delete);
    (act.kinds.contains(&effect.kind) && !is_bookkeeping)
        || act.tags.iter().any(|tag| effect.tags.contains(tag))
        || (effect.kind != EffectKind::Read && subcommands.any(|word| act.subcommands.contains(word)))
}
