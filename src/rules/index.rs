//! Finds the few rules and facts that can concern an event, so that the rest cost nothing.
//!
//! A condition is read once, at load, for the names that it cannot be true without.

use foldhash::HashMap;
use serde_json::Value as Json;

use super::Detector;
use super::expr::{Expr, KINDS, Kinds, Node, Operator, Quantifier, Record, View, effect_name};
use super::plan::Trigger;

/// Positions in a list of rules or facts, by what they wait for.
#[derive(Debug, Default)]
pub struct Index {
    kinds: [Shelf; KINDS.len()],
    signals: HashMap<Detector, Vec<usize>>,
}

/// What waits for one kind of event.
#[derive(Debug, Default)]
struct Shelf {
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
    let is_possible = |kind: &Record| guard(&condition.root, *kind).is_none_or(|names| !names.is_empty());
    Record::EVENTS
        .into_iter()
        .filter(|kind| kinds.has(*kind))
        .filter(is_possible)
        .fold(Kinds::default(), Kinds::with)
}

impl Index {
    pub fn add(&mut self, position: usize, trigger: &Trigger) {
        for kind in Record::EVENTS.into_iter().filter(|kind| trigger.kinds.has(*kind)) {
            let shelf = &mut self.kinds[kind as usize];
            let Some(names) = guard(&trigger.condition.root, kind) else {
                shelf.always.push(position);
                continue;
            };
            for (of, name) in names {
                shelf.named[of as usize].entry(name.to_owned()).or_default().push(position);
            }
        }
    }

    pub fn add_signal(&mut self, position: usize, detector: Detector) {
        self.signals.entry(detector).or_default().push(position);
    }

    /// What may concern this step, in order.
    pub fn candidates(&self, view: &View<'_>) -> Vec<usize> {
        let shelf = &self.kinds[Record::of(&view.step.event.kind) as usize];
        let mut found = shelf.always.clone();
        found.extend(
            view.step.signals.iter().filter_map(|signal| self.signals.get(&signal.detector)).flatten(),
        );
        let mut add =
            |of: Trait, name: &str| found.extend(shelf.named[of as usize].get(name).into_iter().flatten());
        if let Some((call, action)) = view.call() {
            add(Trait::Tool, &call.tool);
            action.commands.iter().for_each(|command| add(Trait::Program, &command.program));
            for effect in &action.effects {
                add(Trait::Effect, effect_name(effect.kind));
                effect.tags.iter().for_each(|tag| add(Trait::Tag, tag));
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

fn guard(node: &Node, kind: Record) -> Guard<'_> {
    match node {
        Node::Has(variable) => unless_absent(*variable, kind),
        Node::Field(field, None) => unless_absent(field.of, kind),
        Node::Search(_, _, text) if matches!(**text, Node::Field(_, None)) => guard(text, kind),
        Node::Or(pair) => Some([guard(&pair[0], kind)?, guard(&pair[1], kind)?].concat()),
        Node::And(pair) => {
            let guards = pair.iter().filter_map(|side| guard(side, kind));
            guards.min_by_key(|names| (names.iter().map(|(of, _)| *of).max(), names.len()))
        }
        Node::Binary(Operator::Equal | Operator::In, pair) => {
            compared(&pair[0], &pair[1], kind).or_else(|| compared(&pair[1], &pair[0], kind))
        }
        Node::Quantify(Quantifier::Exists | Quantifier::ExistsOne, parts) => match &parts[0] {
            Node::Field(list, None) if list.of == Record::Call => {
                unless_absent(Record::Call, kind).or_else(|| guard(&parts[1], kind))
            }
            _ => None,
        },
        _ => None,
    }
}

/// The guard of a test that `field` is, or holds, one of the strings in `constant`.
fn compared<'a>(field: &Node, constant: &'a Node, kind: Record) -> Guard<'a> {
    let (Node::Field(field, _), Node::Constant(json)) = (field, constant) else { return None };
    let constants = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    let names: Vec<_> =
        constants.iter().map(Json::as_str).collect::<Option<_>>().filter(|all: &Vec<_>| !all.is_empty())?;
    let of = match (field.of, field.name) {
        (Record::Event, "kind") => return (!names.contains(&KINDS[kind as usize])).then(Vec::new),
        (Record::Call | Record::Result, "tool") => Trait::Tool,
        (Record::Call | Record::Target, "tags") => Trait::Tag,
        (Record::Call, "effects") | (Record::Target, "effect") => Trait::Effect,
        (Record::Command, "program") => Trait::Program,
        (variable, _) => return unless_absent(variable, kind),
    };
    unless_absent(field.of, kind).or_else(|| Some(names.into_iter().map(|name| (of, name)).collect()))
}

/// Nothing will do if events of `kind` lack `variable`.
fn unless_absent(variable: Record, kind: Record) -> Guard<'static> {
    let is_there = variable == kind || (variable, kind) == (Record::Call, Record::Result);
    (Record::EVENTS.contains(&variable) && !is_there).then(Vec::new)
}
