//! Finds the command line among the arguments of a tool whose name does not say that it runs one.

use std::borrow::Cow;
use std::slice;

use serde_json::Value;

use super::action::Action;
use super::names::{NAMES, Name};
use super::{entry, shell, words};

/// What the command line that the tool is handed would do, unless its name says that it only talks of it.
pub(super) fn command(name: &Name, args: &Value) -> Option<Action> {
    if NAMES.quoting.has_any(&name.words) {
        return None;
    }
    let nested =
        args.as_object()?.values().flat_map(|it| it.as_array().map_or(slice::from_ref(it), Vec::as_slice));
    [args].into_iter().chain(nested).filter_map(|args| among(name, args)).reduce(|mut all, next| {
        all.effects.extend(next.effects);
        all.commands.extend(next.commands);
        all
    })
}

/// `command`, with the list of arguments that `args` has beside it if it is a bare program.
pub(super) fn whole<'a>(command: &'a Value, args: &Value) -> Cow<'a, Value> {
    let rest = NAMES.list_arguments.iter().find_map(|key| args.get(key)?.as_array());
    match rest.filter(|_| command.as_str().is_some_and(|program| !program.contains(' '))) {
        Some(rest) => Cow::Owned([command].into_iter().chain(rest).cloned().collect()),
        None => Cow::Borrowed(command),
    }
}

fn among(name: &Name, args: &Value) -> Option<Action> {
    let is_terminal = name.words.last().is_some_and(|last| NAMES.terminals.has(last));
    args.as_object()?.iter().find_map(|(key, value)| {
        let head = words::split(key).pop().filter(|_| value.is_string() || value.is_array())?;
        let is_named = NAMES.command_words.has_noun(&head) || NAMES.shell_arguments.contains(key);
        let is_typed = NAMES.typed_words.has(&head);
        let is_script = is_named || NAMES.script_words.has(&head) || is_terminal && is_typed;
        let is_possible = name.verb().is_none() && (is_typed || NAMES.code_arguments.contains(key));
        if !is_script && !is_possible {
            return None;
        }
        let action = shell::action(&whole(value, args), entry::directory(args));
        let first = action.commands.first()?;
        let is_path = value.as_str().is_some_and(|line| line.starts_with("./") || line.starts_with("~/"));
        let has_syntax = is_path || first.args.iter().any(|arg| arg.starts_with('-'));
        // A lone word is the tool's own verb, and other words may be prose or another language.
        let is_lone_word = action.commands.len() == 1 && first.args.is_empty();
        let is_known = shell::is_known(&first.program) && !is_lone_word;
        let is_line = if is_script { is_known || is_named && has_syntax } else { is_known && has_syntax };
        (is_line && !action.effects.is_empty()).then_some(action)
    })
}
