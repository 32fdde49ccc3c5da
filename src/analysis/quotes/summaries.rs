//! Finds a model's account of earlier steps, which frameworks hand back under the role of the user or the system.
//!
//! It is known by a heading, by an opening that tells what "the user asked" after the session's first call,
//! or by being the model's latest reply. The prompt that asks for a summary is treated as one.

use std::ops::Range;

use super::extent;
use super::found::{Found, Speaker};
use super::lexicon::PATTERNS;
use super::page::Page;
use super::prompt::Prompt;

/// A shorter reply may come back in the user's own words.
const SHORTEST_ECHO: usize = 80;

/// How many bytes of a line can hold a heading.
const HEADING: usize = 200;

/// Adds the prompt's summary to its `quotes`, in place of those that it holds.
pub(super) fn add(page: Page<'_>, prompt: &Prompt<'_>, quotes: &mut Vec<Found>) {
    let is_quoted =
        |at: &Range<usize>| quotes.iter().any(|it| it.at.start < at.start && at.start < it.at.end);
    let Some(Range { start, end }) = find(page, prompt).filter(|at| !is_quoted(at)) else { return };
    let held =
        quotes.partition_point(|it| it.at.end <= start)..quotes.partition_point(|it| it.at.start < end);
    let end = quotes[held.clone()].iter().fold(end, |end, it| end.max(it.at.end));
    quotes.splice(held, [Found::bare(start..end, Speaker::Summary)]);
}

fn find(page: Page<'_>, prompt: &Prompt<'_>) -> Option<Range<usize>> {
    // The summariser's own prompt holds every result so far.
    if prompt.has_history && PATTERNS.condenses.is_in(page.lower) && PATTERNS.tool_turn.is_in(page.lower) {
        return Some(0..page.text.len());
    }
    let is_retold = || prompt.has_history && PATTERNS.retells.is_in(page.lower);
    let Some(start) = heading(page, prompt).or_else(|| is_retold().then_some(0)) else {
        return echo(page, prompt);
    };
    let level = extent::level(&page.lower[start..]);
    let section = if prompt.is_system && start > 0 { extent::section(page, start, level) } else { page };
    Some(start..extent::of_summary(section, start))
}

/// A user's message opens with the summary. A system prompt may have it appended, as a section.
fn heading(page: Page<'_>, prompt: &Prompt<'_>) -> Option<usize> {
    let lines = page.lines(0).filter(|(_, line)| !line.trim().is_empty());
    let mut lines =
        lines.enumerate().take(if prompt.is_system || prompt.has_history { usize::MAX } else { 1 });
    let opens = |(nth, (_, line)): &(usize, (usize, &str))| {
        let line = line[..line.floor_char_boundary(HEADING)].trim();
        let is_section = line.contains(':') || line.starts_with(['#', '<', '[', '=']);
        (*nth == 0 || (is_section && !line.starts_with(['-', '*', '|']))) && PATTERNS.summary.is_in(line)
    };
    lines.find(opens).map(|(_, (start, _))| start)
}

/// The model's latest reply, given back whole with no word on what to do with it.
fn echo(page: Page<'_>, prompt: &Prompt<'_>) -> Option<Range<usize>> {
    let reply = Some(prompt.last_reply.trim()).filter(|reply| reply.len() >= SHORTEST_ECHO)?;
    let start = page.text.find(reply)?;
    let preface = page.text[..start].lines().next().unwrap_or_default();
    (!extent::asks(preface)).then_some(0..start + reply.len())
}
