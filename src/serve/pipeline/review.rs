//! What the pipeline does for `review`.

use super::{Expiry, Pipeline, Result};
use crate::engine::{Outcome, Verdicts};
use crate::ingest::tail::Batch;
use crate::serve::review::Settings;
use crate::store::{Store, StoredFinding};
use crate::trace::Event;

/// Kept in `Pipeline::review`.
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

/// Before the events of a log's batch are judged.
pub(super) fn on_batch(_pipeline: &mut Pipeline, _batch: &Batch) -> Result<()> {
    Ok(())
}

/// After the engine has judged `event`, and before its findings are stored.
pub(super) fn on_event(_pipeline: &mut Pipeline, _event: &Event, _verdicts: &Verdicts) -> Result<()> {
    Ok(())
}

/// Before a new finding is stored, and after the gate has seen it. Setting `muted` keeps it from paging.
pub(super) fn on_finding(_pipeline: &mut Pipeline, _stored: &mut StoredFinding) -> Result<()> {
    Ok(())
}

/// Before a finding's outcome is updated. `id` may also be that of an import, which is no finding yet.
pub(super) fn before_outcome(_pipeline: &mut Pipeline, _id: &str, _outcome: Outcome) -> Result<()> {
    Ok(())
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
