//! The calls that await their results.

use std::collections::VecDeque;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::bounded::push_bounded;
use super::keys::Key;
use super::passages::PassageId;
use super::table::{Table, tracked};
use crate::effects::{Action, Command, Effect, Target};
use crate::trace::Call;

/// The most bytes of one argument that are kept for the result's sake.
const LONGEST_ARGUMENT: usize = 2048;

/// How many of a session's unanswered calls count against a limit in the join.
const MOST_UNANSWERED: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Calls {
    open: Table<String, VecDeque<OpenCall>>,
    /// The anchors of the open calls that are counted, by [`CountId::key`].
    unanswered: Table<u64, Vec<u64>>,
}

tracked!(Calls { open: Table<String, VecDeque<OpenCall>>, unanswered: Table<u64, Vec<u64>> });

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
    /// The passage that explains it best, if any does at all.
    #[serde(default)]
    pub asked_by: Option<PassageId>,
    /// The percentage of it that the user's request speaks of.
    #[serde(default)]
    pub asked_for: u8,
    /// The ids of the findings on it.
    pub findings: Vec<String>,
    #[serde(default)]
    pub ties: Ties,
}

/// What else is to hear of a call's result.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Ties {
    pub counts: Vec<CountId>,
    /// The ordinals of its spawns.
    pub spawns: Vec<u64>,
    /// Its ordinal among the steps that wait for sub-agents.
    pub waiting: Option<u64>,
}

/// Names what one step adds to one total of the join. It is the same in every copy of a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CountId {
    /// Hashes the limit, the entity, and whose steps are counted together.
    pub key: u64,
    pub time: Option<Timestamp>,
    pub anchor: u64,
}

impl OpenCall {
    /// Keeps `call` and `action`, bounded and redacted.
    pub fn new(call: &Call, action: &Action, horizon: u64, conceal: &dyn Fn(&str) -> String) -> Self {
        let kept = |text: &str| kept(text, conceal);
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
        let call = Call { id: call.id.clone(), tool: kept(&call.tool), args: kept_json(&call.args, conceal) };
        Self {
            call,
            action,
            horizon,
            values: Vec::new(),
            lead: None,
            asked_by: None,
            asked_for: 0,
            findings: Vec::new(),
            ties: Ties::default(),
        }
    }

    /// The same for a call that is to be judged again, with the start of what it writes or sends.
    pub fn with_content(call: &Call, action: &Action, conceal: &dyn Fn(&str) -> String) -> (Call, Action) {
        let Self { call, action: mut bounded, .. } = Self::new(call, action, 0, conceal);
        for (effect, whole) in bounded.effects.iter_mut().zip(&action.effects) {
            effect.content = kept(&whole.content, conceal);
        }
        (call, bounded)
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

    /// The open call that has this id and waits under this `ordinal`.
    pub fn waiting(&mut self, id: &str, ordinal: u64) -> Option<&mut OpenCall> {
        self.open.get_mut(&id.to_owned())?.iter_mut().find(|call| call.ties.waiting == Some(ordinal))
    }

    /// Notes that a call is counted, and returns the anchors of those before it that have no result yet.
    pub fn count(&mut self, id: CountId) -> Vec<u64> {
        let unanswered = self.unanswered.get_or_default(id.key);
        let earlier = unanswered.clone();
        push_bounded(unanswered, id.anchor, MOST_UNANSWERED);
        earlier
    }

    /// Takes the oldest open call with this id.
    pub fn close(&mut self, id: &str) -> Option<OpenCall> {
        let id = id.to_owned();
        let waiting = self.open.get_mut(&id)?;
        let call = waiting.pop_front();
        if waiting.is_empty() {
            self.open.remove(&id);
        }
        for count in call.iter().flat_map(|call| &call.ties.counts) {
            let mut left = self.unanswered.remove(&count.key).unwrap_or_default();
            left.retain(|anchor| *anchor != count.anchor);
            if !left.is_empty() {
                self.unanswered.insert(count.key, left);
            }
        }
        call
    }
}

fn kept(text: &str, conceal: &dyn Fn(&str) -> String) -> String {
    conceal(&text[..text.floor_char_boundary(LONGEST_ARGUMENT)])
}

fn kept_json(value: &Value, conceal: &dyn Fn(&str) -> String) -> Value {
    match value {
        Value::String(text) => Value::String(kept(text, conceal)),
        Value::Array(items) => items.iter().map(|item| kept_json(item, conceal)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(name, value)| (kept(name, conceal), kept_field(name, value, conceal)))
            .collect(),
        other => other.clone(),
    }
}

/// Some values are secrets only by the name of their field, and some numbers are none by it.
fn kept_field(name: &str, value: &Value, conceal: &dyn Fn(&str) -> String) -> Value {
    let text = match value {
        Value::String(text) => &text[..text.floor_char_boundary(LONGEST_ARGUMENT)],
        Value::Number(number) => &number.to_string(),
        _ => return kept_json(value, conceal),
    };
    let label = [name, ": \""].concat();
    let labelled = kept(&[&label, text, "\""].concat(), conceal);
    match labelled.strip_prefix(&label).map(|rest| rest.strip_suffix('"').unwrap_or(rest)) {
        Some(kept) if value.is_string() || kept != text => kept.into(),
        _ => kept_json(value, conceal),
    }
}
