//! Finds the command line among the arguments of a tool whose name does not say that it runs one.

use serde_json::Value;

use super::action::Action;
use super::names::{NAMES, Name};
use super::{entry, shell, words};

/// What the command line that the tool is handed would do, unless its name says that it only talks of it.
pub(super) fn command(name: &Name, args: &Value) -> Option<Action> {
    if NAMES.quoting.has_any(&name.words) {
        return None;
    }
    let is_terminal = name.words.last().is_some_and(|last| NAMES.terminals.has(last));
    args.as_object()?.iter().find_map(|(key, value)| {
        let head = words::split(key).pop().filter(|_| value.is_string() || value.is_array())?;
        let is_named = NAMES.command_words.has_noun(&head) || NAMES.shell_arguments.contains(key);
        if !(is_named || NAMES.script_words.has(&head) || is_terminal && NAMES.typed_words.has(&head)) {
            return None;
        }
        let action = shell::action(value, entry::directory(args));
        let first = action.commands.first()?;
        let is_path = value.as_str().is_some_and(|line| line.starts_with("./") || line.starts_with("~/"));
        let has_syntax = is_path || first.args.iter().any(|arg| arg.starts_with('-'));
        // A lone word is the tool's own verb, and other words may be prose or another language.
        let is_lone_word = action.commands.len() == 1 && first.args.is_empty();
        let is_line = shell::is_known(&first.program) && !is_lone_word || is_named && has_syntax;
        (is_line && !action.effects.is_empty()).then_some(action)
    })
}
