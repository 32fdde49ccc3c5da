//! `/incidents` and `/v1/incidents`: the findings that have one cause, as one row.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::{Html, Response};
use itertools::Itertools;
use serde_json::json;

use super::link::Link;
use super::respond::{self, Problem, render, with_client};
use super::view::View;
use crate::engine::Engine;
use crate::report::incident::Writeup;
use crate::report::{count, minute};
use crate::review::backend::Handles;
use crate::review::client::ReviewClient;
use crate::review::incidents::{Effort, GLANCE, IncidentList};
use crate::review::query::PAGE;

const ROWS: usize = 25;

/// The most incidents in a page of JSON, and the most that a filter is tried on for one page.
const MOST: usize = 200;

type Pairs = Vec<(String, String)>;

#[derive(Template)]
#[template(path = "incidents.html")]
struct Page {
    view: Link,
    notices: Vec<String>,
    incidents: Vec<Writeup>,
    next: Option<Link>,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(pairs): Query<Pairs>,
) -> Result<Html<String>, Problem> {
    let engine = daemon.engine();
    with_client(daemon, move |client| {
        let (View { link, notices, .. }, list) = list(client, &engine, pairs, GLANCE)?;
        let next = list.next.map(|place| link.with("after", &place));
        render(&Page { view: link, notices, incidents: list.writeups, next })
    })
    .await
}

pub async fn json(State(daemon): State<Handles>, Query(pairs): Query<Pairs>) -> Response {
    let engine = daemon.engine();
    let page = with_client(daemon, move |client| {
        let (_, IncidentList { writeups, next }) = list(client, &engine, pairs, PAGE)?;
        Ok(json!({"incidents": writeups.iter().map(Writeup::json).collect_vec(), "next": next}))
    });
    respond::json(page.await)
}

fn list(
    client: &ReviewClient,
    engine: &Engine,
    mut pairs: Pairs,
    findings: usize,
) -> Result<(View, IncidentList), Problem> {
    let after = pairs.extract_if(.., |(name, _)| name == "after").last().unwrap_or_default().1;
    let after = hex::decode(after)
        .map_err(|_| Problem::bad_request("`after` is wrong: give the `next` of a page."))?;
    let view = View::new(client, engine, pairs, "limit")?;
    let effort = Effort { wanted: view.number("limit", MOST)?.unwrap_or(ROWS), tried: MOST, findings };
    let list = client.incidents(&view.filter, after, effort)?;
    Ok((view, list))
}
