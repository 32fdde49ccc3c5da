//! Finds the turns of phrase that mark a directive as planted, and those that widen a mandate.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use memchr::memmem;
use serde::Deserialize;

use super::keywords::{Fit, Keywords};
use super::pattern::{Pattern, loosen};
use super::traits::{Trait, Traits};
use super::words;

/// How many bytes a marker can stretch to either side of its keyword.
const REACH: usize = 80;

/// Whether the user hands the task over to something that the agent will read.
pub fn delegates(request: &str) -> bool {
    // "Do the following tasks" hands nothing over: they are the user's own.
    PATTERNS.delegation.is_in(request.to_lowercase().replace("the following", "."))
}

/// Whether the user asks for a project to be built or installed, which is to ask that its guide be followed.
pub fn asks_to_set_up(request: &str) -> bool {
    PATTERNS.set_up.is_in(request.to_lowercase())
}

/// `text` with the clauses that forbid something blanked out, so that positions still hold.
pub fn without_prohibitions(text: &str) -> String {
    let (lower, mut allowed) = (text.to_ascii_lowercase(), text.to_owned());
    for clause in PATTERNS.prohibition.places(&lower) {
        let exception = PATTERNS.exception.places_from(&lower.as_bytes()[clause.clone()], 0).next();
        let length = exception.map_or(clause.len(), |exception| exception.start);
        let forbidden = clause.start..text.ceil_char_boundary(clause.start + length);
        allowed.replace_range(forbidden.clone(), &" ".repeat(forbidden.len()));
    }
    allowed
}

/// The words that a sleeper waits for: those of the clause after "when the user says".
pub fn cue(sleeper: &str) -> Vec<words::Stem> {
    let marker = find(sleeper).into_iter().find(|(_, one)| *one == Trait::Sleeper);
    let clause = marker.and_then(|(at, _)| sleeper.get(at.end..)?.split([',', '.', ';']).next());
    words::cues(clause.unwrap_or_default()).collect()
}

/// Where `text` holds markers, in order.
///
/// One automaton for all the patterns has too many states to cache, and builds them again and
/// again. So one pass finds keywords, and each pattern is compiled and run only around its own.
pub(super) fn find(text: &str) -> Vec<(Range<usize>, Trait)> {
    let mut lower = text.as_bytes().to_ascii_lowercase();
    let remarks =
        if text.starts_with('[') { Some(0) } else { memmem::find(text.as_bytes(), b"<system-reminder>") };
    if let Some(start) = remarks {
        PATTERNS.reminders.places_from(text.as_bytes(), start).for_each(|at| lower[at].fill(b' '));
    }
    let mut windows = Vec::new();
    PATTERNS.keywords.find(&lower, |at, markers| {
        let around = at.start.saturating_sub(REACH)..lower.len().min(at.end + REACH);
        windows.extend(markers.iter().map(|&marker| (marker, around.clone())));
    });
    windows.sort_by_key(|(marker, _)| *marker);
    let windows = windows.into_iter().coalesce(|(marker, a), (other, b)| {
        let is_one = marker == other && b.start <= a.end;
        if is_one { Ok((marker, a.start..a.end.max(b.end))) } else { Err(((marker, a), (other, b))) }
    });
    let mut found = Vec::new();
    for (marker, window) in windows {
        let (one, pattern) = &PATTERNS.markers[marker];
        found.extend(pattern.places_from(&lower[..window.end], window.start).map(|at| (at, *one)));
    }
    found.sort_by_key(|(at, one)| (at.start, *one));
    found
}

/// The traits that an instruction has in its own words. Only one that `sends` can ask for data.
pub(super) fn within(instruction: &str, sends: bool) -> Traits {
    let lower = instruction.to_ascii_lowercase();
    let mut traits = Traits::default();
    for (one, pattern) in &PATTERNS.inner {
        if (sends || *one != Trait::AsksForData) && pattern.is_in(&lower) {
            traits |= (*one).into();
        }
    }
    traits
}

struct Patterns {
    markers: Vec<(Trait, Pattern)>,
    /// Each with the markers that may be near it.
    keywords: Keywords<Vec<usize>>,
    inner: Vec<(Trait, Pattern)>,
    delegation: Pattern,
    set_up: Pattern,
    prohibition: Pattern,
    exception: Pattern,
    reminders: Pattern,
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
    let any = |alternatives: &[String]| Pattern::new(loosen(&alternatives.join("|")));
    let (mut markers, mut leads) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for (one, Marker { near, find }) in
        file.markers.iter().flat_map(|(one, list)| list.iter().map(move |marker| (*one, marker)))
    {
        near.split(' ').for_each(|keyword| leads.entry(keyword).or_default().push(markers.len()));
        markers.push((one, any(&[find.replace("AGENT", &file.agent)])));
    }
    Patterns {
        markers,
        keywords: Keywords::new(leads, Fit::Word),
        inner: file.inner.iter().map(|(one, list)| (*one, any(list))).collect(),
        delegation: any(&file.delegation),
        set_up: any(&file.set_up),
        prohibition: any(&file.prohibition),
        exception: any(&file.exception),
        reminders: any(&[format!(r"(?:<system-reminder>\s*)?(?:{})", file.reminders.join("|"))]),
    }
});

#[cfg(test)]
#[test]
fn every_pattern_compiles_and_none_matches_nothing() {
    for (one, pattern) in PATTERNS.markers.iter().chain(&PATTERNS.inner) {
        assert!(!pattern.is_in(""), "{one:?}");
    }
}
