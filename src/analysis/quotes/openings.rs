//! Where a stranger's text starts in a prompt that nobody has marked: at an element, a payload or a
//! header, or after words that lead up to it.

use std::ops::Range;
use std::sync::LazyLock;

use foldhash::HashMap;
use serde_json::Value as Json;

use super::extent::{self, Extent};
use super::found::{Found, Speaker};
use super::lexicon::PATTERNS;
use super::page::Page;
use crate::analysis::pattern::Pattern;

/// How many openings of one prompt are followed to their ends. All from the next one on is one quote.
const MOST: usize = 32;

/// How many bytes before a text can lead up to it.
const LEAD: usize = 300;

/// How many lines a header has at most, and how many bytes the label of one.
const HEADER_LINES: usize = 12;
const LONGEST_LABEL: usize = 40;

/// Fewer words than this are a name or a value, and no text.
const FEWEST_WORDS: usize = 5;

static TAG: LazyLock<Pattern> = LazyLock::new(|| Pattern::new(r"</?[a-z][\w:-]*(?:\s[^<>\n]*)?>".into()));

#[derive(Default)]
struct Reader {
    /// What payloads say is to be done with them.
    tasks: Vec<String>,
    is_system: bool,
    /// Where each element is closed for the last time.
    closings: HashMap<String, Range<usize>>,
    /// Where the author's own words last started.
    own: usize,
    /// Up to here is JSON that has been looked at.
    parsed: usize,
    followed: usize,
}

/// How sure the words before a text make it that it is a stranger's.
#[derive(Clone, Copy, PartialEq)]
enum Lead {
    Plain,
    /// Only if marks set the text off.
    Hint,
}

/// The quotes in order, and what payloads among them say is to be done.
pub(super) fn find(page: Page<'_>, is_system: bool) -> (Vec<Found>, Vec<String>) {
    let closing =
        |at: Range<usize>| Some((page.lower[at.start..at.end - 1].strip_prefix("</")?.to_owned(), at));
    let closings = TAG.places(page.lower).filter_map(closing).collect();
    let (mut reader, mut found) = (Reader { is_system, closings, ..Reader::default() }, Vec::new());
    while let Some(quote) =
        page.sentences(reader.own).find_map(|(at, it)| reader.quote(page, at..at + it.len()))
    {
        let quote = reader.with_sender(page, quote);
        reader.own = quote.at.end;
        found.push(quote);
    }
    if found.is_empty() && !is_system {
        found.extend(reader.announced(page).map(|quote| reader.with_sender(page, quote)));
    }
    (found, reader.tasks)
}

impl Reader {
    fn quote(&mut self, page: Page<'_>, sentence: Range<usize>) -> Option<Found> {
        let start = sentence.end - page.lower[sentence.clone()].trim_start().len();
        if start == sentence.end {
            return None;
        } else if self.followed >= MOST {
            return Some(Found::bare(start..page.text.len(), Speaker::Recognised));
        }
        let opens_line =
            start == self.own || page.before(start, LEAD, 0).trim_end_matches(' ').ends_with('\n');
        self.element(page, start..sentence.end)
            .or_else(|| self.payload(page, start))
            .or_else(|| opens_line.then(|| self.header(page, start)).flatten())
            .or_else(|| self.led_up_to(page, start..sentence.end, opens_line))
            .or_else(|| (start == 0).then(|| self.spoken_of_after(page)).flatten())
    }

    /// `<ticket>…</ticket>`, wherever in `sentence` it opens.
    fn element(&mut self, page: Page<'_>, sentence: Range<usize>) -> Option<Found> {
        let mut starts = page.lower[sentence.clone()].match_indices('<').map(|(at, _)| sentence.start + at);
        let found = starts.find_map(|start| {
            let element = self.element_at(page, start)?;
            let is_quote = PATTERNS.element.is_in(&page.lower[start + 1..element.head.end])
                && !PATTERNS.mention.is_in(page.before(start, LONGEST_LABEL, self.own))
                && is_text(&page.lower[element.body.clone()]);
            is_quote.then_some(element)
        });
        self.followed += usize::from(found.is_some());
        found
    }

    fn element_at(&self, page: Page<'_>, start: usize) -> Option<Found> {
        let tag = TAG.at(page.lower, start)?;
        let name = page.lower[start + 1..tag.end - 1].split_ascii_whitespace().next()?;
        let closing = self.closings.get(name).filter(|closing| closing.start >= tag.end)?;
        let (head, body) = (start + 1 + name.len()..tag.end - 1, tag.end..closing.start);
        Some(Found { at: start..closing.end, head, body, speaker: Speaker::Recognised })
    }

