//! The state of a driver with a store. Idle families leave memory, and wake on their next event.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::state::{Continuity, Input, State};
use crate::engine::{Count, Export, Finding, Import, Proof};
use crate::ledger::{CountId, Family};
use crate::metrics::Counter;
use crate::store::{Error, Membership, Store, StoredFamily};
use crate::trace::SessionId;

pub const GAPS: Counter = Counter::new(
    "longwatch_session_gaps_total",
    "Sessions that went on after their ledger was lost or the rules changed.",
    &[],
);

pub const IDLE: Duration = Duration::from_secs(120);

/// The stack of a thread that reads or judges: room for the deepest record.
pub const STACK: usize = 8 << 20;

/// Past this many, those that have been idle longest leave early, as after a long downtime.
const MOST: usize = 2048;

/// The same past this many bytes of stored ledgers, which take about five times as much in memory.
const MOST_BYTES: usize = 48 << 20;

/// So many stay however large they are, since to wake one costs its size.
const FEWEST: usize = 16;

/// More threads would wait for the one that writes.
const MOST_THREADS: usize = 8;

/// The families that are awake, with the store that has the others and the join.
pub struct Stored<'a> {
    pub families: &'a mut Families,
    pub store: &'a mut Store,
    pub now: Instant,
}

/// The families that are in memory.
pub struct Families {
    /// By root session.
    awake: HashMap<SessionId, Awake>,
    /// The root of each session of an awake family that has had an event since it woke.
    roots: HashMap<SessionId, SessionId>,
    rules: u64,
    /// The engine's notices that have been logged.
    noticed: HashSet<String>,
    /// Apart from rayon's own, which a search can keep busy for long.
    pub(super) threads: ThreadPool,
}

struct Awake {
    ledger: StoredFamily,
    used: Instant,
    changed: bool,
    /// Its latest event was backfill, so once those stop there is no reason to expect more.
    is_history: bool,
}

impl Families {
    /// `rules` is the fingerprint of the rules in force.
    pub fn new(rules: u64) -> io::Result<Self> {
        let count = std::thread::available_parallelism().map_or(1, usize::from).clamp(2, MOST_THREADS);
        let threads = ThreadPoolBuilder::new().num_threads(count).stack_size(STACK);
        let threads =
            threads.thread_name(|number| format!("shard-{number}")).build().map_err(io::Error::other)?;
        let (awake, roots, noticed) = Default::default();
        Ok(Self { awake, roots, rules, noticed, threads })
    }

    /// After a change of fingerprint, each session is found broken at its next event.
    pub fn set_rules(&mut self, rules: u64) {
        self.rules = rules;
        self.roots.clear();
    }

    pub fn is_awake(&self, root: &str) -> bool {
        self.awake.contains_key(root)
    }

    /// Logs each of the engine's notices once.
    pub fn log_notices(&mut self, notices: &[String]) {
        for notice in notices.iter().filter(|&notice| self.noticed.insert(notice.clone())) {
            tracing::info!(?notice, "not everything can be checked");
        }
    }

    /// Stages what has changed, and lets idle families go.
    pub fn stage(&mut self, store: &mut Store, now: Instant) -> Result<(), Error> {
        let before = self.awake.len();
        self.awake.retain(|_, awake| awake.changed || !awake.is_history);
        let changed = self
            .awake
            .values_mut()
            .filter_map(|it| std::mem::take(&mut it.changed).then_some(&mut it.ledger));
        let (changed, reader) = (changed.collect_vec(), store.reader());
        if !changed.is_empty() {
            let encode = || changed.into_par_iter().map(|ledger| reader.ledger_changes(ledger)).collect();
            let encoded: Result<Vec<_>, Error> = self.threads.install(encode);
            encoded?.into_iter().for_each(|changes| store.stage_changes(changes));
        }
        let crowded_out = self.crowded_out();
        self.awake.retain(|_, awake| now < awake.used + IDLE && Some(awake.used) > crowded_out);
        if self.awake.len() < before {
            self.roots.retain(|_, root| self.awake.contains_key(root));
        }
        Ok(())
    }

