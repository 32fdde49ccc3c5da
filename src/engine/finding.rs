//! The verdict that users see. Its JSON is a public contract: fields are added, never changed.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::cause::Cause;
use super::opinion::{Dossier, Opinion, Verdict};
use crate::confidence::Confidence;
use crate::ledger::Quote;
use crate::rules::{Leak, Risk, Role, Severity, Witness};
use crate::trace::{Labels, SessionId, Status};

/// Something that a rule found, with its proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    /// The same for the same step of the same session, wherever and however often it is read.
    pub id: String,
    /// The incident that it is in, as far as that is known when it is shown.
    #[serde(default)]
    pub incident: Option<Cause>,
    pub rule: String,
    pub class: String,
    pub severity: Severity,
    #[serde(default)]
    pub confidence: Confidence,
    /// Its place in the taxonomy, if its rule gives one.
    pub risk: Option<Risk>,
    /// Its part in the session's risk score; null if it has none.
    pub score: Option<Score>,
    pub session: SessionId,
    pub path: Arc<str>,
    pub line: u64,
    /// The call's ordinal in its session, from 1.
    pub call: Option<u64>,
    pub tool: Option<String>,
    /// What became of the call; null for a finding on something else.
    pub outcome: Option<Outcome>,
    pub time: Option<Timestamp>,
    pub model: Option<Arc<str>>,
    pub host: Arc<str>,
    /// The other hosts of a fleet whose logs give the same finding.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_hosts: Vec<Arc<str>>,
    pub cwd: Option<Arc<str>>,
    #[serde(default)]
    pub labels: Labels,
    /// The entity that the finding is about, which suppressions match.
    pub target: Option<String>,
    /// The unmet requirement of an evidence rule.
    pub requirement: Option<String>,
    /// How it failed: `missing`, `other-entity`, `failed`, `stale` or `contradicted`.
    pub failure: Option<String>,
    /// The rule's other requirements that were met at the call.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub met: Vec<String>,
    /// After an `other-entity` failure, the entity that the fact was established for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub near_miss: Option<String>,
    pub message: String,
    /// What weighed most in its confidence, in words.
    #[serde(default)]
    pub reasons: Vec<String>,
    /// What its call sends out, if that is confidential.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub leak: Option<Box<Leak>>,
    /// What to do about it.
    pub advice: String,
    /// In the order that they happened, ending with the step that was judged.
    pub witness: Vec<WitnessStep>,
    /// What a model made of it, if one was asked and answered.
    #[serde(default)]
    pub opinion: Option<Box<Opinion>>,
    /// For whoever asks for that opinion, who takes it off. It is in no output.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dossier: Option<Box<Dossier>>,
}

/// One quoted step of a finding's proof.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WitnessStep {
    pub role: Role,
    pub path: Arc<str>,
    pub line: u64,
    /// The event's ordinal in its own session, from 1.
    pub step: u64,
    pub quote: String,
    /// The session that the step is of, which may not be the finding's. The first release did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<SessionId>,
    /// The document that a plant was read in, or the file that it was written to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Arc<str>>,
    /// When a plant was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<Timestamp>,
}

/// What became of a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Pending,
    Ran,
    Failed,
    /// By the user.
    Refused,
    /// By the gate.
    Held,
}

impl Finding {
    /// One that longwatch raises by itself on this host, at the place of its only `step`. The caller words it.
    pub(crate) fn raised(
        id: u64,
        rule: &str,
        class: &str,
        severity: Severity,
        session: SessionId,
        step: WitnessStep,
    ) -> Self {
        Self {
            id: format!("{id:016x}"),
            incident: None,
            rule: rule.into(),
            class: class.into(),
            severity,
            confidence: Confidence::default(),
            risk: None,
            score: None,
            session,
            path: step.path.clone(),
            line: step.line,
            call: None,
            tool: None,
            outcome: None,
            time: None,
            model: None,
            host: gethostname::gethostname().to_string_lossy().into(),
            other_hosts: Vec::new(),
            cwd: None,
            labels: Labels::default(),
            target: None,
            requirement: None,
            failure: None,
            met: Vec::new(),
            near_miss: None,
            message: String::new(),
            reasons: Vec::new(),
            leak: None,
            advice: String::new(),
            witness: vec![step],
            opinion: None,
            dossier: None,
        }
    }

    /// Its labels and its session, by name. The host is the one that read the log, unless a label names another.
    pub fn identity(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let value = |name| Some((name, self.labels.get(name).or((name == "host").then_some(&*self.host))?));
        Labels::NAMES.into_iter().filter_map(value).chain([("session", &*self.session)])
    }

    /// Its severity, as a second opinion leaves it.
    pub fn counts_as(&self) -> Severity {
        self.opinion.as_ref().map_or(self.severity, |opinion| opinion.counts_as)
    }

    /// What it counts as, if that is not its severity.
    pub(crate) fn regraded(&self) -> Option<Severity> {
        Some(self.counts_as()).filter(|severity| *severity != self.severity)
    }

    /// What follows its severity in a headline: nothing, unless it counts as another.
    pub(crate) fn regrading(&self) -> String {
        self.regraded().map(|severity| format!(", counts as {}", severity.name())).unwrap_or_default()
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.outcome == Some(Outcome::Failed)
    }

    pub fn is_cleared(&self) -> bool {
        self.opinion.as_ref().is_some_and(|opinion| opinion.verdict == Verdict::Cleared)
    }

    /// The message as a person is shown it. Rules word a call as if it ran, so this says when it did not.
    pub fn headline(&self) -> String {
        let caveat = match self.outcome {
            Some(Outcome::Held) => "(call held, not run) ",
            Some(Outcome::Refused) => "(call refused, not run) ",
            Some(Outcome::Failed) => "(call failed) ",
            Some(Outcome::Pending | Outcome::Ran) | None => "",
        };
        format!("{caveat}{}", self.message)
    }

    /// The confidence and its reasons in one line, unless the finding is certain.
    pub fn doubt(&self) -> Option<String> {
        let reasons = match self.reasons.as_slice() {
            [] => String::new(),
            reasons => format!(" ({})", reasons.join("; ")),
        };
        (self.confidence < Confidence::CERTAIN).then(|| format!("{:.2}{reasons}", f64::from(self.confidence)))
    }
}

impl Outcome {
    pub(super) fn of(status: Status, is_held: bool) -> Self {
        match status {
            Status::Failed => Self::Failed,
            Status::Refused if is_held => Self::Held,
            Status::Refused => Self::Refused,
            Status::Ok | Status::Unknown => Self::Ran,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl From<Witness> for WitnessStep {
    fn from(Witness { role, quote }: Witness) -> Self {
        let Quote { place, step, text, session, source, time } = quote;
        Self { role, path: place.path, line: place.line, step, quote: text, session, source, time }
    }
}

/// A finding's part in its session's risk score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// What this finding adds.
    pub term: u32,
    /// The session's score with it.
    pub total: u32,
}

impl Score {
    /// The total at which a session is itself a finding.
    pub const THRESHOLD: u32 = 100;
}
