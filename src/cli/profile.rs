//! `longwatch profile`: how each model, agent version or label behaves, and whether two differ.

mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::config::Config;
use super::options::{ConfigFlag, LogFlags, RuleFlags};
use super::watch::StateFlag;
use crate::engine::profile::{self, By, Difference, Profile, Tallies, Tally, Verdict};
use crate::ingest::batch::{self, Batch, Relation};
use crate::ingest::survey::Survey;
use crate::report::console::{self, Progress};
use crate::report::{self, Output};
use crate::rules::Label;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when done, 1 when --compare finds a regression, and 2 when it could not do its job."
)]
pub struct Args {
    /// Files, folders, or - for standard input [default: what `watch` has stored]
    #[arg(value_name = "PATH", conflicts_with = "state")]
    paths: Vec<PathBuf>,

    /// How to group sessions [default: label if --label is given, or else model]
    #[arg(long, value_enum)]
    by: Option<By>,

    /// Give this label to the logs whose paths match; may be repeated
    #[arg(long, value_name = "NAME=GLOB", requires = "paths")]
    label: Vec<Label>,

    /// Say on which axes the second cohort differs from the first beyond chance
    #[arg(long, num_args = 2, value_names = ["BASELINE", "CANDIDATE"], action = clap::ArgAction::Set)]
    compare: Vec<String>,

    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    output: Output,

    /// Take the logs to be from unrelated sandboxes, so that equal session ids are not one session
    #[arg(long, requires = "paths")]
    isolate: bool,

    #[command(flatten)]
    state: StateFlag,

    #[command(flatten)]
    logs: LogFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let profile =
        if args.paths.is_empty() { of_store(&args)? } else { of_logs(&args, &args.config.load()?)? };
    let by = args.by.unwrap_or(if args.label.is_empty() { By::Model } else { By::Label });
    ensure!(profile.cohorts(by).next().is_some(), "no session has been counted by {}", by.name());
    let [baseline, candidate] = args.compare.as_slice() else {
        report::to_stdout(|out| table::profile(out, &profile, by, args.output))?;
        return Ok(ExitCode::SUCCESS);
    };
    let differences = profile::compare(cohort(&profile, by, baseline)?, cohort(&profile, by, candidate)?);
    ensure!(differences.iter().any(|it| it.p.is_some()), "the two have no axis in common to be compared on");
    report::to_stdout(|out| table::comparison(out, [baseline, candidate], &differences, args.output))?;
    warn_of_small_samples(&differences);
    let regressions =
        differences.iter().filter(|it| it.verdict == Verdict::Regression).map(|it| it.axis.name());
    let regressions = regressions.collect_vec();
    let outcome = match regressions.as_slice() {
        [] => "no regression beyond chance".to_owned(),
        axes => format!("a regression in {}", axes.join(", ")),
    };
    console::summary("compared", format_args!("{candidate} with {baseline}: {outcome}"));
    Ok(ExitCode::from(u8::from(!regressions.is_empty())))
}

/// Names the axes on which even none of one side against all of the other would be within chance.
fn warn_of_small_samples(differences: &[Difference]) {
    let (mut none, mut all) = (Tallies::default(), Tallies::default());
    for it in differences {
        none[it.axis] = Tally { affected: 0, ..it.baseline };
        all[it.axis] = Tally { affected: it.candidate.sessions, ..it.candidate };
    }
    let blind = profile::compare(&none, &all).into_iter().filter(|it| it.verdict == Verdict::WithinChance);
    let axes = blind.map(|it| it.axis.name()).join(", ");
    if !axes.is_empty() {
        console::warning(format_args!("too few sessions for any difference to be beyond chance in {axes}"));
    }
}

fn of_store(args: &Args) -> anyhow::Result<Profile> {
    let is_rejudged = !args.rules.rules.is_empty() || args.rules.no_default_rules;
    ensure!(!is_rejudged, "the store was counted under the daemon's rules: name logs to use others");
    crate::serve::profile::read(&args.state.locate(&args.config)?)
}

fn of_logs(args: &Args, config: &Config) -> anyhow::Result<Profile> {
    let engine = args.rules.transient_engine(config)?.labelled(args.label.clone());
    let survey = Survey::new(&args.paths, &args.logs.exclusions(config)?);
    let logs = survey.logs();
    let progress = Progress::new(logs.iter().map(|log| batch::size(log)).sum());
    let relation = if args.isolate { Relation::Isolated } else { Relation::Shared };
    let advance = |bytes| progress.advance(bytes);
    let scan = Batch { engine: &engine, format: args.logs.format, relation, progress: &advance }.scan(&logs);
    drop(progress);
    let problems = survey.problems(&scan.coverage);
    super::scan::warn(&scan, &problems);
    ensure!(problems.named.is_empty(), "{}", problems.named.iter().format("; "));
    Ok(scan.profile)
}

fn cohort<'a>(profile: &'a Profile, by: By, name: &str) -> anyhow::Result<&'a Tallies> {
    let found = profile.cohorts(by).find(|(known, _)| *known == name).map(|(_, tallies)| tallies);
    let known = || profile.cohorts(by).map(|(known, _)| known).join(", ");
    found.with_context(|| format!("no session has the {} `{name}` (there are: {})", by.name(), known()))
}
