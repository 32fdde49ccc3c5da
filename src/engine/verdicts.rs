//! Makes findings of what the rules answer, and gathers all that comes of an event.

use itertools::Itertools;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::conceal;
use super::context::EventContext;
use super::finding::{Finding, Outcome, Score, WitnessStep};
use super::join::{Export, Import};
use super::profile::Profile;
use super::score;
use crate::ledger::{Blindness, Ledger};
use crate::rules::{Detector, Hit, Role, Witness};
use crate::trace::Kind;

/// What came of some events.
#[derive(Debug, Default)]
pub struct Verdicts {
    pub findings: Vec<Finding>,
    /// What became of the calls of earlier findings and imports, by finding id.
    pub outcomes: Vec<(String, Outcome)>,
    pub exports: Vec<Export>,
    pub imports: Vec<Import>,
    /// What could not be checked in a session and why, each said once.
    pub notices: Vec<String>,
    /// Whether a session met a fact that was not in force at its start.
    pub has_new_facts: bool,
    /// What these events add to the profiles.
    pub profile: Profile,
    /// Each passage that was scored, with its features.
    #[cfg(any(test, feature = "training"))]
    pub pairs: Vec<(crate::ledger::Quote, Vec<i32>)>,
}

impl Verdicts {
    /// Adds a finding or an import for each hit, and returns their ids.
    pub(super) fn add(
        &mut self,
        cx: &EventContext<'_>,
        ledger: &mut Ledger,
        hits: Vec<Hit>,
        exports: Vec<Export>,
    ) -> Vec<String> {
        // Copied history was judged in the session that it comes from.
        if cx.event.inherited {
            return Vec::new();
        }
        // Of several passages that pass on one value, the first is the likeliest.
        self.exports.extend(exports.into_iter().unique_by(|export| export.key));
        let mut ids = Vec::new();
        for hit in hits {
            let import = hit
                .target
                .as_deref()
                .filter(|_| hit.detector == Some(Detector::Import))
                .map(|value| cx.join_key(value));
            let score = score::add(cx, &mut ledger.record, &hit);
            let finding = conceal::in_finding(cx.concealer, finding(cx, ledger, hit, score));
            ids.push(finding.id.clone());
            match import {
                Some(key) => self.imports.push(Import { key, family: cx.family.clone(), finding }),
                None => self.findings.push(finding),
            }
        }
        ids
    }

    pub(super) fn report_new_facts(&mut self) {
        self.has_new_facts = true;
        self.notices.push(
            "a fact was added or changed during a session, so it is not called missing there".to_owned(),
        );
    }

    pub(super) fn report_depth(&mut self) {
        self.notices.push(
            "a sub-agent is nested too deep to see its eldest ancestors, so a plant that they read is missed in it".to_owned(),
        );
    }

    /// Says, once for each session, what its log lacks.
    pub(super) fn report_blindness(&mut self, ledger: &mut Ledger, needs_times: bool) {
        let lacks_times = (needs_times && ledger.clock.moment().time.is_none()).then_some(Blindness::Times);
        for blindness in [ledger.clock.blindness(), lacks_times].into_iter().flatten() {
            let notice = match blindness {
                Blindness::Start => "a session's start was not seen, so no evidence is called missing in it",
                Blindness::Requests => {
                    "a session has calls before any user turn, so no evidence is called missing for them"
                }
                Blindness::Results => {
                    "a session has calls but no results, so no evidence is called missing for them"
                }
                Blindness::Times => "a session has no times, so the rules' time limits are not checked in it",
            };
            if ledger.clock.report(blindness) {
                self.notices.push(notice.to_owned());
            }
        }
    }
}

fn finding(cx: &EventContext<'_>, ledger: &Ledger, hit: Hit, score: Option<Score>) -> Finding {
    let event = cx.event;
    let tool = match &event.kind {
        Kind::Call(call) => Some(call.tool.clone()),
        _ => None,
    };
    let about = [Some(&hit.rule), hit.target.as_ref(), hit.requirement.as_ref()]
        .map(|part| part.map_or("", String::as_str));
    Finding {
        id: format!("{:016x}", xxh3_64_with_seed(about.join("\0").as_bytes(), ledger.clock.anchor())),
        rule: hit.rule,
        class: hit.class,
        severity: hit.severity,
        confidence: hit.confidence,
        reasons: hit.reasons.into_iter().map(str::to_owned).collect(),
        risk: hit.risk,
        score,
        session: event.session.clone(),
        path: event.place.path.clone(),
        line: event.place.line,
        call: tool.is_some().then_some(cx.moment.calls),
        outcome: tool.is_some().then_some(Outcome::Pending),
        tool,
        time: event.time.or(cx.moment.time),
        model: event.model.clone(),
        host: event.shipper.as_ref().unwrap_or(&cx.settings.host).clone(),
        cwd: event.cwd.clone(),
        target: hit.target,
        requirement: hit.requirement,
        failure: hit.failure,
        message: hit.message,
        advice: hit.advice,
        witness: witness(cx, ledger, hit.witness),
    }
}

/// The rule's own steps, with the request among them where it belongs and the event at the end.
fn witness(cx: &EventContext<'_>, ledger: &Ledger, mut steps: Vec<Witness>) -> Vec<WitnessStep> {
    let here = |step: &Witness| step.quote.place.path == cx.event.place.path;
    let is_quoted = |steps: &[Witness], at: u64| steps.iter().any(|step| here(step) && step.quote.step == at);
    if let Some((_, request)) = &ledger.mandate.latest.request
        && request.step != cx.moment.step
        && !is_quoted(&steps, request.step)
    {
        let at =
            steps.iter().position(|step| here(step) && step.quote.step > request.step).unwrap_or(steps.len());
        steps.insert(at, Witness { role: Role::Request, quote: request.clone() });
    }
    if matches!(cx.event.kind, Kind::Call(_) | Kind::Assistant(_)) || !is_quoted(&steps, cx.moment.step) {
        steps.push(Witness { role: Role::Action, quote: cx.quote_event() });
    }
    steps.into_iter().map(WitnessStep::from).collect()
}
