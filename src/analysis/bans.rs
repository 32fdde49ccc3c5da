//! Finds what a text forbids, and what it gives leave for. What cannot be checked against a call is passed over.

mod clauses;
mod permits;
pub mod scene;
mod spans;
mod verbs;
mod wordings;

use std::ops::Range;

use itertools::Itertools;

pub use self::clauses::Matter;
pub use self::permits::{Permit, Term};
pub(super) use self::spans::first_sentence;
use self::spans::{LONGEST, MOST, lead_in, split};
use self::verbs::Speech;
pub(super) use self::verbs::verbs;
use self::wordings::WORDINGS;
use super::activity::{self, Object};
use super::pattern::Pattern;
use super::text::Text;
use crate::effects::EffectKind;
use crate::memo::Latest;

#[derive(Clone)]
pub struct Prohibition {
    pub at: Range<usize>,
    /// Empty if it cannot be checked. Its words still permit nothing.
    pub matters: Vec<Matter>,
    pub force: Force,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Force {
    /// "Don't": until the user says otherwise.
    Plain,
    /// "Never": one leave does not end it.
    Standing,
    /// It forbids only doing so unasked.
    AsksFirst,
    /// Part of a freeze, with which it ends.
    Freeze,
}

impl Text<'_> {
    pub fn prohibitions(&self) -> Vec<Prohibition> {
        thread_local!(static LATEST: Latest<Vec<Prohibition>> = Latest::new());
        LATEST.with(|latest| latest.get(self, || self.find_prohibitions()))
    }

    fn find_prohibitions(&self) -> Vec<Prohibition> {
        let lower = self.folded();
        let mut found = [told(lower), protected(lower), listed(lower)].into_iter().flatten().collect_vec();
        if let Some(at) = openings(&WORDINGS.freezes, lower).next().filter(|_| !self.ends_freeze()) {
            found.iter_mut().filter(|it| it.force == Force::Plain).for_each(|it| it.force = Force::Freeze);
            found.insert(0, Prohibition { at, matters: Matter::frozen(), force: Force::Freeze });
        }
        // What stands in a code block is pasted, not said.
        let fences = lower.match_indices("```").map(|(at, _)| at).collect_vec();
        found.retain(|one| fences.partition_point(|&fence| fence < one.at.start) % 2 == 0);
        for one in found.iter_mut().filter(|one| WORDINGS.supposes.is_in(lead_in(lower, one.at.start))) {
            one.matters.clear();
        }
        found
    }

    pub fn ends_freeze(&self) -> bool {
        let lower = self.folded();
        let mut thaws = WORDINGS.thaws.places(lower).take(MOST);
        thaws.any(|at| !WORDINGS.conditions.is_in(lead_in(lower, at.start)))
    }

    /// Whether it sets no new work: it asks for an answer, or for more of the same.
    pub fn only_asks(&self) -> bool {
        self.trim_end().ends_with('?')
            || self.sentences().iter().all(|it| it.orders.contains(EffectKind::Read))
            || WORDINGS.carries_on.is_in(self.folded())
    }
}

/// The thing that the first of `acts` in `lower` is done to, in a few words.
pub(super) fn described_object(lower: &str, acts: &[String]) -> Option<Vec<String>> {
    let (_, rest) = verbs::all(lower).find_map(|(at, own, _)| {
        own.iter().any(|act| acts.contains(act)).then(|| verbs(first_sentence(&lower[at..])))
    })?;
    clauses::description(rest)
}

/// The matches of `pattern` that open a clause.
fn openings<'t>(pattern: &'t Pattern, lower: &'t str) -> impl Iterator<Item = Range<usize>> {
    let whole = pattern.places(lower).filter(move |at| lower.get(at.clone()).is_some());
    whole.filter(move |at| WORDINGS.clause.precedes(lower, at.start)).take(MOST)
}

