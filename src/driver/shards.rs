//! Observes many events at once. No family reads another, so each is a shard that any thread may take.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use itertools::Itertools;
use rayon::prelude::*;

use super::state::{Continuity, Input, State};
use super::steps;
use super::stored::Stored;
use crate::engine::{Engine, Verdicts};
use crate::ledger::{Arrival, Family};
use crate::store;
use crate::trace::{Event, Kind, SessionId};

/// What came of one event. Its halves are yet to be joined.
#[derive(Default)]
pub struct Observed {
    pub verdicts: Verdicts,
    /// What to store or send in place of the event, if that holds a secret or names its call otherwise.
    pub concealed: Option<Event>,
    /// The session has had this step, so nothing comes of it.
    pub is_repeat: bool,
    /// Its session went on after its ledger was lost or the rules changed.
    pub has_gap: bool,
    /// The engine's numbers for the step, and for the parent's step that spawned its session.
    pub step: u64,
    pub spawned_at: u64,
}

/// A family, and its events with their places among all the inputs.
struct Shard<'a> {
    family: Family,
    inputs: Vec<(usize, Input<'a>, Continuity)>,
}

/// What comes of each of `inputs`, in their order. It does not depend on the number of threads.
pub fn observe_all(
    engine: &Engine,
    state: &mut Stored<'_>,
    inputs: &[Input<'_>],
) -> Result<Vec<Observed>, store::Error> {
    let mut shards = HashMap::<SessionId, Shard<'_>>::default();
    for (at, &input) in inputs.iter().enumerate() {
        let (root, continuity) = steps::route(state, input)?;
        let shard = match shards.entry(root) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let family = std::mem::take(state.family(new.key())?);
                new.insert(Shard { family, inputs: Vec::new() })
            }
        };
        shard.inputs.push((at, input, continuity));
    }
    let observed: Vec<_> = match shards.len() {
        // Waking another thread would only add to the wait.
        0 | 1 => shards.values_mut().flat_map(|shard| shard.observe(engine)).collect(),
        _ => state
            .families
            .threads
            .install(|| shards.par_iter_mut().flat_map_iter(|(_, it)| it.observe(engine)).collect()),
    };
    for (root, shard) in shards {
        *state.family(&root)? = shard.family;
    }
    Ok(observed.into_iter().sorted_by_key(|(at, _)| *at).map(|(_, observed)| observed).collect())
}

impl Shard<'_> {
    fn observe(&mut self, engine: &Engine) -> impl Iterator<Item = (usize, Observed)> {
        tracing::debug!(
            thread = std::thread::current().name(),
            events = self.inputs.len(),
            "judging a family"
        );
        let (family, inputs) = (&mut self.family, &self.inputs);
        let judged = inputs.iter().map(|&(_, input, continuity)| judge(engine, family, input, continuity));
        let judged = judged.collect_vec();
        // Only now, since a later event may show that an earlier one held a secret.
        inputs.iter().zip(judged).map(move |(&(at, input, _), (observed, amended))| {
            let concealed = engine.concealed(family, amended.as_ref().unwrap_or(input.event)).or(amended);
            (at, Observed { concealed, ..observed })
        })
    }
}

/// What comes of `input`, and the event that was judged if that is not its own.
fn judge(
    engine: &Engine,
    family: &mut Family,
    input: Input<'_>,
    continuity: Continuity,
) -> (Observed, Option<Event>) {
    let (mut verdicts, mut amended) = (Verdicts::default(), None::<Event>);
    let arrival = family.with_ledger(input.event, |ledger, _, _| ledger.roads.admit(input.event, input.road));
    if let Arrival::Answers(id) = &arrival
        && let Kind::Result(result) = &mut amended.insert(input.event.clone()).kind
    {
        result.call_id.clone_from(id);
    }
    let is_repeat = arrival == Arrival::Repeat;
    if !is_repeat {
        let event = amended.as_ref().unwrap_or(input.event);
        steps::observe(engine, family, Input { event, ..input }, continuity, &mut verdicts);
    } else if continuity == Continuity::Broken {
        engine.observe(family, &steps::gap_before(input.event), &mut verdicts);
    }
    let (step, spawned_at) = family.with_ledger(input.event, |ledger, _, _| {
        (ledger.clock.moment().step, ledger.clock.parent().map_or(0, |&(_, horizon)| horizon))
    });
    let has_gap = continuity == Continuity::Broken || verdicts.has_new_facts;
    (Observed { verdicts, concealed: None, is_repeat, has_gap, step, spawned_at }, amended)
}
