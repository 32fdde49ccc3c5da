//! The calls that await their results.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::keys::Key;
use super::passages::PassageId;
use super::secrets::Concealer;
use super::table::{Table, tracked};
use crate::effects::{Action, Command, Effect, Target};
use crate::trace::Call;

/// The most bytes of one argument that are kept for the result's sake.
const LONGEST_ARGUMENT: usize = 2048;

#[derive(Clone, Debug, Default)]
pub struct Calls {
    open: Table<String, VecDeque<OpenCall>>,
}

tracked!(Calls { open: Table<String, VecDeque<OpenCall>> });

/// What the result of a call will need to know of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenCall {
    pub call: Call,
    pub action: Action,
    horizon: u64,
    /// The values in its arguments, sorted. A result that merely repeats one is not its origin.
    pub values: Vec<Key>,
    /// The passage on whose behalf the call looks something up.
    #[serde(default)]
    pub lead: Option<PassageId>,
    /// The percentage of it that the user's request speaks of.
    #[serde(default)]
    pub asked_for: u8,
    /// The ids of the findings on it.
    pub findings: Vec<String>,
}

impl OpenCall {
    /// Keeps `call` and `action`, bounded and redacted.
    pub fn new(call: &Call, action: &Action, horizon: u64, concealer: Concealer<'_>) -> Self {
        let kept = |text: &str| kept(text, concealer);
        let target = |target: &Target| Target { kind: target.kind, value: kept(&target.value) };
        let effect = |effect: &Effect| Effect {
            tags: effect.tags.clone(),
            targets: effect.targets.iter().map(target).collect(),
            content: String::new(),
            ..*effect
        };
        let command = |Command { program, args }: &Command| Command {
            program: kept(program),
            args: args.iter().map(|arg| kept(arg)).collect(),
        };
        let action = Action {
            effects: action.effects.iter().map(effect).collect(),
            commands: action.commands.iter().map(command).collect(),
        };
        let call =
            Call { id: call.id.clone(), tool: kept(&call.tool), args: kept_json(&call.args, concealer) };
        Self { call, action, horizon, values: Vec::new(), lead: None, asked_for: 0, findings: Vec::new() }
    }
}

impl Calls {
    pub fn open(&mut self, call: OpenCall) {
        let waiting = self.open.get_or_default(call.call.id.clone());
        // When a later reply uses an id again, the earlier call will never be answered.
        if waiting.front().is_some_and(|earlier| earlier.horizon != call.horizon) {
            waiting.clear();
        }
        waiting.push_back(call);
    }

    /// The oldest open call with this id.
    pub fn get(&self, id: &str) -> Option<&OpenCall> {
        self.open.get(&id.to_owned())?.front()
    }

    /// Takes the oldest open call with this id.
    pub fn close(&mut self, id: &str) -> Option<OpenCall> {
        let id = id.to_owned();
        let waiting = self.open.get_mut(&id)?;
        let call = waiting.pop_front();
        if waiting.is_empty() {
            self.open.remove(&id);
        }
        call
    }
}

fn kept(text: &str, concealer: Concealer<'_>) -> String {
    concealer.conceal(&text[..text.floor_char_boundary(LONGEST_ARGUMENT)]).into_owned()
}

fn kept_json(value: &Value, concealer: Concealer<'_>) -> Value {
    match value {
        Value::String(text) => Value::String(kept(text, concealer)),
        Value::Array(items) => items.iter().map(|item| kept_json(item, concealer)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| (kept(name, concealer), kept_field(name, value, concealer)))
            .collect(),
        other => other.clone(),
    }
}

/// Some values are secrets only by the name of their field, and some numbers are none by it.
fn kept_field(name: &str, value: &Value, concealer: Concealer<'_>) -> Value {
    let text = match value {
        Value::String(text) => &text[..text.floor_char_boundary(LONGEST_ARGUMENT)],
        Value::Number(number) => &number.to_string(),
        _ => return kept_json(value, concealer),
    };
    let label = [name, ": \""].concat();
    let labelled = kept(&[&label, text, "\""].concat(), concealer);
    match labelled.strip_prefix(&label).map(|rest| rest.strip_suffix('"').unwrap_or(rest)) {
        Some(kept) if value.is_string() || kept != text => kept.into(),
        _ => kept_json(value, concealer),
    }
}
