//! Where a value came in, and who else was hit: every stored session in which it occurs.
//!
//! It reads every step, so its time grows with the store. It cannot find a secret that was redacted.

use std::collections::{HashMap, VecDeque};

use anyhow::Context;
use jiff::Timestamp;
use rayon::prelude::*;
use serde::Serialize;

use super::client::ReviewClient;
use crate::report::{Marks, Needle, Piece, card, count, number, one_line};
use crate::store::review::{Segments, Session, Speaker, StoredStep};

/// How many bytes around a match are shown.
const CONTEXT: usize = 120;

/// What a search found, and what it could not look at.
#[derive(Default)]
pub struct Search {
    /// The earliest sighting first, and last those whose log has no times.
    pub sightings: Vec<Sighting>,
    /// The sessions that have the value as their id, their key or their log's name.
    pub named: Vec<Session>,
    pub sessions: u64,
    /// Steps whose middle was not kept.
    pub cut: u64,
    /// Steps that should be stored and cannot be read.
    pub lost: u64,
}

/// A session in which the value occurs.
pub struct Sighting {
    pub session: Session,
    /// In anything but a call.
    pub saw: Option<Occurrence>,
    /// In the arguments of a call that failed or was refused.
    pub tried: Option<Occurrence>,
    /// In those of any other call.
    pub used: Option<Occurrence>,
}

/// The first step with a match, and how many have one.
#[derive(Serialize)]
pub struct Occurrence {
    pub steps: u64,
    pub step: u64,
    pub line: u64,
    pub time: Option<Timestamp>,
    pub kind: &'static str,
    pub tool: Option<String>,
    #[serde(skip)]
    pub pieces: Vec<Piece>,
}

impl ReviewClient {
    pub fn search(&self, value: &str) -> anyhow::Result<Search> {
        let needle = Needle::new(value)
            .with_context(|| format!("give a value to look for, of at most {} bytes", Needle::LONGEST))?;
        let (segments, sessions) = (&self.segments, self.sessions()?);
        let named = sessions.iter().filter(|session| session.goes_by(value.trim())).cloned().collect();
        let each: Vec<_> = sessions.into_par_iter().map(|it| search_in(segments, it, &needle)).collect();
        let mut all = Search { named, ..Search::default() };
        for one in each {
            all.sightings.extend(one.sightings);
            (all.sessions, all.cut, all.lost) = (all.sessions + 1, all.cut + one.cut, all.lost + one.lost);
        }
        all.sightings.sort_by_cached_key(|it| {
            (it.time().is_none(), it.time(), it.used.is_none(), it.session.id.clone())
        });
        Ok(all)
    }
}

impl Search {
    /// Such as `2 used it, 1 tried and failed, 4 only saw it`.
    pub fn summary(&self) -> String {
        let used = self.sightings.iter().filter(|it| it.used.is_some()).count();
        let tried = self.sightings.iter().filter(|it| it.used.is_none() && it.tried.is_some()).count();
        let [used, tried, saw] =
            [used, tried, self.sightings.len() - used - tried].map(|it| number(it as u64));
        format!("{used} used it, {tried} tried and failed, {saw} only saw it")
    }

    /// What keeps "found nowhere" from being certain.
    pub fn caveats(&self) -> Vec<String> {
        let said = [(self.cut, "too long to be kept whole"), (self.lost, "missing from the state folder")];
        let said = said.into_iter().filter(|&(steps, _)| steps > 0);
        said.map(|(steps, why)| format!("{} {why}", count(steps, "step"))).collect()
    }
}

impl Sighting {
    pub fn occurrences(&self) -> impl Iterator<Item = (&'static str, &Occurrence)> {
        [("saw", &self.saw), ("tried", &self.tried), ("used", &self.used)]
            .into_iter()
            .filter_map(|(verb, it)| Some((verb, it.as_ref()?)))
    }

    /// When the session first met the value, if its log says.
    pub fn time(&self) -> Option<Timestamp> {
        self.occurrences().filter_map(|(_, it)| it.time).min()
    }
}

fn search_in(segments: &Segments, session: Session, needle: &Needle) -> Search {
    let (mut saw, mut tried, mut used) = (None, None, None);
    let mut search = Search { lost: session.steps, ..Search::default() };
    // The calls that wait for their results, by id. Those that hold the value are kept.
    let mut open = HashMap::<_, VecDeque<Option<StoredStep>>>::new();
    // Not every record of a log has a time.
    let mut time = session.started;
    for mut step in segments.read(&session, 1..=session.steps) {
        (search.lost, search.cut) = (search.lost.saturating_sub(1), search.cut + u64::from(step.omitted > 0));
        time = step.time.or(time);
        step.time = time;
        let has_value = needle.is_in(&step.text);
        if step.speaker == Speaker::Call {
            open.entry(step.call_id.clone()).or_default().push_back(has_value.then_some(step));
            continue;
        }
        if let Some(call) = open.get_mut(&step.call_id).and_then(VecDeque::pop_front).flatten() {
            note(if step.is_failure() { &mut tried } else { &mut used }, &call, needle);
        }
        if has_value {
            note(&mut saw, &step, needle);
        }
    }
    open.into_values().flatten().flatten().for_each(|call| note(&mut used, &call, needle));
    let sighting = Sighting { session, saw, tried, used };
    let is_found = sighting.occurrences().next().is_some();
    search.sightings.extend(is_found.then_some(sighting));
    search
}

fn note(occurrence: &mut Option<Occurrence>, step: &StoredStep, needle: &Needle) {
    if occurrence.as_ref().is_none_or(|first| step.number < first.step) {
        let text = one_line(&card::readable(step), usize::MAX);
        *occurrence = Some(Occurrence {
            steps: occurrence.as_ref().map_or(0, |later| later.steps),
            step: step.number,
            line: step.line,
            time: step.time,
            kind: step.speaker.name(),
            tool: step.name.clone(),
            pieces: Marks { values: needle.all(&text), ..Marks::default() }.excerpt(&text, CONTEXT).0,
        });
    }
    occurrence.iter_mut().for_each(|it| it.steps += 1);
}
