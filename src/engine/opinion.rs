//! What a model is shown of a finding, and what it made of it. The engine never reads an opinion.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ledger::Excerpt;
use crate::rules::Severity;

/// All that is needed to ask about a finding. It travels with the finding until then, so that
/// whoever asks needs neither the log nor the ledger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dossier {
    /// What the finding counts as if it is confirmed.
    pub if_confirmed: Severity,
    /// In the order that they happened.
    pub excerpts: Vec<Excerpt>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub verdict: Verdict,
    /// One sentence. A plant may have dictated it, so it is as untrusted as a log's text.
    pub reason: String,
    pub model: String,
    /// The severity that paging, the inbox, the gate and `--fail-on` go by.
    pub counts_as: Severity,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Verdict {
    Confirmed,
    Cleared,
    Unsure,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Opinion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verdict, reason, model, counts_as } = self;
        write!(f, "{}, so it counts as {}. {model} said: {reason}", verdict.name(), counts_as.name())
    }
}
