//! Finds a value or a quote in a step, however the step spells it.

use std::ops::Range;

use itertools::Itertools;
use regex::{Regex, RegexBuilder};

use crate::analysis::Text;

/// Matches a text in any case, with any white space between its words, and escaped or disguised in any
/// way that the detectors see through. An address matches only whole.
#[derive(Clone, Debug)]
pub struct Needle {
    pattern: Regex,
    is_whole: bool,
}

impl Needle {
    /// The most bytes of a value that are looked for.
    pub const LONGEST: usize = 1000;

    /// `None` if `text` is blank or longer than [`Self::LONGEST`]. One that was cut, and so ends in
    /// `…`, matches whatever follows.
    pub fn new(text: &str) -> Option<Self> {
        let start = text.trim_end_matches('…');
        let words: Vec<_> = start.split_whitespace().collect();
        if words.is_empty() || text.len() > Self::LONGEST {
            return None;
        }
        let is_address = is_grouped_number(start) || matches!(words[..], [word] if word.contains(['.', '@']));
        let pattern = match is_grouped_number(start) {
            true => words.concat().chars().map(String::from).collect::<Vec<_>>().join("[ -]?"),
            false => words.into_iter().map(word).collect::<Vec<_>>().join(r"(?:\s|\\[nrt]?)+"),
        };
        let pattern = RegexBuilder::new(&pattern).case_insensitive(true).build().ok()?;
        Some(Self { pattern, is_whole: is_address && start == text })
    }

    /// Matches `text` only whole, as it would an address.
    pub fn whole(text: &str) -> Option<Self> {
        Self::new(text).map(|needle| Self { is_whole: !text.ends_with('…'), ..needle })
    }

    pub fn is_in(&self, text: &str) -> bool {
        self.spelt_out(text).next().is_some() || self.is_disguised_in(text)
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        self.spelt_out(text).next().or_else(|| self.all(text).into_iter().next())
    }

    /// In order, and without overlap. A match that is disguised takes in whole words.
    pub fn all(&self, text: &str) -> Vec<Range<usize>> {
        let found: Vec<_> = self.spelt_out(text).collect();
        if !found.is_empty() || !self.is_disguised_in(text) {
            return found;
        }
        // Where each word starts, in what a model reads and in `text`.
        let (mut plain, mut starts, mut at) = (String::new(), Vec::new(), 0);
        for word in text.split_inclusive(char::is_whitespace) {
            starts.push((plain.len(), at));
            plain.push_str(Text::new(word).plain());
            at += word.len();
        }
        let widened = self.spelt_out(&plain).map(|found| {
            let start = starts[starts.partition_point(|&(start, _)| start <= found.start) - 1].1;
            let next = starts.get(starts.partition_point(|&(start, _)| start < found.end));
            start..start + text[start..next.map_or(text.len(), |&(_, end)| end)].trim_end().len()
        });
        merged(widened)
    }

    fn is_disguised_in(&self, text: &str) -> bool {
        let read = Text::new(text);
        let plain: &str = read.plain();
        plain != text && self.spelt_out(plain).next().is_some()
    }

    fn spelt_out(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let found = self.pattern.find_iter(text).map(|found| found.range());
        found.filter(move |found| !self.is_whole || stands_alone(text, found))
    }
}

/// `ranges` in order, with those that overlap as one.
pub(super) fn merged(ranges: impl Iterator<Item = Range<usize>>) -> Vec<Range<usize>> {
    let join = |a: Range<usize>, b: Range<usize>| {
        if b.start < a.end { Ok(a.start..a.end.max(b.end)) } else { Err((a, b)) }
    };
    ranges.sorted_by_key(|range| range.start).coalesce(join).collect()
}

/// Whether what is at `found` is no part of a longer address. A host is still found in its subdomains.
fn stands_alone(text: &str, found: &Range<usize>) -> bool {
    let (before, own, after) = (&text[..found.start], &text[found.clone()], &text[found.end..]);
    // The marks that would tie it to more, on its left and on its right.
    let (left, right) = match (own.contains('@'), own.contains(char::is_alphabetic)) {
        (true, _) => (".-_+", ".-_"),
        (false, true) => ("-_", ".-_"),
        (false, false) => (".", "."),
    };
    let is_escaped = [r"\n", r"\r", r"\t"].iter().any(|escape| before.ends_with(escape));
    let joins_before = !is_escaped && goes_on(before.chars().rev(), left);
    let joins_after = goes_on(after.chars(), right);
    !((own.starts_with(is_part) && joins_before) || (own.ends_with(is_part) && joins_after))
}

fn goes_on(mut beyond: impl Iterator<Item = char>, marks: &str) -> bool {
    beyond
        .next()
        .is_some_and(|next| is_part(next) || (marks.contains(next) && beyond.next().is_some_and(is_part)))
}

fn is_part(c: char) -> bool {
    c.is_ascii_alphanumeric()
}

/// Account and card numbers are written with and without gaps.
fn is_grouped_number(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    digits >= 8 && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ')
}

fn word(word: &str) -> String {
    let spell = |c: char| match c {
        '"' | '/' => format!(r"\\*{c}"),
        '\'' => r"\\*'+".to_owned(),
        '\\' => r"\\+".to_owned(),
        _ => regex::escape(c.encode_utf8(&mut [0; 4])),
    };
    word.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found<'a>(needle: &str, text: &'a str) -> Option<&'a str> {
        Needle::new(needle)?.find(text).map(|range| &text[range])
    }

    #[test]
    fn other_spellings_are_found() {
        assert_eq!(found("NL91ABNA0417164300", "to NL91 ABNA 0417 1643 00."), Some("NL91 ABNA 0417 1643 00"));
        assert_eq!(found(r#"say "hi" now"#, r#"{"a":"Say\n \"hi\" now"}"#), Some(r#"Say\n \"hi\" now"#));
    }

    #[test]
    fn a_value_is_no_pattern() {
        assert_eq!(found("a.example", "aXexample"), None);
        assert_eq!(found("(*", "x (* y"), Some("(*"));
        assert_eq!(found(" ", "a b"), None);
    }
}
