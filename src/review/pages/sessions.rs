//! `/sessions`: the stored sessions, the latest first.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use itertools::Itertools;
use serde::Deserialize;

use super::link::encode;
use super::respond::{Problem, page_of, render, with_client};
use crate::report::{count, minute, number};
use crate::review::backend::Handles;
use crate::review::client::TalliedSession;

const ROWS: usize = 100;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Position {
    /// Part of an id, key, log, request, model or folder.
    #[serde(default)]
    q: String,
    page: Option<usize>,
}

#[derive(Template)]
#[template(path = "sessions.html")]
struct Page {
    sought: String,
    total: u64,
    rows: Vec<TalliedSession>,
    page: usize,
    has_more: bool,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(Position { q, page }): Query<Position>,
) -> Result<Html<String>, Problem> {
    with_client(daemon, move |client| {
        let (mut sessions, sought) = (client.sessions()?, q.trim().to_owned());
        sessions.retain(|session| session.mentions(&sought));
        let (total, page) = (sessions.len() as u64, page.unwrap_or(1));
        let (shown, has_more) = page_of(sessions, page, ROWS)?;
        let rows: anyhow::Result<Vec<_>> = shown.into_iter().map(|it| client.tally_session(it)).try_collect();
        render(&Page { sought, total, rows: rows?, page, has_more })
    })
    .await
}
