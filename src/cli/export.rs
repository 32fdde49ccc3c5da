//! `longwatch export`: an incident or a finding as one file, a finding as a rule's test, or findings as CSV.

use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::explain::OneFinding;
use super::options::{FilterFlags, StoreFlags};
use crate::report::account::Account;
use crate::report::incident::{self, Writeup};
use crate::report::{self, case, csv, html, markdown};
use crate::store::review::Status;

const WHICH: &str =
    "Give an incident's id or link for all of it, and a finding's for that finding with its steps.";

#[derive(clap::Subcommand)]
#[command(after_help = "Writes to standard output. Secrets were redacted before they were stored.")]
pub enum Command {
    /// An incident as one HTML file that loads nothing
    #[command(after_help = WHICH)]
    Html(OneFinding),
    /// An incident as Markdown
    #[command(after_help = WHICH)]
    Markdown(OneFinding),
    /// A confirmed or dismissed finding as a test for its rule
    Test(OneFinding),
    /// Findings as a table
    Csv(Box<Many>),
}

#[derive(clap::Args)]
pub struct Many {
    #[command(flatten)]
    store: StoreFlags,

    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    let written = match command {
        Command::Html(one) => match subject(&one)? {
            Subject::Incident(writeup) => report::to_stdout(|out| incident::html::write(out, &writeup)),
            Subject::Finding(account) => {
                let page = html::page(&account)?;
                report::to_stdout(|out| writeln!(out, "{page}"))
            }
        },
        Command::Markdown(one) => match subject(&one)? {
            Subject::Incident(writeup) => report::to_stdout(|out| incident::markdown::write(out, &writeup)),
            Subject::Finding(account) => report::to_stdout(|out| markdown::write(out, &account)),
        },
        Command::Test(OneFinding { id, store }) => {
            let client = store.review_client()?;
            let entry = client.find_entry(&id)?;
            let is_judged = matches!(entry.status, Status::Confirmed | Status::Dismissed);
            ensure!(is_judged, "confirm or dismiss the finding first: that says whether its rule must fire");
            let sessions = client.lead_up(entry.finding())?;
            drop(client);
            report::to_stdout(|out| case::write(out, &entry, &sessions))
        }
        Command::Csv(many) => {
            let entries = many
                .store
                .review_client()
                .and_then(|client| client.entries(&many.filter.resolve(&client)))?;
            report::to_stdout(|out| csv::write(out, &entries))
        }
    };
    written.map(|_| ExitCode::SUCCESS).context("cannot write the export")
}

enum Subject {
    Incident(Writeup),
    Finding(Box<Account>),
}

fn subject(OneFinding { id, store }: &OneFinding) -> anyhow::Result<Subject> {
    let client = store.review_client()?;
    Ok(match client.find_incident(id)? {
        Some(writeup) => Subject::Incident(writeup),
        None => Subject::Finding(client.whole_account(client.find_entry(id)?)?.into()),
    })
}
