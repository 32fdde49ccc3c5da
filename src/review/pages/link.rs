//! Links to the inbox, and the query strings that they carry.

use std::fmt;

use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::engine::Finding;

/// A view of the inbox. It displays as its address.
#[derive(Clone, Debug, Default)]
pub struct Link(pub Vec<(String, String)>);

impl Link {
    /// To the findings of the same rule on the same target.
    pub fn repeats(&self, finding: &Finding) -> Self {
        self.with("rule", &finding.rule).with("target", finding.target.as_deref().unwrap_or_default())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// With its question mark, unless it is empty.
    pub fn query(&self) -> String {
        let pairs = self.0.iter().map(|(name, value)| format!("{}={}", encode(name), encode(value)));
        format!("{}{}", if self.0.is_empty() { "" } else { "?" }, pairs.format("&"))
    }

    pub fn has(&self, name: &str, value: &str) -> bool {
        self.0.iter().any(|pair| pair.0 == name && pair.1 == value)
    }

    pub fn with(&self, name: &str, value: &str) -> Self {
        let mut link = self.without(name);
        link.0.push((name.to_owned(), value.to_owned()));
        link
    }

    /// Any change of view starts at its first page.
    pub fn without(&self, name: &str) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(key, _)| key != name && key != "page" && key != "after")
                .cloned()
                .collect(),
        )
    }

    /// Without one of the values of `name`.
    pub fn dropping(&self, name: &str, value: &str) -> Self {
        Self(self.0.iter().filter(|pair| pair.0 != name || pair.1 != value).cloned().collect())
    }

    /// The `page`th page of what follows `after`.
    pub fn turned(&self, after: Option<&str>, page: usize) -> Self {
        let mut link = after.map_or_else(|| self.without("after"), |after| self.with("after", after));
        link.0.push(("page".to_owned(), page.to_string()));
        link
    }

    pub fn toggled(&self, name: &str, value: &str) -> Self {
        if self.has(name, value) { self.dropping(name, value) } else { self.with(name, value) }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "/findings{}", self.query())
    }
}

pub fn encode(value: &str) -> impl fmt::Display {
    const RESERVED: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_');
    utf8_percent_encode(value, RESERVED)
}
