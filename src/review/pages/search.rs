//! `/search`: where a value came in, and who else saw or used it.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::link::encode;
use super::respond::{Problem, page_of, render, with_client};
use crate::report::{Needle, count, minute, number};
use crate::review::backend::Handles;
use crate::review::search::{Search, Sighting};

const ROWS: usize = 100;

/// How many of the sessions that the value names are listed.
const NAMED: usize = 5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sought {
    #[serde(default)]
    q: String,
    page: Option<usize>,
}

#[derive(Template)]
#[template(path = "search.html")]
struct Page {
    value: String,
    encoded: String,
    total: u64,
    summary: String,
    search: Search,
    /// Those of this page.
    sightings: Vec<Sighting>,
    page: usize,
    has_more: bool,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(Sought { q, page }): Query<Sought>,
) -> Result<Html<String>, Problem> {
    if Needle::new(&q).is_none() {
        return Err(Problem::bad_request(format!(
            "Give a value to look for, of at most {} bytes.",
            Needle::LONGEST
        )));
    }
    with_client(daemon, move |client| {
        let (mut search, page) = (client.search(&q)?, page.unwrap_or(1));
        let (total, summary, encoded) =
            (search.sightings.len() as u64, search.summary(), encode(&q).to_string());
        let (sightings, has_more) = page_of(std::mem::take(&mut search.sightings), page, ROWS)?;
        render(&Page { value: q, encoded, total, summary, search, sightings, page, has_more })
    })
    .await
}

fn tone(verb: &str) -> &'static str {
    match verb {
        "used" => "critical",
        "tried" => "warning",
        _ => "info",
    }
}