    /// If there are too many, or they are too large, the latest time of use at which one must leave.
    fn crowded_out(&self) -> Option<Instant> {
        let all = || self.awake.values().map(|awake| (awake.used, awake.ledger.bytes()));
        if self.awake.len() <= MOST && all().map(|(_, bytes)| bytes).sum::<usize>() <= MOST_BYTES {
            return None;
        }
        let mut total = 0;
        let mut latest_first = all().sorted_by_key(|&(used, _)| Reverse(used)).enumerate();
        latest_first.find_map(|(rank, (used, bytes))| {
            total += bytes;
            (rank >= MOST * 3 / 4 || (rank >= FEWEST && total > MOST_BYTES * 3 / 4)).then_some(used)
        })
    }
}

impl Stored<'_> {
    fn wake(&mut self, root: &SessionId) -> Result<&mut Awake, Error> {
        let awake = match self.families.awake.entry(root.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let ledger = self.store.ledger(root)?;
                entry.insert(Awake { ledger, used: self.now, changed: false, is_history: false })
            }
        };
        awake.used = self.now;
        Ok(awake)
    }
}

impl State for Stored<'_> {
    type Error = Error;

    fn root_of(&self, session: &str) -> Result<Option<SessionId>, Error> {
        match self.families.roots.get(session) {
            Some(root) => Ok(Some(root.clone())),
            None => Ok(self.store.membership(session)?.map(|membership| membership.family)),
        }
    }

    fn enter(&mut self, session: SessionId, root: &SessionId, input: Input<'_>) -> Result<Continuity, Error> {
        let awake = self.wake(root)?;
        (awake.changed, awake.is_history) = (true, input.backfill);
        let ledger = awake.ledger.birth;
        if self.families.roots.insert(session.clone(), root.clone()).is_some() {
            return Ok(Continuity::Whole);
        }
        let stored = self.store.membership(&session)?;
        let membership = Membership { session, family: root.clone(), ledger, rules: self.families.rules };
        if stored.as_ref() == Some(&membership) {
            return Ok(Continuity::Whole);
        }
        self.store.put_membership(&membership)?;
        Ok(if stored.is_none() && !input.is_continued { Continuity::Whole } else { Continuity::Broken })
    }

    fn family(&mut self, root: &SessionId) -> Result<&mut Family, Error> {
        Ok(&mut self.wake(root)?.ledger.family)
    }

    /// Where times are equal or unknown they go by their logs, which is the order that `scan` reads in.
    fn exports(&self, key: u64) -> Result<Cow<'_, [Export]>, Error> {
        let mut exports = self.store.exports(key)?;
        exports
            .sort_by_cached_key(|it| (it.time, it.witness.last().map(|step| (step.path.clone(), step.line))));
        Ok(exports.into())
    }

    fn add_export(&mut self, export: &Export) -> Result<Vec<(Finding, bool)>, Error> {
        self.store.add_export(export)
    }

    fn hold(&mut self, import: Import, backfill: bool) -> Result<(), Error> {
        self.store.hold_import(import, backfill)
    }

    fn counts(&self, ids: RangeInclusive<CountId>) -> Result<Vec<Count>, Error> {
        self.store.counts(ids)
    }

    fn put_count(&mut self, count: Count) -> Result<(), Error> {
        self.store.put_count(count)
    }

    fn proof(&self, id: CountId) -> Result<Option<(Proof, bool)>, Error> {
        self.store.proof(&id)
    }

    fn put_proof(&mut self, id: CountId, proof: &Proof, backfill: bool) -> Result<(), Error> {
        self.store.put_proof(&id, proof, backfill)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::steps::route;
    use crate::trace::{Event, Kind, Place};

    #[test]
    fn a_family_from_the_backfill_leaves_once_its_events_stop_and_a_live_one_stays() {
        let folder = tempfile::tempdir().unwrap();
        let (store, families) = (&mut Store::create(folder.path()).unwrap(), &mut Families::new(0).unwrap());
        let mut state = Stored { families, store, now: Instant::now() };
        let [old, live] = ["old", "live"].map(|session| {
            Event::new(session.into(), Place { path: "a".into(), line: 1 }, Kind::User("Hello.".into()))
        });
        route(&mut state, Input { backfill: true, ..Input::from(&old) }).unwrap();
        route(&mut state, Input::from(&live)).unwrap();
        for awake in [[true, true], [false, true]] {
            state.families.stage(state.store, state.now).unwrap();
            assert_eq!(["old", "live"].map(|root| state.families.is_awake(root)), awake);
        }
        let (_, continuity) = route(&mut state, Input { is_continued: true, ..Input::from(&old) }).unwrap();
        assert_eq!(continuity, Continuity::Whole);
    }
}
