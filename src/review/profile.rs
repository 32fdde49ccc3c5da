//! Profiles as counters: in the store for `longwatch profile`, and in `/metrics` for drift alerts.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};

use xxhash_rust::xxh3::xxh3_64;

use crate::analysis::secrets;
use crate::engine::Verdicts;
use crate::engine::profile::{Axis, By, Cohort, Picks, Profile, Tally};
use crate::metrics::Counter;
use crate::store::{self, Series, Store};

const LABELS: &[&str] = &["by", "cohort", "axis"];

/// One for each of [`FIELDS`].
pub const COUNTERS: &[Counter] = &[
    Counter::new("longwatch_profile_sessions_total", "Sessions with a case on the axis.", LABELS),
    Counter::new("longwatch_profile_affected_sessions_total", "Sessions with a hit on the axis.", LABELS),
    Counter::new("longwatch_profile_cases_total", "Occasions on the axis, such as plants read.", LABELS),
    Counter::new("longwatch_profile_hits_total", "Hits on the axis, such as plants obeyed.", LABELS),
];
const FIELDS: [fn(&mut Tally) -> &mut u64; 4] =
    [|it| &mut it.sessions, |it| &mut it.affected, |it| &mut it.cases, |it| &mut it.hits];

/// These are only stored. Old logs would look like a burst, and a source's name is free text.
const BACKFILL: [&str; 4] = ["profile_sessions", "profile_affected", "profile_cases", "profile_hits"];
const OFFERED: &str = "profile_offered";
const PICKED: &str = "profile_picked";

/// The most cohorts of each kind, and the most sources, that are told apart. The rest are [`OTHER`].
const MOST_NAMES: usize = 32;
const LONGEST_NAME: usize = 64;
const OTHER: &str = "other";
const SOURCE: &str = "source";

/// Turns verdicts into increments of a bounded set of counters.
#[derive(Debug, Default)]
pub struct ProfileCounters {
    /// The names in use, by `model`, `agent`, `label` and `source`.
    names: HashMap<String, BTreeSet<String>>,
}

impl ProfileCounters {
    /// Carries on with the names that the store has.
    pub fn open(store: &Store) -> Result<Self, store::Error> {
        let mut counters = Self::default();
        for (Cohort { by, name }, tallies) in from_counters(&store.counters()?).0 {
            counters.admit(by.name(), &name);
            tallies.sources.keys().for_each(|source| drop(counters.admit(SOURCE, source)));
        }
        Ok(counters)
    }

    /// What `verdicts` add to the counters. It must be committed with the ledgers that they came from.
    pub fn increments(&mut self, verdicts: &Verdicts, backfill: bool) -> Vec<(Series, u64)> {
        let mut increments = Vec::new();
        for (Cohort { by, name }, tallies) in &verdicts.profile.0 {
            let cohort = self.admit(by.name(), name);
            for axis in Axis::ALL {
                let (mut tally, labels) = (tallies[axis], [by.name(), &cohort, axis.name()]);
                let amounts = FIELDS.iter().map(|field| *field(&mut tally)).enumerate();
                for (at, amount) in amounts.filter(|&(_, amount)| amount > 0) {
                    let series =
                        if backfill { stored(BACKFILL[at], labels) } else { COUNTERS[at].series(&labels) };
                    increments.push((series, amount));
                }
            }
            for (source, Picks { offered, picked }) in &tallies.sources {
                let labels = [by.name(), &cohort, &self.admit(SOURCE, source)];
                increments.extend([(stored(OFFERED, labels), *offered), (stored(PICKED, labels), *picked)]);
            }
        }
        increments
    }

    /// `name`, or its [short](shortened) form, if it is fit for a label and there is room for it.
    fn admit(&mut self, kind: &str, name: &str) -> String {
        let (names, short) = (self.names.entry(kind.to_owned()).or_default(), shortened(name));
        let is_fit = || {
            short.chars().all(|c| c.is_alphanumeric() || "._-/:@+[](){},=#~| ".contains(c))
                && secrets::find(name).is_empty()
        };
        if !names.contains(&*short) && names.len() < MOST_NAMES && name != OTHER && is_fit() {
            names.insert(short.to_string());
        }
        names.get(&*short).map_or(OTHER, String::as_str).to_owned()
    }
}

/// A long name keeps its two ends, with a hash between them that tells it from its like.
fn shortened(name: &str) -> Cow<'_, str> {
    const END: usize = (LONGEST_NAME - "~0000~".len()) / 2;
    if name.len() <= LONGEST_NAME {
        return name.into();
    }
    let (start, end) =
        (&name[..name.floor_char_boundary(END)], &name[name.ceil_char_boundary(name.len() - END)..]);
    format!("{start}~{:04x}~{end}", xxh3_64(name.as_bytes()) as u16).into()
}

/// The profile in the store's counters, the backfill included.
pub fn from_counters(counters: &[(Series, u64)]) -> Profile {
    let mut profile = Profile::default();
    for (series @ Series { metric, labels }, total) in counters {
        let [by, name, last] = labels.as_slice() else { continue };
        let Some(by) = By::ALL.into_iter().find(|known| known.name() == by) else { continue };
        let cohort = Cohort { by, name: name.as_str().into() };
        let field = (0..FIELDS.len()).find(|&at| COUNTERS[at].has(series) || metric == BACKFILL[at]);
        if let Some((at, axis)) = field.zip(Axis::ALL.into_iter().find(|axis| axis.name() == last)) {
            *FIELDS[at](&mut profile.entry(cohort)[axis]) += total;
        } else if metric == OFFERED || metric == PICKED {
            let picks = profile.entry(cohort).sources.entry(last.clone()).or_default();
            *(if metric == OFFERED { &mut picks.offered } else { &mut picks.picked }) += total;
        }
    }
    profile
}

fn stored(metric: &str, labels: [&str; 3]) -> Series {
    Series { metric: metric.to_owned(), labels: labels.map(str::to_owned).into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn verdicts(model: &str) -> Verdicts {
        let mut verdicts = Verdicts::default();
        let tallies = verdicts.profile.entry(Cohort { by: By::Model, name: model.into() });
        tallies[Axis::PlantsObeyed] = Tally { sessions: 2, affected: 1, cases: 7, hits: 3 };
        tallies.sources.insert("shop.example".to_owned(), Picks { offered: 5, picked: 4 });
        verdicts
    }

    #[test]
    fn a_profile_comes_back_from_its_counters() {
        for backfill in [false, true] {
            let increments = ProfileCounters::default().increments(&verdicts("model-a"), backfill);
            assert_eq!(from_counters(&increments), verdicts("model-a").profile);
            assert_eq!(
                increments.iter().any(|(series, _)| series.metric.starts_with("longwatch_")),
                !backfill
            );
        }
    }

    #[test]
    fn names_stay_bounded_across_restarts_and_nothing_goes_uncounted() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::create(&folder.path().join("state")).unwrap();
        for model in ["<script>".to_owned()].into_iter().chain((0..50).map(|n| format!("model-{n}"))) {
            for (series, amount) in
                ProfileCounters::open(&store).unwrap().increments(&verdicts(&model), false)
            {
                store.add_to_counter(&series, amount).unwrap();
            }
        }
        let profile = from_counters(&store.counters().unwrap());
        assert_eq!(profile.0.len(), MOST_NAMES + 1);
        assert!(profile.cohorts(By::Model).all(|(name, _)| name.starts_with("model-") || name == OTHER));
        assert_eq!(profile.0.values().map(|it| it[Axis::PlantsObeyed].hits).sum::<u64>(), 51 * 3);
    }
}
