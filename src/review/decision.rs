//! What someone decides about findings, and what comes of it.

use std::time::Duration;

use anyhow::ensure;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::analysis::secrets::redact;
use crate::store::review::{Status, Triage};

/// The most bytes of a reason, and of a name.
const REASON: usize = 2000;
const NAME: usize = 100;

/// A suppression for longer belongs in the config file, where it is reviewed.
const LONGEST_TERM: Duration = Duration::from_secs(366 * 24 * 3600);

/// A decision that is complete, and within its limits.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decision {
    status: Status,
    reason: String,
    by: String,
    /// How long the suppression that goes with it lasts.
    pub(super) term: Option<Duration>,
    /// The time of the latest triage that whoever decides has seen.
    pub(super) seen: Option<Timestamp>,
}

/// What the store's one writer is asked to do.
#[derive(Debug, Serialize, Deserialize)]
pub enum Order {
    /// On the findings with these ids, as one.
    Decide(Vec<String>, Decision),
    /// Ends the suppression with this id.
    Lift(String, Decision),
    /// Goes on with the findings that suppressions have yet to take or to let go.
    Settle,
}

/// What came of an [`Order`].
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Done {
    /// How many findings a decision reaches, their repeats included.
    pub findings: u64,
    /// How many suppressions it ended.
    pub lifted: u64,
    /// Why nothing was changed.
    pub conflict: Option<Conflict>,
}

/// Someone else has decided since.
#[derive(Clone, Debug, Serialize, Deserialize, thiserror::Error)]
#[error("{0}")]
pub struct Conflict(pub(super) String);

impl Decision {
    /// `term` is how long a suppression lasts.
    pub fn new(status: Status, reason: &str, by: &str, term: Option<Duration>) -> anyhow::Result<Self> {
        let (reason, by) = (reason.trim(), by.trim());
        let needs_reason = matches!(status, Status::Dismissed | Status::Suppressed);
        ensure!(!needs_reason || !reason.is_empty(), "give a reason why the finding is {}", status.name());
        ensure!(reason.len() <= REASON, "a reason has at most {REASON} bytes");
        ensure!(!by.is_empty() && by.len() <= NAME, "give your name, in at most {NAME} bytes");
        let suppresses = status == Status::Suppressed;
        let term = term.filter(|term| suppresses && !term.is_zero() && *term <= LONGEST_TERM);
        ensure!(!suppresses || term.is_some(), "suppress for some time, a year at most");
        Ok(Self { status, reason: redact(reason).into_owned(), by: by.to_owned(), term, seen: None })
    }

    /// Has it refused, with a [`Conflict`], if one of its findings was triaged after `seen`.
    pub fn unless_changed_since(self, seen: Timestamp) -> Self {
        Self { seen: Some(seen), ..self }
    }

    pub(super) fn triage(&self, time: Timestamp) -> Triage {
        Triage { status: self.status, reason: self.reason.clone(), by: self.by.clone(), time }
    }
}
