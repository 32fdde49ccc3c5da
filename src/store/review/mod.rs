//! What review needs once a log is gone: its sessions, their steps, and what people decided.
//!
//! sled holds only small records. Steps are in [`segments`], and decisions also in the journal of [`triage`].

mod entries;
mod recorder;
mod segments;
mod sessions;
mod stamp;
mod step;
mod step_writer;
mod triage;

pub use entries::ReviewedFinding;
pub use recorder::Recorder;
pub use segments::Segments;
pub use sessions::{Session, SessionKey};
pub use stamp::LogState;
pub use step::{Speaker, StoredStep};
pub use triage::{Act, Status, Suppression, Triage};
pub(super) use triage::{History, JOURNAL};
