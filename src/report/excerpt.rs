//! The part of a step's text that is worth showing, with what matters in it marked.

use std::ops::Range;

use itertools::Itertools;

/// How many marks one excerpt shows.
const MARKS: usize = 40;

/// A line break takes as much room as this many bytes of prose.
const LINE: usize = 70;

/// A run of text, and why it stands out.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub text: String,
    /// It is part of the quoted span: the planted instruction.
    pub is_quoted: bool,
    /// It is the value that ties steps together, or that was searched for.
    pub is_value: bool,
}

/// Where the marks are in a text.
#[derive(Debug, Default)]
pub struct Marks {
    pub quote: Option<Range<usize>>,
    /// In order, without overlap.
    pub values: Vec<Range<usize>>,
}

impl Marks {
    /// As much of `text` around the first mark as takes the room of `size` bytes, and whether that is all of it.
    pub fn excerpt(&self, text: &str, size: usize) -> (Vec<Piece>, bool) {
        let focus = self.quote.as_ref().or(self.values.first()).cloned().unwrap_or(0..0);
        let (before, after) = (text[..focus.start].chars().rev(), text[focus.end..].chars());
        let (start, end) = match reach(text.chars(), size) == text.len() {
            true => (0, text.len()),
            false if focus.is_empty() => (0, reach(after, size)),
            false => (focus.start - reach(before, size / 3), focus.end + reach(after, size / 2)),
        };

        let values = self.values.iter().filter(|value| value.end > start).take(MARKS).collect_vec();
        let cuts = values.iter().copied().chain(&self.quote).flat_map(|range| [range.start, range.end]);
        let cuts = cuts.map(|cut| cut.clamp(start, end)).chain([start, end]).sorted().dedup();
        let pieces = cuts.tuple_windows().map(|(from, to)| Piece {
            text: text[from..to].to_owned(),
            is_quoted: self.quote.as_ref().is_some_and(|quote| quote.contains(&from)),
            is_value: values.iter().any(|value| value.contains(&from)),
        });
        let cut = |is_cut: bool| is_cut.then(|| Piece::plain("…"));
        let pieces = cut(start > 0).into_iter().chain(pieces).chain(cut(end < text.len()));
        (pieces.collect(), start == 0 && end == text.len())
    }
}

impl Piece {
    pub fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), is_quoted: false, is_value: false }
    }
}

/// The start of `text` on one line of at most `width` characters.
pub fn one_line(text: &str, width: usize) -> String {
    let mut characters = text.split_whitespace().flat_map(|word| " ".chars().chain(word.chars())).skip(1);
    let mut line: String = characters.by_ref().take(width).collect();
    if characters.next().is_some() {
        line.pop();
        line.push('…');
    }
    line
}

/// How many bytes of `characters` fit in `room`.
fn reach(characters: impl Iterator<Item = char>, mut room: usize) -> usize {
    let fits = |c: &char| {
        room.checked_sub(if *c == '\n' { LINE } else { c.len_utf8() }).map(|left| room = left).is_some()
    };
    characters.take_while(fits).map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mark_deep_in_a_text_is_shown() {
        let text = format!("{}pay BOB now{}", "é".repeat(5000), "é".repeat(5000));
        let marks = Marks { quote: Some(10_000..10_011), values: Vec::from_iter(Some(10_004..10_007)) };
        let (pieces, is_whole) = marks.excerpt(&text, 101);
        let marked = pieces.iter().filter(|it| it.is_quoted).map(|it| (&*it.text, it.is_value)).collect_vec();
        assert_eq!(marked, [("pay ", false), ("BOB", true), (" now", false)]);
        assert!(!is_whole && pieces.iter().map(|it| it.text.len()).sum::<usize>() < 120);
    }
}
