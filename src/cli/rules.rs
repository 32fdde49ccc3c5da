//! `longwatch rules`: checks, tests and lists rule files.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use itertools::Itertools;

use super::scan::risks::RiskFlags;
use crate::engine::{Engine, Finding, Settings, Verdicts};
use crate::ledger::Family;
use crate::rules::{Case, ERROR_RULE, Expected, Sources, Suite};

#[derive(clap::Args)]
pub struct Args {
    task: Task,
    /// Rule files or folders [default: the default rules]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Load the named files alone, without the default rules and their facts
    #[arg(long, requires = "paths")]
    no_default_rules: bool,
    #[command(flatten)]
    risks: RiskFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Task {
    /// Load the rules, and report the first mistake
    Check,
    /// Run the rules' own tests; exit 1 if one fails or is lacking
    Test,
    /// Print each rule's id, class, severity, risk and summary
    List,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let sources =
        Sources { paths: args.paths, without_defaults: args.no_default_rules, ..Sources::default() };
    ensure!(
        matches!(args.task, Task::List) || !args.risks.is_given(),
        "--risk and --count-by go with `list`"
    );
    let suite = Suite::load(&sources)?;
    let (lines, passed) = match args.task {
        Task::Check => (vec![format!("{}, no mistakes", count(suite.subjects.len(), "rule"))], true),
        Task::List => (list(&suite, &args.risks), true),
        Task::Test => {
            ensure!(!suite.subjects.is_empty(), "there are no rules to test");
            test(suite)
        }
    };
    let written = lines.iter().try_for_each(|line| writeln!(std::io::stdout(), "{line}"));
    match written {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(if passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
    }
}

fn list(suite: &Suite, risks: &RiskFlags) -> Vec<String> {
    let listed = suite.subjects.iter().filter(|(about, _)| risks.admits(about.risk.as_ref())).collect_vec();
    if let Some(counts) = risks.counts(listed.iter().map(|(about, _)| about.risk.as_ref())) {
        return counts.iter().map(ToString::to_string).collect();
    }
    let id_width = listed.iter().map(|(about, _)| about.id.len()).max().unwrap_or(0);
    let class_width = listed.iter().map(|(about, _)| about.class.len()).max().unwrap_or(0);
    let rows = listed.iter().map(|(about, severity)| {
        let (id, class, summary) = (&about.id, &about.class, about.summary.split_whitespace().join(" "));
        let risk = about.risk.iter().map(|risk| format!(" [{risk}]")).join("");
        format!("{id:id_width$}  {class:class_width$}  {:8}  {summary}{risk}", severity.name())
    });
    rows.collect()
}

/// The lines to print, and whether all is well.
fn test(Suite { rules, subjects, cases }: Suite) -> (Vec<String>, bool) {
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
        count(subjects.len(), "rule"),
        count(cases.len() - failed, "test")
    ));
    (lines, passed)
}

/// The findings of a test's sessions, as `scan` would give them.
fn replay(engine: &Engine, case: &Case) -> Vec<Finding> {
    let mut families = BTreeMap::<_, Family>::new();
    let mut verdicts = Verdicts::default();
    for event in &case.events {
        engine.observe(families.entry(&event.session).or_default(), event, &mut verdicts);
    }
    let pairs = verdicts.exports.iter().cartesian_product(&verdicts.imports);
    // A test is written for one rule, so its calls may lack what another rule reads.
    let is_others = |owner: &str| owner != case.rule && engine.rules().list().any(|about| about.id == owner);
    verdicts
        .findings
        .retain(|found| found.rule != ERROR_RULE || !found.target.as_deref().is_some_and(is_others));
    verdicts.findings.into_iter().chain(pairs.filter_map(|(export, import)| export.meet(import))).collect()
}

fn complaint(case: &Case, findings: &[Finding]) -> Option<String> {
    if let Some(error) = findings.iter().find(|finding| finding.rule == ERROR_RULE) {
        return Some(error.message.escape_debug().to_string());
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

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
