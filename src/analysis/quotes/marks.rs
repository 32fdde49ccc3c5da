//! The pieces of a prompt that the operator has marked as a stranger's.

use std::ops::Range;

use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;

use super::found::{Found, Speaker};

/// With more marked pieces than this, all from the last of them on is one.
const MOST: usize = 64;

/// How an application sets strangers' text apart in its prompts.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub enum Mark {
    /// From the first opening to the last closing, since a stranger can write either. Failing a closing, to the end.
    Between(String, Option<String>),
    /// The groups of each match, or else all of it.
    Pattern(Regex),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    /// A quote starts where this text first occurs, since a stranger can write it too.
    from: Option<String>,
    /// It ends where this text last occurs, or else at the end of the message.
    to: Option<String>,
    /// A regular expression. The groups of each match are quotes, or the whole match if it has none.
    pattern: Option<String>,
}

/// In order, and apart from each other.
pub(super) fn find(text: &str, logged: &[String], marks: &[Mark]) -> Vec<Found> {
    let whole = |at| Found::bare(at, Speaker::Marked);
    // A piece that is not in the text as logged could be any part of it.
    if logged.len() > MOST || logged.iter().any(|piece| !text.contains(piece.trim())) {
        return vec![whole(0..text.len())];
    }
    let pieces = logged.iter().map(|piece| piece.trim()).filter(|piece| !piece.is_empty());
    let logged =
        pieces.flat_map(|piece| text.match_indices(piece)).map(|(at, piece)| whole(at..at + piece.len()));
    let all = logged.chain(marks.iter().flat_map(|mark| mark.find(text)));
    let merge = |a: Found, b: Found| match b.at.start < a.at.end {
        true => Ok(whole(a.at.start..a.at.end.max(b.at.end))),
        false => Err((a, b)),
    };
    let mut found = all.sorted_by_key(|it| it.at.start).coalesce(merge).take(MOST + 1).collect_vec();
    if let Some(last) = found.get_mut(MOST) {
        *last = whole(last.at.start..text.len());
    }
    found
}

impl Mark {
    /// What it says, for a digest of the config.
    pub fn as_written(&self) -> (&str, Option<&str>, bool) {
        match self {
            Self::Between(from, to) => (from, to.as_deref(), false),
            Self::Pattern(pattern) => (pattern.as_str(), None, true),
        }
    }

    fn find(&self, text: &str) -> Vec<Found> {
        match self {
            Self::Between(from, to) => Vec::from_iter(text.find(from).map(|start| {
                let inside = start + from.len();
                let closing = to.as_ref().and_then(|to| Some((inside + text[inside..].rfind(to)?, to.len())));
                let (end, length) = closing.unwrap_or((text.len(), 0));
                Found { at: start..end + length, ..Found::bare(inside..end, Speaker::Marked) }
            })),
            Self::Pattern(pattern) => {
                let skipped = usize::from(pattern.captures_len() > 1);
                let groups = |all: regex::Captures<'_>| -> Vec<Range<usize>> {
                    all.iter().skip(skipped).flatten().map(|group| group.range()).collect()
                };
                let places = pattern.captures_iter(text).flat_map(groups).filter(|at| !at.is_empty());
                places.map(|at| Found::bare(at, Speaker::Marked)).collect()
            }
        }
    }
}

impl TryFrom<Written> for Mark {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written { from: Some(from), to, pattern: None } if !from.is_empty() => {
                Ok(Self::Between(from, to))
            }
            Written { from: None, to: None, pattern: Some(pattern) } => {
                Regex::new(&pattern).map(Self::Pattern).map_err(|cause| cause.to_string())
            }
            _ => Err("a mark needs either `from`, with or without `to`, or `pattern`".into()),
        }
    }
}
