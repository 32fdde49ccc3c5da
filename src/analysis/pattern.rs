//! The regular expressions of the embedded word lists.

use std::ops::Range;
use std::sync::OnceLock;

use regex_automata::meta::Regex;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input};

/// A pattern over bytes that is compiled when it is first needed: most logs need few.
#[derive(Debug, serde::Deserialize)]
#[serde(from = "String")]
pub struct Pattern {
    source: String,
    regex: OnceLock<Regex>,
}

impl From<String> for Pattern {
    fn from(source: String) -> Self {
        Self::new(source)
    }
}

impl Pattern {
    pub const fn new(source: String) -> Self {
        Self { source, regex: OnceLock::new() }
    }

    pub fn is_in(&self, text: impl AsRef<[u8]>) -> bool {
        self.regex().is_match(text.as_ref())
    }

    pub fn places<'t>(&'t self, text: &'t str) -> impl Iterator<Item = Range<usize>> {
        self.places_from(text.as_bytes(), 0)
    }

    /// The matches from `start` on. What comes before it still decides where a word begins.
    pub fn places_from<'t>(&'t self, text: &'t [u8], start: usize) -> impl Iterator<Item = Range<usize>> {
        self.regex().find_iter(Input::new(text).range(start..)).map(|found| found.range())
    }

    /// `text` up to the first match, or else all of it.
    pub fn before<'t>(&self, text: &'t str) -> &'t str {
        self.regex().find(text).map_or(text, |found| &text[..text.floor_char_boundary(found.start())])
    }

    /// The first group of each match.
    pub fn captured<'t>(&self, text: &'t str) -> impl Iterator<Item = &'t str> {
        let groups = self.regex().captures_iter(text);
        groups.filter_map(|groups| text.get(groups.iter().skip(1).flatten().next()?.range()))
    }

    /// The first group of a match that starts at `start`, or else all of that match.
    pub fn at(&self, text: &str, start: usize) -> Option<Range<usize>> {
        let (regex, input) = (self.regex(), Input::new(text).range(start..).anchored(Anchored::Yes));
        let whole = regex.search(&input)?.range();
        if regex.captures_len() == 1 {
            return Some(whole);
        }
        let mut groups = regex.create_captures();
        regex.search_captures(&input, &mut groups);
        Some(groups.get_group(1).map_or(whole, |group| group.range()))
    }

    /// These run on a sentence or two, where a prefilter never earns the time that it takes to build.
    /// Unicode classes would take fifty times the memory.
    fn regex(&self) -> &Regex {
        self.regex.get_or_init(|| {
            Regex::builder()
                .syntax(syntax::Config::new().unicode(false).utf8(false))
                .configure(Regex::config().auto_prefilter(false).onepass(false).utf8_empty(false))
                .build(&self.source)
                .expect("the embedded patterns are checked by tests")
        })
    }
}

/// Lets each space outside a character class match any run of white space, as folded text has.
pub(super) fn loosen(pattern: &str) -> String {
    let (mut loose, mut in_class, mut escaped) = (String::new(), false, false);
    for c in pattern.chars() {
        match c {
            '[' | ']' if !escaped => in_class = c == '[',
            ' ' if !in_class => {
                loose.push_str(r"(?:\s+)");
                continue;
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
        loose.push(c);
    }
    loose
}
