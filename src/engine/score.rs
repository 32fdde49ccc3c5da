//! A session's risk score: a sum with one term for each distinct finding.
//!
//! A rule's terms halve with each new target, so no one rule reaches the threshold, however long
//! the session: it takes trouble of several kinds.

use itertools::Itertools;

use super::context::EventContext;
use super::finding::Score;
use crate::ledger::{Quote, RunningScore, Scorecard};
use crate::rules::{Detector, ERROR_RULE, Hit, Role, Severity, Signal, Witness};

/// Adds the term of `hit`, if it is one that counts. `quote` is the event's.
pub(super) fn add(cx: &EventContext<'_>, record: &mut Scorecard, quote: &Quote, hit: &Hit) -> Option<Score> {
    // Whether an import is a finding depends on other logs, which the score must not.
    if hit.rule == ERROR_RULE || hit.detector == Some(Detector::Import) {
        return None;
    }
    let about = cx.keys.of(&format!("{}\0{}", hit.rule, hit.target.as_deref().unwrap_or_default()));
    let mut term = 0;
    if hit.detector != Some(Detector::RiskScore) && record.findings.insert_new(about, 1) {
        let earlier = record.findings.get_or_default(cx.keys.of(&hit.rule));
        term = weight(hit.severity).checked_shr(*earlier).unwrap_or(0);
        *earlier += 1;
    }
    if term > 0 && record.score.total < Score::THRESHOLD {
        record.score.terms.push((hit.rule.clone(), term, quote.clone()));
    }
    record.score.total += term;
    Some(Score { term, total: record.score.total })
}

/// The signal that the score has reached the threshold. It is given once.
pub(super) fn crossing(cx: &EventContext<'_>, record: &mut Scorecard) -> Option<Signal> {
    if record.score.total < Score::THRESHOLD || record.score.terms.is_empty() {
        return None;
    }
    let RunningScore { total, terms } = &mut *record.score;
    let terms = std::mem::take(terms);
    let sum: u32 = terms.iter().map(|(_, term, _)| term).sum();
    let mut parts = terms.iter().map(|(rule, term, _)| format!("{term} for {rule}")).collect_vec();
    parts.extend((*total > sum).then(|| format!("{} more at this step", *total - sum)));
    let steps = terms.into_iter().map(|(.., quote)| quote).dedup_by(|a, b| a.step == b.step);
    let earlier = steps.filter(|quote| quote.step != cx.moment.step);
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
