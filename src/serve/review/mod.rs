//! Review: the pages, and the [`Desk`] that they share with the commands that review.

mod desk;
mod incident;
mod pages;
mod query;
mod search;
mod timeline;
mod triage;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Extension, Json};

pub use desk::Desk;
pub use search::{Search, Sighting};
pub use triage::Decision;

use self::query::{Answer, Query};
use super::metrics::{Counter, Gauge};
use super::{Caller, Refusal, Shared};

pub const TRIAGE: Counter = Counter::new(
    "longwatch_triage_total",
    "Findings that were confirmed, dismissed, suppressed or opened again.",
    &["rule", "status"],
);

pub const COUNTERS: &[Counter] = &[TRIAGE];
pub const GAUGES: &[Gauge] = &[];

/// Where the commands send a [`Query`]. It is between two copies of one binary, and no public API.
const QUERY_ROUTE: &str = "/internal/review";

/// Served on the network and on the socket.
pub fn routes() -> Router<Shared> {
    pages::routes().route(QUERY_ROUTE, post(answer))
}

async fn answer(
    State(shared): State<Shared>,
    Extension(caller): Extension<Caller>,
    Json(query): Json<Query>,
) -> Result<Json<Answer>, Refusal> {
    if caller != Caller::Socket {
        return Err((StatusCode::NOT_FOUND, String::new()));
    }
    query.send(&shared).await.map(Json)
}
