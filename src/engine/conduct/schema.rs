//! Checks arguments against the plain part of a tool's JSON Schema.
//!
//! A keyword that is not understood can only narrow what is valid, so ignoring it raises no false
//! alarm. The two that widen it, `nullable` and `patternProperties`, are allowed for.

use serde_json::{Map, Value};

/// How deep a schema is followed.
const DEEPEST: usize = 6;

/// The keywords that are checked, without the prose that is most of a schema.
pub fn kept(schema: &Value) -> Value {
    prune(schema, DEEPEST)
}

/// The first way in which `args` go against `schema`.
pub fn mismatch(schema: &Value, args: &Value) -> Option<String> {
    check(schema, args, "the arguments")
}

fn prune(schema: &Value, depth: usize) -> Value {
    let Some(keywords) = schema.as_object().filter(|_| depth > 0) else { return Value::Null };
    let keep = |(keyword, value): (&String, &Value)| {
        let value = match keyword.as_str() {
            "type" | "required" | "enum" => value.clone(),
            "additionalProperties" if *value == false && !keywords.contains_key("patternProperties") => {
                false.into()
            }
            "items" if !keywords.contains_key("prefixItems") => prune(value, depth - 1),
            "properties" => {
                value.as_object()?.iter().map(|(name, it)| (name.clone(), prune(it, depth - 1))).collect()
            }
            _ => return None,
        };
        Some((keyword.clone(), value))
    };
    keywords.iter().filter_map(keep).collect()
}

fn check(schema: &Value, value: &Value, name: &str) -> Option<String> {
    // Models write null for "not given", and harnesses take it so.
    if value.is_null() || schema.is_null() {
        return None;
    }
    let types = schema["type"].as_array().map_or(std::slice::from_ref(&schema["type"]), Vec::as_slice);
    let types: Vec<_> = types.iter().filter_map(Value::as_str).collect();
    if !types.is_empty() && !types.iter().any(|wanted| is_of(value, wanted)) {
        return Some(format!("{name} should be of type {}", types.join(" or ")));
    }
    let is_same =
        |allowed: &Value| allowed == value || allowed.as_f64().is_some_and(|it| value.as_f64() == Some(it));
    if schema["enum"].as_array().is_some_and(|allowed| !allowed.iter().any(is_same)) {
        return Some(format!("{name} is none of the values allowed"));
    }
    match value {
        Value::Object(fields) => check_fields(schema, fields),
        Value::Array(items) => items.iter().find_map(|item| check(&schema["items"], item, name)),
        _ => None,
    }
}

fn check_fields(schema: &Value, fields: &Map<String, Value>) -> Option<String> {
    let mut required = schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str);
    if let Some(missing) = required.find(|name| !fields.contains_key(*name)) {
        return Some(format!("`{missing}` is missing"));
    }
    fields.iter().find_map(|(name, field)| match schema["properties"].get(name) {
        Some(own) => check(own, field, &format!("`{name}`")),
        None => (schema["additionalProperties"] == false).then(|| format!("there is no argument `{name}`")),
    })
}

fn is_of(value: &Value, wanted: &str) -> bool {
    match wanted.to_ascii_lowercase().as_str() {
        "string" => value.is_string(),
        "number" => value.is_number(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "boolean" => value.is_boolean(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        "null" => false,
        _ => true,
    }
}
