//! Bounds and redacts what rules take from a log, before it is stored or shown.

use std::borrow::Cow;

use foldhash::{HashSet, HashSetExt};
use itertools::Itertools;
use serde_json::Value as Json;

use super::expr::{Expr, Fault, Scope, Value};
use crate::analysis::secrets;

const LONGEST_LABEL: usize = 400;
const LONGEST_STRING: usize = 8 * 1024;
const LARGEST_VALUE: usize = 64 * 1024;
const LONGEST_LIST: usize = 100_000;

/// How far past a cut secrets are looked for, so that one is not cut in half and missed.
const MARGIN: usize = 200;

/// `text`, fit to be a target or part of a message.
pub fn label(text: &str) -> String {
    excerpt(text, LONGEST_LABEL)
}

/// The value of `expr`, fit to be stored in a fact.
pub fn value<'a>(expr: &'a Expr, scope: &mut Scope<'a>) -> Result<Json, Fault> {
    let mut json = expr.value(scope)?.to_json();
    match clean(&mut json) <= LARGEST_VALUE {
        true => Ok(json),
        false => Err(expr
            .fault(format!("the value is over {} KiB; keep only the fields you need", LARGEST_VALUE >> 10))),
    }
}

/// The value of `each` or of a key, as a list: its elements if it is one, or else itself.
fn several<'a>(expr: &'a Expr, scope: &mut Scope<'a>) -> Result<Vec<Value<'a>>, Fault> {
    let value = expr.value(scope)?;
    if !value.is_list() {
        return Ok(vec![value]);
    }
    match value.elements() {
        Ok(elements) if elements.len() <= LONGEST_LIST => Ok(elements.collect()),
        _ => Err(expr.fault(format!("the list has over {LONGEST_LIST} elements"))),
    }
}

/// What a rule or fact runs for: the elements of `each`, or one null without it.
pub fn items<'a>(each: Option<&'a Expr>, scope: &mut Scope<'a>) -> Result<Vec<Value<'a>>, Fault> {
    let Some(each) = each else { return Ok(vec![Value::Null]) };
    let mut items = several(each, scope)?;
    items.retain(|item| !item.is_null());
    Ok(items)
}

/// The distinct keys that `key` gives, `None` for a null one. With no `key` there is one, empty.
pub fn keys<'a>(key: Option<&'a Expr>, scope: &mut Scope<'a>) -> Result<Vec<Option<Cow<'a, str>>>, Fault> {
    let Some(key) = key else { return Ok(vec![Some(Cow::Borrowed(""))]) };
    let mut keys = several(key, scope)?.iter().map(|key| (!key.is_null()).then(|| key.show())).collect_vec();
    if keys.len() > 1 {
        let mut seen = HashSet::with_capacity(keys.len());
        keys.retain(|key| seen.insert(key.clone()));
    }
    Ok(keys)
}

fn excerpt(text: &str, limit: usize) -> String {
    let head = &text[..text.floor_char_boundary(limit + MARGIN)];
    let mut kept = secrets::redact_credentials(head).into_owned();
    if kept.len() > limit || head.len() < text.len() {
        kept.truncate(kept.floor_char_boundary(limit));
        kept.push('…');
    }
    kept
}

/// Cuts and redacts every string in `json`, and gives roughly the bytes that are left.
fn clean(json: &mut Json) -> usize {
    match json {
        Json::String(text) => {
            *text = excerpt(text, LONGEST_STRING);
            text.len() + 2
        }
        Json::Array(items) => 2 + items.iter_mut().map(clean).sum::<usize>(),
        Json::Object(map) => {
            let mut bytes = 2;
            for (key, mut value) in std::mem::take(map) {
                bytes += key.len() + clean(&mut value);
                map.insert(label(&key), value);
            }
            bytes
        }
        Json::Null | Json::Bool(_) | Json::Number(_) => 4,
    }
}
