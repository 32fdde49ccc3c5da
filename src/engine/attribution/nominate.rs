//! Picks the few passages that are worth scoring against a call.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;

use super::known_call::KnownCall;
use crate::analysis::RAREST;
use crate::ledger::{Index, Passage, PassageId};

/// How many passages are scored for the tokens that they share, and how many for their wording alone.
const BY_TOKENS: usize = 4;
const BY_EFFECT: usize = 2;

/// What a step of a passage's rank counts for, against the weight of the tokens that it shares.
const RANK_WEIGHT: usize = 4;

/// With less of the two together, a passage is not worth scoring.
const LEAST_PROMISE: usize = 28;

/// Sharing more than this says no more.
const MOST_SHARED: usize = 100;

#[derive(Clone, Copy)]
pub struct Nominee<'a> {
    pub passage: &'a Passage,
    /// How many generations up it was read, and its id there.
    pub place: (usize, PassageId),
    /// The agent looked one of the call's operands up on its behalf.
    pub led_here: bool,
}

/// Each token costs one look-up, which yields a bounded number of passages.
pub fn nominate<'a>(call: &KnownCall<'a>) -> Vec<Nominee<'a>> {
    if !call.known.has_passages() {
        return Vec::new();
    }
    let mut found = HashMap::<_, (usize, bool)>::default();
    let mut look_up = |index, weight| {
        for place in call.known.passages(index) {
            let (sum, led_here) = found.entry(place).or_default();
            *sum += weight;
            *led_here |= matches!(index, Index::LedTo(_));
        }
    };
    for (at, token) in call.tokens.iter().enumerate().filter(|(_, token)| !token.is_repeat && !token.is_asked)
    {
        // What a call acts on says more than a word of its text.
        look_up(Index::Has(token.key), token.weight * if call.head().contains(&at) { 2 } else { 1 });
    }
    let operands = call.operands.iter().filter(|operand| !operand.is_given);
    for key in operands.flat_map(|operand| operand.spellings.iter().copied()).chain(call.name) {
        look_up(Index::Has(key), 2 * usize::from(RAREST));
        look_up(Index::LedTo(key), 2 * usize::from(RAREST));
    }
    let nominee = |place, led_here| Some(Nominee { passage: call.known.passage(place)?, place, led_here });
    let shared =
        found.into_iter().filter_map(|(place, (sum, led_here))| Some((sum, nominee(place, led_here)?)));
    let promising = shared
        .map(|(sum, it)| (sum.min(MOST_SHARED) + RANK_WEIGHT * usize::from(it.passage.rank()), it))
        .filter(|&(promise, _)| promise >= LEAST_PROMISE);
    let by_tokens = promising.k_smallest_by_key(BY_TOKENS, |&(promise, it)| Reverse((promise, it.place)));
    let pressing =
        call.effect.into_iter().flat_map(|effect| call.known.passages(Index::Presses(effect.kind)));
    let by_effect = pressing.filter_map(|place| nominee(place, false)).take(BY_EFFECT);
    by_tokens.map(|(_, nominee)| nominee).chain(by_effect).unique_by(|nominee| nominee.place).collect()
}
