//! `longwatch triage`: confirms, dismisses or suppresses stored findings.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use itertools::Itertools;

use super::findings::DeskFlags;
use crate::report::{self, console, count, minute, terminal};
use crate::serve::review::Decision;
use crate::store::review::{Status, Suppression};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// The findings are right
    Confirm(Subject),
    /// The findings are false alarms
    Dismiss(Subject),
    /// For a while, nobody is paged for the same rule on the same target
    Suppress {
        /// For how long, a year at most
        #[arg(long = "for", value_name = "TIME", default_value = "7d", value_parser = humantime::parse_duration)]
        term: Duration,

        #[command(flatten)]
        subject: Subject,
    },
    /// Take a decision back, and lift the suppression of a suppressed finding
    Reopen(Subject),
    /// List the suppressions that are in force
    Suppressions(DeskFlags),
}

#[derive(clap::Args)]
struct Subject {
    /// The findings' ids, or their starts
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,

    /// Why; needed to dismiss and to suppress
    #[arg(long, default_value = "", hide_default_value = true)]
    reason: String,

    /// Who decides
    #[arg(long, value_name = "NAME", env = "USER")]
    by: String,

    #[command(flatten)]
    desk: DeskFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (subject, status, term) = match args.action {
        Action::Confirm(subject) => (subject, Status::Confirmed, None),
        Action::Dismiss(subject) => (subject, Status::Dismissed, None),
        Action::Reopen(subject) => (subject, Status::Open, None),
        Action::Suppress { term, subject } => (subject, Status::Suppressed, Some(term)),
        Action::Suppressions(desk) => return list(desk.open()?.suppressions()?),
    };
    let decision = Decision::new(status, &subject.reason, &subject.by, term)?;
    let desk = subject.desk.open()?;
    // All are looked up first, so that one wrong id changes nothing.
    let entries: Vec<_> = subject.ids.iter().map(|id| desk.find_entry(id)).try_collect()?;
    let reached = entries.iter().map(|entry| desk.decide(entry, &decision)).sum::<anyhow::Result<_>>()?;
    console::summary(
        if status == Status::Open { "reopened" } else { status.name() },
        count(reached, "finding"),
    );
    Ok(ExitCode::SUCCESS)
}

fn list(suppressions: Vec<Suppression>) -> anyhow::Result<ExitCode> {
    let row = |it: Suppression| [it.rule, it.target.unwrap_or_default(), minute(it.until), it.by, it.reason];
    let rows = suppressions.into_iter().map(row).collect_vec();
    report::to_stdout(|out| terminal::table(out, ["RULE", "TARGET", "UNTIL", "BY", "REASON"], &rows))
        .context("cannot write the suppressions")?;
    console::summary("in force", count(rows.len() as u64, "suppression"));
    Ok(ExitCode::SUCCESS)
}
