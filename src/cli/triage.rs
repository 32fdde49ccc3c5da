//! `longwatch triage`: confirms, dismisses or suppresses stored findings.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use itertools::Itertools;

use super::options::StoreFlags;
use crate::report::{self, console, count, minute, terminal};
use crate::review::Decision;
use crate::store::review::{Status, Suppression};

#[derive(clap::Subcommand)]
pub enum Command {
    /// The findings are right
    Confirm(Subject),
    /// The findings are false alarms
    Dismiss(Subject),
    /// For a while, nobody is paged for the same rule on the same target
    Suppress {
        /// For how long, a year at most
        #[arg(long = "for", value_name = "DURATION", default_value = "7d", value_parser = humantime::parse_duration)]
        term: Duration,

        #[command(flatten)]
        subject: Subject,
    },
    /// Take a decision back, and lift the suppression of a suppressed finding
    Reopen(Subject),
    /// List the suppressions that are in force
    Suppressions(StoreFlags),
}

#[derive(clap::Args)]
#[command(after_help = "An incident's id or link stands for all of its findings.")]
pub struct Subject {
    /// The findings' ids, the starts of them, or their links
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,

    /// Why; needed to dismiss and to suppress
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true)]
    reason: String,

    /// Who decides
    #[arg(long, value_name = "NAME", env = "USER", hide_env_values = true)]
    by: String,

    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (subject, status, term) = match command {
        Command::Confirm(subject) => (subject, Status::Confirmed, None),
        Command::Dismiss(subject) => (subject, Status::Dismissed, None),
        Command::Reopen(subject) => (subject, Status::Open, None),
        Command::Suppress { term, subject } => (subject, Status::Suppressed, Some(term)),
        Command::Suppressions(store) => {
            return store.review_client().and_then(|client| client.suppressions()).and_then(list);
        }
    };
    let decision = Decision::new(status, &subject.reason, &subject.by, term)?;
    let client = subject.store.review_client()?;
    // All are looked up first, so that one wrong id changes nothing.
    let named = |id: &String| match client.find_incident(id)? {
        Some(incident) => Ok(incident.entries),
        None => client.find_entry(id).map(|entry| vec![entry]),
    };
    let entries: Vec<_> = subject.ids.iter().map(named).flatten_ok().try_collect()?;
    let reaches = client.reach(&entries)?;
    let done = client.decide(entries.iter().map(|it| it.finding().id.clone()).collect(), &decision)?;
    for reach in reaches {
        let rule = &reach.rule;
        if term.is_some() {
            console::note(format_args!("this covers {reach}"));
            if reach.target.is_none() {
                console::warning(format_args!(
                    "the finding has no target, so this mutes {rule} in every session"
                ));
            }
        } else if let Some(it) =
            reach.in_force.as_ref().filter(|_| !(status == Status::Open && reach.reopening_lifts))
        {
            console::warning(format_args!("its repeats stay suppressed until {}", minute(it.until)));
        }
    }
    let lifted = if done.lifted > 0 {
        format!(", and lifted {}", count(done.lifted, "suppression"))
    } else {
        String::new()
    };
    console::summary(
        report::triage_verb(status),
        format_args!("{}{lifted}", count(done.findings, "finding")),
    );
    Ok(ExitCode::SUCCESS)
}

fn list(suppressions: Vec<Suppression>) -> anyhow::Result<ExitCode> {
    let row = |it: Suppression| {
        let (target, origin) = (it.target.unwrap_or_default(), it.origin.unwrap_or_default());
        [it.rule, target, it.severity.name().to_owned(), minute(it.until), origin, it.by, it.reason]
    };
    let head = ["RULE", "TARGET", "UP TO", "UNTIL", "FINDING", "BY", "REASON"];
    let rows = suppressions.into_iter().map(row).collect_vec();
    report::to_stdout(|out| terminal::table(out, head, &rows)).context("cannot write the suppressions")?;
    console::summary("in force", count(rows.len() as u64, "suppression"));
    Ok(ExitCode::SUCCESS)
}
