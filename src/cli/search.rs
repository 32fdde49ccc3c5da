//! `longwatch search`: every stored session that saw or used a value.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use serde_json::json;

use super::options::{OutputFlag, StoreFlags};
use crate::report::{self, Delivery, Inert, Output, console, count, minute, terminal};
use crate::review::Sighting;

#[derive(clap::Args)]
#[command(
    after_help = "Exits 0 when a session has the value, 1 when none has, and 2 when it could not do its job."
)]
pub struct Args {
    /// An address, host, command or any text; case and white space do not matter
    value: String,

    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let search = args.store.review_client()?.search(&args.value)?;
    let delivery = report::to_stdout(|out| {
        search.sightings.iter().try_for_each(|sighting| match args.output.form {
            Output::Text => write(out, sighting),
            Output::Jsonl => {
                let Sighting { session, saw, tried, used } = sighting;
                let line = json!({
                    "session": session.id, "key": session.key.to_string(), "path": session.path,
                    "time": sighting.time(), "saw": saw, "tried": tried, "used": used,
                });
                report::write_json_line(out, &line)
            }
        })
    });
    if delivery.context("cannot write the sessions")? == Delivery::Complete {
        search.caveats().iter().for_each(|it| console::note(format_args!("not all was searched: {it}")));
        for session in &search.named {
            console::note(format_args!("this names a session: `longwatch show {}`", session.key));
        }
        let all = count(search.sessions, "session");
        console::summary("searched", format_args!("{all}: {}", search.summary()));
    }
    Ok(ExitCode::from(u8::from(search.sightings.is_empty() && search.named.is_empty())))
}

fn write(out: &mut dyn Write, sighting: &Sighting) -> io::Result<()> {
    let session = &sighting.session;
    let time = sighting.time().map_or_else(|| "no time".to_owned(), minute);
    writeln!(out, "{}  {time}  {}", session.key, Inert(&session.path))?;
    for (verb, it) in sighting.occurrences() {
        let more = if it.steps > 1 { format!(" and {} more", it.steps - 1) } else { String::new() };
        let name = Inert(it.tool.as_deref().unwrap_or(it.kind));
        writeln!(out, "  {verb:5} at step {}{more} ({name}): {}", it.step, terminal::marked(&it.pieces))?;
    }
    writeln!(out)
}
