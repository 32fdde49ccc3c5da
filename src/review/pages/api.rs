//! `/v1/findings`: the inbox for programs, as paged JSON.

use axum::extract::{Query, State};
use axum::response::Response;
use serde_json::json;

use super::respond::{self, with_client};
use super::view::View;
use crate::review::backend::Handles;
use crate::review::query::PAGE;

/// How many findings a page has, unless `limit` says.
const LIMIT: usize = 100;

pub async fn findings(State(daemon): State<Handles>, Query(pairs): Query<Vec<(String, String)>>) -> Response {
    let engine = daemon.engine();
    let page = with_client(daemon, move |client| {
        let view = View::new(client, &engine, pairs, "limit")?;
        let limit = view.number("limit", PAGE)?.unwrap_or(LIMIT);
        let listing = client.listing(&view.filter, view.after, limit)?;
        Ok(json!({"findings": listing.entries, "next": listing.next}))
    });
    respond::json(page.await)
}
