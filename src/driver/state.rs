//! What the driver is given, and what it keeps from one event to the next.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use crate::engine::{Count, Export, Finding, Import, Proof};
use crate::ledger::{CountId, Family, Road};
use crate::trace::{Event, SessionId};

/// An event, with what its source knows of it.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub event: &'a Event,
    pub road: Road,
    /// It was there when its folder was first watched.
    pub backfill: bool,
    /// Its session is known to have had earlier events.
    pub is_continued: bool,
    /// Some earlier record of its log never arrived.
    pub is_partial: bool,
    /// It is a sub-agent's, whose log held no later step of it when it was read.
    pub is_last: bool,
}

/// Whether a ledger holds all that the current rules would have kept of a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Continuity {
    Whole,
    Broken,
}

/// The families, each under the name of its root session, and the halves of the join.
pub trait State {
    type Error;

    /// The family of a session that has had an event.
    fn root_of(&self, session: &str) -> Result<Option<SessionId>, Self::Error>;

    /// Notes that `session`, of the family `root`, is about to have the event of `input`.
    fn enter(
        &mut self,
        session: SessionId,
        root: &SessionId,
        input: Input<'_>,
    ) -> Result<Continuity, Self::Error>;

    /// An empty family if there is none. Only after [`State::enter`] may it be changed.
    fn family(&mut self, root: &SessionId) -> Result<&mut Family, Self::Error>;

    /// The exports under `key`, the earliest first.
    fn exports(&self, key: u64) -> Result<Cow<'_, [Export]>, Self::Error>;

    /// Returns the findings of the held imports that `export` meets, and whether each is backfill.
    fn add_export(&mut self, export: &Export) -> Result<Vec<(Finding, bool)>, Self::Error>;

    /// Keeps an import for an export that may yet be read.
    fn hold(&mut self, import: Import, backfill: bool) -> Result<(), Self::Error>;

    fn counts(&self, ids: RangeInclusive<CountId>) -> Result<Vec<Count>, Self::Error>;

    fn put_count(&mut self, count: Count) -> Result<(), Self::Error>;

    /// With whether its step is backfill.
    fn proof(&self, id: CountId) -> Result<Option<(Proof, bool)>, Self::Error>;

    fn put_proof(&mut self, id: CountId, proof: &Proof, backfill: bool) -> Result<(), Self::Error>;
}

impl<'a> From<&'a Event> for Input<'a> {
    fn from(event: &'a Event) -> Self {
        Self {
            event,
            road: Road::Log,
            backfill: false,
            is_continued: false,
            is_partial: false,
            is_last: false,
        }
    }
}
