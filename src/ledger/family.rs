//! A session with its sub-agents: the unit of evaluation and of storage.

mod sub_agents;

use std::collections::{BTreeMap, BTreeSet};

use foldhash::HashMap;

use super::known::Layer;
use super::session::Ledger;
use super::table::Tracked;
use crate::trace::{Event, SessionId};

/// How many generations of ancestors a sub-agent sees. It also ends a cycle of parents.
const GENERATIONS: usize = 64;

/// The ledgers of one session and its sub-agents.
#[derive(Clone, Debug, Default)]
pub struct Family {
    ledgers: HashMap<SessionId, Box<Ledger>>,
    /// The sub-agents of a session, by the horizon of their spawn.
    children: Children,
    changed: BTreeSet<SessionId>,
    /// The sessions that were stored with directives.
    outdated: BTreeSet<SessionId>,
}

type Children = HashMap<(SessionId, u64), BTreeSet<SessionId>>;
type Record = BTreeMap<SessionId, <Ledger as Tracked>::Changes>;

impl Family {
    /// Lends out the ledger of `event`'s session, with its ancestors' and the name of the eldest.
    pub fn with_ledger<T>(
        &mut self,
        event: &Event,
        work: impl FnOnce(&mut Ledger, &[Layer<'_>], &SessionId) -> T,
    ) -> T {
        self.with_kin(event, |ledger, ancestors, eldest, _| work(ledger, ancestors, eldest))
    }

    /// The same, with the rest of the family.
    pub fn with_kin<T>(
        &mut self,
        event: &Event,
        work: impl FnOnce(&mut Ledger, &[Layer<'_>], &SessionId, &Self) -> T,
    ) -> T {
        let mut ledger = self.ledgers.remove(&event.session).unwrap_or_default();
        if let Some(parent) = event.parent.as_ref().filter(|_| ledger.clock.parent().is_none()) {
            ledger.clock.descend(parent, self.ledgers.get(parent).map(|theirs| &theirs.clock), event);
            adopt(&mut self.children, &event.session, &ledger);
        }
        let (mut ancestors, mut eldest) = (Vec::new(), event.session.clone());
        let mut next = ledger.clock.parent().cloned();
        while let Some((parent, horizon)) = next.take().filter(|_| ancestors.len() < GENERATIONS) {
            if let Some(ledger) = self.ledgers.get(&parent) {
                ancestors.push(Layer { ledger, horizon });
                next = ledger.clock.parent().cloned();
            }
            eldest = parent;
        }
        let done = work(&mut ledger, &ancestors, &eldest, self);
        self.ledgers.insert(event.session.clone(), ledger);
        self.changed.insert(event.session.clone());
        done
    }

    /// Whether a session has more ancestors than those that it is lent.
    pub fn is_cut_short(ancestors: &[Layer<'_>]) -> bool {
        ancestors.get(GENERATIONS - 1).is_some_and(|eldest| eldest.ledger.clock.parent().is_some())
    }

    /// Puts each ledger that was stored with directives through `upgrade`.
    pub fn upgrade(&mut self, upgrade: impl Fn(&mut Ledger)) {
        while let Some(session) = self.outdated.pop_first() {
            self.ledgers.get_mut(&session).map(Box::as_mut).map(&upgrade);
            self.changed.insert(session);
        }
    }

    /// Runs `work`, which may change only the ledger of `session`, and then undoes all that it did.
    pub fn trial<T>(&mut self, session: &SessionId, work: impl FnOnce(&mut Self) -> T) -> T {
        let (was_changed, was_outdated) = (self.changed.contains(session), self.outdated.contains(session));
        let existed = self.ledgers.get_mut(session).map(|ledger| ledger.begin()).is_some();
        let done = work(self);
        match self.ledgers.get_mut(session) {
            Some(ledger) if existed => ledger.roll_back(),
            _ => drop(self.ledgers.remove(session)),
        }
        self.outdated.extend(was_outdated.then(|| session.clone()));
        if !was_changed {
            self.changed.remove(session);
        }
        done
    }

    /// What changed since the last call, as one record. The first call gives everything.
    pub fn take_changes(&mut self) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        let changed = std::mem::take(&mut self.changed).into_iter();
        let record: Record = changed
            .filter_map(|session| Some((session.clone(), self.ledgers.get_mut(&session)?.take_changes()?)))
            .collect();
        rmp_serde::to_vec_named(&record)
    }

    /// The whole family as one record, which replaces all earlier ones.
    pub fn snapshot(&mut self) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        for (session, ledger) in &mut self.ledgers {
            ledger.forget_stored();
            self.changed.insert(session.clone());
        }
        self.take_changes()
    }

    /// Applies one stored record. Records must come in the order that they were taken.
    pub fn apply(&mut self, record: &[u8]) -> Result<(), rmp_serde::decode::Error> {
        for (session, changes) in rmp_serde::from_slice::<Record>(record)? {
            let ledger = self.ledgers.entry(session.clone()).or_default();
            ledger.apply(changes);
            adopt(&mut self.children, &session, ledger);
            self.outdated.extend((!ledger.directives.is_empty()).then_some(session));
        }
        Ok(())
    }
}

fn adopt(children: &mut Children, session: &SessionId, ledger: &Ledger) {
    if let Some(spawn) = ledger.clock.parent() {
        children.entry(spawn.clone()).or_default().insert(session.clone());
    }
}
