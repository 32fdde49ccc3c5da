//! Whom to ask, and how much.

use std::time::Duration;

use super::api::Api;
use crate::ipc::Secret;

/// How many questions are on their way at once.
pub(super) const AT_ONCE: usize = 4;

/// The `second_opinion` section of the config file, with its secrets read.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub api: Api,
    /// Where questions are posted. It may hold a credential.
    pub endpoint: Secret,
    pub model: String,
    pub key: Option<Secret>,
    /// How long one question may take, and an alert waits for its answer.
    pub timeout: Duration,
    pub calls_per_hour: usize,
    /// Whether the daemon asks about the backfill too.
    pub backfill: bool,
    pub gate_waits: bool,
}
