//! Evicts what is too old, or oldest while the state folder is too large.

use jiff::Timestamp;

use super::{Pipeline, Result, gate, otlp, review};
use crate::store::StoredFinding;
use crate::trace::SessionId;

/// What one round of retention takes from the store, in the same commit as what the hooks remove.
#[derive(Debug)]
pub struct Expiry {
    /// Whatever else has not been touched since this time may go too.
    pub before: Timestamp,
    /// Every session of the families that are evicted. Their findings may stay longer.
    pub sessions: Vec<SessionId>,
    pub findings: Vec<StoredFinding>,
}

impl Pipeline {
    pub fn announce_expiry(&mut self, expiry: &Expiry) -> Result<()> {
        otlp::on_expiry(self, expiry)?;
        gate::on_expiry(self, expiry)?;
        review::on_expiry(self, expiry)
    }
}
