//! The review pages: rendered here, and whole without their one small script.

mod api;
mod chart;
mod finding;
mod guard;
mod inbox;
mod incident;
mod incidents;
mod link;
mod profiles;
mod respond;
mod rules;
mod search;
mod session;
mod sessions;
mod triage;
mod view;
mod watching;

use axum::Router;
use axum::http::header;
use axum::response::Redirect;
use axum::routing::{get, post};

use super::backend::Handles;
use crate::report::html::STYLE;

const PAGE_STYLE: &str = include_str!("../templates/pages.css");
const SCRIPT: &str = include_str!("../templates/review.js");
const ICON: &str = include_str!("../templates/icon.svg");

/// Served on the network and on the socket.
pub fn routes(handles: Handles) -> Router {
    let asset = |kind: &'static str, body: String| get(async move || ([(header::CONTENT_TYPE, kind)], body));
    Router::new()
        .route("/", get(async || Redirect::to("/findings?status=open")))
        .route("/findings", get(inbox::page))
        .route("/findings/{id}", get(finding::page).post(finding::triage))
        .route("/findings/{id}/export", get(finding::export))
        .route("/incidents", get(incidents::page))
        .route("/incidents/{id}", get(incident::page).post(incident::triage))
        .route("/incidents/{id}/export", get(incident::export))
        .route("/sessions", get(sessions::page))
        .route("/sessions/{key}", get(session::page))
        .route("/search", get(search::page))
        .route("/profiles", get(profiles::page))
        .route("/rules", get(rules::page))
        .route("/suppressions/{id}/lift", post(triage::lift))
        .route("/v1/findings", get(api::findings))
        .route("/v1/incidents", get(incidents::json))
        .route("/watching", get(watching::page))
        .route("/assets/review.css", asset("text/css; charset=utf-8", [STYLE, PAGE_STYLE].concat()))
        .route("/assets/review.js", asset("text/javascript; charset=utf-8", SCRIPT.into()))
        .route("/assets/icon.svg", asset("image/svg+xml", ICON.into()))
        .route_layer(axum::middleware::from_fn(guard::guard))
        .fallback(guard::unknown)
        .with_state(handles)
}
