//! What rules remember of a session, keyed by entity.

use super::table::{Table, journal};

/// One session's facts, counts and sums.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    counts: Table<u64, u64>,
}

journal!(Facts { counts: Table<u64, u64> });

/// A sub-agent's view of an ancestor: its facts as of the spawn.
#[derive(Clone, Copy, Debug)]
pub struct Inherited<'a> {
    pub facts: &'a Facts,
    pub horizon: u64,
}
