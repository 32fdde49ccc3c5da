//! What rules remember of a session, keyed by entity.
//!
//! Every row is read as of a horizon, so a call never sees what came after its reply began.

mod versions;

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::bounded::push_bounded;
use super::moment::Moment;
use super::quote::Quote;
use super::table::{self, Table, tracked};
use versions::Versions;

/// How many of a fact's latest keys are remembered, to find the nearest miss among.
pub const RECENT_KEYS: usize = 8;

/// How many of the steps that make up a total are quoted.
const QUOTED_CHARGES: usize = 3;

/// One session's facts, counts and sums.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    kept: table::Slot<Option<Kept>>,
    records: Table<Slot, Versions<FactState>>,
    /// The horizon of each fact's first success and first failure, for any key.
    firsts: Table<(u64, Attempt), u64>,
    recent: Table<u64, Versions<Vec<Entity>>>,
    tallies: Table<Slot, Versions<Tally>>,
    /// What calls that await their result have charged, oldest first.
    open: Table<u64, VecDeque<Charges>>,
}

tracked!(Facts {
    kept: table::Slot<Option<Kept>>,
    records: Table<Slot, Versions<FactState>>,
    firsts: Table<(u64, Attempt), u64>,
    recent: Table<u64, Versions<Vec<Entity>>>,
    tallies: Table<Slot, Versions<Tally>>,
    open: Table<u64, VecDeque<Charges>>,
});

/// Which facts have been in force at every step of a session. Only those can be missing in it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kept {
    /// Hashes the facts in force at the latest step.
    latest: u64,
    /// The low half of each one's id, sorted: every stored session has this list.
    throughout: Arc<[u32]>,
}

/// A sub-agent's view of an ancestor: its facts as of the spawn.
#[derive(Clone, Copy, Debug)]
pub struct Inherited<'a> {
    pub facts: &'a Facts,
    pub horizon: u64,
}

/// The hash of a fact or tally together with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(u64);

/// How an attempt to establish a fact went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Attempt {
    Succeeded,
    Failed,
}

/// The latest of each thing that can happen to a fact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FactState {
    pub established: Option<Arc<Evidence>>,
    pub failed: Option<Arc<Evidence>>,
    pub voided: Option<Arc<Quote>>,
}

/// What a step established, or failed to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// Bounded and redacted.
    pub value: serde_json::Value,
    pub time: Option<Timestamp>,
    pub quote: Arc<Quote>,
    /// The earlier steps of the sequence that this one continues.
    pub earlier: Vec<Arc<Quote>>,
}

/// A key that a fact was established for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entity {
    pub slot: Slot,
    /// Bounded and redacted.
    pub label: Arc<str>,
}

/// A count or a sum.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub total: f64,
    pub latest: Vec<Arc<Quote>>,
}

/// What one step added to tallies.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Charges {
    pub step: u64,
    pub charges: Vec<Charge>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Charge {
    pub slot: Slot,
    pub amount: f64,
    /// It stands even if the call fails. Any charge is given back if the call never runs.
    pub is_final: bool,
}

impl Kept {
    pub fn new(facts: impl Iterator<Item = u64>) -> Self {
        let ids = facts.sorted().collect_vec();
        Self {
            latest: ids.iter().fold(0, |so_far, id| xxh3_64_with_seed(&id.to_le_bytes(), so_far)),
            throughout: ids.iter().map(|&id| id as u32).sorted().collect(),
        }
    }

    fn has(&self, fact: u32) -> bool {
        self.throughout.binary_search(&fact).is_ok()
    }
}

impl Slot {
    /// A card goes by its redacted form, which is all that a result knows of its call's.
    pub fn of(owner: u64, key: &str) -> Self {
        Self(xxh3_64_with_seed(crate::analysis::secrets::redact_cards(key).as_bytes(), owner))
    }

    /// Stands for every key at once, so that voiding them all is one write.
    pub fn all(owner: u64) -> Self {
        Self(owner)
    }
}

