//! A run of one session's steps, with its findings and its sub-agents in their places.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::client::ReviewClient;
use super::query::Query;
use crate::report::card::{self, Emphasis};
use crate::report::{Card, Needle};
use crate::rules::Role;
use crate::store::review::{ReviewedFinding, Segments, Session, Speaker, StoredStep};

/// A session with all that is shown along it.
pub struct Outline {
    pub session: Session,
    pub entries: Vec<ReviewedFinding>,
    /// In the order that they were started.
    pub sub_agents: Vec<Session>,
    pub notice: Option<String>,
    segments: Segments,
}

impl ReviewClient {
    pub fn outline(&self, session: Session) -> anyhow::Result<Outline> {
        let entries = self.entries_of(session.key)?;
        let mut sub_agents = self.ask(Query::SubAgents(session.key))?.sessions;
        sub_agents.sort_by_key(|it| (it.spawned_at, it.started));
        let notice = super::account::log_notice(&session, &entries);
        Ok(Outline { session, entries, sub_agents, notice, segments: self.segments.clone() })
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
        let (mut waiting, last) = (Vec::new(), self.session.steps.min(*numbers.end()));
        self.segments.read(&self.session, numbers).map(move |step| {
            // A spawn is known by its reply, whose words come before its call. An unknown one is at 0.
            waiting.extend(self.sub_agents.iter().filter(|it| it.spawned_at.max(1) == step.number));
            let is_due = step.speaker != Speaker::Assistant || step.number == last;
            let spawned = if is_due { std::mem::take(&mut waiting) } else { Vec::new() };
            (self.card(&step, sought, size(step.number)), spawned)
        })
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
                    emphasis.values.extend(card::link_of(entry.finding()));
                }
            }
        }
        emphasis.values.extend(sought.cloned());
        Card { findings, ..Card::new(&self.session, step, &emphasis, size) }
    }
}
