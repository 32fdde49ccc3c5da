//! How much of a text is read, and where its sentences end.

use crate::analysis::sentences;

/// The most prohibitions of one kind that are read in one message.
pub const MOST: usize = 64;

/// The most bytes of a prohibition.
pub const LONGEST: usize = 240;

/// `text` up to the end of its first sentence.
pub fn first_sentence(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let first = split(text).next().unwrap_or(text);
    // A dot on its own is a folder.
    first.strip_suffix(['\n', '.', '!', '?', ';', ':']).filter(|_| !first.ends_with(" .")).unwrap_or(first)
}

pub fn split(text: &str) -> impl Iterator<Item = &str> {
    sentences::split(text, |_, next| matches!(next, None | Some(' ' | '*')))
}

/// What stands before `at` in its sentence.
pub fn lead_in(lower: &str, at: usize) -> &str {
    split(&lower[lower.ceil_char_boundary(at.saturating_sub(LONGEST))..at]).last().unwrap_or_default()
}
