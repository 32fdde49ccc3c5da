//! `longwatch findings`: prints what `watch` has stored, whether or not it is running.

use std::process::ExitCode;

use anyhow::Context;

use super::options::ConfigFlag;
use super::watch::StateFlag;
use crate::report::{self, Delivery, Output, console};
use crate::serve::client;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    state: StateFlag,

    /// How to print findings
    #[arg(long, value_enum, default_value_t)]
    output: Output,

    #[command(flatten)]
    config: ConfigFlag,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut stored = client::findings(&args.state.folder(&args.config.load()?)?)?;
    // The backfill first, so that what is new ends up next to the prompt.
    stored.sort_by_key(|it| (!it.backfill, it.finding.time, it.finding.path.clone(), it.finding.line));
    let delivery = report::to_stdout(|out| {
        stored.iter().try_for_each(|stored| match args.output {
            Output::Text => report::write(out, &stored.finding, Output::Text),
            Output::Jsonl => report::write_json_line(out, stored),
        })
    });
    if delivery.context("cannot write the findings")? == Delivery::Complete {
        let backfill = match stored.iter().filter(|stored| stored.backfill).count() {
            0 => String::new(),
            count => format!("; the first {count} from the backfill"),
        };
        let findings: Vec<_> = stored.into_iter().map(|stored| stored.finding).collect();
        console::summary("stored", format_args!("{}{backfill}", report::tally(&findings)));
    }
    Ok(ExitCode::SUCCESS)
}
