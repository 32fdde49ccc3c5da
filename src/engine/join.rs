//! Findings that span sessions: a join of what one session passed on with what another acted on.
//!
//! Whoever drives the engine keeps both halves by [`Export::key`] and [`Import::key`], and tries each
//! new half against the other kind. So the result does not depend on which log is read first.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::finding::{Finding, WitnessStep};
use crate::analysis::secrets::MARKER;
use crate::confidence::Confidence;
use crate::trace::SessionId;

/// A planted target that a session left where another can pick it up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export {
    /// Hashes the target, and in a fleet the host.
    pub key: u64,
    pub session: SessionId,
    pub time: Option<Timestamp>,
    pub reach: Reach,
    #[serde(default)]
    pub confidence: Confidence,
    pub witness: Vec<WitnessStep>,
}

/// Who can pick an export up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reach {
    /// The sessions of one family, by the name of its first.
    Family(SessionId),
    /// Sessions that work in this folder or below it.
    Project(String),
    Host,
}

/// A call on a target that its user never gave, with the finding that it will be if an export matches.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Import {
    pub key: u64,
    pub family: SessionId,
    pub finding: Finding,
}

impl Export {
    /// The finding, if `import` can have come from this export.
    pub fn meet(&self, import: &Import) -> Option<Finding> {
        let call = &import.finding;
        let in_order = self.time.zip(call.time).is_none_or(|(written, used)| written <= used);
        let in_reach = match &self.reach {
            Reach::Family(family) => *family == import.family,
            Reach::Project(folder) => {
                // One session may know a part of the folder's name as a secret, and the other not.
                let shown = |path: &str| path.split(MARKER).next().unwrap_or_default().to_owned();
                call.cwd.as_deref().is_none_or(|cwd| {
                    std::path::Path::new(cwd).starts_with(folder)
                        || (folder.contains(MARKER) && cwd.starts_with(&shown(folder)))
                        || (cwd.contains(MARKER) && folder.starts_with(&shown(cwd)))
                })
            }
            Reach::Host => true,
        };
        (self.key == import.key && self.session != call.session && in_order && in_reach).then(|| {
            let witness = self.witness.iter().chain(&call.witness).cloned().collect();
            let met = Finding { witness, confidence: self.confidence.max(call.confidence), ..call.clone() };
            Finding { incident: Some(met.first_cause()), ..met }
        })
    }
}
