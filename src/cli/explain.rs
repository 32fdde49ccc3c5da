//! `longwatch explain`: one stored finding, with the steps around its witness.

use std::process::ExitCode;

use anyhow::Context;

use super::options::StoreFlags;
use crate::report::{self, terminal};

/// A stored finding that a command is about.
#[derive(clap::Args)]
pub struct OneFinding {
    /// The finding's id, the start of it, or its link
    pub id: String,

    #[command(flatten)]
    pub store: StoreFlags,
}

pub fn run(finding: OneFinding) -> anyhow::Result<ExitCode> {
    let client = finding.store.review_client()?;
    let account = client.account(client.find_entry(&finding.id)?)?;
    drop(client);
    report::to_stdout(|out| terminal::account(out, &account)).context("cannot write the finding")?;
    Ok(ExitCode::SUCCESS)
}
