//! Finds the few rules and facts that can concern an event, so that the rest cost nothing.
//!
//! A condition is read once, at load, for the names that it cannot be true without.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::expr::{Expr, KINDS, Kinds, Node, Operator, Quantifier, RecordKind, Type, View};
use super::plan::Trigger;
use super::signal::Detector;

/// Positions in a list of rules or facts, by what they wait for.
#[derive(Debug, Default)]
pub struct Index {
    kinds: [Bucket; KINDS.len()],
    signals: HashMap<Detector, Vec<usize>>,
}

/// What waits for one kind of event.
#[derive(Debug, Default)]
struct Bucket {
    always: Vec<usize>,
    named: [HashMap<String, Vec<usize>>; 4],
}

/// A name that a call has, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    Tool,
    Tag,
    Program,
    Effect,
}

/// The names of which a call must have one. Empty if nothing will do, and `None` if anything may.
type Guard<'a> = Option<Vec<(Trait, &'a str)>>;

/// The kinds among `kinds` on which `condition` can be true.
pub fn possible(condition: &Expr, kinds: Kinds) -> Kinds {
    let is_possible = |kind: &RecordKind| guard(&condition.root, *kind).is_none_or(|names| !names.is_empty());
    RecordKind::EVENTS
        .into_iter()
        .filter(|kind| kinds.has(*kind))
        .filter(is_possible)
        .fold(Kinds::default(), Kinds::with)
}

impl Index {
    pub fn add(&mut self, position: usize, trigger: &Trigger) {
        for kind in RecordKind::EVENTS.into_iter().filter(|kind| trigger.kinds.has(*kind)) {
            let bucket = &mut self.kinds[kind as usize];
            let Some(names) = guard(&trigger.condition.root, kind) else {
                bucket.always.push(position);
                continue;
            };
            for (of, name) in names {
                bucket.named[of as usize].entry(name.to_owned()).or_default().push(position);
            }
        }
    }

    pub fn add_signal(&mut self, position: usize, detector: Detector) {
        self.signals.entry(detector).or_default().push(position);
    }

    /// What may concern this step, in order.
    pub fn candidates(&self, view: &View<'_>) -> Vec<usize> {
        let bucket = &self.kinds[RecordKind::of(&view.step.event.kind) as usize];
        let mut found = bucket.always.clone();
        found.extend(
            view.step.signals.iter().filter_map(|signal| self.signals.get(&signal.detector)).flatten(),
        );
        let mut add =
            |of: Trait, name: &str| found.extend(bucket.named[of as usize].get(name).into_iter().flatten());
        if let Some((call, action)) = view.call() {
            add(Trait::Tool, &call.tool);
            action.commands.iter().for_each(|command| add(Trait::Program, &command.program));
            for effect in &action.effects {
                add(Trait::Effect, <&str>::from(effect.kind));
                effect.tags.iter().for_each(|tag| add(Trait::Tag, tag.as_ref()));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

fn guard(node: &Node, kind: RecordKind) -> Guard<'_> {
    match node {
        _ if is_never_true(node, kind) => Some(Vec::new()),
        Node::Shared(_, inner) => guard(inner, kind),
        Node::Or(pair) => Some([guard(&pair[0], kind)?, guard(&pair[1], kind)?].concat()),
        Node::And(pair) => {
            let guards = pair.iter().filter_map(|side| guard(side, kind));
            guards.min_by_key(|names| (names.iter().map(|(of, _)| *of).max(), names.len()))
        }
        Node::Binary(Operator::Equal | Operator::In, pair) => {
            compared(&pair[0], &pair[1], kind).or_else(|| compared(&pair[1], &pair[0], kind))
        }
        Node::Quantify(Quantifier::Exists | Quantifier::ExistsOne, parts) => guard(&parts[1], kind),
        _ => None,
    }
}

/// The guard of a test that `field` is, or holds, one of the strings in `constant`.
fn compared<'a>(field: &Node, constant: &'a Node, kind: RecordKind) -> Guard<'a> {
    let (Node::Field(field, _), Node::Constant(json)) = (field, constant) else { return None };
    let constants = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    let names: Vec<_> =
        constants.iter().map(Json::as_str).collect::<Option<_>>().filter(|all: &Vec<_>| !all.is_empty())?;
    let of = match (field.of, field.name) {
        (RecordKind::Event, "kind") => return (!names.contains(&KINDS[kind as usize])).then(Vec::new),
        (RecordKind::Call | RecordKind::Result, "tool") => Trait::Tool,
        (RecordKind::Call | RecordKind::Target, "tags") => Trait::Tag,
        (RecordKind::Call, "effects") | (RecordKind::Target, "effect") => Trait::Effect,
        (RecordKind::Command, "program") => Trait::Program,
        _ => return None,
    };
    Some(names.into_iter().map(|name| (of, name)).collect())
}

/// Whether `node` tests a variable that events of `kind` lack.
fn is_never_true(node: &Node, kind: RecordKind) -> bool {
    let lacks = |node| is_absent(node, kind);
    match node {
        Node::Has(variable) => !has(kind, *variable),
        Node::Binary(operator, pair) => match (operator, &**pair) {
            (Operator::Equal, [tested, Node::Constant(json)]) => lacks(tested) && !json.is_null(),
            (Operator::NotEqual, [tested, Node::Constant(json)]) => lacks(tested) && json.is_null(),
            (Operator::Equal | Operator::NotEqual, _) => false,
            (Operator::In, [tested, Node::Constant(Json::Array(all))]) => {
                lacks(tested) && !all.contains(&Json::Null)
            }
            (Operator::In, [_, list]) => lacks(list),
            _ => pair.iter().any(lacks),
        },
        Node::Quantify(quantifier, parts) => *quantifier != Quantifier::All && lacks(&parts[0]),
        _ => lacks(node),
    }
}

/// Whether `node` is null at every event of `kind`.
fn is_absent(node: &Node, kind: RecordKind) -> bool {
    match node {
        Node::Field(field, None) => !has(kind, field.of),
        Node::Index(pair) => is_absent(&pair[0], kind),
        Node::Search(_, _, inner) | Node::Shared(_, inner) => is_absent(inner, kind),
        // Every function of a string gives null for null.
        Node::Call(function, args) => function.takes[0] == Type::Text && is_absent(&args[0], kind),
        _ => false,
    }
}

fn has(kind: RecordKind, variable: RecordKind) -> bool {
    variable == kind
        || (kind, variable) == (RecordKind::Result, RecordKind::Call)
        || !RecordKind::EVENTS.contains(&variable)
}
