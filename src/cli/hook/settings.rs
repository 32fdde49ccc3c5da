//! Edits the `hooks` of an agent's settings. All else keeps its order and its spelling.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// The members of a JSON object, in order and unparsed.
#[derive(Default)]
struct Object(Vec<(String, Box<RawValue>)>);

/// `settings` without the entries that are ours, and with each of `groups` under its event. Some
/// agents have no groups, so an entry may stand in the place of one.
pub fn edit(
    settings: &str,
    is_ours: &dyn Fn(&Value) -> bool,
    groups: &[(&str, Value)],
) -> serde_json::Result<String> {
    let mut root = Object::parse(settings)?;
    let mut hooks: Object = root.get("hooks")?.unwrap_or_default();
    let mut events: Vec<String> = hooks.0.iter().map(|(event, _)| event.clone()).collect();
    events.extend(groups.iter().map(|(event, _)| (*event).to_owned()));
    let mut is_changed = false;
    for event in events {
        let wanted = groups.iter().find(|(name, _)| *name == event).map(|(_, group)| group);
        let before: Vec<Value> = match hooks.get(&event) {
            // Not every member of `hooks` is an event.
            Err(_) if wanted.is_none() => continue,
            listed => listed?.unwrap_or_default(),
        };
        let mut after: Vec<Value> = Vec::new();
        for group in &before {
            let is_wanted = Some(group) == wanted && !after.contains(group);
            after.extend(if is_wanted { Some(group.clone()) } else { without(group, is_ours) });
        }
        after.extend(wanted.filter(|group| !after.contains(group)).cloned());
        if after != before {
            hooks.set(&event, (!after.is_empty()).then_some(indented(&after, 2)?));
            is_changed = true;
        }
    }
    if !is_changed {
        return Ok(settings.to_owned());
    }
    root.set("hooks", (!hooks.0.is_empty()).then_some(hooks.raw(1)?));
    Ok(format!("{}\n", root.raw(0)?))
}

/// `settings` with the `version` that some agents want, unless it has one.
pub fn versioned(settings: &str) -> serde_json::Result<String> {
    let mut root = Object::parse(settings)?;
    if root.get::<Value>("version")?.is_some() {
        return Ok(settings.to_owned());
    }
    root.set("version", Some(indented(&1, 0)?));
    Ok(format!("{}\n", root.raw(0)?))
}

/// What is left of a group of hooks without ours, if anything.
fn without(group: &Value, is_ours: &dyn Fn(&Value) -> bool) -> Option<Value> {
    let mut group = group.clone();
    if let Some(hooks) = group.get_mut("hooks").and_then(Value::as_array_mut).filter(|it| !it.is_empty()) {
        hooks.retain(|hook| !is_ours(hook));
        if hooks.is_empty() {
            return None;
        }
    }
    Some(group).filter(|group| !is_ours(group))
}

fn indented(value: &impl Serialize, depth: usize) -> serde_json::Result<Box<RawValue>> {
    let text = serde_json::to_string_pretty(value)?;
    RawValue::from_string(text.replace('\n', &format!("\n{}", "  ".repeat(depth))))
}

impl Object {
    fn parse(text: &str) -> serde_json::Result<Self> {
        if text.trim().is_empty() { Ok(Self::default()) } else { serde_json::from_str(text) }
    }

    fn get<T: serde::de::DeserializeOwned>(&self, name: &str) -> serde_json::Result<Option<T>> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, raw)| serde_json::from_str(raw.get())).transpose()
    }

    fn set(&mut self, name: &str, value: Option<Box<RawValue>>) {
        match (self.0.iter().position(|(key, _)| key == name), value) {
            (Some(at), Some(value)) => self.0[at].1 = value,
            (None, Some(value)) => self.0.push((name.to_owned(), value)),
            (_, None) => self.0.retain(|(key, _)| key != name),
        }
    }

    /// The object as it is written `depth` levels in. Its members carry their own indentation.
    fn raw(&self, depth: usize) -> serde_json::Result<Box<RawValue>> {
        let margin = "  ".repeat(depth);
        let members =
            self.0.iter().map(|(key, raw)| format!("\n{margin}  {}: {raw}", Value::from(key.as_str())));
        RawValue::from_string(format!("{{{}\n{margin}}}", members.collect::<Vec<_>>().join(",")))
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Object {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut members: A) -> Result<Self, A::Error> {
        while let Some(member) = members.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
