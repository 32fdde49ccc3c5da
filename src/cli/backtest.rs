//! `longwatch backtest`: judges the same logs by the rules in force and by new ones, and prints the
//! difference.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use itertools::Itertools;
use serde::Serialize;

use super::config::Config;
use super::options::{self, ConfigFlag, OutputFlag, RuleFlags};
use super::scan::logs::BatchFlags;
use crate::engine::Finding;
use crate::ingest::read;
use crate::report::{self, Delivery, Output, blindness, console, count};
use crate::rules::{self, Severity};

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when nothing changes, 1 when something does, and 2 when it could not do its job."
)]
pub struct Args {
    /// Files and folders [default: the config file's paths, or else the
    /// installed agents' log folders]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    #[command(flatten)]
    new: RuleFlags,

    /// The rules that --rules replaces, whether or not the config file names them; may be repeated
    #[arg(long, value_name = "PATH")]
    baseline: Vec<PathBuf>,

    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    batch: BatchFlags,

    #[command(flatten)]
    config: ConfigFlag,
}

/// A finding that only one set of rules gives, or that they grade differently.
#[derive(Serialize)]
struct Change {
    /// `added`, `removed` or `regraded`.
    change: &'static str,
    /// The severity under the rules in force.
    was: Option<Severity>,
    #[serde(flatten)]
    finding: Finding,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let differs = !args.new.rules.is_empty() || !args.baseline.is_empty() || args.new.no_default_rules;
    ensure!(differs, "name the new rules with --rules");
    let mut config = args.config.load()?;
    config.nominates = false;
    options::warn_of_empty_rule_folders(&config);
    let others = without(&config, &args.baseline)?;
    let old = RuleFlags { rules: args.baseline.clone(), no_default_rules: false };
    let engines = [old.transient_engine(&others)?, args.new.transient_engine(&others)?];

    let logs = args.batch.find(&args.paths, &config)?;
    ensure!(!logs.paths().into_iter().any(read::is_stream), "each log is read twice, so none can be a pipe");
    let [before, mut after] = engines.each_ref().map(|engine| logs.judge(engine));
    let total = before.findings.len() as u64;
    let changes = compare(before.findings, std::mem::take(&mut after.findings));

    let problems = logs.problems(&after)?;
    ensure!(problems.named.is_empty(), "{}", problems.named.iter().map(report::Inert).join("; "));
    let delivery =
        report::to_stdout(|out| changes.iter().try_for_each(|it| write(out, it, args.output.form)));
    if delivery.context("cannot write the changes")? == Delivery::Complete {
        let unjudged = blindness::Totals::new(&after.coverage, &problems);
        if !unjudged.is_empty() {
            console::warning(unjudged);
        }
        summarise(&changes, total);
    }
    Ok(ExitCode::from(u8::from(!changes.is_empty())))
}

/// `config` without the rule files of `baseline`, which may lie inside its folders.
fn without(config: &Config, baseline: &[PathBuf]) -> anyhow::Result<Config> {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let files = |paths: &[PathBuf]| {
        paths.iter().map(|path| rules::files_in(path)).flatten_ok().collect::<Result<Vec<_>, _>>()
    };
    let replaced = files(baseline)?.iter().map(|file| real(file)).collect_vec();
    let mut others = config.clone();
    others.rule_paths = files(&config.rule_paths_in_use())?;
    others.rule_paths.retain(|file| !replaced.contains(&real(file)));
    Ok(others)
}

fn compare(before: Vec<Finding>, after: Vec<Finding>) -> Vec<Change> {
    let key = |finding: &Finding| (finding.path.clone(), finding.id.clone());
    let mut before: BTreeMap<_, _> = before.into_iter().map(|it| (key(&it), it)).collect();
    let mut changes = Vec::new();
    for finding in after {
        match before.remove(&key(&finding)).map(|old| old.severity) {
            None => changes.push(Change { change: "added", was: None, finding }),
            Some(was) if was == finding.severity => {}
            was => changes.push(Change { change: "regraded", was, finding }),
        }
    }
    changes.extend(before.into_values().map(|it| Change {
        change: "removed",
        was: Some(it.severity),
        finding: it,
    }));
    changes.sort_by_key(|it| (it.finding.path.clone(), it.finding.line));
    changes
}

fn write(out: &mut dyn Write, change: &Change, output: Output) -> io::Result<()> {
    match (output, change.was.filter(|was| *was != change.finding.severity)) {
        (Output::Jsonl, _) => return report::write_json_line(out, change),
        (Output::Text, Some(was)) => write!(out, "{} from {} to ", change.change, was.name())?,
        (Output::Text, None) => write!(out, "{} ", change.change)?,
    }
    report::write(out, &change.finding, output)
}

fn summarise(changes: &[Change], total: u64) {
    let tally = |changes: &[&Change]| {
        let counts = changes.iter().counts_by(|it| it.change);
        counts.into_iter().sorted().map(|(change, number)| format!("{number} {change}")).join(", ")
    };
    let by_rule = changes.iter().into_group_map_by(|it| &it.finding.rule);
    for (rule, changes) in by_rule.into_iter().sorted_by_key(|(rule, _)| *rule) {
        console::note(format_args!("{rule}: {}", tally(&changes)));
    }
    let all = if changes.is_empty() { "no change".to_owned() } else { tally(&changes.iter().collect_vec()) };
    console::summary(
        "compared",
        format_args!("with {} by the rules in force: {all}", count(total, "finding")),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_configured_folder_may_be_waiting_for_its_first_rule() {
        let (folder, mut config) = (tempfile::tempdir().unwrap(), Config::default());
        config.rule_paths.push(folder.path().to_owned());
        assert!(without(&config, &[]).unwrap().rule_paths.is_empty());
    }
}
