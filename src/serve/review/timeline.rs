//! A run of one session's steps, with its findings and its sub-agents in their places.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Desk;
use super::query::Query;
use crate::report::card::{self, Emphasis};
use crate::report::{Card, Needle};
use crate::store::review::{Entry, Session, Step};

/// A session with all that is shown along it.
pub struct Outline {
    pub session: Session,
    pub entries: Vec<Entry>,
    /// In the order that they were started.
    pub sub_agents: Vec<Session>,
    pub notice: Option<String>,
}

impl Desk {
    pub fn outline(&self, session: Session) -> anyhow::Result<Outline> {
        let entries = self.entries_of(session.key)?;
        let mut sub_agents = self.ask(Query::SubAgents(session.key))?.sessions;
        sub_agents.sort_by_key(|it| (it.spawned_at, it.started));
        let notice = super::incident::log_notice(&session, &entries);
        Ok(Outline { session, entries, sub_agents, notice })
    }
}

impl Outline {
    /// The cards of the steps with these `numbers`. `size` says how many bytes to show of each.
    pub fn cards(
        &self,
        desk: &Desk,
        numbers: RangeInclusive<u64>,
        sought: Option<&Needle>,
        size: impl Fn(u64) -> usize,
    ) -> impl Iterator<Item = Card> {
        let steps = desk.segments.read(&self.session, numbers);
        steps.map(move |step| self.card(&step, sought, size(step.number)))
    }

    /// The sub-agents to show after a step. Those whose start is unknown come after the first.
    pub fn spawned_by(&self, number: u64) -> impl Iterator<Item = &Session> {
        self.sub_agents.iter().filter(move |it| it.spawned_at.clamp(1, self.session.steps.max(1)) == number)
    }

    fn card(&self, step: &Step, sought: Option<&Needle>, size: usize) -> Card {
        let (mut emphasis, mut findings) = (Emphasis::default(), Vec::new());
        for entry in &self.entries {
            let witness = &entry.finding().witness;
            for (at, quoted) in witness.iter().enumerate().filter(|(_, it)| it.line == step.line) {
                if quoted.path != step.path || !self.session.numbers_for(quoted.step).contains(&step.number) {
                    continue;
                }
                findings.extend((at + 1 == witness.len()).then(|| entry.clone()));
                if quoted.role != "request" {
                    emphasis.witness.push(quoted);
                    emphasis.values.extend(card::link_of(entry.finding()));
                }
            }
        }
        emphasis.values.extend(sought.cloned());
        Card { findings, ..Card::new(&self.session, step, &emphasis, size) }
    }
}
