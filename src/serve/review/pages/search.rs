//! `/search`: who else saw or used a value.

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use serde::Deserialize;

use super::link::encode;
use super::{Problem, at_desk, number, render};
use crate::report::{Needle, count, minute};
use crate::serve::Shared;
use crate::serve::review::Search;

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
    State(shared): State<Shared>,
    Query(Sought { q }): Query<Sought>,
) -> Result<Html<String>, Problem> {
    if Needle::new(&q).is_none() {
        return Err(Problem::bad_request(format!(
            "Give a value to look for, of at most {} bytes.",
            Needle::LONGEST
        )));
    }
    at_desk(shared, move |desk| {
        let search = desk.search(&q)?;
        render(&Page { encoded: encode(&q).to_string(), value: q.clone(), search })
    })
    .await
}
