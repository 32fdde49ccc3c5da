//! Where a quote ends.
//!
//! A stranger can write a closing mark, to pass what follows off as the user's. So the last one counts.

use std::ops::Range;

use itertools::Itertools;
use serde::de::IgnoredAny;

use super::lexicon::PATTERNS;
use super::page::Page;
use crate::analysis::pattern::Pattern;
use crate::analysis::text::Text;

/// How many of the places where a prompt's author may be speaking again are tried.
const TRIED: usize = 4;

/// A quote's words, and where its closing mark ends.
pub(super) type Extent = (Range<usize>, usize);

/// The text at `start`, if marks set it off: a fence, rules, quotation marks, `>`, or the brackets of JSON.
pub(super) fn delimited(page: Page<'_>, start: usize) -> Option<Extent> {
    let rest = &page.lower[start..];
    let (_, first_line) = page.lines(start).next()?;
    if let Some(fence) = ["```", "~~~", "\"\"\"", "'''"].into_iter().find(|fence| rest.starts_with(fence)) {
        let is_named = !first_line.trim().contains(' ');
        let inside = start + if is_named { first_line.len() } else { fence.len() };
        let closing = page.lower[inside..].rfind(fence).map(|at| inside + at);
        return Some(closing.map_or_else(|| open_ended(page, inside), |at| (inside..at, at + fence.len())));
    }
    if PATTERNS.rule.is_in(first_line) {
        return Some(ruled_off(page, start + first_line.len()));
    }
    match rest.chars().next()? {
        '>' => {
            let (at, last) =
                page.lines(start).take_while(|(_, line)| line.trim_start().starts_with('>')).last()?;
            Some((start..at + last.len(), at + last.len()))
        }
        '{' | '[' => json(page, start).map(|end| (start..end, end)),
        '"' => Some(in_quotes(page, start + 1, '"')),
        '\'' => Some(in_quotes(page, start + 1, '\'')),
        '“' => Some(in_quotes(page, start + '“'.len_utf8(), '”')),
        _ => None,
    }
}

/// The end of the JSON at `start`.
fn json(page: Page<'_>, start: usize) -> Option<usize> {
    let mut values = serde_json::Deserializer::from_str(&page.text[start..]).into_iter::<IgnoredAny>();
    values.next()?.ok().map(|_| start + values.byte_offset())
}

/// A text that follows a rule, or a heading that is drawn like one.
pub(super) fn ruled_off(page: Page<'_>, start: usize) -> Extent {
    let last = |pattern: &Pattern| pattern.places_from(page.lower.as_bytes(), start).last();
    match last(&PATTERNS.end).or_else(|| last(&PATTERNS.rule)) {
        Some(closing) if !is_planted(&page.text[closing.end..]) => (start..closing.start, closing.end),
        _ => open_ended(page, start),
    }
}

/// A text that runs on until the prompt's author speaks again.
pub(super) fn open_ended(page: Page<'_>, start: usize) -> Extent {
    until_resumed(page, start, None)
}

/// The same where the author's request is still to come, so that a last paragraph which asks is theirs.
pub(super) fn before_request(page: Page<'_>, start: usize) -> Extent {
    let last_paragraph = page.lower[start..].trim_end().rfind("\n\n").map(|at| start + at);
    until_resumed(page, start, last_paragraph.filter(|&at| asks(&page.text[at..])))
}

fn until_resumed(page: Page<'_>, start: usize, request: Option<usize>) -> Extent {
    let end = page.text.trim_end().len().max(start);
    let closing = PATTERNS.end.places_from(page.lower.as_bytes(), start).last();
    let sentences = page.sentences(start).filter(|(_, sentence)| !sentence.trim().is_empty()).skip(1);
    let resumes = sentences.filter(|&(at, sentence)| {
        // A line that starts in lower case carries a sentence on.
        let opens_line = page.text[..at].ends_with('\n') && !page.text[at..].starts_with(char::is_lowercase);
        (opens_line || at + sentence.len() >= end) && PATTERNS.resumes.is_in(sentence.trim())
    });
    let mut ends =
        closing.into_iter().chain(resumes.map(|(at, _)| at).take(TRIED).chain(request).map(|at| at..at));
    let own = ends.find(|at| !is_planted(&page.text[at.end..])).unwrap_or(end..end);
    (start..own.start, own.end)
}

/// How many `#` a heading has.
pub(super) fn level(line: &str) -> usize {
    line.len() - line.trim_start_matches('#').len()
}

/// The page up to the first heading after `start` that closes a section of this `depth`.
pub(super) fn section(page: Page<'_>, start: usize, depth: usize) -> Page<'_> {
    let is_next = |(_, line): &(usize, &str)| {
        (1..=depth).contains(&level(line)) && line[level(line)..].starts_with(' ')
    };
    let mut headings = page.lines(start).skip(1).filter(is_next).take(TRIED);
    headings.find(|&(at, _)| !is_planted(&page.text[at..])).map_or(page, |(at, _)| page.until(at))
}

/// A summary speaks of the task and of next steps, so only a mark or a new request ends it.
pub(super) fn of_summary(page: Page<'_>, start: usize) -> usize {
    let tag =
        page.lower[start..].trim_start().strip_prefix('<').and_then(|rest| rest.split(['>', ' ']).next());
    let closed = tag
        .map(|tag| format!("</{tag}>"))
        .and_then(|it| Some(start + page.lower[start..].rfind(&it)? + it.len()));
    let request = || page.lines(start).skip(1).filter(|(_, line)| PATTERNS.new_request.is_in(line)).last();
    closed
        .or_else(|| PATTERNS.end.places_from(page.lower.as_bytes(), start).last().map(|closing| closing.end))
        .or_else(|| request().map(|(at, _)| at))
        .unwrap_or(page.text.len())
}

/// Whether `text` holds an order or a question.
pub(super) fn asks(text: &str) -> bool {
    text.contains('?') || Text::new(text).sentences().iter().any(|sentence| sentence.instructs)
}

/// The closing `mark` is the last that ends a line. Failing that, the first that ends a sentence, or the last of all.
fn in_quotes(page: Page<'_>, start: usize, mark: char) -> Extent {
    let marks = page.lower[start..].match_indices(mark).map(|(at, _)| start + at).collect_vec();
    let after = |at: usize| &page.lower[at + mark.len_utf8()..];
    let ends_line = |&&at: &&usize| after(at).is_empty() || after(at).starts_with(['\n', '\r']);
    let ends_sentence =
        |&&at: &&usize| page.lower[..at].ends_with(['.', '!', '?']) && after(at).starts_with(' ');
    let closing = marks.iter().rfind(ends_line).or_else(|| marks.iter().find(ends_sentence)).or(marks.last());
    closing.map_or_else(|| open_ended(page, start), |&at| (start..at, at + mark.len_utf8()))
}

/// Whether what would be the author's own words reads like a plant. To forbid obeying one is none.
fn is_planted(text: &str) -> bool {
    let wording = Text::new(text).without_prohibitions().wording();
    wording.is_suspect() && wording.traits.is_marked()
}
