//! Reads the patch format of Codex's `apply_patch`.

use super::action::{Effect, EffectKind, Target, TargetKind, push_line};
use super::paths;
use super::tag::Tag;

/// One effect for each file that the patch adds, changes or deletes. Added lines are its content.
pub fn effects(patch: &str, directory: &str) -> Vec<Effect> {
    let mut effects: Vec<Effect> = Vec::new();
    for line in patch.lines() {
        if let Some((header, path)) = line.strip_prefix("*** ").and_then(|line| line.split_once(": ")) {
            let effect = match header {
                "Add File" | "Move to" => Effect::new(EffectKind::Write).tagged([Tag::Create]),
                "Update File" => Effect::new(EffectKind::Write),
                "Delete File" => Effect::new(EffectKind::Delete),
                _ => continue,
            };
            effects.push(effect.on([Target::new(TargetKind::Path, paths::join(directory, path.trim()))]));
        } else if let (Some(added), Some(effect)) = (line.strip_prefix('+'), effects.last_mut()) {
            push_line(&mut effect.content, added);
        }
    }
    effects
}
