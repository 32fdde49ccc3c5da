//! `/watching`: which logs are followed, and what was not understood.

use askama::Template;
use axum::extract::State;
use axum::response::Html;
use indicatif::HumanBytes;

use super::{Problem, number, render};
use crate::ingest::tail::{Condition, Followed, Overview};
use crate::review::query::Query;
use crate::serve::{Shared, metrics};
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

pub async fn page(State(shared): State<Shared>) -> Result<Html<String>, Problem> {
    let (mut overview, counters) = (shared.overview().await?, Query::Counters.send(&shared).await?.counters);
    overview.logs.sort_by_cached_key(|log| (!is_blind(log), log.bytes_behind == 0, log.path.clone()));
    let of = |counter: metrics::Counter| counters.iter().filter(move |(series, _)| counter.has(series));
    let total = |counter| of(counter).map(|(_, total)| total).sum::<u64>();
    let figure = |label: &str, value: u64, is_bad: bool| {
        (label.to_owned(), number(value).to_string(), is_bad && value > 0)
    };
    let behind = overview.logs.iter().map(|log| log.bytes_behind).sum();
    let mut figures = vec![
        figure("logs followed", overview.logs.len() as u64, false),
        figure("events read", total(metrics::EVENTS), false),
        ("yet to be judged".to_owned(), HumanBytes(behind).to_string(), false),
        figure("logs not understood", overview.logs.iter().filter(|log| is_blind(log)).count() as u64, true),
        figure("sessions with a gap", total(metrics::GAPS), true),
        figure("records skipped", total(metrics::SKIPPED), true),
    ];
    let reasons =
        of(metrics::SKIPPED).map(|(series, total)| (series.labels.concat().replace('_', " "), *total));
    figures.extend(reasons.map(|(reason, total)| figure(&format!("of them {reason}"), total, true)));
    render(&Page { overview, figures })
}

fn is_blind(log: &Followed) -> bool {
    matches!(log.condition, Condition::NotUnderstood | Condition::Unreadable)
}

fn size(bytes: u64) -> HumanBytes {
    HumanBytes(bytes)
}
