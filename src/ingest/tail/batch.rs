//! What the tailer hands on from one turn at a log.

use serde::{Deserialize, Serialize};

use super::checkpoint::Checkpoint;
use super::trial::Trial;
use crate::driver;
use crate::formats::{Item, Skipped};
use crate::trace::{Event, Place, SessionId};

/// Some records of one log, and the checkpoint that follows them.
#[derive(Debug)]
pub struct Batch {
    pub checkpoint: Checkpoint,
    pub items: Vec<Item>,
    /// The records were there when their folder was first watched.
    pub backfill: bool,
    /// The session of which this log has given events before.
    pub continues: Option<SessionId>,
    pub broken: Option<Break>,
    /// The log held no more, not even half a record.
    pub is_last: bool,
    /// It is one record, and must be committed before it is dropped.
    pub trial: Option<Trial>,
}

/// A log no longer holds what was read of it. A shipper sends it as it is.
#[derive(Debug, Serialize, Deserialize)]
pub struct Break {
    pub cause: Cause,
    pub session: SessionId,
    /// Where its latest event was.
    pub place: Place,
    /// How many bytes had been read, and their hash.
    pub offset: u64,
    pub digest: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Some of what was read is still there, and some is not.
    Edited,
    /// The same file starts over, and there is no rotated copy.
    Truncated,
    /// Another file has taken its place, as after a rotation to somewhere out of sight.
    Replaced,
}

impl Batch {
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.items.iter().filter_map(|item| match item {
            Item::Event(event) => Some(event),
            Item::Skipped(_) => None,
        })
    }

    /// Says of each event whether it is the last of a sub-agent's for now. Where a log goes on with
    /// another session, what follows of the sub-agent is later than that.
    pub fn last_steps(&self) -> Vec<bool> {
        let mut flags = driver::last_steps(self.events());
        flags.last_mut().into_iter().for_each(|flag| *flag &= self.is_last);
        flags
    }

    pub fn skips(&self) -> impl Iterator<Item = &Skipped> {
        self.items.iter().filter_map(|item| match item {
            Item::Skipped(skipped) => Some(skipped),
            Item::Event(_) => None,
        })
    }
}
