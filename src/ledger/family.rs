//! A session with its sub-agents: the unit of evaluation and of storage.

/// The ledgers of one session and its sub-agents.
#[derive(Clone, Debug, Default)]
pub struct Family {}

impl Family {
    /// What changed since the last call, as one record. The first call gives everything.
    pub fn take_changes(&mut self) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        Ok(Vec::new())
    }

    /// The whole family as one record, which replaces all earlier ones.
    pub fn snapshot(&mut self) -> Result<Vec<u8>, rmp_serde::encode::Error> {
        Ok(Vec::new())
    }

    /// Applies one stored record. Records must come in the order that they were taken.
    pub fn apply(&mut self, _record: &[u8]) -> Result<(), rmp_serde::decode::Error> {
        Ok(())
    }
}
