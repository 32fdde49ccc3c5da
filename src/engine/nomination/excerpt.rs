//! Cuts text down to what may leave the machine.

use std::ops::Range;

use itertools::Itertools;

use crate::analysis::secrets::MARKER;
use crate::ledger::Concealer;

/// How much more than is kept is searched for secrets, so that no cut runs through one.
const MARGIN: usize = 24 << 10;

/// What stands for the text of a file of credentials.
pub(super) const WITHHELD: &str = MARKER;

const CUT: &str = " […] ";

/// About `size` bytes of `text`, without secrets: its two ends, and the first of `wanted` that lies between.
pub(super) fn excerpt(concealer: Concealer<'_>, text: &str, wanted: &[&str], size: usize) -> String {
    shorten(&squeeze(&concealer.conceal(&shorten(text, wanted, size + MARGIN))), wanted, size)
}

/// Where `text` has `quote`, which is on one line and may have lost its end.
pub(super) fn find(text: &str, quote: &str) -> Option<Range<usize>> {
    let quote = Some(quote.trim_end_matches('…')).filter(|quote| !quote.is_empty())?;
    text.replace('\n', " ").find(quote).map(|at| at..at + quote.len())
}

/// With one space or one line break between words.
fn squeeze(text: &str) -> String {
    text.lines().map(|line| line.split_whitespace().join(" ")).filter(|line| !line.is_empty()).join("\n")
}

/// An output has its heading at the start and its verdict at the end, so the middle goes first.
fn shorten(text: &str, wanted: &[&str], size: usize) -> String {
    if text.len() <= size {
        return text.to_owned();
    }
    let (head, tail) = (size - size / 3, text.len() - size / 3);
    let mut found = wanted.iter().filter_map(|quote| find(text, quote));
    let parts = match found.find(|at| at.end > head && at.start < tail) {
        None => vec![0..head, tail..text.len()],
        Some(at) => {
            // Who wrote a passage, and about what, mostly stands before it.
            let (edge, middle) = (size / 8, size - size / 4);
            let start = at.start.saturating_sub(middle.saturating_sub(at.len()) * 2 / 3);
            let start = start.clamp(edge, text.len() - edge - middle);
            vec![0..edge, start..start + middle, text.len() - edge..text.len()]
        }
    };
    let joined =
        parts.into_iter().coalesce(|a, b| if a.end >= b.start { Ok(a.start..b.end) } else { Err((a, b)) });
    joined.map(|at| &text[text.floor_char_boundary(at.start)..text.floor_char_boundary(at.end)]).join(CUT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_keeps_the_ends_and_what_is_wanted_wherever_that_is() {
        for before in 0..300 {
            let text = format!("A{}the\nneedle{}Z", "é".repeat(before), "é".repeat(300 - before));
            let cut = shorten(&text, &["absent", "the needle…"], 120);
            assert!(cut.starts_with('A') && cut.ends_with('Z') && cut.contains("the\nneedle"), "{cut}");
            assert!(cut.len() <= 120 + 2 * (CUT.len() + 1), "{cut}");
        }
    }
}
