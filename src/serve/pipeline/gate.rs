//! What the pipeline does for `gate`.

use super::{Expiry, Pipeline, Result};
use crate::engine::{Outcome, Verdicts};
use crate::serve::gate::Settings;
use crate::store::{Store, StoredFinding};
use crate::trace::Event;

/// Kept in `Pipeline::gate`.
pub struct State {}

impl State {
    /// Files of its own go under [`Store::folder`], from where a backup takes them along.
    pub(super) fn open(_store: &mut Store, _settings: &Settings) -> Result<Self> {
        Ok(Self {})
    }
}

/// At the start, and after each reload of the rules.
pub(super) fn on_rules(_pipeline: &mut Pipeline) -> Result<()> {
    Ok(())
}

/// After the engine has judged `event`, and before its verdicts are stored.
pub(super) fn on_event(_pipeline: &mut Pipeline, _event: &Event, _verdicts: &mut Verdicts) -> Result<()> {
    Ok(())
}

/// Before a new finding is stored. An outcome of `Held` keeps it from paging.
pub(super) fn on_finding(_pipeline: &mut Pipeline, _stored: &mut StoredFinding) -> Result<()> {
    Ok(())
}

/// The outcome to store in place of the log's. `id` may also be that of an import, which is no finding yet.
pub(super) fn before_outcome(_pipeline: &mut Pipeline, _id: &str, outcome: Outcome) -> Result<Outcome> {
    Ok(outcome)
}

/// What this stages or counts is part of the commit.
pub(super) fn before_commit(_pipeline: &mut Pipeline) -> Result<()> {
    Ok(())
}

/// All that was staged is durable.
pub(super) fn after_commit(_pipeline: &mut Pipeline) -> Result<()> {
    Ok(())
}

/// Drops what was kept for the sessions and findings that retention evicts.
pub(super) fn on_expiry(_pipeline: &mut Pipeline, _expiry: &Expiry) -> Result<()> {
    Ok(())
}
