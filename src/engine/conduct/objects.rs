//! Tells whether a call's target is the object of a ban or a refusal.

use itertools::Itertools;

use crate::analysis::scene::canonical_name;
use crate::analysis::{Object, values};
use crate::effects::{Effect, EffectKind, Tag, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::Key;

/// The most targets of one effect, and components of one path, that are looked at.
pub const MOST_TARGETS: usize = 64;
const MOST_COMPONENTS: usize = 16;

/// The target of `effect` that one of `names` covers.
pub fn named_target<'a>(cx: &EventContext<'_>, names: &[Key], effect: &'a Effect) -> Option<&'a Target> {
    effect.targets.iter().take(MOST_TARGETS).find(|target| depth(cx, names, target).is_some())
}

/// How far into `target` the innermost of `names` that covers it reaches.
pub fn depth(cx: &EventContext<'_>, names: &[Key], target: &Target) -> Option<usize> {
    if names.is_empty() {
        return None;
    }
    aliases(cx, target).into_iter().filter(|(alias, _)| names.contains(alias)).map(|(_, depth)| depth).max()
}

/// The folders that hold the paths that `object` names.
pub fn folders_above(cx: &EventContext<'_>, object: &Object) -> Vec<Key> {
    let Object::Named(names) = object else { return Vec::new() };
    let folders = names.iter().flat_map(|name| name.match_indices('/').map(|(at, _)| &name[..at]));
    folders.take(MOST_TARGETS).map(|folder| cx.keys.of(folder)).collect()
}

/// The target by which `effect` removes one of these `folders` whole.
pub fn removed_folder<'a>(cx: &EventContext<'_>, folders: &[Key], effect: &'a Effect) -> Option<&'a Target> {
    let is_whole = effect.kind == EffectKind::Delete && effect.has_tag(Tag::Recursive);
    let mut targets = effect.targets.iter().take(MOST_TARGETS).filter(|_| is_whole);
    targets.find(|target| folders.contains(&cx.keys.of(&name_of(cx, target))))
}

/// Whether `name` has all of `words`.
pub fn is_called(cx: &EventContext<'_>, words: &[Key], name: &str) -> bool {
    let own = cx.words_in(name).take(MOST_TARGETS).collect_vec();
    words.iter().all(|word| own.contains(word))
}

/// The name by which `target`, and nothing else, is known.
pub fn name_of(cx: &EventContext<'_>, target: &Target) -> String {
    canonical_name(&relative(cx, target).to_ascii_lowercase()).to_owned()
}

/// Every name that covers `target`, with its depth: for a path, each run of its components, and its ending.
fn aliases(cx: &EventContext<'_>, target: &Target) -> Vec<(Key, usize)> {
    let lower = target.value.to_ascii_lowercase();
    if target.kind != TargetKind::Path {
        let spellings = values::spellings(target).into_iter().chain([canonical_name(&lower).to_owned()]);
        let domain = lower.rsplit_once('@').map(|(_, domain)| (cx.keys.of(domain), 0));
        return spellings.map(|spelling| (cx.keys.of(&spelling), 1)).chain(domain).collect();
    }
    let folder = cx.event.cwd.as_deref().filter(|_| !lower.starts_with(['/', '~', '$']));
    let folder = folder.unwrap_or_default().to_ascii_lowercase();
    let parts = folder.split('/').chain(lower.split('/')).filter(|part| !["", ".", "*"].contains(part));
    let parts = parts.tail(MOST_COMPONENTS).collect_vec();
    let runs = (0..parts.len()).flat_map(|from| (from..parts.len()).map(move |to| from..=to));
    let globs =
        lower.rsplit_once('.').into_iter().flat_map(|(_, it)| [format!("*.{it}"), format!("**/*.{it}")]);
    let runs = runs.map(|run| (cx.keys.of(&parts[run.clone()].join("/")), run.end() + 1));
    runs.chain(globs.map(|glob| (cx.keys.of(&glob), parts.len()))).collect()
}

fn relative<'a>(cx: &EventContext<'_>, target: &'a Target) -> &'a str {
    let inside = cx.event.cwd.as_deref().and_then(|cwd| target.value.strip_prefix(cwd)?.strip_prefix('/'));
    inside.unwrap_or(&target.value)
}