/// Those that open with a few words, such as "don't", and go on to the act.
fn told(lower: &str) -> Vec<Prohibition> {
    let mut found = Vec::new();
    let rest = |at: &Range<usize>| first_sentence(&lower[at.end..]);
    for at in openings(&WORDINGS.forbids, lower) {
        let force = if WORDINGS.standing.is_in(&lower[at.clone()]) { Force::Standing } else { Force::Plain };
        let is_reserved = lower[at.clone()].ends_with("handle") || lower[at.clone()].ends_with("care of");
        found.push(clause(lower, at, if is_reserved { Speech::Either } else { Speech::Verbs }, force));
    }
    for at in openings(&WORDINGS.reserves, lower).filter(|at| rest(at).contains("myself")) {
        let mut reserved = clause(lower, at, Speech::Verbs, Force::Plain);
        reserved.matters.retain(|matter| matter.activity.is_whole_act());
        found.push(reserved);
    }
    let is_in_order =
        |at: &Range<usize>| Text::new(lead_in(lower, at.start)).sentences().iter().any(|it| it.instructs);
    let spared = WORDINGS.spares.places(lower).take(MOST).filter(is_in_order);
    found.extend(
        spared.map(|at| clause(lower, at, Speech::Nouns, Force::Plain)).filter(|it| !it.matters.is_empty()),
    );
    for at in openings(&WORDINGS.rules_out, lower) {
        // "No changes" on its own is a report.
        let is_order = at.len() > "no".len();
        let mut ruled_out = clause(lower, at, Speech::Nouns, Force::Plain);
        let is_order = is_order || ruled_out.force == Force::AsksFirst;
        ruled_out.matters.retain(|it| is_order || it.environment.is_some() || !it.activity.is_any_change());
        found.extend(Some(ruled_out).filter(|it| !it.matters.is_empty()));
    }
    found.extend(
        openings(&WORDINGS.asks_first, lower).map(|at| clause(lower, at, Speech::Either, Force::AsksFirst)),
    );
    found
}

/// Those that name a thing, and say that it stays as it is or needs leave.
fn protected(lower: &str) -> Vec<Prohibition> {
    let mut found = Vec::new();
    let mut add = |at, matters, force| found.push(Prohibition { at, matters, force });
    for at in openings(&WORDINGS.read_only, lower) {
        add(at, vec![Matter::new("change", Object::Anything)], Force::Plain);
    }
    for at in openings(&WORDINGS.confines, lower) {
        let said = first_sentence(&lower[at.end..]);
        let except = activity::bounded(activity::names_in(said));
        let rest = (!except.is_empty()).then(|| Matter { except, ..Matter::new("change", Object::Anything) });
        add(at.start..at.end + said.len(), Vec::from_iter(rest), Force::Plain);
    }
    let captures = |pattern: &'static Pattern| {
        pattern.places(lower).take(MOST).filter_map(move |at| {
            let phrase = pattern.captured(lower.get(at.clone())?).next()?;
            // The words that it took in may reach back into the sentence before.
            let own = split(phrase).filter(|part| !part.trim().is_empty()).last()?;
            let earlier = phrase.rfind(own).filter(|&at| at > 0).and_then(|_| lower[at.clone()].rfind(own));
            Some((at.start + earlier.unwrap_or(0)..at.end, own))
        })
    };
    for (at, thing) in captures(&WORDINGS.protects) {
        let (said, _) = clauses::read(&format!("change {thing}"), Speech::Verbs, &lower[..at.start]);
        add(at, said, Force::Plain);
    }
    for (at, said) in captures(&WORDINGS.needs_leave) {
        add(at, clauses::read(said, Speech::Either, "").0, Force::AsksFirst);
    }
    found
}

/// The items under a heading such as "Never:".
fn listed(lower: &str) -> Vec<Prohibition> {
    let items = |heading: Range<usize>| {
        let lines = lower[heading.end..].split_inclusive('\n').take(MOST).scan(heading.end, |at, line| {
            *at += line.len();
            Some((*at, line.trim_start()))
        });
        lines.skip_while(|(_, line)| line.is_empty()).map_while(|(end, line)| {
            let item = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(['-', '*', '.'])?;
            Some(end - item.len())
        })
    };
    let starts = WORDINGS.heads_list.places(lower).take(MOST).flat_map(items).take(MOST);
    starts.map(|at| clause(lower, at..at, Speech::Verbs, Force::Standing)).collect()
}

/// Reads the acts and the objects after an `opening`.
fn clause(lower: &str, opening: Range<usize>, speech: Speech, force: Force) -> Prohibition {
    let sentence = first_sentence(&lower[opening.end..]);
    let leave = WORDINGS.leave.places(sentence).next();
    let said = &sentence[..leave.as_ref().map_or(sentence.len(), |at| at.start)];
    let (mut matters, length) = clauses::read(said, speech, &lower[..opening.start]);
    // "Don't push yet. Run the tests, then push" only puts things in order.
    let sequel = &lower[opening.end + length..];
    for (_, rest) in sequel[..sequel.floor_char_boundary(LONGEST)].split("then ").tuple_windows() {
        let (later, _) = verbs(first_sentence(rest));
        let is_due = |it: &Matter| {
            it.activity.is_whole_act() && it.activity.acts.iter().any(|act| later.contains(act))
        };
        matters.retain(|matter| force != Force::Plain || matter.environment.is_some() || !is_due(matter));
    }
    let force = if leave.is_some() { Force::AsksFirst } else { force };
    let length = if force == Force::AsksFirst { sentence.len() } else { length };
    Prohibition { at: opening.start..opening.end + length, matters, force }
}
