//! `longwatch export`: an incident as one file, a finding as a rule's test, or findings as CSV.

use std::process::ExitCode;

use anyhow::{Context, ensure};

use super::findings::{DeskFlags, FilterFlags};
use crate::report::{self, case, csv, html, markdown};
use crate::store::review::Status;

#[derive(clap::Args)]
#[command(after_help = "Writes to standard output. Secrets were redacted before they were stored.")]
pub struct Args {
    #[command(subcommand)]
    form: Form,
}

#[derive(clap::Subcommand)]
enum Form {
    /// An incident as one HTML file that loads nothing
    Html(One),
    /// An incident as Markdown
    Markdown(One),
    /// A confirmed or dismissed finding as a test for its rule
    Test(One),
    /// Findings as a table
    Csv(Box<Many>),
}

#[derive(clap::Args)]
struct One {
    /// The finding's id, or its start
    id: String,

    #[command(flatten)]
    desk: DeskFlags,
}

#[derive(clap::Args)]
struct Many {
    #[command(flatten)]
    desk: DeskFlags,

    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(Args { form }: Args) -> anyhow::Result<ExitCode> {
    let written = match form {
        Form::Html(one) => {
            let page = html::page(&one.incident()?)?;
            report::to_stdout(|out| writeln!(out, "{page}"))
        }
        Form::Markdown(one) => {
            let incident = one.incident()?;
            report::to_stdout(|out| markdown::write(out, &incident))
        }
        Form::Test(One { id, desk }) => {
            let desk = desk.open()?;
            let entry = desk.find_entry(&id)?;
            let is_judged = matches!(entry.status, Status::Confirmed | Status::Dismissed);
            ensure!(is_judged, "confirm or dismiss the finding first: that says whether its rule must fire");
            let sessions = desk.lead_up(entry.finding())?;
            report::to_stdout(|out| case::write(out, &entry, &sessions))
        }
        Form::Csv(many) => {
            let entries = many.filter.entries(&many.desk.open()?)?;
            report::to_stdout(|out| csv::write(out, &entries))
        }
    };
    written.map(|_| ExitCode::SUCCESS).context("cannot write the export")
}

impl One {
    fn incident(&self) -> anyhow::Result<report::incident::Incident> {
        let desk = self.desk.open()?;
        desk.incident(desk.find_entry(&self.id)?)
    }
}
