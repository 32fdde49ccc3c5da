//! `longwatch explain`: one stored finding, with the steps around its witness.

use std::process::ExitCode;

use anyhow::Context;

use super::findings::DeskFlags;
use crate::report::{self, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The finding's id, the start of it, or its link
    id: String,

    #[command(flatten)]
    desk: DeskFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let desk = args.desk.open()?;
    let incident = desk.incident(desk.find_entry(&args.id)?)?;
    report::to_stdout(|out| terminal::incident(out, &incident)).context("cannot write the finding")?;
    Ok(ExitCode::SUCCESS)
}
