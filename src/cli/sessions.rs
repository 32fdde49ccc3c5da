//! `longwatch sessions`: lists the stored sessions, the latest last.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Context;
use itertools::Itertools;
use serde_json::json;

use super::options::{OutputFlag, StoreFlags};
use crate::report::filter::When;
use crate::report::{self, Delivery, Output, console, count, minute, one_line, terminal};
use crate::rules::Severity;
use crate::store::review::Session;

#[derive(clap::Args)]
pub struct Args {
    /// Only those active from this time on: an age such as 24h, a day, or RFC 3339
    #[arg(long, value_name = "TIME")]
    since: Option<When>,

    #[command(flatten)]
    output: OutputFlag,

    #[command(flatten)]
    store: StoreFlags,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = args.store.review_client()?;
    let is_recent = |session: &Session| args.since.is_none_or(|When(since)| session.time() >= since);
    let sessions = client.with_tallies(client.sessions()?.into_iter().rev().filter(is_recent))?;
    drop(client);
    let head = ["SESSION", "LAST ACTIVE", "STEPS", "FINDINGS", "MODEL", "REQUEST"];
    let delivery = report::to_stdout(|out| match args.output.form {
        Output::Text => {
            terminal::table(out, head, &sessions.iter().map(|(it, tally)| row(it, tally)).collect_vec())
        }
        Output::Jsonl => {
            sessions.iter().try_for_each(|(it, tally)| report::write_json_line(out, &line(it, tally)))
        }
    });
    if delivery.context("cannot write the sessions")? == Delivery::Complete {
        console::summary("stored", count(sessions.len() as u64, "session"));
    }
    Ok(ExitCode::SUCCESS)
}

fn row(session: &Session, tally: &[(Severity, u64)]) -> [String; 6] {
    let nesting = if session.parent.is_some() { "sub-agent: " } else { "" };
    [
        session.key.to_string(),
        minute(session.time()),
        session.steps.to_string(),
        tally.iter().map(|(severity, number)| format!("{number} {}", severity.name())).join(", "),
        one_line(session.model.as_deref().unwrap_or_default(), 28),
        one_line(&format!("{nesting}{}", session.request.as_deref().unwrap_or(&session.path)), 60),
    ]
}

fn line(session: &Session, tally: &[(Severity, u64)]) -> serde_json::Value {
    let Session { id, key, parent, path, model, agent, cwd, request, started, ended, steps, calls, .. } =
        session;
    let findings: BTreeMap<_, _> = tally.iter().map(|(severity, number)| (severity.name(), number)).collect();
    json!({
        "session": id, "key": key.to_string(), "parent": parent, "path": path, "model": model, "agent": agent,
        "cwd": cwd, "request": request, "started": started, "ended": ended, "steps": steps, "calls": calls,
        "findings": findings,
    })
}
