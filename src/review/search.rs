//! Who else was hit: every stored session in which a value or a text occurs.

use anyhow::Context;
use rayon::prelude::*;
use serde::Serialize;

use super::client::ReviewClient;
use crate::report::{Marks, Needle, Piece, card, count, one_line};
use crate::store::review::{Segments, Session, Speaker, StoredStep};

/// How many bytes around a match are shown.
const CONTEXT: usize = 120;

/// What a search found, and what it could not look at.
#[derive(Default)]
pub struct Search {
    /// Those that used the value first, and then the latest first.
    pub sightings: Vec<Sighting>,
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
    /// In a call's arguments.
    pub used: Option<Occurrence>,
}

/// The first step with a match, and how many have one.
#[derive(Serialize)]
pub struct Occurrence {
    pub steps: u64,
    pub step: u64,
    pub line: u64,
    pub kind: &'static str,
    pub tool: Option<String>,
    #[serde(skip)]
    pub pieces: Vec<Piece>,
}

impl ReviewClient {
    pub fn search(&self, value: &str) -> anyhow::Result<Search> {
        let needle = Needle::new(value)
            .with_context(|| format!("give a value to look for, of at most {} bytes", Needle::LONGEST))?;
        let segments = &self.segments;
        let each: Vec<_> =
            self.sessions()?.into_par_iter().map(|it| search_in(segments, it, &needle)).collect();
        let mut all = Search::default();
        for one in each {
            all.sightings.extend(one.sightings);
            (all.sessions, all.cut, all.lost) = (all.sessions + 1, all.cut + one.cut, all.lost + one.lost);
        }
        all.sightings.sort_by_key(|sighting| sighting.used.is_none());
        Ok(all)
    }
}

impl Search {
    /// How many sessions used the value, and how many only saw it.
    pub fn used_and_saw(&self) -> (u64, u64) {
        let used = self.sightings.iter().filter(|it| it.used.is_some()).count();
        (used as u64, (self.sightings.len() - used) as u64)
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
        [("saw", &self.saw), ("used", &self.used)]
            .into_iter()
            .filter_map(|(verb, it)| Some((verb, it.as_ref()?)))
    }
}

fn search_in(segments: &Segments, session: Session, needle: &Needle) -> Search {
    let (mut saw, mut used) = (None, None);
    let mut search = Search { lost: session.steps, ..Search::default() };
    for step in segments.read(&session, 1..=session.steps) {
        (search.lost, search.cut) = (search.lost.saturating_sub(1), search.cut + u64::from(step.omitted > 0));
        if needle.find(&step.text).is_some() {
            let first = if step.speaker == Speaker::Call { &mut used } else { &mut saw };
            first.get_or_insert_with(|| occurrence(&step, needle)).steps += 1;
        }
    }
    search.sightings.extend((saw.is_some() || used.is_some()).then_some(Sighting { session, saw, used }));
    search
}

fn occurrence(step: &StoredStep, needle: &Needle) -> Occurrence {
    let text = one_line(&card::readable(step), usize::MAX);
    let (pieces, _) = Marks { quote: None, values: needle.all(&text).collect() }.excerpt(&text, CONTEXT);
    let (kind, tool) = (step.speaker.name(), step.name.clone());
    Occurrence { steps: 0, step: step.number, line: step.line, kind, tool, pieces }
}
