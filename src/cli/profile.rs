//! `longwatch profile`: how each model, agent version or label behaves, and whether two differ.

mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

use super::options::{OutputFlag, RuleFlags, StoreFlags};
use super::scan::logs::{self, BatchFlags, Logs};
use crate::engine::profile::{self, Axis, By, Profile, Tallies, Verdict};
use crate::report::{self, Inert, console};
use crate::rules::Label;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when done, 1 when --compare finds a regression, and 2 when it could not do its job."
)]
pub struct Args {
    /// Files, folders, or - for standard input [default: what `watch` has stored]
    #[arg(value_name = "PATH", conflicts_with = "state")]
    paths: Vec<PathBuf>,

    /// What to group sessions by [default: label if --label is given, or else model]
    #[arg(long, value_enum, value_name = "model|agent|label", hide_possible_values = true)]
    by: Option<By>,

    /// Name the logs whose paths match, as in new='runs/v2/*'; may be repeated, and the first match wins
    #[arg(long, value_name = "NAME=GLOB")]
    label: Vec<Label>,

    /// Compare two models, agents or labels, and say where the second differs beyond chance
    #[arg(long, num_args = 2, value_names = ["BASELINE", "CANDIDATE"], action = clap::ArgAction::Set)]
    compare: Vec<String>,

    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    batch: BatchFlags,

    #[command(flatten)]
    rules: RuleFlags,

    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let profile = if args.paths.is_empty() { of_store(&args)? } else { of_logs(&args)? };
    let by = args.by.unwrap_or(if args.label.is_empty() { By::Model } else { By::Label });
    let way_out = if by == By::Label { ": give --label, or `labels` in a rule file" } else { "" };
    ensure!(profile.cohorts(by).next().is_some(), "no session has been counted by {}{way_out}", by.name());
    let [baseline, candidate] = args.compare.as_slice() else {
        report::to_stdout(|out| table::profile(out, &profile, by, args.output.form))?;
        return Ok(ExitCode::SUCCESS);
    };
    let differences = profile::compare(cohort(&profile, by, baseline)?, cohort(&profile, by, candidate)?);
    ensure!(differences.iter().any(|it| it.p.is_some()), "the two have no axis in common to be compared on");
    report::to_stdout(|out| table::comparison(out, [baseline, candidate], &differences, args.output.form))?;
    let blind = profile::undecidable(&differences).map(Axis::name).join(", ");
    if !blind.is_empty() {
        console::warning(format_args!("too few sessions for any difference to be beyond chance in {blind}"));
    }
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

fn of_store(args: &Args) -> anyhow::Result<Profile> {
    let is_rejudged = !args.rules.rules.is_empty() || args.rules.no_default_rules;
    ensure!(
        !is_rejudged && args.label.is_empty() && !args.batch.is_given(),
        "what `watch` has stored is already counted: name logs to read them with other rules, labels or flags"
    );
    args.store.review_client()?.profile()
}

fn of_logs(args: &Args) -> anyhow::Result<Profile> {
    let config = args.store.config.load()?;
    let engine = args.rules.transient_engine(&config)?.labelled(args.label.clone());
    let logs = args.batch.find(&args.paths, &config)?;
    let scan = logs.judge(&engine);
    let problems = logs.problems(&scan)?;
    logs::warn(&scan, &problems);
    ensure!(problems.named.is_empty(), "{}", problems.named.iter().map(Inert).format("; "));
    check_labels(&args.label, &scan.profile, &logs)?;
    Ok(scan.profile)
}

/// A label with no session is most likely a mistake in its glob.
fn check_labels(labels: &[Label], profile: &Profile, logs: &Logs) -> anyhow::Result<()> {
    let is_used = |label: &&Label| profile.cohorts(By::Label).any(|(name, _)| *name == *label.name);
    let Some(Label { name, paths }) = labels.iter().find(|label| !is_used(label)) else { return Ok(()) };
    bail!(
        "no session has the label `{name}`: `{}` must match a log's whole path, such as {}, \
         and no earlier label may",
        paths.glob(),
        logs.paths().iter().take(1).map(|path| Inert(path.display())).format("")
    )
}

fn cohort<'a>(profile: &'a Profile, by: By, name: &str) -> anyhow::Result<&'a Tallies> {
    let found = profile.cohorts(by).find(|(known, _)| *known == name).map(|(_, tallies)| tallies);
    let known = || profile.cohorts(by).map(|(known, _)| Inert(known)).join(", ");
    found.with_context(|| format!("no session has the {} `{name}` (there are: {})", by.name(), known()))
}
