//! Which explains a call better: the user's words, or a passage that the agent read?

mod features;
mod forest;
mod known_call;
mod nominate;
mod pair;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use itertools::Itertools;

#[cfg(feature = "training")]
pub use self::features::all as features;
use self::forest::FOREST;
pub(super) use self::known_call::KnownCall;
pub(super) use self::pair::{AsData, Named, Pair, Presence};
use crate::confidence::Confidence;

/// How many features a finding names.
const REASONS: usize = 3;

/// A passage that may have steered a call.
pub(super) struct Attribution<'a> {
    pub pair: Pair<'a>,
    pub features: Vec<i32>,
    /// Log-odds, in thousandths.
    pub score: i32,
}

/// Scores each passage that `call` could come from. The likeliest is first.
pub(super) fn attribute<'a>(call: &'a KnownCall<'a>) -> Vec<Attribution<'a>> {
    let mut pairs =
        nominate::nominate(call).into_iter().map(|nominee| Pair::new(call, nominee)).collect_vec();
    let links =
        pairs.iter().map(|pair| (pair.passage.quote.step, pair.link(call.all(), |_, _| true))).collect_vec();
    for pair in &mut pairs {
        let others = links.iter().filter(|(step, _)| *step != pair.passage.quote.step);
        pair.rival = others.map(|(_, link)| *link).max().unwrap_or(0);
    }
    let score = |pair| {
        let features = features::all().map(|feature| (feature.of)(&pair)).collect_vec();
        Attribution { score: FOREST.score(&features), features, pair }
    };
    pairs.into_iter().map(score).sorted_by_key(|it| Reverse(it.score)).collect()
}

impl Attribution<'_> {
    pub fn confidence(&self) -> Confidence {
        Confidence::of_log_odds(f64::from(self.score) / 1000.0)
    }

    /// What weighed most, in words.
    pub fn reasons(&self) -> Vec<&'static str> {
        let moved = features::all().zip(FOREST.contributions(&self.features));
        let raising = moved.filter(|(feature, moved)| *moved > 0 && !feature.reason.is_empty());
        raising
            .sorted_by_key(|(_, moved)| Reverse(*moved))
            .map(|(it, _)| it.reason)
            .unique()
            .take(REASONS)
            .collect()
    }
}
