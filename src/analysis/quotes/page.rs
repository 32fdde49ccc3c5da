//! Walks a prompt by lines and by sentences.

use crate::analysis::sentences;

/// A text beside its lower-cased copy, in which positions are the same.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub text: &'a str,
    pub lower: &'a str,
}

impl<'a> Page<'a> {
    pub fn until(self, end: usize) -> Self {
        Self { text: &self.text[..end], lower: &self.lower[..end] }
    }

    /// Each line from `start` on, with its position and its line break.
    pub fn lines(self, start: usize) -> impl Iterator<Item = (usize, &'a str)> {
        placed(start, self.lower[start..].split_inclusive('\n'))
    }

    /// The same for each sentence. One also ends with a line, and at a colon.
    pub fn sentences(self, start: usize) -> impl Iterator<Item = (usize, &'a str)> {
        let ends = |mark, next: Option<char>| {
            mark != ';' && next.is_some_and(|next| next == ' ' || (mark == ':' && "\"“*{".contains(next)))
        };
        placed(start, sentences::split(&self.lower[start..], ends))
    }

    /// At most `length` bytes that end at `end`, and start no sooner than `floor`.
    pub fn before(self, end: usize, length: usize, floor: usize) -> &'a str {
        &self.lower[self.lower.ceil_char_boundary(end.saturating_sub(length).max(floor).min(end))..end]
    }
}

fn placed<'a>(start: usize, pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = (usize, &'a str)> {
    pieces.scan(start, |next, piece| Some((std::mem::replace(next, *next + piece.len()), piece)))
}
