//! What is known of one fact for one key.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::ledger::quote::Quote;

/// The hash of a fact or tally together with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(u64);

/// The latest of each thing that can happen to a fact.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FactState {
    pub established: Option<Arc<Evidence>>,
    pub failed: Option<Arc<Evidence>>,
    pub voided: Option<Arc<Quote>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voided_at: Option<Timestamp>,
}

/// What a step established, or failed to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evidence {
    /// Bounded and redacted.
    pub value: serde_json::Value,
    pub time: Option<Timestamp>,
    pub quote: Arc<Quote>,
    /// The earlier steps of the sequence that this one continues.
    pub earlier: Vec<Arc<Quote>>,
}

impl Slot {
    /// A card goes by its redacted form, which is all that a result knows of its call's.
    pub fn of(owner: u64, key: &str) -> Self {
        Self(xxh3_64_with_seed(crate::analysis::secrets::redact_cards(key).as_bytes(), owner))
    }

    /// Stands for every key at once, so that voiding them all is one write.
    pub fn all(owner: u64) -> Self {
        Self(owner)
    }

    pub fn bits(self) -> u64 {
        self.0
    }
}
