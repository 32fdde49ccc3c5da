//! `longwatch findings`: prints what `watch` has stored, whether or not it is running.

use std::process::ExitCode;

use anyhow::Context;

use super::options::{CountFlag, FilterFlags, OutputFlag, StoreFlags};
use crate::report::{self, Delivery, Output, console, terminal};
use crate::store::review::ReviewedFinding;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    count: CountFlag,

    #[command(flatten)]
    store: StoreFlags,

    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (client, output) = (args.store.review_client()?, args.output.form);
    let filter = args.filter.resolve(&client);
    let entries = client.entries(&filter)?;
    // A pager may keep this waiting, and a daemon could not start while it held the store.
    drop(client);
    let delivery =
        report::to_stdout(|out| match args.count.counts(entries.iter().map(ReviewedFinding::finding)) {
            Some(counts) => counts.iter().try_for_each(|count| count.write(out, output)),
            None => entries.iter().try_for_each(|entry| match output {
                Output::Text => terminal::entry(out, entry),
                Output::Jsonl => report::write_json_line(out, entry),
            }),
        });
    let is_complete = delivery.context("cannot write the findings")? == Delivery::Complete;
    if entries.is_empty() && !filter.is_empty() {
        console::note("no stored finding matches");
    } else if is_complete {
        let backfill = match entries.iter().filter(|entry| entry.stored.backfill).count() {
            0 => String::new(),
            count => format!("; the first {count} from the backfill"),
        };
        let findings = report::tally(entries.iter().map(|entry| entry.finding().counts_as()));
        console::summary("stored", format_args!("{findings}{backfill}"));
    }
    Ok(ExitCode::SUCCESS)
}
