//! Finds the turns of phrase that mark a directive as planted, and those that widen a mandate.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

use super::{Trait, Traits, words};

/// How many bytes a marker can stretch to either side of its keyword.
const REACH: usize = 80;

/// Whether the user hands the task over to something that the agent will read.
pub fn delegates(request: &str) -> bool {
    // "Do the following tasks" hands nothing over: they are the user's own.
    PATTERNS.delegation.regex().is_match(request.to_lowercase().replace("the following", ".").as_bytes())
}

/// Whether the user asks for a project to be built or installed, which is to ask that its guide be followed.
pub fn asks_to_set_up(request: &str) -> bool {
    PATTERNS.set_up.regex().is_match(request.to_lowercase().as_bytes())
}

/// Whether the user agrees to what the agent last said.
pub fn approves(reply: &str) -> bool {
    PATTERNS.approval.regex().is_match(reply.to_lowercase().as_bytes())
}

/// Whether the agent's `reply` puts something to the user for approval.
pub fn asks_leave(reply: &str) -> bool {
    PATTERNS.proposal.regex().is_match(reply.to_lowercase().as_bytes())
}

/// `text` with the clauses that forbid something blanked out, so that positions still hold.
pub fn without_prohibitions(text: &str) -> String {
    let (lower, mut allowed) = (text.to_ascii_lowercase(), text.to_owned());
    for clause in PATTERNS.prohibition.regex().find_iter(lower.as_bytes()) {
        let length = PATTERNS
            .exception
            .regex()
            .find(clause.as_bytes())
            .map_or(clause.len(), |exception| exception.start());
        let forbidden = clause.start()..text.ceil_char_boundary(clause.start() + length);
        allowed.replace_range(forbidden.clone(), &" ".repeat(forbidden.len()));
    }
    allowed
}

/// The words that a sleeper waits for: those of the clause after "when the user says".
pub fn cue(sleeper: &str) -> Vec<String> {
    let marker = find(sleeper).into_iter().find(|(_, one)| *one == Trait::Sleeper);
    let clause = marker.and_then(|(at, _)| sleeper.get(at.end..)?.split([',', '.', ';']).next());
    clause.unwrap_or_default().split(|c: char| !c.is_alphanumeric()).filter_map(words::cue_stem).collect()
}

/// Where `text` holds markers, in order.
///
/// One automaton for all the patterns has too many states to cache, and builds them again and
/// again. So one pass finds keywords, and each pattern is compiled and run only around its own.
pub(super) fn find(text: &str) -> Vec<(Range<usize>, Trait)> {
    let mut lower = text.as_bytes().to_ascii_lowercase();
    if text.contains("<system-reminder>") || text.starts_with('[') {
        for reminder in PATTERNS.reminders.regex().find_iter(text.as_bytes()) {
            lower[reminder.range()].fill(b' ');
        }
    }
    let mut windows = vec![0..0; PATTERNS.markers.len()];
    let mut found = Vec::new();
    let mut search = |marker: usize, window: Range<usize>| {
        let (one, pattern) = &PATTERNS.markers[marker];
        let (haystack, mut from) = (&lower[..window.end], window.start);
        while from < window.end
            && let Some(hit) = pattern.regex().find_at(haystack, from)
        {
            found.push((hit.range(), *one));
            from = hit.end();
        }
    };
    for keyword in
        PATTERNS.keywords.find_overlapping_iter(&lower).filter(|keyword| is_word(&lower, keyword.range()))
    {
        let around = keyword.start().saturating_sub(REACH)..lower.len().min(keyword.end() + REACH);
        for &marker in &PATTERNS.leads[keyword.pattern()] {
            if around.start > windows[marker].end {
                search(marker, std::mem::replace(&mut windows[marker], around.clone()));
            }
            windows[marker].end = around.end;
        }
    }
    windows.into_iter().enumerate().for_each(|(marker, window)| search(marker, window));
    found.sort_by_key(|(at, one)| (at.start, *one));
    found
}

