//! `longwatch export`: a finding as one file, a finding as a rule's test, or findings as CSV.

use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::explain::OneFinding;
use super::options::{FilterFlags, StoreFlags};
use crate::report::{self, case, csv, html, markdown};
use crate::store::review::Status;

#[derive(clap::Subcommand)]
#[command(after_help = "Writes to standard output. Secrets were redacted before they were stored.")]
pub enum Command {
    /// A finding as one HTML file that loads nothing
    Html(OneFinding),
    /// A finding as Markdown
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
        Command::Html(one) => {
            let page = html::page(&one.account()?)?;
            report::to_stdout(|out| writeln!(out, "{page}"))
        }
        Command::Markdown(one) => {
            let account = one.account()?;
            report::to_stdout(|out| markdown::write(out, &account))
        }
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
