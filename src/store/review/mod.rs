//! What review needs once a log is gone: its sessions, their steps, and what people decided.
//!
//! sled holds only small records. Steps are in [`segments`], and decisions also in the [`journal`].

mod entries;
mod journal;
mod recorder;
mod scribe;
mod segments;
mod sessions;
mod stamp;
mod step;

pub(super) use entries::Note;
pub use entries::{Entry, Status, Triage};
pub use journal::{Act, Suppression};
pub use recorder::Recorder;
pub use segments::Segments;
pub use sessions::{Session, SessionKey};
pub use stamp::LogState;
pub use step::{Speaker, Step};

use super::{Result, Store, Table};

/// The second byte of review's keys.
#[derive(Clone, Copy)]
#[repr(u8)]
enum Part {
    /// From a session to its sub-agents.
    Child = b'c',
    /// From a session to the ids of its findings.
    Found = b'f',
    /// How much of the journal has been applied.
    Journal = b'j',
    /// From a log's path to its sessions.
    Log = b'l',
    Note = b'n',
    Session = b's',
    Suppression = b'u',
}

impl Part {
    fn key(self, parts: &[&[u8]]) -> Vec<u8> {
        Table::Review.key(&[&[self as u8], &parts.concat()])
    }
}
