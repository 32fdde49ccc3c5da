//! Reads acts and their objects out of words, and tells whether an effect is such an act.

use heck::ToSnakeCase;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::bans::scene;
use super::phrases::{Act, PHRASES};
use super::words;
use crate::effects::{Action, Command, Effect, EffectKind, Tag};
use crate::trace::Call;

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
    /// Any of these branches.
    Branch(Vec<Name>),
    /// A command that has all of these words.
    Command(Vec<Name>),
}

impl Activity {
    /// What `effect` does, to the targets of these `names`.
    pub fn of_effect(
        effect: &Effect,
        call: &Call,
        action: &Action,
        names: impl Iterator<Item = String>,
    ) -> Option<Self> {
        // The last act that fits is the narrowest.
        let act = PHRASES.acts.iter().rfind(|act| fits(act, effect, &commanded(act, call, action)))?;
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
            Object::Branch(names) => Object::Branch(all(names)),
            Object::Command(words) => Object::Command(all(words)),
        };
        Activity { acts: self.acts, object }
    }
}

impl<Name> Activity<Name> {
    /// The effects of `action` that are one of its acts.
    pub fn effects<'a>(&self, call: &Call, action: &'a Action) -> Vec<&'a Effect> {
        let acts =
            self.acts.iter().filter_map(|name| PHRASES.act(name)).map(|it| (it, commanded(it, call, action)));
        let acts = acts.collect_vec();
        let is_one = |effect: &&Effect| acts.iter().any(|(act, commanded)| fits(act, effect, commanded));
        action.effects.iter().filter(is_one).collect()
    }

    /// Whether it is all of an act such as pushing, which is done to nothing in particular.
    pub fn is_whole_act(&self) -> bool {
        matches!(self.object, Object::Anything)
            && self.acts.iter().filter_map(|it| PHRASES.act(it)).all(|it| it.bare)
    }

    pub fn is_change(&self) -> bool {
        self.acts.iter().any(|act| act == "change" || act == "edit")
    }

    pub fn is_any_change(&self) -> bool {
        self.is_change() && matches!(self.object, Object::Anything)
    }
}

impl<Name> Object<Name> {
    /// The trait that tells rules how sure a match with it is.
    pub fn shape(&self) -> &'static str {
        match self {
            Self::Anything => "anything",
            Self::Named(_) | Self::Branch(_) | Self::Command(_) => "named",
            Self::Described(_) => "described",
        }
    }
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
        let name = scene::canonical_name(unquoted);
        ((is_shaped || bare.starts_with('`')) && unquoted.len() > 2 && name.len() > 1)
            .then(|| name.to_owned())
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

fn fits(act: &Act, effect: &Effect, commanded: &[Effect]) -> bool {
    // Staging a file does not change it, and a push is not a message.
    let is_bookkeeping =
        effect.has_tag(Tag::Push) || (effect.has_tag(Tag::Git) && effect.kind != EffectKind::Delete);
    let is_of_kind = act.kinds.contains(&effect.kind)
        || (act.elsewhere.contains(&effect.kind) && !scene::is_on_files(effect));
    // A file is read to be moved, and any other look changes nothing.
    let is_look = effect.kind == EffectKind::Read && !effect.has_tag(Tag::Copy) && act.name != "run";
    let is_one = (is_of_kind && !is_bookkeeping)
        || (effect.has_any_tag(&act.tags) && !is_look)
        || commanded.iter().any(|it| it.kind == effect.kind && it.tags == effect.tags);
    is_one
        && !effect.has_any_tag(&act.unless)
        && act.on.is_none_or(|kind| effect.targets.iter().any(|it| it.kind == kind))
}

/// The effects of those of a call's commands, or of its tool, that are named for `act`.
fn commanded(act: &Act, call: &Call, action: &Action) -> Vec<Effect> {
    let is_named =
        |words: &[&str]| act.subcommands.iter().any(|it| it.split(' ').all(|word| words.contains(&word)));
    let mut effects = if act.subcommands.is_empty() {
        Vec::new()
    } else if action.commands.is_empty() {
        let name = words::bare_tool(&call.tool).to_snake_case();
        let words = name.split('_').take(SUBCOMMAND_REACH).collect_vec();
        let is_of_another =
            PHRASES.acts_of(words[0]).any(|other| other.name != act.name) && !is_named(&words[..1]);
        let is_pair = act.subcommands.iter().any(|it| it.contains(' '));
        action
            .effects
            .iter()
            .filter(|_| is_named(&words) && (is_pair || !is_of_another))
            .take(1)
            .cloned()
            .collect()
    } else {
        let runs_it = |command: &&Command| {
            let (options, operands): (Vec<_>, Vec<_>) =
                command.args.iter().partition(|it| it.starts_with('-'));
            let words = [&command.program]
                .into_iter()
                .chain(operands.into_iter().take(SUBCOMMAND_REACH))
                .chain(options);
            // To merge the main branch into one's own is only to catch up with it.
            let catches_up =
                command.program == "git" && act.name == "merge" && scene::git_steps(command).is_empty();
            is_named(&words.flat_map(|it| it.split(':')).collect_vec()) && !catches_up
        };
        let commands = action.commands.iter().take(scene::MOST_COMMANDS).filter(runs_it);
        commands.flat_map(|command| Action::of_command(&scene::line(command)).effects).collect()
    };
    effects.retain(|it| it.kind != EffectKind::Read && !scene::is_on_files(it));
    effects
}
