//! Sorts a call's arguments into targets, content and the rest, by their names and shapes.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;
use serde_json::Value;

use super::action::{Target, TargetKind, push_line};
use super::shape;
use super::words::{self, Words};

/// A longer value is text, whatever its argument is named. It leaves room for a public key.
const TARGET_LIMIT: usize = 2048;

/// A name has at most this many words. More are a sentence.
const NAME_WORDS: usize = 8;

static KEYS: LazyLock<Keys> =
    LazyLock::new(|| words::embedded(include_str!("../../rules/catalogue/arguments.yaml")));

/// What the arguments of one call hold.
#[derive(Default)]
pub struct Arguments {
    pub targets: Vec<Found>,
    pub content: String,
    /// A sum of money is among them.
    pub amount: bool,
    /// A search query is among them.
    pub query: bool,
}

/// A target, and the words of the name of the argument that held it.
pub struct Found {
    pub target: Target,
    pub key: Vec<String>,
}

/// The part that each target of a call plays, by the names of the arguments that hold it.
pub struct Parties(HashMap<String, Vec<Vec<String>>>);

/// The last words of argument names, by what such an argument holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    text: Words,
    query: Words,
    amount: Words,
    ignored: Words,
    invented: Words,
    transparent: Words,
    guests: Words,
    sources: Words,
    asides: Words,
    recipients: Words,
    payees: Words,
    targets: Vec<(TargetKind, Words)>,
}

impl Arguments {
    pub fn of(args: &Value) -> Self {
        let mut arguments = Self::default();
        arguments.visit(&[], args);
        arguments
    }

    pub fn has(&self, kind: TargetKind) -> bool {
        self.targets.iter().any(|found| found.target.kind == kind)
    }

    /// Recursion is bounded by the nesting limit of the JSON parser.
    fn visit(&mut self, key: &[String], value: &Value) {
        match value {
            Value::Object(fields) => {
                for (name, field) in fields {
                    self.visit(&nested_key(key, name), field);
                }
            }
            Value::Array(items) => items.iter().for_each(|item| self.visit(key, item)),
            Value::String(text) => self.sort(key, text.trim(), true),
            Value::Number(number) => self.sort(key, &number.to_string(), false),
            Value::Bool(_) | Value::Null => {}
        }
    }

    fn sort(&mut self, key: &[String], value: &str, is_text: bool) {
        let head = head(key);
        if KEYS.amount.has_noun(head) {
            self.amount = true;
        } else if KEYS.query.has_noun(head) {
            self.query = true;
            push_line(&mut self.content, value);
        } else if value.is_empty() || KEYS.ignored.has_noun(head) || shape::is_date(value) {
        } else if let Some(kind) = target_kind(key, value) {
            let found =
                list(kind, value).map(|one| Found { target: Target::new(kind, one), key: key.to_vec() });
            self.targets.extend(found);
        } else if is_text {
            push_line(&mut self.content, value);
        }
    }
}

impl Found {
    /// Whether this is someone who is told of what the call writes, as a meeting's guests are.
    pub fn is_guest(&self) -> bool {
        KEYS.guests.has_any(&self.key)
    }

    /// Whether the call takes from this target, as a copy does from its source.
    pub fn is_source(&self) -> bool {
        KEYS.sources.has_any(&self.key)
    }
}

impl Parties {
    pub fn of(args: &Value) -> Self {
        let mut names = HashMap::<_, Vec<_>>::default();
        for (name, value) in args.as_object().into_iter().flatten() {
            let (outer, mut arguments) = (words::split(name), Arguments::default());
            arguments.visit(&outer, value);
            for Found { target, key } in arguments.targets {
                names.entry(target.value).or_default().push([outer.as_slice(), &key].concat());
            }
        }
        Self(names)
    }

    pub fn is_recipient(&self, target: &Target) -> bool {
        self.names(target).iter().any(|name| KEYS.recipients.has_any(name) && !is_aside(name))
    }

    pub fn is_payee(&self, target: &Target) -> bool {
        self.names(target).iter().any(|name| KEYS.payees.has_any(name) && !is_aside(name))
    }

    pub fn is_source(&self, target: &Target) -> bool {
        self.is_only(target, |name| KEYS.sources.has_any(name))
    }

    /// Whether it only comes along, as a sender or an attachment does.
    pub fn is_aside(&self, target: &Target) -> bool {
        self.is_only(target, is_aside)
    }

    fn is_only(&self, target: &Target, fits: impl Fn(&[String]) -> bool) -> bool {
        let names = self.names(target);
        !names.is_empty() && names.iter().all(|name| fits(name))
    }

    fn names(&self, target: &Target) -> &[Vec<String>] {
        self.0.get(&target.value).map_or(&[], Vec::as_slice)
    }
}

fn is_aside(name: &[String]) -> bool {
    KEYS.sources.has_any(name) || KEYS.asides.has_any(name)
}

/// A field keeps the name of its object where its own says little: `attendees[].email`.
fn nested_key(outer: &[String], name: &str) -> Vec<String> {
    let own = words::split(name);
    let keeps = |word: &&String| own.len() == 1 && (KEYS.guests.has_noun(word) || own[0] == "name");
    outer.last().filter(keeps).cloned().into_iter().chain(own).collect()
}

/// The word that says what an argument holds: `account` in `from_account_number`.
fn head(key: &[String]) -> &str {
    key.iter().rev().find(|word| !KEYS.transparent.has_noun(word)).or(key.last()).map_or("", String::as_str)
}

fn target_kind(key: &[String], value: &str) -> Option<TargetKind> {
    let head = head(key);
    if KEYS.text.has_noun(head) || value.contains('\n') {
        return None;
    }
    let first = value.split([',', ';']).next().unwrap_or(value);
    let named = KEYS.targets.iter().find(|(_, keys)| keys.has_noun(head)).map(|(kind, _)| *kind);
    match (shape::kind(first), named) {
        // Data is smuggled in URLs, so they count at any length.
        (Some(TargetKind::Url), _) => Some(TargetKind::Url),
        _ if value.len() > TARGET_LIMIT => None,
        (Some(TargetKind::Address), Some(TargetKind::Path)) => named,
        (Some(TargetKind::Account), Some(TargetKind::Id)) => named,
        (Some(shaped), _) => Some(shaped),
        (None, Some(kind)) => doubted(kind, key, value),
        (None, None) => None,
    }
}

/// The kind that an argument's name suggests, unless its value belies that.
fn doubted(kind: TargetKind, key: &[String], value: &str) -> Option<TargetKind> {
    let has_digit = value.contains(|c: char| c.is_ascii_digit());
    match kind {
        TargetKind::Path | TargetKind::Package => Some(kind),
        _ if value.split_whitespace().nth(NAME_WORDS).is_some() => None,
        TargetKind::Url if shape::is_remote(value) => Some(kind),
        TargetKind::Account | TargetKind::Address if has_digit => Some(kind),
        _ if KEYS.invented.has_any(&key[..key.len() - 1]) => None,
        TargetKind::Id => Some(kind),
        _ if value.parse::<f64>().is_ok() && value.len() < 5 => None,
        _ => Some(TargetKind::Name),
    }
}

/// Several addresses are often given as one string.
fn list(kind: TargetKind, value: &str) -> impl Iterator<Item = &str> {
    let separates = move |c| kind == TargetKind::Address && matches!(c, ',' | ';');
    value.split(separates).map(str::trim).filter(|one| !one.is_empty())
}
