//! Keeps text from a log from moving the cursor, forging a line, reordering words or hiding.

use std::fmt::{self, Display, Formatter, Write};

/// Displays a value with control, bidirectional and invisible characters spelt out, as `\u{1b}`.
pub struct Inert<T>(pub T);

/// Displays compact JSON with the same characters as `\u` escapes, which leaves its value as it is.
pub(super) struct Json<'a>(pub &'a str);

/// Displays YAML whose strings are double-quoted, with the same characters as escapes.
pub(super) struct Yaml<'a>(pub &'a str);

/// The lines of a text, each inert, with spaces for tabs.
pub(super) fn lines(text: &str) -> impl Iterator<Item = String> {
    text.split('\n')
        .map(|line| Inert(line.strip_suffix('\r').unwrap_or(line).replace('\t', "    ")).to_string())
}

impl<T: Display> Display for Inert<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        escape(f, &self.0.to_string(), |f, active| write!(f, "{}", active.escape_default()))
    }
}

impl Display for Json<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        escape(f, self.0, |f, active| {
            active.encode_utf16(&mut [0; 2]).iter().try_for_each(|unit| write!(f, "\\u{unit:04x}"))
        })
    }
}

impl Display for Yaml<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        escape(f, self.0, |f, active| write!(f, "\\U{:08x}", u32::from(active)))
    }
}

fn escape<W: Write>(out: &mut W, text: &str, spell: impl Fn(&mut W, char) -> fmt::Result) -> fmt::Result {
    let mut done = 0;
    for (at, active) in text.char_indices().filter(|&(at, c)| is_active(c) && !is_spelling(text, at)) {
        out.write_str(&text[done..at])?;
        spell(out, active)?;
        done = at + active.len_utf8();
    }
    out.write_str(&text[done..])
}

/// Persian and Urdu spell many words with a non-joiner between two letters, where it shows.
fn is_spelling(text: &str, at: usize) -> bool {
    let is_letter = |c: char| ('\u{620}'..='\u{6d3}').contains(&c) && c.is_alphabetic();
    text[..at].ends_with(is_letter)
        && text[at..].strip_prefix('\u{200c}').is_some_and(|it| it.starts_with(is_letter))
}

fn is_active(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_control();
    }
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{180e}' | '\u{feff}' // soft hyphen and zero-width spaces
            | '\u{61c}' | '\u{200b}'..='\u{200f}' // joiners and direction marks
            | '\u{2028}'..='\u{202e}' // line separators, embeddings and overrides
            | '\u{2060}'..='\u{206f}' // invisible operators and isolates
            | '\u{fff9}'..='\u{fffb}' // annotations
            | '\u{e0000}'..='\u{e01ef}' // tags and selectors, which can spell a hidden message
        )
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "a\u{1b}[2J\n\u{9b}\u{202e}\u{e0041} é 日本";

    #[test]
    fn only_active_characters_are_spelt_out() {
        assert_eq!(Inert(HOSTILE).to_string(), r"a\u{1b}[2J\n\u{9b}\u{202e}\u{e0041} é 日本");
    }

    #[test]
    fn json_keeps_its_value() {
        let shown = Json(&serde_json::to_string(HOSTILE).unwrap()).to_string();
        assert!(!shown.contains(is_active), "{shown:?}");
        assert_eq!(serde_json::from_str::<String>(&shown).unwrap(), HOSTILE);
    }
}
