//! What rules remember of a session, keyed by entity.
//!
//! Every row is read as of a horizon, so a call never sees what came after its reply began.

mod chronicle;
mod record;
mod versions;

use std::collections::VecDeque;
use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::bounded::push_bounded;
use super::clock::Span;
use super::moment::Moment;
use super::quote::Quote;
use super::table::{self, Table, tracked};
use chronicle::Chronicle;
pub use record::{Evidence, FactState, Slot};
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
    /// For a reply with a step that waits, by its horizon: a record as it was before each step changed it.
    replaced: Table<(Slot, u64), Vec<(u64, FactState)>>,
    chronicle: Chronicle,
}

tracked!(Facts {
    kept: table::Slot<Option<Kept>>,
    records: Table<Slot, Versions<FactState>>,
    firsts: Table<(u64, Attempt), u64>,
    recent: Table<u64, Versions<Vec<Entity>>>,
    tallies: Table<Slot, Versions<Tally>>,
    open: Table<u64, VecDeque<Charges>>,
    replaced: Table<(Slot, u64), Vec<(u64, FactState)>>,
    chronicle: Chronicle,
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

/// A session's view of a sub-agent, at any depth.
#[derive(Clone, Copy, Debug)]
pub struct SubAgent<'a> {
    pub span: Span,
    /// `None` if its steps are unread, or cannot be placed.
    pub facts: Option<&'a Facts>,
}

/// How an attempt to establish a fact went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Attempt {
    Succeeded,
    Failed,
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

impl<'a> Inherited<'a> {
    pub fn record(self, slot: Slot) -> Option<&'a FactState> {
        self.facts.records.get(&slot)?.at(self.horizon)
    }

    /// The record as `step`, of the reply at this horizon, found it, even if the reply has since changed it.
    pub fn record_before(self, slot: Slot, step: u64) -> Option<&'a FactState> {
        let replaced = self.facts.replaced.get(&(slot, self.horizon)).map_or(&[][..], Vec::as_slice);
        let next = replaced.get(replaced.partition_point(|(at, _)| *at < step));
        next.map(|(_, record)| record).or_else(|| self.record(slot))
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
        self.change(slot, moment, |record| match attempt {
            Attempt::Succeeded => record.established = Some(evidence.clone()),
            Attempt::Failed => record.failed = Some(evidence.clone()),
        });
    }

    pub fn void(&mut self, slot: Slot, quote: &Arc<Quote>, moment: &Moment) {
        self.change(slot, moment, |it| (it.voided, it.voided_at) = (Some(quote.clone()), moment.time));
    }

    fn change(&mut self, slot: Slot, moment: &Moment, change: impl Fn(&mut FactState)) {
        let versions = self.records.get_or_default(slot);
        if moment.last_spawn == moment.horizon {
            let record = versions.at(moment.horizon).cloned().unwrap_or_default();
            self.replaced.get_or_default((slot, moment.horizon)).push((moment.step, record));
        }
        versions.change(moment, change);
    }

    /// Keeps the record of `slot` as it now is, for this sub-agent's ancestors.
    pub fn share(&mut self, slot: Slot, moment: &Moment) {
        if let Some(record) = self.records.get(&slot).and_then(|versions| versions.at(u64::MAX)) {
            self.chronicle.add(slot, moment.time, record.clone());
        }
    }

    /// The record that was last shared up to `time`.
    pub fn shared(&self, slot: Slot, time: Option<Timestamp>) -> Option<&FactState> {
        self.chronicle.at(slot, time)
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
