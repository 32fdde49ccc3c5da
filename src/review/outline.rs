//! A run of one session's steps, with its findings and its sub-agents in their places.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::client::ReviewClient;
use super::query::Query;
use crate::report::card::Emphasis;
use crate::report::{Card, Needle};
use crate::rules::Role;
use crate::store::review::{ReviewedFinding, Segments, Session, Speaker, StoredStep};

/// How far from the reply that started a sub-agent its call is looked for, in steps.
const NEAR: u64 = 64;

/// A session with all that is shown along it.
pub struct Outline {
    pub session: Session,
    pub entries: Vec<ReviewedFinding>,
    /// In the order that they were started.
    pub sub_agents: Vec<Session>,
    pub notices: Vec<String>,
    segments: Segments,
}

impl ReviewClient {
    pub fn outline(&self, session: Session) -> anyhow::Result<Outline> {
        let entries = self.entries_of(session.key)?;
        let mut sub_agents = self.ask(Query::SubAgents(session.key))?.sessions;
        sub_agents.sort_by_key(|it| (it.spawned_at, it.started));
        let notice = super::account::log_notice(&session, &entries);
        let copy = session.copy_of.as_ref().map(|original| {
            format!(
                "Some of these steps were first read in the session {original}, which has their findings."
            )
        });
        let notices = notice.into_iter().chain(copy).collect();
        Ok(Outline { session, entries, sub_agents, notices, segments: self.segments.clone() })
    }
}

impl Outline {
    /// The cards of the steps with these `numbers`, each with the sub-agents that it started.
    /// `size` says how many bytes to show of each.
    pub fn cards(
        &self,
        numbers: RangeInclusive<u64>,
        sought: Option<&Needle>,
        size: impl Fn(u64) -> usize,
    ) -> impl Iterator<Item = (Card, Vec<&Session>)> {
        let mut spawns = self.spawns(&numbers);
        self.segments.read(&self.session, numbers).map(move |step| {
            (self.card(&step, sought, size(step.number)), spawns.remove(&step.number).unwrap_or_default())
        })
    }

    /// The numbers of the steps that hold `sought`.
    pub fn matches(&self, sought: &Needle) -> impl Iterator<Item = u64> {
        let steps = self.segments.read(&self.session, 1..=self.session.steps);
        steps.filter(move |step| sought.is_in(&step.text)).map(|step| step.number)
    }

    /// The sub-agents near `numbers`, by the step that started them. The engine knows only the reply,
    /// which may have several calls, so the one is taken that holds the sub-agent's task.
    fn spawns(&self, numbers: &RangeInclusive<u64>) -> HashMap<u64, Vec<&Session>> {
        let around = |first: u64, last: u64| first.saturating_sub(NEAR)..=last.saturating_add(NEAR);
        let (mut spawns, near) = (HashMap::<_, Vec<_>>::new(), around(*numbers.start(), *numbers.end()));
        let sub_agents = self.sub_agents.iter().filter(|it| near.contains(&it.spawned_at));
        for (reply, siblings) in &sub_agents.chunk_by(|it| it.spawned_at.max(1)) {
            let calls = self.segments.read(&self.session, around(reply, reply));
            let calls = calls.filter(|step| step.speaker == Speaker::Call).collect_vec();
            for sibling in siblings {
                let task = sibling.request.as_deref().and_then(|it| Needle::new(&format!("{it}…")));
                let holders =
                    calls.iter().filter(|call| task.as_ref().is_some_and(|it| it.is_in(&call.text)));
                let free_and_next =
                    |&number: &u64| (spawns.contains_key(&number), number < reply, number.abs_diff(reply));
                let first =
                    || calls.iter().map(|call| call.number).find(|&it| sibling.spawned_at > 0 && it >= reply);
                let number = holders.map(|call| call.number).min_by_key(free_and_next).or_else(first);
                spawns.entry(number.unwrap_or(reply)).or_default().push(sibling);
            }
        }
        spawns
    }

    fn card(&self, step: &StoredStep, sought: Option<&Needle>, size: usize) -> Card {
        let (mut emphasis, mut findings) = (Emphasis::default(), Vec::new());
        for entry in &self.entries {
            let witness = &entry.finding().witness;
            for (at, quoted) in witness.iter().enumerate().filter(|(_, it)| it.line == step.line) {
                if quoted.path != step.path || !self.session.numbers_for(quoted.step).contains(&step.number) {
                    continue;
                }
                findings.extend((at + 1 == witness.len()).then(|| entry.clone()));
                if quoted.role != Role::Request {
                    emphasis.witness.push(quoted);
                    emphasis.add(entry.finding());
                }
            }
        }
        emphasis.values.extend(sought.cloned());
        Card { findings, ..Card::new(&self.session, step, &emphasis, size) }
    }
}