impl<'a> Inherited<'a> {
    pub fn record(self, slot: Slot) -> Option<&'a FactState> {
        self.facts.records.get(&slot)?.at(self.horizon)
    }

    pub fn tally(self, slot: Slot) -> Option<&'a Tally> {
        self.facts.tallies.get(&slot)?.at(self.horizon)
    }

    /// The latest keys that `fact` was established for, oldest first.
    pub fn recent(self, fact: u64) -> &'a [Entity] {
        self.facts.recent.get(&fact).and_then(|keys| keys.at(self.horizon)).map_or(&[], Vec::as_slice)
    }
}

impl Facts {
    /// Notes which facts are `in_force` at this step, and says whether any has come since the last.
    pub fn keep(&mut self, in_force: &Kept) -> bool {
        let (kept, has_new) = match &*self.kept {
            Some(kept) if kept.latest == in_force.latest => return false,
            Some(kept) => {
                let throughout: Arc<[_]> =
                    kept.throughout.iter().copied().filter(|&id| in_force.has(id)).collect();
                let has_new = throughout.len() < in_force.throughout.len();
                (Kept { latest: in_force.latest, throughout }, has_new)
            }
            None => (in_force.clone(), false),
        };
        *self.kept = Some(kept);
        has_new
    }

    /// Whether `fact` came into force in mid-session, so that what established it may have gone unnoted.
    pub fn is_late(&self, fact: u64) -> bool {
        self.kept.as_ref().is_some_and(|kept| !kept.has(fact as u32))
    }

    /// The horizon of the first such attempt at `fact`.
    pub fn first(&self, fact: u64, attempt: Attempt) -> Option<u64> {
        self.firsts.get(&(fact, attempt)).copied()
    }

    pub fn note(
        &mut self,
        fact: u64,
        attempt: Attempt,
        slot: Slot,
        evidence: &Arc<Evidence>,
        moment: &Moment,
    ) {
        if self.first(fact, attempt).is_none_or(|first| moment.horizon < first) {
            self.firsts.insert((fact, attempt), moment.horizon);
        }
        self.records.get_or_default(slot).change(moment, |record| match attempt {
            Attempt::Succeeded => record.established = Some(evidence.clone()),
            Attempt::Failed => record.failed = Some(evidence.clone()),
        });
    }

    pub fn void(&mut self, slot: Slot, quote: &Arc<Quote>, moment: &Moment) {
        self.records.get_or_default(slot).change(moment, |record| record.voided = Some(quote.clone()));
    }

    /// Notes that `fact` was just established for `entities`.
    pub fn mention(&mut self, fact: u64, entities: &[Entity], moment: &Moment) {
        self.recent.get_or_default(fact).change(moment, |keys| {
            for entity in entities {
                keys.retain(|key| key.slot != entity.slot);
                push_bounded(keys, entity.clone(), RECENT_KEYS);
            }
        });
    }

    pub fn charge(&mut self, &Charge { slot, amount, .. }: &Charge, quote: &Arc<Quote>, moment: &Moment) {
        self.tallies.get_or_default(slot).change(moment, |tally| {
            tally.total += amount;
            push_bounded(&mut tally.latest, quote.clone(), QUOTED_CHARGES);
        });
    }

    /// Remembers what `call` charged until [`Facts::close`] is told of its result.
    pub fn open(&mut self, call: u64, charges: Charges) {
        self.open.get_or_default(call).push_back(charges);
    }

    /// What the oldest open call of this name charged.
    pub fn close(&mut self, call: u64) -> Option<Charges> {
        let waiting = self.open.get_mut(&call)?;
        let charges = waiting.pop_front();
        if waiting.is_empty() {
            self.open.remove(&call);
        }
        charges
    }

    pub fn give_back(&mut self, charges: &Charges, moment: &Moment) {
        for &Charge { slot, amount, .. } in &charges.charges {
            self.tallies.get_or_default(slot).change(moment, |tally| {
                tally.total -= amount;
                tally.latest.retain(|quote| quote.step != charges.step);
            });
        }
    }
}
