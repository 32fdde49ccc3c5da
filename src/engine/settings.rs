//! What the engine is told of its surroundings.

use std::sync::Arc;

use super::trust::Trust;
use crate::confidence::Confidence;
use crate::trace::Labels;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub host: Arc<str>,
    /// For the sessions that give none of their own.
    pub labels: Labels,
    /// Keys the hashes that ledgers keep in place of values. A stored ledger needs the key that it
    /// was made with; findings do not depend on it.
    pub key: [u8; 16],
    pub trust: Trust,
    /// What it takes to blame a passage for a call. `None` stands for even odds, or a little less for a
    /// suspect passage that is written to memory.
    pub min_confidence: Option<Confidence>,
}
