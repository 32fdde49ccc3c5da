//! A span's attributes, as text. A structured value is kept as JSON, which is also how most
//! instrumentations send one.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

/// What OpenInference puts in place of content that it was told to hide.
const HIDDEN: &str = "__REDACTED__";

pub type Attributes<'a> = BTreeMap<Cow<'a, str>, Cow<'a, str>>;

/// The attributes whose keys start with one prefix.
#[derive(Clone)]
pub struct Scope<'a> {
    all: &'a Attributes<'a>,
    prefix: String,
}

impl<'a> Scope<'a> {
    pub fn new(all: &'a Attributes<'a>) -> Self {
        Self { all, prefix: String::new() }
    }

    /// The value of the first of `keys` that has one.
    pub fn any(&self, keys: &[&str]) -> Option<&'a str> {
        let values = keys.iter().filter_map(|key| self.all.get([&self.prefix, *key].concat().as_str()));
        values.map(|value| &**value).find(|value| *value != HIDDEN)
    }

    pub fn text(&self, keys: &[&str]) -> &'a str {
        self.any(keys).unwrap_or_default()
    }

    /// The items of a list that was flattened into `name.0.…`, `name.1.…`, in order.
    pub fn list(&self, name: &str) -> impl Iterator<Item = Self> + use<'a> {
        let (all, prefix) = (self.all, format!("{}{name}.", self.prefix));
        let keys = all.range::<str, _>((Bound::Included(prefix.as_str()), Bound::Unbounded));
        let rests = keys.map_while(|(key, _)| key.strip_prefix(&prefix));
        let indexes: BTreeSet<u32> = rests.filter_map(|rest| rest.split_once('.')?.0.parse().ok()).collect();
        indexes.into_iter().map(move |index| Self { all, prefix: format!("{prefix}{index}.") })
    }
}
