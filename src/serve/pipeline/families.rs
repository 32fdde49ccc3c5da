//! The families that are in memory. Idle ones leave, and wake from the store on their next event.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::time::{Duration, Instant};

use foldhash::HashMap;
use itertools::Itertools;

use super::Result;
use crate::ledger::Family;
use crate::store::{Membership, Store, StoredFamily};
use crate::trace::{Event, SessionId};

pub const IDLE: Duration = Duration::from_secs(120);

/// Past this many, those that have been idle longest leave early, as after a long downtime.
const MOST: usize = 2048;

pub struct Families {
    /// By root session.
    awake: HashMap<SessionId, Awake>,
    /// The root of each session of an awake family that has had an event since it woke.
    roots: HashMap<SessionId, SessionId>,
    rules: u64,
    /// Whether the events that are being judged are backfill.
    pub in_backfill: bool,
}

/// Whether a ledger holds all that the current rules would have kept of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuity {
    Whole,
    Broken,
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
    pub fn new(rules: u64) -> Self {
        Self { awake: HashMap::default(), roots: HashMap::default(), rules, in_backfill: false }
    }

    /// After a change of fingerprint, each session is found broken at its next event.
    pub fn set_rules(&mut self, rules: u64) {
        self.rules = rules;
        self.roots.clear();
    }

    pub fn is_awake(&self, root: &str) -> bool {
        self.awake.contains_key(root)
    }

    /// The family of `event`. `continued` says that its session is known to have had earlier events.
    pub fn wake(
        &mut self,
        store: &mut Store,
        event: &Event,
        continued: bool,
        now: Instant,
    ) -> Result<(&mut Family, Continuity)> {
        let in_backfill = self.in_backfill;
        if let Some(root) = self.roots.get(&event.session).cloned() {
            return Ok((&mut self.awake(store, root, now)?.change(in_backfill).family, Continuity::Whole));
        }
        let stored = store.membership(&event.session)?;
        let root = match (&stored, &event.parent) {
            (Some(stored), _) => stored.family.clone(),
            (None, Some(parent)) => {
                store.membership(parent)?.map_or_else(|| parent.clone(), |its| its.family)
            }
            (None, None) => event.session.clone(),
        };
        self.roots.insert(event.session.clone(), root.clone());
        let rules = self.rules;
        let ledger = self.awake(store, root.clone(), now)?.change(in_backfill);
        let membership =
            Membership { session: event.session.clone(), family: root, ledger: ledger.birth, rules };
        if stored.as_ref() == Some(&membership) {
            return Ok((&mut ledger.family, Continuity::Whole));
        }
        store.put_membership(&membership)?;
        let is_new = stored.is_none() && !continued;
        Ok((&mut ledger.family, if is_new { Continuity::Whole } else { Continuity::Broken }))
    }

    /// The family of a session that has had an event, for a look that is not stored.
    pub fn find(&mut self, store: &mut Store, session: &str, now: Instant) -> Result<Option<&mut Family>> {
        let root = match self.roots.get(session) {
            Some(root) => Some(root.clone()),
            None => store.membership(session)?.map(|membership| membership.family),
        };
        let Some(root) = root else { return Ok(None) };
        Ok(Some(&mut self.awake(store, root, now)?.ledger.family))
    }

    /// Stages what has changed, and lets idle families go.
    pub fn stage(&mut self, store: &mut Store, now: Instant) -> Result<()> {
        let before = self.awake.len();
        self.awake.retain(|_, awake| awake.changed || !awake.is_history);
        for awake in self.awake.values_mut() {
            if std::mem::take(&mut awake.changed) {
                store.put_ledger(&mut awake.ledger)?;
            }
        }
        let crowded_out = (self.awake.len() > MOST)
            .then(|| {
                self.awake
                    .values()
                    .map(|awake| awake.used)
                    .sorted_by_key(|used| Reverse(*used))
                    .nth(MOST * 3 / 4)
            })
            .flatten();
        self.awake.retain(|_, awake| now < awake.used + IDLE && Some(awake.used) > crowded_out);
        if self.awake.len() < before {
            self.roots.retain(|_, root| self.awake.contains_key(root));
        }
        Ok(())
    }

    fn awake(&mut self, store: &mut Store, root: SessionId, now: Instant) -> Result<&mut Awake> {
        let awake = match self.awake.entry(root) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let ledger = store.ledger(entry.key())?;
                entry.insert(Awake { ledger, used: now, changed: false, is_history: false })
            }
        };
        awake.used = now;
        Ok(awake)
    }
}

impl Awake {
    fn change(&mut self, in_backfill: bool) -> &mut StoredFamily {
        (self.changed, self.is_history) = (true, in_backfill);
        &mut self.ledger
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trace::{Kind, Place};

    #[test]
    fn a_family_from_the_backfill_leaves_once_its_events_stop_and_a_live_one_stays() {
        let folder = tempfile::tempdir().unwrap();
        let (mut store, mut families, now) =
            (Store::create(folder.path()).unwrap(), Families::new(0), Instant::now());
        let event = |session: &str| {
            Event::new(session.into(), Place { path: "a".into(), line: 1 }, Kind::User("Hello.".into()))
        };
        for (session, in_backfill) in [("old", true), ("live", false)] {
            families.in_backfill = in_backfill;
            families.wake(&mut store, &event(session), false, now).unwrap();
        }
        for awake in [[true, true], [false, true]] {
            families.stage(&mut store, now).unwrap();
            assert_eq!(["old", "live"].map(|root| families.is_awake(root)), awake);
        }
        assert_eq!(families.wake(&mut store, &event("old"), true, now).unwrap().1, Continuity::Whole);
    }
}
