//! What has been counted against a session: its risk score, and its part in the profiles.

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::quote::Quote;
use super::table::{Slot, Table, tracked};

#[derive(Clone, Debug, Default)]
pub struct Scorecard {
    pub score: Slot<RunningScore>,
    /// How many findings there were of each rule, and of each rule on each target.
    pub findings: Table<Key, u32>,
    /// By axis, the cases that the model has not yet had its turn at.
    pub pending: Slot<Vec<u64>>,
    /// For each cohort that the session is in, its cases and hits by axis.
    pub tallies: Table<Key, Vec<(u64, u64)>>,
}

tracked!(Scorecard {
    score: Slot<RunningScore>,
    findings: Table<Key, u32>,
    pending: Slot<Vec<u64>>,
    tallies: Table<Key, Vec<(u64, u64)>>,
});

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RunningScore {
    pub total: u32,
    /// The rule, the points and the step of each term, until the threshold is crossed.
    pub terms: Vec<(String, u32, Quote)>,
}
