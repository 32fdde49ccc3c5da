//! One session's ledger.

use super::conduct::Conduct;
use super::privacy::Privacy;
use super::recent::Recent;
use super::roads::Roads;
use super::scorecard::Scorecard;
use super::secrets::Secrets;
use super::waiting::{Bearings, Waiting};
use super::{calls, clock, directives, facts, mandate, origins, passages, table};
use crate::trace::Labels;

/// All that is known of one session.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub clock: clock::Clock,
    /// Kept only by a daemon, which alone gets a session by more than one road.
    pub roads: Roads,
    pub secrets: Secrets,
    pub calls: calls::Calls,
    pub origins: origins::Origins,
    pub passages: passages::Passages,
    pub directives: directives::Directives,
    pub mandate: mandate::Mandate,
    pub facts: facts::Facts,
    pub record: Scorecard,
    pub conduct: Conduct,
    pub waiting: Waiting,
    pub recent: Recent,
    pub privacy: Privacy,
    /// The latest that its events gave, over its parent's.
    pub labels: table::Slot<Labels>,
}

table::tracked!(Ledger {
    clock: clock::Clock,
    roads: Roads,
    secrets: Secrets,
    calls: calls::Calls,
    origins: origins::Origins,
    passages: passages::Passages,
    directives: directives::Directives,
    mandate: mandate::Mandate,
    facts: facts::Facts,
    record: Scorecard,
    conduct: Conduct,
    waiting: Waiting,
    recent: Recent,
    privacy: Privacy,
    labels: table::Slot<Labels>,
});

impl Ledger {
    pub fn bearings(&self) -> Bearings {
        let request = self.mandate.latest.request.as_ref().map(|(_, quote)| quote.clone());
        Bearings { anchor: self.clock.anchor(), request, labels: Labels::clone(&self.labels) }
    }

    pub fn relabel(&mut self, labels: &Labels) {
        let labels = labels.or(&self.labels);
        if labels != *self.labels {
            *self.labels = labels;
        }
    }
}
