//! `/watching`: which logs are followed, and what was not understood.

use askama::Template;
use axum::extract::State;
use axum::response::Html;
use indicatif::HumanBytes;
use rustix::fs::Access;

use super::respond::{Problem, render, with_client};
use crate::driver::GAPS;
use crate::ingest::metrics::{EVENTS, SKIPPED};
use crate::ingest::tail::{Condition, Followed, Overview};
use crate::metrics::Counter;
use crate::report::{count, number};
use crate::review::backend::Handles;
use crate::review::query::Query;
use crate::store::review::SessionKey;

const ROWS: usize = 200;

#[derive(Template)]
#[template(path = "watching.html")]
struct Page {
    /// Its logs are sorted, those in trouble first.
    overview: Overview,
    /// Each with its label, and whether it is a cause for concern.
    figures: Vec<(String, String, bool)>,
}

pub async fn page(State(daemon): State<Handles>) -> Result<Html<String>, Problem> {
    let mut overview = daemon.ask_tailer(|tailer, _| tailer.overview()).await.map_err(anyhow::Error::from)?;
    let counters = with_client(daemon, |client| Ok(client.ask(Query::Counters)?.counters)).await?;
    overview.logs.sort_by_cached_key(|log| {
        (!is_blind(log), log.skips.is_none(), log.bytes_behind == 0, log.path.clone())
    });
    let of = |counter: Counter| counters.iter().filter(move |(series, _)| counter.has(series));
    let total = |counter| of(counter).map(|(_, total)| total).sum::<u64>();
    let figure = |label: &str, value: u64| (label.to_owned(), number(value).to_string(), false);
    let trouble = |label: &str, value: u64| (label.to_owned(), number(value).to_string(), value > 0);
    let behind = overview.logs.iter().map(|log| log.bytes_behind).sum();
    let mut figures = vec![
        figure("logs followed", overview.logs.len() as u64),
        figure("events read", total(EVENTS)),
        ("yet to be judged".to_owned(), HumanBytes(behind).to_string(), false),
        trouble("logs not understood", overview.logs.iter().filter(|log| is_blind(log)).count() as u64),
        trouble("sessions with a gap", total(GAPS)),
        trouble("records skipped", total(SKIPPED)),
    ];
    let reasons = of(SKIPPED).map(|(series, total)| (series.labels.concat().replace('_', " "), *total));
    figures.extend(reasons.map(|(reason, total)| trouble(&format!("of them {reason}"), total)));
    render(&Page { overview, figures })
}

fn is_blind(log: &Followed) -> bool {
    matches!(log.condition, Condition::NotUnderstood | Condition::Unreadable) || is_skipping(log)
}

/// It was understood, but nothing that has come since its latest event is.
fn is_skipping(log: &Followed) -> bool {
    matches!(log.condition, Condition::Read | Condition::Unfinished)
        && log.skips.as_ref().is_some_and(|skips| skips.since_event > 0)
}

fn state(log: &Followed) -> String {
    if is_skipping(log) { "skipping".to_owned() } else { log.condition.name().replace('_', " ") }
}

/// Why not all of the log was judged.
fn why(log: &Followed) -> Option<String> {
    match (log.condition, &log.skips) {
        (Condition::Unreadable, _) => Some(match rustix::fs::access(&log.path, Access::READ_OK) {
            Err(error) => format!("It cannot be opened: {error}."),
            Ok(()) => "It can be read or unpacked only in part.".to_owned(),
        }),
        (_, Some(skips)) => {
            Some(format!("{} skipped, the latest at {}", count(skips.total, "record"), skips.latest))
        }
        (Condition::NotUnderstood, None) => Some("It is in no known format.".to_owned()),
        _ => None,
    }
}

fn size(bytes: u64) -> HumanBytes {
    HumanBytes(bytes)
}
