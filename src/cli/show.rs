//! `longwatch show`: prints a stored session's steps, with its findings and sub-agents among them.

use std::process::ExitCode;

use anyhow::Context;

use super::options::StoreFlags;
use crate::report::card::WITNESS_BYTES;
use crate::report::{self, Delivery, Inert, console, count, one_line, terminal};

#[derive(clap::Args)]
pub struct Args {
    /// The session's id or key, the start of either, or the name of its log
    session: String,

    /// The first step to print
    #[arg(long, value_name = "STEP", default_value_t = 1)]
    from: u64,

    /// The last step to print [default: the session's last]
    #[arg(long, value_name = "STEP")]
    to: Option<u64>,

    /// Print all that is kept of each step, and not one line
    #[arg(long)]
    full: bool,

    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = args.store.review_client()?;
    let outline = client.outline(client.find_session(&args.session)?)?;
    let below = client.tally_session(outline.session.clone())?.below.total();
    drop(client);
    let session = &outline.session;
    let numbers = args.from.max(1)..=args.to.unwrap_or(u64::MAX).min(session.steps);
    let mut lost = numbers.clone().count() as u64;
    let delivery = report::to_stdout(|out| {
        let size = |_| if args.full { usize::MAX } else { WITNESS_BYTES };
        for (mut card, spawned) in outline.cards(numbers, None, size) {
            (card.is_open, lost) = (card.is_open || args.full, lost.saturating_sub(1));
            terminal::card(out, &card)?;
            for it in spawned {
                let task = Inert(one_line(it.request.as_deref().unwrap_or_default(), 80));
                writeln!(out, "       ↳ sub-agent {} ({}): {task}", it.key, count(it.steps, "step"))?;
            }
        }
        Ok(())
    });
    if delivery.context("cannot write the steps")? == Delivery::Complete {
        outline.notices.iter().for_each(console::note);
        if lost > 0 {
            console::warning(format_args!("{} missing from the state folder", count(lost, "step")));
        }
        let (steps, findings) =
            (count(session.steps, "step"), count(outline.entries.len() as u64, "finding"));
        let below = if below > 0 { format!(", and its sub-agents have {below}") } else { String::new() };
        console::summary("session", format_args!("{} has {steps} and {findings}{below}", session.id));
    }
    Ok(ExitCode::SUCCESS)
}