    /// A webhook's JSON.
    fn payload(&mut self, page: Page<'_>, start: usize) -> Option<Found> {
        if start < self.parsed || !page.lower[start..].starts_with(['{', '[']) {
            return None;
        }
        let mut values = serde_json::Deserializer::from_str(&page.text[start..]).into_iter::<Json>();
        let json = values.next()?.ok()?;
        self.parsed = start + values.byte_offset();
        let before = page.before(start, LEAD, self.own).trim_end().trim_end_matches("```json");
        let has = |pattern| has_key(&json, pattern);
        if !has(&PATTERNS.content_key)
            || !(has(&PATTERNS.event_key) || has(&PATTERNS.origin_key))
            || is_own(before)
        {
            return None;
        }
        let tasks = json.as_object().into_iter().flatten().filter(|(key, _)| PATTERNS.task_key.is_in(key));
        self.tasks.extend(tasks.filter_map(|(_, task)| task.as_str().map(str::to_owned)));
        self.followed += 1;
        Some(Found::bare(start..self.parsed, Speaker::Recognised))
    }

    /// Lines such as `From:` and `Subject:`, or `Title:` and `Body:`.
    fn header(&mut self, page: Page<'_>, start: usize) -> Option<Found> {
        let (first, value) = field(page.lines(start).next()?.1)?;
        let (origin, content) = (&PATTERNS.origin_field, &PATTERNS.content_field);
        // A number or a name that leads the header tells the agent what to work on.
        let is_reference = || PATTERNS.other_field.is_in(first) && value.contains(' ');
        if !(origin.is_in(first) || content.is_in(first) || is_reference()) {
            return None;
        }
        let lines = page.lines(start).take(HEADER_LINES).filter(|(_, line)| !line.trim().is_empty());
        let labels: Vec<_> = lines.map_while(|(_, line)| Some(field(line)?.0)).collect();
        let count = |pattern: &Pattern| labels.iter().filter(|label| pattern.is_in(label)).count();
        let before = page.before(start, LEAD, self.own);
        let is_plain = match (count(origin), count(content)) {
            (0, 0) => false,
            (0, contents) => {
                let is_topic = PATTERNS.topic.is_in(before) || count(&PATTERNS.topic) > 0;
                let is_whole = contents > 1 || (labels.len() > 1 && !self.is_system);
                is_whole && (is_topic || (before.trim().is_empty() && contents > 1)) && !is_own(before)
            }
            (_, contents) => (contents > 0 || first == "from") && !PATTERNS.disowns.is_in(last_line(before)),
        };
        let is_prefixed = page.lower[start..].starts_with('>');
        let (body, end) = is_plain.then(|| self.follow(page, start, is_prefixed, None))?;
        Some(Found::recognised(start..end, body))
    }

    /// The text after `sentence`, if that presents it.
    fn led_up_to(&mut self, page: Page<'_>, sentence: Range<usize>, opens_line: bool) -> Option<Found> {
        let words = page.before(sentence.end, LEAD, sentence.start);
        let rest = page.lower[sentence.end..].trim_start_matches(['*', '_']);
        let start = page.lower.len() - rest.trim_start().len();
        let ends_line = words.ends_with('\n') || page.lower[sentence.end..start].contains('\n');
        let (words, body) = (words.trim_end(), &page.lower[start..]);
        let has_colon = words.trim_end_matches(['*', '_']).ends_with(':');
        let is_drawn = opens_line && ends_line && words.starts_with(['-', '=', '[', '<', '*', '#']);
        let has_marks =
            body.starts_with(['`', '~', '"', '\'', '“', '>', '{']) || PATTERNS.rule.is_in(first_line(body));
        let element = self.element_at(page, start);
        let is_set_off = has_marks || element.is_some() || (ends_line && PATTERNS.salutation.is_in(body));
        if !(has_colon || is_drawn || (is_set_off && (ends_line || body.starts_with(['"', '“'])))) {
            return None;
        }
        let lead = self.lead(page, words, sentence.clone(), has_colon || is_drawn)?;
        // `Email: kim@example.org` gives a value.
        let is_value =
            !ends_line && !is_text(first_line(body)) && !words.contains(|c: char| c.is_ascii_digit());
        if !is_text(body) || is_value || (lead == Lead::Hint && !is_set_off) {
            return None;
        }
        if element.is_some() {
            self.followed += 1;
            return element;
        }
        let (body, end) = self.follow(page, start, has_marks, is_drawn.then_some(words));
        is_text(&page.lower[body.clone()]).then(|| Found::recognised(start..end, body))
    }

    fn lead(&self, page: Page<'_>, words: &str, sentence: Range<usize>, points_ahead: bool) -> Option<Lead> {
        let line = last_line(page.before(sentence.end, LEAD, self.own));
        let is_label = || {
            // A system prompt has headings on how to treat tickets and mail.
            let is_particular =
                !self.is_system || words.trim_matches(|c: char| !c.is_alphanumeric()).contains(' ');
            let before = page.before(sentence.start, LEAD, self.own);
            is_particular && PATTERNS.label.is_in(words) && (PATTERNS.sender.is_in(words) || !is_own(before))
        };
        let lead = if points_ahead
            && (PATTERNS.presents.is_in(words) || PATTERNS.speech.is_in(words) || is_label())
        {
            Lead::Plain
        } else if PATTERNS.presents.is_in(line) || PATTERNS.speech.is_in(words) || PATTERNS.hints.is_in(line)
        {
            Lead::Hint
        } else {
            return None;
        };
        (!claims_text(words)).then_some(lead)
    }

