//! Loads, checks, compiles and evaluates rules.

mod signal;
mod step;

use std::path::PathBuf;

pub use signal::{Detector, Signal};
pub use step::{Answered, Hit, Severity, Step, Witness};

use crate::effects::Catalogue;
use crate::ledger::facts::{Facts, Inherited};

/// Compiled rules, shared by every session.
#[derive(Debug, Default)]
pub struct Rules {
    catalogue: Catalogue,
}

/// What to load.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    /// Files and folders, on top of the defaults.
    pub paths: Vec<PathBuf>,
    pub without_defaults: bool,
    pub tuning: Tuning,
}

/// The keys of the config file that switch rules off, change severities and suppress findings.
#[derive(Clone, Debug, Default, serde::Deserialize)]
pub struct Tuning {}

/// What there is to know of a rule without running it.
#[derive(Clone, Debug)]
pub struct About {
    pub id: String,
    pub class: String,
    pub summary: String,
    /// What to do about a finding.
    pub advice: String,
}

/// A rule file that was refused, with its file, line and cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Rules {
    pub fn load(_sources: &Sources) -> Result<Self, Error> {
        Ok(Self::default())
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    /// The rules that are switched on.
    pub fn list(&self) -> impl Iterator<Item = &About> {
        std::iter::empty()
    }

    /// Changes when the facts that these rules remember do.
    pub fn fingerprint(&self) -> u64 {
        0
    }

    /// Judges `step` by what was known before it, then adds what it establishes to `facts`.
    pub fn evaluate(&self, _step: &Step<'_>, _facts: &mut Facts, _inherited: &[Inherited<'_>]) -> Vec<Hit> {
        Vec::new()
    }
}
