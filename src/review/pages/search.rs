//! `/search`: who else saw or used a value.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::link::encode;
use super::respond::{Problem, render, with_client};
use crate::report::{Needle, count, minute, number};
use crate::review::backend::Handles;
use crate::review::search::Search;

const ROWS: usize = 200;

#[derive(Deserialize)]
pub struct Sought {
    #[serde(default)]
    q: String,
}

#[derive(Template)]
#[template(path = "search.html")]
struct Page {
    value: String,
    encoded: String,
    search: Search,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(Sought { q }): Query<Sought>,
) -> Result<Html<String>, Problem> {
    if Needle::new(&q).is_none() {
        return Err(Problem::bad_request(format!(
            "Give a value to look for, of at most {} bytes.",
            Needle::LONGEST
        )));
    }
    with_client(daemon, move |client| {
        let search = client.search(&q)?;
        render(&Page { encoded: encode(&q).to_string(), value: q.clone(), search })
    })
    .await
}
