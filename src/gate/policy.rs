//! Which findings hold a call, and how.
//!
//! `on_failure` decides on bad rules or input, no transcript of the agent or sub-agent, a skipped record in
//! it that may hold steps, a rule's error, or no answer in time.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Deserializer};

use super::wording;
use crate::engine::Finding;
use crate::rules::{ERROR_RULE, Rules, Severity};
use crate::store::gate::{CallDecision, Verdict};
use crate::trace::Call;

/// The `gate` section of the config file.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// For critical findings, and warnings of the classes `evidence` and `hazard`. `ask`, the default, leaves
    /// it to the user. `enforce` denies. `observe` records what it would have held.
    mode: Mode,
    /// By a rule's id, a mode for all its findings, however severe.
    rules: BTreeMap<String, Mode>,
    /// For a call that could not be checked in full. `pass`, the default, lets it through with a warning to
    /// the user. `hold` treats it as `mode` says.
    on_failure: OnFailure,
    /// Whether a check over HTTP on a session with no known step is such a failure; by default not.
    pub require_session: bool,
    /// How long the hook may take; by default `10s`.
    #[serde(deserialize_with = "duration")]
    pub timeout: Duration,
    /// Any of `request` and `lessons`; by default none.
    pub reminders: Vec<Reminder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Observe,
    Ask,
    Enforce,
}

/// What becomes of a call that could not be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OnFailure {
    Pass,
    Hold,
}

/// Something that the agent is told besides holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    Request,
    Lessons,
}

impl Settings {
    /// Gives `entry` its verdict, and returns the reason if that is a hold.
    pub(super) fn decide(&self, entry: &mut CallDecision, call: &Call, rules: &Rules) -> Option<String> {
        let verdict = |finding: &Finding| match self.verdict(finding) {
            Verdict::Ask if entry.confirmed => Verdict::Pass,
            verdict => verdict,
        };
        let holding: Vec<_> = entry.findings.iter().filter(|finding| verdict(finding).holds()).collect();
        let strictest = entry.findings.iter().map(verdict).max().unwrap_or_default();
        entry.verdict = strictest;
        if !holding.is_empty() {
            return Some(wording::hold(&holding, call, entry, rules));
        }
        entry.failure.as_ref()?;
        entry.verdict =
            strictest.max(if entry.confirmed { Verdict::Pass } else { self.verdict_on_failure() });
        entry.verdict.holds().then(wording::unchecked)
    }

    /// Those of `findings` that only evidence or a signed approval can clear.
    pub(super) fn denying<'a>(&self, findings: &'a [Finding]) -> impl Iterator<Item = &'a Finding> {
        findings.iter().filter(|finding| finding.rule != ERROR_RULE && self.verdict(finding) == Verdict::Deny)
    }

    pub fn may_hold(&self) -> bool {
        self.rules.values().chain([&self.mode]).any(|mode| *mode != Mode::Observe)
    }

    pub fn verdict_on_failure(&self) -> Verdict {
        match self.on_failure {
            OnFailure::Pass => Verdict::Pass,
            OnFailure::Hold => self.mode.verdict(),
        }
    }

    /// Fails on a mode for a rule that is not in force, since a misspelt id would hold nothing.
    pub fn check(&self, rules: &Rules) -> Result<(), String> {
        match self.rules.keys().find(|id| rules.list().all(|rule| rule.id != **id)) {
            Some(id) => Err(format!("`gate.rules` names `{id}`, and no such rule is switched on")),
            None => Ok(()),
        }
    }

    /// Whether `finding` lacks an opinion that decides if it holds the call.
    pub(super) fn turns_on_opinion(&self, finding: &Finding) -> bool {
        finding.dossier.as_ref().is_some_and(|dossier| self.verdict_at(finding, dossier.if_confirmed).holds())
    }

    fn verdict(&self, finding: &Finding) -> Verdict {
        if finding.is_cleared() { Verdict::Pass } else { self.verdict_at(finding, finding.counts_as()) }
    }

    fn verdict_at(&self, finding: &Finding, severity: Severity) -> Verdict {
        let is_careless = [wording::EVIDENCE, "hazard"].contains(&finding.class.as_str());
        let lacks_evidence = is_careless && severity >= Severity::Warning;
        match self.rules.get(&finding.rule) {
            Some(mode) => mode.verdict(),
            None if finding.rule == ERROR_RULE => self.verdict_on_failure(),
            None if lacks_evidence || severity == Severity::Critical => self.mode.verdict(),
            None => Verdict::Pass,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Ask,
            rules: BTreeMap::new(),
            on_failure: OnFailure::Pass,
            require_session: false,
            timeout: Duration::from_secs(10),
            reminders: Vec::new(),
        }
    }
}

impl Mode {
    fn verdict(self) -> Verdict {
        match self {
            Self::Observe => Verdict::Observed,
            Self::Ask => Verdict::Ask,
            Self::Enforce => Verdict::Deny,
        }
    }
}

fn duration<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    humantime::parse_duration(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
}
