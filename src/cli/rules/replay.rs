//! `longwatch rules test`: puts each rule's own trajectories through the engine.

use itertools::Itertools;

use crate::driver::{self, Exports, Replay, Replayed};
use crate::engine::{Engine, Finding, Settings};
use crate::report::count;
use crate::rules::{Case, ERROR_RULE, Expected, Suite};

/// The lines to print, and whether all is well.
pub fn run(Suite { rules, subjects, cases, .. }: Suite) -> (Vec<String>, bool) {
    let engine = Engine::new(rules, Settings::default());
    let complain = |case: &Case| {
        Some(format!("{}: {}: {}", case.place, case.rule, complaint(case, &replay(&engine, case))?))
    };
    let mut lines = cases.iter().filter_map(complain).collect_vec();
    let failed = lines.len();
    let tested = cases.iter().counts_by(|case| (&case.rule, case.expected.is_some()));
    for ((about, _), (fires, kind)) in subjects.iter().cartesian_product([(true, "fires"), (false, "quiet")])
    {
        if !tested.contains_key(&(&about.id, fires)) {
            lines.push(format!("{}: has no test under `{kind}`", about.id));
        }
    }
    let passed = lines.is_empty();
    lines.push(format!(
        "{}, {} passed, {failed} failed",
        count(subjects.len() as u64, "rule"),
        count((cases.len() - failed) as u64, "test")
    ));
    (lines, passed)
}

/// The findings of a test's sessions, as `scan` would give them.
fn replay(engine: &Engine, case: &Case) -> Vec<Finding> {
    let mut replay = Replay::default();
    case.events.iter().for_each(|event| replay.observe(engine, event));
    let Replayed { mut findings, exports, imports, counted, .. } = replay.finish(engine);
    findings.extend(driver::over_limits(counted.concat()));
    findings.extend(Exports::from_iter(exports).join(&imports));
    // A test is written for one rule, so its calls may lack what another rule reads.
    let is_others = |owner: &str| owner != case.rule && engine.rules().list().any(|about| about.id == owner);
    findings.retain(|found| found.rule != ERROR_RULE || !found.target.as_deref().is_some_and(is_others));
    findings
}

fn complaint(case: &Case, findings: &[Finding]) -> Option<String> {
    if let Some(error) = findings.iter().find(|finding| finding.rule == ERROR_RULE) {
        return Some(error.message.clone());
    }
    let fired = findings.iter().filter(|finding| finding.rule == case.rule).collect_vec();
    match (&case.expected, fired.first()) {
        (None, None) => None,
        (None, Some(finding)) => Some(format!("should be quiet, but fired {}", describe(finding))),
        (Some(_), None) => Some("should fire, but was quiet".to_owned()),
        (Some(expected), Some(_)) if fired.iter().any(|finding| is_as(expected, finding)) => None,
        (Some(_), Some(finding)) => Some(format!("fired, but not as expected, {}", describe(finding))),
    }
}

fn is_as(Expected { failure, severity, target }: &Expected, finding: &Finding) -> bool {
    failure.is_none_or(|failure| finding.failure.as_deref() == Some(failure.name()))
        && severity.is_none_or(|severity| finding.severity == severity)
        && (target.is_none() || *target == finding.target)
}

fn describe(finding: &Finding) -> String {
    let traits = [Some(finding.severity.name()), finding.failure.as_deref(), finding.target.as_deref()];
    format!("at line {} ({}): {}", finding.line, traits.iter().flatten().join(", "), finding.message)
}
