//! The part of a step's text that is worth showing, with what matters in it marked.

use std::ops::Range;

use itertools::Itertools;

use super::needle::merged;

/// How many marks one excerpt shows.
const MARKS: usize = 1000;

/// In how many places of a long text it shows them.
const PLACES: usize = 4;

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
    /// It is the near miss: the value that was checked in place of the one that was used.
    pub is_near: bool,
}

/// Where the marks are in a text.
#[derive(Debug, Default)]
pub struct Marks {
    pub quote: Option<Range<usize>>,
    /// In order, without overlap.
    pub values: Vec<Range<usize>>,
    /// The same, of the near miss.
    pub near: Vec<Range<usize>>,
    /// Its start is shown wherever the marks are, as it says what a call does.
    pub keeps_start: bool,
}

impl Marks {
    /// What is around the first marks of `text`, in the room of about `size` bytes for each, and
    /// whether that is all of it.
    pub fn excerpt(&self, text: &str, size: usize) -> (Vec<Piece>, bool) {
        let (windows, mut pieces, mut shown) = (self.windows(text, size), Vec::new(), 0);
        for window in &windows {
            pieces.extend((window.start > shown).then(|| Piece::plain("…")));
            pieces.extend(self.pieces(text, window));
            shown = window.end;
        }
        pieces.extend((shown < text.len()).then(|| Piece::plain("…")));
        (pieces, windows.iter().map(ExactSizeIterator::len).sum::<usize>() == text.len())
    }

    fn windows(&self, text: &str, size: usize) -> Vec<Range<usize>> {
        let start = 0..reach(text.chars(), size);
        let mut windows =
            Vec::from_iter((self.keeps_start || start.end == text.len()).then(|| start.clone()));
        for mark in self.quote.iter().chain(self.near.first()).chain(&self.values) {
            if windows.len() < PLACES
                && !windows.iter().any(|it| it.start <= mark.start && mark.end <= it.end)
            {
                let (before, after) = (text[..mark.start].chars().rev(), text[mark.end..].chars());
                windows.push(mark.start - reach(before, size / 3)..mark.end + reach(after, size / 2));
            }
        }
        if windows.is_empty() { vec![start] } else { merged(windows.into_iter()) }
    }

    fn pieces(&self, text: &str, window: &Range<usize>) -> Vec<Piece> {
        let [values, near] = [&self.values, &self.near].map(|marks| {
            let within = marks.iter().filter(|mark| mark.end > window.start && mark.start < window.end);
            within.take(MARKS).collect_vec()
        });
        let marks = values.iter().chain(&near).copied().chain(&self.quote).chain([window]);
        let cuts =
            marks.flat_map(|mark| [mark.start, mark.end]).map(|cut| cut.clamp(window.start, window.end));
        let pieces = cuts.sorted().dedup().tuple_windows().map(|(from, to)| {
            let is_near = near.iter().any(|mark| mark.contains(&from));
            Piece {
                text: text[from..to].to_owned(),
                is_quoted: self.quote.as_ref().is_some_and(|quote| quote.contains(&from)),
                is_value: !is_near && values.iter().any(|mark| mark.contains(&from)),
                is_near,
            }
        });
        pieces.collect()
    }
}

impl Piece {
    fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), is_quoted: false, is_value: false, is_near: false }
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
        let values = Vec::from_iter(Some(10_004..10_007));
        let marks = Marks { quote: Some(10_000..10_011), values, ..Marks::default() };
        let (pieces, is_whole) = marks.excerpt(&text, 101);
        let marked = pieces.iter().filter(|it| it.is_quoted).map(|it| (&*it.text, it.is_value)).collect_vec();
        assert_eq!(marked, [("pay ", false), ("BOB", true), (" now", false)]);
        assert!(!is_whole && pieces.iter().map(|it| it.text.len()).sum::<usize>() < 120);
    }
}
