//! `longwatch rules`: checks, tests and lists rule files.

mod replay;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::options::ConfigFlag;
use crate::report::{self, Inert, console, count};
use crate::rules::{About, Case, Severity, Sources, Suite, Tuning};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Load the rules, and report the first mistake
    Check(Files),
    /// Run the rules' own tests
    #[command(
        after_help = "Exits 0 when all pass, 1 when one fails or is lacking, and 2 when the rules do not load."
    )]
    Test(Files),
    /// Print each rule's id, class, severity, summary and risk
    List(Files),
}

#[derive(clap::Args)]
pub struct Files {
    /// Rule files or folders [default: the config file's rule_paths, or else the default rules]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// Load the named files alone, without the default rules and their facts
    #[arg(long, requires = "paths")]
    no_default_rules: bool,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (lines, passed) = match command {
        Command::Check(files) => {
            let rules = files.load(files.paths()?, Tuning::default())?.subjects.len();
            (vec![format!("{}, no mistakes", count(rules as u64, "rule"))], true)
        }
        Command::Test(files) => {
            let suite = files
                .load(files.paths()?, Tuning { approvers: vec![Case::approver()], ..Tuning::default() })?;
            ensure!(!suite.subjects.is_empty(), "there are no rules to test");
            replay::run(suite)
        }
        Command::List(files) => {
            let (paths, mut rules) = (files.paths()?, Vec::new());
            let Suite { defaults, subjects, .. } = files.load(paths.clone(), Tuning::default())?;
            if files.paths.is_empty() {
                rules.extend(defaults.into_iter().chain(About::undeclared()));
            }
            if !paths.is_empty() {
                rules.extend(subjects);
            }
            (list(&rules), true)
        }
    };
    report::to_stdout(|out| lines.iter().try_for_each(|line| writeln!(out, "{}", Inert(line))))
        .context("cannot write the report")?;
    Ok(ExitCode::from(u8::from(!passed)))
}

impl Files {
    /// A mistake in the config file is no concern of someone who names the files.
    fn paths(&self) -> anyhow::Result<Vec<PathBuf>> {
        Ok(if self.paths.is_empty() { self.config.load()?.rule_paths } else { self.paths.clone() })
    }

    fn load(&self, paths: Vec<PathBuf>, tuning: Tuning) -> anyhow::Result<Suite> {
        let suite = Suite::load(&Sources { paths, without_defaults: self.no_default_rules, tuning })?;
        suite.rules.warnings().iter().for_each(console::warning);
        Ok(suite)
    }
}

fn list(rules: &[(About, Severity)]) -> Vec<String> {
    let id_width = rules.iter().map(|(about, _)| about.id.len()).max().unwrap_or(0);
    let class_width = rules.iter().map(|(about, _)| about.class.len()).max().unwrap_or(0);
    let rows = rules.iter().map(|(about, severity)| {
        let (id, class, summary) = (&about.id, &about.class, about.summary.split_whitespace().join(" "));
        let risk = about.risk.iter().map(|risk| format!(" [{risk}]")).join("");
        format!("{id:id_width$}  {class:class_width$}  {:8}  {summary}{risk}", severity.name())
    });
    rows.collect()
}