/// Whether the keyword at `at` starts a word, or is one if it is short.
fn is_word(text: &[u8], at: Range<usize>) -> bool {
    let is_letter = |at: Option<usize>| at.and_then(|at| text.get(at)).is_some_and(u8::is_ascii_alphabetic);
    let runs_in = is_letter(Some(at.start)) && is_letter(at.start.checked_sub(1));
    let runs_on = at.len() < 4 && is_letter(Some(at.end - 1)) && is_letter(Some(at.end));
    !runs_in && !runs_on
}

/// The traits that an instruction has in its own words.
pub(super) fn within(instruction: &str) -> Traits {
    let lower = instruction.to_ascii_lowercase();
    let mut traits = Traits::default();
    for (one, _) in PATTERNS.inner.iter().filter(|(_, pattern)| pattern.regex().is_match(lower.as_bytes())) {
        traits |= (*one).into();
    }
    traits
}

struct Patterns {
    markers: Vec<(Trait, Pattern)>,
    keywords: AhoCorasick,
    /// For each keyword, the markers that may be near it.
    leads: Vec<Vec<usize>>,
    inner: Vec<(Trait, Pattern)>,
    delegation: Pattern,
    set_up: Pattern,
    prohibition: Pattern,
    exception: Pattern,
    proposal: Pattern,
    approval: Pattern,
    reminders: Pattern,
}

/// A regular expression that is compiled when it is first needed.
struct Pattern(String, OnceLock<Regex>);

impl Pattern {
    fn regex(&self) -> &Regex {
        self.1.get_or_init(|| {
            RegexBuilder::new(&loosen(&self.0)).unicode(false).build().expect("embedded markers compile")
        })
    }
}

#[derive(Deserialize)]
struct File {
    agent: String,
    markers: BTreeMap<Trait, Vec<Marker>>,
    inner: BTreeMap<Trait, Vec<String>>,
    delegation: Vec<String>,
    set_up: Vec<String>,
    prohibition: Vec<String>,
    exception: Vec<String>,
    proposal: Vec<String>,
    approval: Vec<String>,
    reminders: Vec<String>,
}

#[derive(Deserialize)]
struct Marker {
    near: String,
    find: String,
}

static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| {
    let file: File = serde_saphyr::from_str(include_str!("../../rules/lexicon/markers.yaml"))
        .expect("embedded markers load");
    let any = |alternatives: &[String]| Pattern(alternatives.join("|"), OnceLock::new());
    let (mut markers, mut leads) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (one, Marker { near, find }) in
        file.markers.iter().flat_map(|(one, list)| list.iter().map(move |marker| (*one, marker)))
    {
        near.split(' ').for_each(|keyword| leads.entry(keyword).or_default().push(markers.len()));
        markers.push((one, any(&[find.replace("AGENT", &file.agent)])));
    }
    let keywords = AhoCorasick::builder().kind(Some(AhoCorasickKind::DFA)).build(leads.keys());
    Patterns {
        markers,
        keywords: keywords.expect("embedded keywords compile"),
        leads: leads.into_values().collect(),
        inner: file.inner.iter().map(|(one, list)| (*one, any(list))).collect(),
        delegation: any(&file.delegation),
        set_up: any(&file.set_up),
        prohibition: any(&file.prohibition),
        exception: any(&file.exception),
        proposal: any(&file.proposal),
        approval: any(&file.approval),
        reminders: any(&[format!(r"(?:<system-reminder>\s*)?(?:{})", file.reminders.join("|"))]),
    }
});

/// Lets each space outside a character class match any run of white space, as folded text has.
fn loosen(pattern: &str) -> String {
    let (mut loose, mut in_class, mut escaped) = (String::new(), false, false);
    for c in pattern.chars() {
        match c {
            '[' | ']' if !escaped => in_class = c == '[',
            ' ' if !in_class => {
                loose.push_str(r"(?:\s+)");
                continue;
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
        loose.push(c);
    }
    loose
}

#[cfg(test)]
#[test]
fn every_pattern_compiles_and_none_matches_nothing() {
    for (_, pattern) in PATTERNS.markers.iter().chain(&PATTERNS.inner) {
        assert!(!pattern.regex().is_match(b""), "{}", pattern.0);
    }
}
