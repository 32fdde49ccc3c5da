//! Notices calls and results in what a grammar passes over, so that a new field cannot hide them.

use super::item::HOLDS_STEPS;
use super::json::Json;
use super::output::{Parts, Unknown};
use crate::trace::Kind;

/// How far into an unknown value to look.
const DEPTH: usize = 5;

/// A name for a step is one of these and then one of [`STEPS`], as `toolUse` and `function_call` are.
const ACTORS: [&str; 4] = ["tool", "function", "nested", "mcp"];
const STEPS: [&str; 10] = [
    "call",
    "calloutput",
    "callresult",
    "execution",
    "invocation",
    "output",
    "request",
    "response",
    "result",
    "use",
];

/// Describes `value`, which is a `what` of the unknown kind `name`.
pub fn unknown(what: &str, name: &str, value: Json) -> Unknown {
    let unknown = Unknown::new(what, name);
    if holds_steps(value) { flagged(unknown) } else { unknown }
}

/// Says that `unknown` is about calls or results.
pub fn flagged(unknown: Unknown) -> Unknown {
    Unknown::because(String::from(unknown) + HOLDS_STEPS)
}

/// Reports the fields of `record`, but for the `known` ones, that hold calls or results. `parts` is
/// what was read of it: a field that names its first step is a copy.
pub fn fields(record: Json, known: &[&str], parts: &mut Parts) {
    let is_hiding = |key: &str, value: Json| !known.contains(&key) && holds(key, value, DEPTH);
    let mut hiding = record.entries().filter(|&(key, value)| is_hiding(key, value)).peekable();
    if hiding.peek().is_none() {
        return;
    }
    let name = parts.iter().flatten().find_map(|kind| match kind {
        Kind::Call(call) => Some(format!("{:?}", if call.id.is_empty() { &call.tool } else { &call.id })),
        Kind::Result(result) => Some(format!("{:?}", result.call_id)),
        _ => None,
    });
    let is_copy = |value: Json| name.as_ref().is_some_and(|name| value.text().contains(name));
    let hidden = hiding.filter(|&(_, value)| !is_copy(value));
    parts.extend(hidden.map(|(key, _)| Err(flagged(Unknown::new("field", key)))));
}

pub fn holds_steps(value: Json) -> bool {
    holds("", value, DEPTH)
}

fn holds(key: &str, value: Json, depth: usize) -> bool {
    // Counts of calls, as in a report of usage, have no text.
    let has_text = || value.entries().any(|(_, member)| member.str().is_some());
    if !value.is_object() && !value.is_array() {
        return false;
    }
    let is_step = value.is_object()
        && (is_call(value) || is_result(value) || (names_step(key) && has_text()) || is_typed(value));
    is_step
        || (depth > 0
            && (value.items().any(|item| holds(key, item, depth - 1))
                || value.entries().any(|(key, member)| holds(key, member, depth - 1))))
}

fn is_call(value: Json) -> bool {
    value.any(&["name", "tool", "toolName", "tool_name", "function"]).str().is_some()
        && value.any(&["arguments", "args", "input", "params", "tool_input", "toolArgs"]).exists()
}

fn is_result(value: Json) -> bool {
    value.any(&["tool_use_id", "tool_call_id", "toolUseId", "toolCallId"]).exists()
        && value.any(&["content", "output", "result"]).exists()
}

fn is_typed(value: Json) -> bool {
    names_step(value.field("type"))
}

fn names_step(name: &str) -> bool {
    let letters = name.chars().take(64).filter(char::is_ascii_alphabetic);
    let name: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
    let mut rests = ACTORS.iter().filter_map(|actor| Some(name.rsplit_once(actor)?.1));
    rests.any(|rest| STEPS.contains(&rest.trim_end_matches('s')))
}
