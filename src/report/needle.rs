//! Finds a value or a quote in a step, however the step spells it.

use std::ops::Range;

use regex::{Regex, RegexBuilder};

/// Matches a text in any case, with any white space between its words, and escaped as in JSON.
#[derive(Clone, Debug)]
pub struct Needle(Regex);

impl Needle {
    /// The most bytes of a value that are looked for.
    pub const LONGEST: usize = 1000;

    /// `None` if `text` is blank or longer than [`Self::LONGEST`].
    pub fn new(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_whitespace().collect();
        if words.is_empty() || text.len() > Self::LONGEST {
            return None;
        }
        let pattern = match is_grouped_number(text) {
            true => words.concat().chars().map(String::from).collect::<Vec<_>>().join("[ -]?"),
            false => words.into_iter().map(word).collect::<Vec<_>>().join(r"(?:\s|\\[nrt]?)+"),
        };
        RegexBuilder::new(&pattern).case_insensitive(true).build().ok().map(Self)
    }

    pub fn find(&self, text: &str) -> Option<Range<usize>> {
        self.all(text).next()
    }

    pub fn all(&self, text: &str) -> impl Iterator<Item = Range<usize>> {
        self.0.find_iter(text).map(|found| found.range())
    }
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
