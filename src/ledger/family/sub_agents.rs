//! The way down a family: which sub-agents worked for a session before one of its steps.

use itertools::Itertools;

use super::{Family, GENERATIONS};
use crate::ledger::clock::Span;
use crate::ledger::facts::SubAgent;
use crate::ledger::{Ledger, Moment};
use crate::trace::{Event, SessionId};

/// How many sub-agents are heard at a step. Of earlier ones it is known only that they were there.
const MOST: usize = 64;

impl Ledger {
    /// What the session's own log says of the sub-agents before `horizon`, the latest first.
    /// A spawn that never ran ends before it starts.
    pub fn unread_sub_agents(&self, horizon: u64) -> Vec<SubAgent<'static>> {
        let mut spans = self.clock.spawns(horizon).take(MOST + 1).collect_vec();
        if let Some([newer, rest]) = spans.get_mut(MOST - 1..) {
            *rest = Span { from: 0, to: newer.from };
        }
        spans
            .into_iter()
            .filter(|span| span.from <= span.to)
            .map(|span| SubAgent { span, facts: None })
            .collect()
    }
}

impl Family {
    pub fn ledger(&self, session: &str) -> Option<&Ledger> {
        self.ledgers.get(session).map(Box::as_ref)
    }

    /// The sub-agents, at any depth, before `event`, which was the step at `moment` of `ledger`'s session.
    pub fn sub_agents(&self, event: &Event, ledger: &Ledger, moment: &Moment) -> Vec<SubAgent<'_>> {
        let own = ledger.unread_sub_agents(moment.horizon);
        let mut pending = own.iter().rev().map(|it| (&event.session, it.span.from, it.span)).collect_vec();
        let (mut found, mut taken) = (Vec::new(), Vec::new());
        // The spawns of one reply cannot be told apart, so each takes the next of the reply's sub-agents.
        while let Some((parent, horizon, span)) = pending.pop() {
            let reply = own.iter().filter(|other| other.span.from == span.from);
            let span = Span { to: reply.map(|other| other.span.to).fold(span.to, u64::max), ..span };
            let children = self.children.get(&(parent.clone(), horizon)).into_iter().flatten();
            // A trial leaves the name of a session that it made up.
            let mut children = children.filter(|child| self.ledgers.contains_key(*child));
            let child = children.find(|child| horizon > 0 && taken.len() < MOST && !taken.contains(child));
            taken.extend(child);
            let known = child.and_then(|child| Some((child, self.ledger(child)?)));
            let known = known.filter(|(_, it)| it.clock.is_known_at(moment, &event.place.path, span));
            found.push(SubAgent { span, facts: known.map(|(_, it)| &it.facts) });
            if let Some((child, ledger)) = known {
                let spawns = ledger.unread_sub_agents(u64::MAX);
                pending.extend(spawns.iter().map(|it| (child, it.span.from, span)));
            }
        }
        found
    }

    /// Notes that the log of a sub-agent holds no more for now. Returns the steps of its ancestors
    /// that may have waited for that.
    pub fn reach_end(&mut self, session: &SessionId) -> Vec<(SessionId, u64)> {
        let Some(ledger) = self.ledgers.get_mut(session) else { return Vec::new() };
        ledger.clock.reach_end();
        self.changed.insert(session.clone());
        let spawn_of = |session: &SessionId| self.ledger(session)?.clock.parent();
        let line = std::iter::successors(spawn_of(session), |(parent, _)| spawn_of(parent));
        line.take(GENERATIONS).flat_map(|(parent, horizon)| self.waiting(parent, *horizon)).collect()
    }

    /// The same for all logs at once.
    pub fn reach_ends(&mut self) -> Vec<(SessionId, u64)> {
        if self.children.is_empty() {
            return Vec::new();
        }
        self.ledgers.values_mut().for_each(|ledger| ledger.clock.reach_end());
        self.changed.extend(self.ledgers.keys().cloned());
        self.ledgers.keys().sorted().flat_map(|session| self.waiting(session, 0)).collect()
    }

    fn waiting(&self, session: &SessionId, horizon: u64) -> Vec<(SessionId, u64)> {
        let ordinals = self.ledger(session).map(|ledger| ledger.waiting.after(horizon));
        ordinals.into_iter().flatten().map(|ordinal| (session.clone(), ordinal)).collect()
    }
}
