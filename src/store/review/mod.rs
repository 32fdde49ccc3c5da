//! What review needs once a log is gone: its sessions, their steps, and what people decided.
//!
//! sled holds only small records. Steps are in [`segments`], and decisions also in the journal of [`triage`].

mod entries;
mod fields;
mod index;
mod recorder;
mod segments;
mod sessions;
mod shelves;
mod stamp;
mod status;
mod step;
mod step_writer;
mod suppressions;
mod triage;

pub use entries::ReviewedFinding;
pub use fields::FIELDS;
pub use recorder::Recorder;
pub use segments::Segments;
pub use sessions::{Session, SessionKey};
pub use shelves::{Rank, Runs, Selection, Shelf, Tally};
pub use stamp::LogState;
pub use status::{Status, StatusChange, Triage};
pub use step::{Speaker, StoredStep};
pub use suppressions::Suppression;
pub use triage::Act;
pub(super) use triage::{History, JOURNAL};
