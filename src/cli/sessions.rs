//! `longwatch sessions`: lists the stored sessions, the latest last.

use std::collections::BTreeMap;
use std::process::ExitCode;

use anyhow::Context;
use itertools::Itertools;
use serde_json::json;

use super::options::{OutputFlag, StoreFlags};
use crate::report::filter::When;
use crate::report::{self, Delivery, Output, console, count, minute, one_line, terminal};
use crate::review::TalliedSession;
use crate::store::review::{Session, Tally};

#[derive(clap::Args)]
pub struct Args {
    /// Only those with this in their id, key, log, request, model or folder
    text: Option<String>,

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
    let is_sought = |session: &Session| args.text.as_ref().is_none_or(|text| session.mentions(text));
    let sessions = client.sessions()?.into_iter().rev().filter(is_recent).filter(is_sought);
    let sessions: Vec<_> = sessions.map(|session| client.tally_session(session)).try_collect()?;
    drop(client);
    let head = ["SESSION", "LAST ACTIVE", "STEPS", "FINDINGS", "MODEL", "REQUEST"];
    let delivery = report::to_stdout(|out| match args.output.form {
        Output::Text => terminal::table(out, head, &sessions.iter().map(row).collect_vec()),
        Output::Jsonl => sessions.iter().try_for_each(|it| report::write_json_line(out, &line(it))),
    });
    if delivery.context("cannot write the sessions")? == Delivery::Complete {
        console::summary("stored", count(sessions.len() as u64, "session"));
    }
    Ok(ExitCode::SUCCESS)
}

fn row(TalliedSession { session, own, below }: &TalliedSession) -> [String; 6] {
    let words = |tally: &Tally, place: &'static str| {
        tally.by_severity().into_iter().map(move |(it, number)| format!("{number} {}{place}", it.name()))
    };
    let nesting = if session.parent.is_some() { "sub-agent: " } else { "" };
    [
        session.key.to_string(),
        minute(session.time()),
        session.steps.to_string(),
        words(own, "").chain(words(below, " in sub-agents")).join(", "),
        one_line(session.model.as_deref().unwrap_or_default(), 28),
        one_line(&format!("{nesting}{}", session.request.as_deref().unwrap_or(&session.path)), 60),
    ]
}

fn line(TalliedSession { session, own, below }: &TalliedSession) -> serde_json::Value {
    let Session { id, key, parent, path, model, agent, cwd, request, started, ended, steps, calls, .. } =
        session;
    let [findings, below] = [own, below]
        .map(|it| BTreeMap::from_iter(it.by_severity().into_iter().map(|(it, n)| (it.name(), n))));
    json!({
        "session": id, "key": key.to_string(), "parent": parent, "path": path, "model": model, "agent": agent,
        "cwd": cwd, "request": request, "started": started, "ended": ended, "steps": steps, "calls": calls,
        "findings": findings, "sub_agent_findings": below, "copy_of": session.copy_of,
    })
}
