//! `longwatch incidents`: the stored findings, gathered by their causes.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use itertools::Itertools;

use super::options::{FilterFlags, OutputFlag, StoreFlags};
use crate::report::incident::Writeup;
use crate::report::{self, Delivery, Inert, Output, console, count, minute};
use crate::review::Effort;

#[derive(clap::Args)]
#[command(
    after_help = "A status or a severity is the incident's own. For any other filter, one finding must pass."
)]
pub struct Args {
    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    store: StoreFlags,

    #[command(flatten)]
    filter: FilterFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = args.store.review_client()?;
    let writeups = client.incidents(&args.filter.resolve(&client), Vec::new(), Effort::ALL)?.writeups;
    // A pager may keep this waiting, and a daemon could not start while it held the store.
    drop(client);
    let delivery = report::to_stdout(|out| match args.output.form {
        // What needs a look first ends up next to the prompt.
        Output::Text => writeups.iter().rev().try_for_each(|writeup| write(out, writeup)),
        Output::Jsonl => {
            writeups.iter().try_for_each(|writeup| report::write_json_line(out, &writeup.json()))
        }
    });
    if delivery.context("cannot write the incidents")? == Delivery::Complete {
        console::summary("stored", count(writeups.len() as u64, "incident"));
    }
    Ok(ExitCode::SUCCESS)
}

fn write(out: &mut dyn Write, writeup: &Writeup) -> io::Result<()> {
    let (incident, damage) = (&writeup.incident, writeup.damage());
    let (severity, status) = (incident.severity().name(), incident.status().name());
    writeln!(out, "{severity} {} ({status}): {}", incident.id, Inert(writeup.title()))?;
    let mut line = |label: &str, text: String| writeln!(out, "  {label:>16}  {}", Inert(text));
    line("findings", format!("{}, {}", writeup.entries.len(), writeup.period()))?;
    for (name, values) in writeup.identity() {
        line(name, values.join(", "))?;
    }
    for it in writeup.arrivals() {
        line("came in", format!("{}, on {}, in the session {}", it.document, minute(it.time), it.session))?;
    }
    for (response, reactions) in &writeup.reactions().iter().chunk_by(|it| it.response) {
        let mut names = reactions.map(|it| match it.labels().get("user") {
            Some(user) => format!("{} ({user})", it.session),
            None => it.session.to_owned(),
        });
        line(response.words(), names.join(", "))?;
    }
    damage.sent.iter().try_for_each(|it| line("sent", format!("to {}: {}", it.to, it.contents())))?;
    damage
        .maybe_sent
        .iter()
        .try_for_each(|it| line("perhaps sent", format!("to {}: {}", it.to, it.contents())))?;
    for (label, keys) in [("rotate", &damage.rotate), ("also rotate", &damage.maybe_rotate)] {
        keys.iter().try_for_each(|it| line(label, format!("{} from {}, {}", it.name(), it.from, it.site)))?;
    }
    damage.clean.iter().try_for_each(|it| line("clean", format!("{}, {}", it.file, it.site)))?;
    writeln!(out)
}