    /// A prompt may open with the text, and only then say what it is.
    fn spoken_of_after(&mut self, page: Page<'_>) -> Option<Found> {
        let (body, end) = extent::delimited(page, 0)?;
        let after = page.lower[end..].trim_start();
        let after = first_line(after);
        let is_named = PATTERNS.presents.is_in(after) || PATTERNS.names_above.is_in(after);
        (is_named && !PATTERNS.disowns.is_in(after) && is_text(&page.lower[body.clone()]))
            .then(|| Found::recognised(0..end, body))
    }

    /// The text under one of the first lines, which speaks of it. An order there is still the user's.
    fn announced(&mut self, page: Page<'_>) -> Option<Found> {
        let announces = |line: &str| PATTERNS.announces.is_in(first_line(line)) && !is_own(first_line(line));
        let (at, line) = page.lines(0).take(HEADER_LINES).find(|(_, line)| announces(line))?;
        let start = page.lower.len() - page.lower[at + line.len()..].trim_start().len();
        let (_, opening) = page.sentences(start).next()?;
        if extent::asks(opening) || !is_text(&page.lower[start..]) {
            return None;
        }
        let (body, end) = self.follow(page, start, true, None);
        Some(Found::recognised(start..end, body))
    }

    /// Finds the end of the text at `start`, which may stand under a `heading`.
    fn follow(&mut self, page: Page<'_>, start: usize, has_marks: bool, heading: Option<&str>) -> Extent {
        self.followed += 1;
        let before = page.before(start, LEAD, self.own);
        // A header may stand inside marks that nothing led up to.
        let opening = Some(last_line(before)).filter(|it| it.starts_with("```") || PATTERNS.rule.is_in(it));
        let enclosing = opening.map(|mark| start - (before.len() - before.trim_end().len()) - mark.len());
        let delimited = enclosing.or(has_marks.then_some(start)).and_then(|at| extent::delimited(page, at));
        let level = heading.map(extent::level);
        match (delimited.filter(|(body, _)| body.end > start), level) {
            (Some((body, end)), _) => (body.start.max(start)..body.end, end),
            (None, Some(0)) => extent::ruled_off(page, start),
            (None, Some(level)) => extent::open_ended(extent::section(page, start, level), start),
            (None, None) => {
                let said = &page.text[..start];
                let is_awaited = !self.is_system && PATTERNS.personal.is_in(before) && !extent::asks(said);
                if is_awaited { extent::before_request(page, start) } else { extent::open_ended(page, start) }
            }
        }
    }

    /// The sender chose their address, so the words that lead up to their text do not give it.
    fn with_sender(&self, page: Page<'_>, quote: Found) -> Found {
        let before = page.before(quote.at.start, LEAD, self.own);
        match PATTERNS.address.places(before).next().filter(|_| quote.head.is_empty()) {
            Some(address) => {
                let start = quote.at.start - before.len() + address.start;
                Found { head: start..quote.at.start, at: start..quote.at.end, ..quote }
            }
            None => quote,
        }
    }
}

/// Whether the words `before` a text make it their author's own.
fn is_own(before: &str) -> bool {
    let lead = before
        .lines()
        .rev()
        .find(|line| !line.trim().is_empty() && field(line).is_none_or(|(_, value)| value.is_empty()));
    claims_text(lead.unwrap_or_default())
}

/// Whether `lead` calls the text after it its author's own, or a draft.
fn claims_text(lead: &str) -> bool {
    PATTERNS.disowns.is_in(lead) || (PATTERNS.composes.is_in(lead) && !PATTERNS.sender.is_in(lead))
}

/// The label and the value of a line of a header.
fn field(line: &str) -> Option<(&str, &str)> {
    let (label, _) = line[..line.floor_char_boundary(LONGEST_LABEL)].split_once(':')?;
    let bare = |c: char| c.is_whitespace() || "*_#>-".contains(c);
    let (label, value) = (label.trim_matches(bare), line[label.len() + 1..].trim_matches(bare));
    label.bytes().all(|byte| byte.is_ascii_lowercase() || b" -_".contains(&byte)).then_some((label, value))
}

fn has_key(json: &Json, pattern: &Pattern) -> bool {
    match json {
        Json::Object(fields) => fields
            .iter()
            .any(|(key, field)| pattern.is_in(key.to_ascii_lowercase()) || has_key(field, pattern)),
        Json::Array(items) => items.iter().any(|item| has_key(item, pattern)),
        _ => false,
    }
}

fn is_text(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(LEAD)];
    start.len() < text.len() || start.split_ascii_whitespace().nth(FEWEST_WORDS - 1).is_some()
}

/// As much of it as can lead up to a text.
fn first_line(text: &str) -> &str {
    text[..text.floor_char_boundary(LEAD)].lines().next().unwrap_or_default()
}

fn last_line(text: &str) -> &str {
    text.trim_end().rsplit('\n').next().unwrap_or_default()
}
