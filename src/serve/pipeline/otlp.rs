//! What the pipeline does for `otlp`.

use super::{Expiry, Pipeline, Result};
use crate::serve::otlp::Settings;
use crate::store::Store;

/// Kept in `Pipeline::otlp`.
pub struct State {}

impl State {
    /// Files of its own go under [`Store::folder`], from where a backup takes them along.
    pub(super) fn open(_store: &mut Store, _settings: &Settings) -> Result<Self> {
        Ok(Self {})
    }
}

/// What this stages or counts is part of the commit.
pub(super) fn before_commit(_pipeline: &mut Pipeline) -> Result<()> {
    Ok(())
}

/// Drops what was kept for the sessions and findings that retention evicts.
pub(super) fn on_expiry(_pipeline: &mut Pipeline, _expiry: &Expiry) -> Result<()> {
    Ok(())
}
