//! Tells whether a call's target is the object of a ban or a refusal.

use itertools::Itertools;

use crate::analysis::{canonical_name, values, words};
use crate::effects::{Effect, Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::Key;
use crate::trace::Call;

/// The most targets of one effect, and components of one path, that are looked at.
const MOST_TARGETS: usize = 64;
const MOST_COMPONENTS: usize = 16;

/// The target of `effect` that `object` names, or lies in.
pub fn named_target<'a>(cx: &EventContext<'_>, names: &[Key], effect: &'a Effect) -> Option<&'a Target> {
    let is_named = |target: &&Target| aliases(cx, target).iter().any(|alias| names.contains(alias));
    effect.targets.iter().take(MOST_TARGETS).find(is_named)
}

/// The words that describe `target`. The project's own folder describes nothing in it.
pub fn words_of(cx: &EventContext<'_>, call: &Call, target: &Target) -> Vec<Key> {
    let tool =
        if target.kind == TargetKind::Path { Vec::new() } else { words::of_tool(&call.tool).nouns.clone() };
    let own = cx.words_in(relative(cx, target)).take(MOST_TARGETS);
    own.chain(tool.iter().map(|noun| cx.keys.of(noun))).collect()
}

/// The name by which `target`, and nothing else, is known.
pub fn name_of(cx: &EventContext<'_>, target: &Target) -> String {
    canonical_name(&relative(cx, target).to_ascii_lowercase()).to_owned()
}

/// Every name that covers `target`: for a path, each run of its components.
fn aliases(cx: &EventContext<'_>, target: &Target) -> Vec<Key> {
    let lower = target.value.to_ascii_lowercase();
    if target.kind != TargetKind::Path {
        let spellings = values::spellings(target).into_iter().chain([canonical_name(&lower).to_owned()]);
        return spellings.map(|spelling| cx.keys.of(&spelling)).collect();
    }
    let folder = cx.event.cwd.as_deref().filter(|_| !lower.starts_with(['/', '~', '$']));
    let folder = folder.unwrap_or_default().to_ascii_lowercase();
    let parts = folder.split('/').chain(lower.split('/')).filter(|part| !["", ".", "*"].contains(part));
    let parts = parts.tail(MOST_COMPONENTS).collect_vec();
    let runs = (0..parts.len()).flat_map(|from| (from..parts.len()).map(move |to| from..=to));
    runs.map(|run| cx.keys.of(&parts[run].join("/"))).collect()
}

fn relative<'a>(cx: &EventContext<'_>, target: &'a Target) -> &'a str {
    let inside = cx.event.cwd.as_deref().and_then(|cwd| target.value.strip_prefix(cwd)?.strip_prefix('/'));
    inside.unwrap_or(&target.value)
}
