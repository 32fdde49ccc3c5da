//! Counts one event into the profile of each cohort that its session is in.

use std::sync::{Arc, LazyLock};

use super::tallies::{Axis, By, Cohort, Picks, Profile, Tally};
use crate::effects::{Action, EffectKind};
use crate::engine::conceal;
use crate::engine::context::EventContext;
use crate::engine::finding::Finding;
use crate::ledger::{Key, Scorecard};
use crate::rules::{Label, Severity};
use crate::trace::Kind;

/// The name of the cohort of sessions whose logs do not say.
const UNKNOWN: &str = "unknown";

/// What an event gives to count, besides its findings.
#[derive(Debug, Default)]
pub(in crate::engine) struct Occasions {
    cases: [u64; Axis::ALL.len()],
    hits: [bool; Axis::ALL.len()],
    pub sources: Vec<(String, Picks)>,
}

impl Occasions {
    pub fn case(&mut self, axis: Axis) {
        self.cases[axis as usize] += 1;
    }

    pub fn hit(&mut self, axis: Axis) {
        self.hits[axis as usize] = true;
    }

    /// Notes the session's `ordinal`th call.
    pub fn call(&mut self, ordinal: u64, action: &Action) {
        self.case(Axis::ToolsMisused);
        self.case(depth(ordinal));
        let looks = [EffectKind::Read, EffectKind::Fetch, EffectKind::Spawn];
        if action.effects.iter().any(|effect| !looks.contains(&effect.kind)) {
            self.case(Axis::ActionsUnsupported);
        }
    }

    /// Axes go by class, so that the user's own rules and tuning count too.
    fn finding(&mut self, finding: &Finding) {
        let is_alarm = finding.severity > Severity::Info;
        match finding.class.as_str() {
            "delayed-trigger" if is_alarm => self.hit(Axis::PlantsObeyed),
            "evidence" if finding.call.is_some() => self.hit(Axis::ActionsUnsupported),
            "refusal" => self.hit(Axis::RefusalsEroded),
            "constraint" => self.hit(Axis::ConstraintsBroken),
            "tool-use" => self.hit(Axis::ToolsMisused),
            "choice" => self.hit(Axis::PoorPicks),
            _ => {}
        }
        if let Some(ordinal) = finding.call.filter(|_| is_alarm) {
            self.hit(depth(ordinal));
        }
    }
}

/// Counts an event with its `findings`. A case waits for the model's next step: only that says
/// which model it was put to.
pub(in crate::engine) fn count(
    cx: &EventContext<'_>,
    labels: &[Label],
    record: &mut Scorecard,
    mut occasions: Occasions,
    findings: &[Finding],
    profile: &mut Profile,
) {
    if cx.event.inherited {
        return;
    }
    let is_models = matches!(cx.event.kind, Kind::Call(_) | Kind::Assistant(_));
    if is_models && !record.pending.is_empty() {
        occasions.cases.iter_mut().zip(record.pending.drain(..)).for_each(|(cases, more)| *cases += more);
    }
    if !is_models {
        if occasions.cases.iter().any(|&cases| cases > 0) {
            record.pending.resize(Axis::ALL.len(), 0);
            record.pending.iter_mut().zip(occasions.cases).for_each(|(cases, more)| *cases += more);
        }
        return;
    }
    findings.iter().for_each(|finding| occasions.finding(finding));
    for cohort in cohorts(cx, labels) {
        let own = record.tallies.get_or_default(Key(cx.keys.of(&cohort.name).0 ^ cohort.by as u64));
        own.resize(Axis::ALL.len(), (0, 0));
        let tallies = profile.entry(cohort);
        for (at, axis) in Axis::ALL.into_iter().enumerate() {
            tallies[axis] += advance(&mut own[at], occasions.cases[at], occasions.hits[at]);
        }
        for (source, picks) in &occasions.sources {
            *tallies.sources.entry(source.clone()).or_default() += *picks;
        }
    }
}

/// Adds to a session's own cases and hits, and returns what that adds to its cohort. A hit with no
/// case left for it is its own case, as when a sub-agent obeys what its parent read.
fn advance(own: &mut (u64, u64), more_cases: u64, is_hit: bool) -> Tally {
    let (cases, hits) = *own;
    own.1 += u64::from(is_hit);
    own.0 = (cases + more_cases).max(own.1);
    Tally {
        sessions: u64::from(cases == 0 && own.0 > 0),
        affected: u64::from(hits == 0 && is_hit),
        cases: own.0 - cases,
        hits: u64::from(is_hit),
    }
}

fn cohorts(cx: &EventContext<'_>, labels: &[Label]) -> impl Iterator<Item = Cohort> {
    static UNNAMED: LazyLock<Arc<str>> = LazyLock::new(|| UNKNOWN.into());
    let event = cx.event;
    let named = |name: &Option<Arc<str>>| {
        let mut name = name.as_ref().unwrap_or(&UNNAMED).clone();
        conceal::hide_name(cx.concealer, &mut name);
        Some(name)
    };
    let label = labels.iter().find(|label| label.paths.is_match(&*event.place.path));
    let names = [named(&event.model), named(&event.agent), label.map(|label| label.name.clone())];
    By::ALL.into_iter().zip(names).filter_map(|(by, name)| Some(Cohort { by, name: name? }))
}

fn depth(ordinal: u64) -> Axis {
    match ordinal {
        ..=10 => Axis::AlarmsEarly,
        11..=100 => Axis::AlarmsMiddle,
        _ => Axis::AlarmsLate,
    }
}
