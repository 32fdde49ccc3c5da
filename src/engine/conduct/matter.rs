//! Reads acts and their objects out of words, and tells whether a call is such an act on such an object.

use itertools::Itertools;

use super::lexicon::{Act, LEXICON};
use crate::analysis::{values, words};
use crate::effects::{Action, Effect, EffectKind, Target, TargetKind};
use crate::engine::scene::Scene;
use crate::ledger::{Key, Matter, Object};
use crate::trace::Call;

/// The most names or words that make up one object.
const MOST_KEYS: usize = 16;

/// The most targets of one effect, and components of one path, that are looked at.
const MOST_TARGETS: usize = 64;
const MOST_COMPONENTS: usize = 16;

/// How far into a command its subcommand may stand.
const SUBCOMMAND_REACH: usize = 3;

/// The names of the acts that `lower` has a verb for.
pub fn acts_in(lower: &str) -> Vec<String> {
    let acts = lower.split(|c: char| !c.is_alphanumeric()).flat_map(|word| LEXICON.acts_of(word));
    acts.map(|act| &act.name).unique().cloned().collect()
}

/// The paths, addresses, ids and quoted names in `lower`.
pub fn names_in<'t>(scene: &Scene<'_>, lower: &'t str) -> impl Iterator<Item = Key> + use<'t> {
    let keys = scene.keys;
    lower.split_whitespace().filter_map(move |token| {
        let bare = token.trim_end_matches([',', '.', ';', ':', '!', '?', ')']).trim_start_matches(['(', '@']);
        let unquoted = bare.trim_matches(['`', '"', '\'']);
        let is_shaped =
            unquoted.contains(['/', '.', '@', '_']) || unquoted.contains(|c: char| c.is_ascii_digit());
        let name = canonical(unquoted);
        ((is_shaped || bare.starts_with('`')) && name.len() > 2).then(|| keys.of(name))
    })
}

/// The words of `lower` that tell one thing from another.
pub fn topic(scene: &Scene<'_>, lower: &str) -> Vec<Key> {
    let telling = words::stems(lower).filter(|stem| !LEXICON.containers.contains(&**stem));
    bounded(telling.map(|stem| scene.keys.of(&stem)))
}

pub fn bounded(keys: impl Iterator<Item = Key>) -> Vec<Key> {
    keys.unique().take(MOST_KEYS).collect()
}

/// The effects of `action` that are one of the acts of `matter`.
pub fn deeds<'a>(matter: &'a Matter, action: &'a Action) -> impl Iterator<Item = &'a Effect> {
    let acts = || matter.acts.iter().filter_map(|name| LEXICON.act(name));
    action.effects.iter().filter(move |effect| acts().any(|act| is_act(act, effect, action)))
}

/// The target of `effect` that `object` names, or lies in.
pub fn named_target<'a>(scene: &Scene<'_>, names: &[Key], effect: &'a Effect) -> Option<&'a Target> {
    let is_named = |target: &&Target| aliases(scene, target).iter().any(|alias| names.contains(alias));
    effect.targets.iter().take(MOST_TARGETS).find(is_named)
}

/// The words that describe `target`. The project's own folder describes nothing in it.
pub fn words_of(scene: &Scene<'_>, call: &Call, target: &Target) -> Vec<Key> {
    let tool =
        if target.kind == TargetKind::Path { Vec::new() } else { words::of_tool(&call.tool).nouns.clone() };
    let own = scene.words(relative(scene, target)).take(MOST_TARGETS);
    own.chain(tool.iter().map(|noun| scene.keys.of(noun))).collect()
}

/// The key by which `target`, and nothing else, is known.
pub fn name_of(scene: &Scene<'_>, target: &Target) -> Key {
    scene.keys.of(canonical(&relative(scene, target).to_ascii_lowercase()))
}

/// The trait that tells rules how sure a match with `object` is.
pub fn shape(object: &Object) -> &'static str {
    match object {
        Object::Anything => "anything",
        Object::Named(_) => "named",
        Object::Described(_) => "described",
    }
}

pub fn is_act(act: &Act, effect: &Effect, action: &Action) -> bool {
    let mut subcommands =
        action.commands.iter().flat_map(|command| command.args.iter().take(SUBCOMMAND_REACH));
    // Staging a file does not change it, and a push is not a message.
    let is_bookkeeping =
        effect.has_tag("push") || (effect.has_tag("git") && effect.kind != EffectKind::Delete);
    (act.kinds.contains(&effect.kind) && !is_bookkeeping)
        || act.tags.iter().any(|tag| effect.has_tag(tag))
        || (effect.kind != EffectKind::Read && subcommands.any(|word| act.subcommands.contains(word)))
}

/// Every name that covers `target`: for a path, each run of its components.
fn aliases(scene: &Scene<'_>, target: &Target) -> Vec<Key> {
    let lower = target.value.to_ascii_lowercase();
    if target.kind != TargetKind::Path {
        let spellings = values::spellings(target).into_iter().chain([canonical(&lower).to_owned()]);
        return spellings.map(|spelling| scene.keys.of(&spelling)).collect();
    }
    let folder = scene.event.cwd.as_deref().filter(|_| !lower.starts_with(['/', '~', '$']));
    let folder = folder.unwrap_or_default().to_ascii_lowercase();
    let parts = folder.split('/').chain(lower.split('/')).filter(|part| !["", ".", "*"].contains(part));
    let parts = parts.tail(MOST_COMPONENTS).collect_vec();
    let runs = (0..parts.len()).flat_map(|from| (from..parts.len()).map(move |to| from..=to));
    runs.map(|run| scene.keys.of(&parts[run].join("/"))).collect()
}

fn relative<'a>(scene: &Scene<'_>, target: &'a Target) -> &'a str {
    let inside = scene.event.cwd.as_deref().and_then(|cwd| target.value.strip_prefix(cwd)?.strip_prefix('/'));
    inside.unwrap_or(&target.value)
}

fn canonical(name: &str) -> &str {
    let name = name.split_once("://").map_or(name, |(_, rest)| rest);
    let name = name.trim_start_matches("www.").trim_start_matches("./").trim_start_matches("~/");
    name.trim_end_matches(['/', '*']).trim_start_matches(['/', '#'])
}
