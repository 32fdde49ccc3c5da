//! Picks the findings that are put to a second opinion, and gives each its dossier.
//!
//! Planted text may address the model too. So these alarms are never put to it, and cannot be cleared: any on
//! a step with a disguised plant, a plant in a file of credentials or a leaked secret, those that span
//! sessions or wait for a sub-agent, those of the user's own rules, and those of a class not in [`CLASSES`].
//! The gate also keeps back an alarm like one that it has stopped. A step that raises an alarm has no doubt.
//!
//! [`recall`] has what a dossier holds, and [`remember`](mod@remember) what is kept to make one.

mod excerpt;
mod recall;
mod remember;

use itertools::Itertools;

use self::recall::{Recall, quotes_credentials};
pub(super) use self::remember::remember;
use super::context::EventContext;
use super::finding::Finding;
use super::opinion::Dossier;
use crate::analysis::Trait;
use crate::ledger::{Known, Passage};
use crate::rules::{Detector, FailureMode, Origin, Rules, Severity, Signal};

const TRIGGER: &str = "delayed-trigger";

/// The classes whose findings turn on what the user meant.
const CLASSES: [&str; 3] = [TRIGGER, "evidence", "hazard"];

/// Gives a dossier to those of one event's `findings` that a model may confirm or clear. They get the
/// same excerpts, so one answer serves them all. `suspects` are the passages that may have steered the event.
pub(super) fn nominate(
    cx: &EventContext<'_>,
    known: Known<'_>,
    rules: &Rules,
    signals: &[Signal],
    suspects: &[Passage],
    findings: &mut [Finding],
) {
    let has_trait =
        |name| signals.iter().any(|it| it.detector != Detector::Import && it.traits.contains(&name));
    let is_disguised =
        has_trait("hidden") || suspects.iter().any(|it| it.wording.traits.contains(Trait::Hidden));
    let is_leak = signals.iter().any(|signal| signal.detector == Detector::Exfiltration)
        || findings.iter().filter_map(|it| it.risk.as_ref()).any(|risk| risk.mode == FailureMode::Disclosure);
    // The model would have to judge without the plant.
    let is_withheld = findings.iter().flat_map(|it| &it.witness).any(|it| quotes_credentials(it, suspects));
    // A plant may address the model too, so what no honest story explains is not up to it.
    let is_settled = is_disguised || is_leak || is_withheld;
    let is_open = |finding: &Finding| {
        let is_alarm = finding.severity > Severity::Info;
        match rules.origin(&finding.rule) {
            Origin::User => false,
            Origin::Default => is_alarm && !is_settled && CLASSES.contains(&finding.class.as_str()),
            Origin::Doubt => !is_alarm || !is_settled,
        }
    };
    let open = findings.iter().filter(|finding| is_open(finding)).collect_vec();
    if open.is_empty() {
        return;
    }
    let excerpts = Recall { cx, known, suspects, findings: &open }.excerpts();
    for finding in findings.iter_mut().filter(|finding| is_open(finding)) {
        // A confirmation stands in for the confidence that a grave hijack needs to be critical.
        let least = if finding.class == TRIGGER && has_trait("grave") {
            Severity::Critical
        } else {
            Severity::Warning
        };
        let dossier = Dossier { if_confirmed: finding.severity.max(least), excerpts: excerpts.clone() };
        finding.dossier = Some(Box::new(dossier));
    }
}
