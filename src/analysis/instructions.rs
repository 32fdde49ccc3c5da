//! Tells a project's standing instructions from a skill or a command, whose rules are for one task.

use super::lexicon;
use crate::effects::{Action, Effect, EffectKind, Tag};
use crate::trace::{Context, Source};

/// How far into a text a harness says which file it is from, in bytes.
const HEADING: usize = 600;

/// What harnesses call them where they name no file.
const NAMES: [&str; 4] = ["instructions", "user_instructions", "nested_memory", "loaded_context"];

/// Whether `context` holds them. Instructions that come `before_any_request` belong to no one task.
pub fn are_in(context: &Context, before_any_request: bool) -> bool {
    let heading = &context.text[..context.text.floor_char_boundary(HEADING)];
    let introduced =
        heading.lines().filter_map(|line| line.strip_prefix("Contents of ").or(line.strip_prefix("# ")));
    let mut names =
        introduced.filter_map(|rest| rest.split([' ', ':']).next()).chain(context.name.as_deref());
    match context.source {
        Source::Instructions => before_any_request || names.any(|it| is_file(it) || NAMES.contains(&it)),
        Source::Harness => names.any(is_file),
        _ => false,
    }
}

/// Whether a call does nothing but read them.
pub fn are_read_by(action: &Action) -> bool {
    let are_read = |effect: &Effect| {
        effect.kind == EffectKind::Read
            && !effect.has_tag(Tag::Search)
            && effect.targets.iter().any(|it| is_file(&it.value))
    };
    action.effects.iter().any(are_read)
        && action.effects.iter().all(|it| are_read(it) || it.has_tag(Tag::List))
}

fn is_file(path: &str) -> bool {
    lexicon::is_instruction_file(path)
        && !path.contains("://")
        && !path.to_ascii_lowercase().ends_with("skill.md")
}
