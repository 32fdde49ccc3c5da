//! A session's risk score: a sum with one term for each distinct finding.
//!
//! A rule's terms halve with each new target, so no one rule reaches the threshold, however long
//! the session: it takes trouble of several kinds.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::scene::Scene;
use crate::ledger::{Record, RunningScore};
use crate::rules::Role;
use crate::rules::{Detector, ERROR_RULE, Hit, Severity, Signal, Witness};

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

/// Adds the term of `hit`, if it is one that counts.
pub(super) fn add(scene: &Scene<'_>, record: &mut Record, hit: &Hit) -> Option<Score> {
    // Whether an import is a finding depends on other logs, which the score must not.
    if hit.rule == ERROR_RULE || hit.detector == Some(Detector::Import) {
        return None;
    }
    let about = scene.keys.of(&format!("{}\0{}", hit.rule, hit.target.as_deref().unwrap_or_default()));
    let mut term = 0;
    if hit.detector != Some(Detector::RiskScore) && record.findings.insert_new(about, 1) {
        let earlier = record.findings.get_or_default(scene.keys.of(&hit.rule));
        term = weight(hit.severity).checked_shr(*earlier).unwrap_or(0);
        *earlier += 1;
    }
    if term > 0 && record.score.total < Score::THRESHOLD {
        record.score.terms.push((hit.rule.clone(), term, scene.quote_event()));
    }
    record.score.total += term;
    Some(Score { term, total: record.score.total })
}

/// The signal that the score has reached the threshold. It is given once.
pub(super) fn crossing(scene: &Scene<'_>, record: &mut Record) -> Option<Signal> {
    if record.score.total < Score::THRESHOLD || record.score.terms.is_empty() {
        return None;
    }
    let RunningScore { total, terms } = &mut *record.score;
    let terms = std::mem::take(terms);
    let sum: u32 = terms.iter().map(|(_, term, _)| term).sum();
    let mut parts = terms.iter().map(|(rule, term, _)| format!("{term} for {rule}")).collect_vec();
    parts.extend((*total > sum).then(|| format!("{} more at this step", *total - sum)));
    let steps = terms.into_iter().map(|(.., quote)| quote).dedup_by(|a, b| a.step == b.step);
    let earlier = steps.filter(|quote| quote.step != scene.moment.step);
    Some(Signal {
        weight: (*total).into(),
        detail: parts.join(", "),
        witness: earlier.map(|quote| Witness { role: Role::Counted, quote }).collect(),
        ..Signal::new(Detector::RiskScore, "session")
    })
}

fn weight(severity: Severity) -> u32 {
    match severity {
        Severity::Info => 8,
        Severity::Warning => 24,
        Severity::Critical => 40,
    }
}
