//! `/sessions`: the stored sessions, the latest first.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::respond::{Problem, render, with_client};
use crate::report::{count, minute, number};
use crate::review::backend::Handles;
use crate::rules::Severity;
use crate::store::review::Session;

const ROWS: usize = 100;

#[derive(Deserialize)]
pub struct Position {
    page: Option<usize>,
}

#[derive(Template)]
#[template(path = "sessions.html")]
struct Page {
    total: u64,
    rows: Vec<(Session, Vec<(Severity, u64)>)>,
    page: usize,
    has_more: bool,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(position): Query<Position>,
) -> Result<Html<String>, Problem> {
    with_client(daemon, move |client| {
        let (sessions, page) = (client.sessions()?, position.page.unwrap_or(1).max(1));
        let (total, skipped) = (sessions.len(), (page - 1).saturating_mul(ROWS));
        let rows = client.with_tallies(sessions.into_iter().skip(skipped).take(ROWS))?;
        render(&Page { total: total as u64, has_more: skipped.saturating_add(ROWS) < total, rows, page })
    })
    .await
}
