//! The review pages: rendered here, and whole without their one small script.

mod chart;
mod finding;
mod guard;
mod inbox;
mod link;
mod profiles;
mod rules;
mod search;
mod session;
mod sessions;
mod watching;

use askama::Template;
use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use tokio::runtime::Handle;

use super::ReviewClient;
use crate::report::html::STYLE;
use crate::report::number;
use crate::serve::Shared;

const PAGE_STYLE: &str = include_str!("../templates/pages.css");
const SCRIPT: &str = include_str!("../templates/review.js");
const ICON: &str = include_str!("../templates/icon.svg");

/// Why a page cannot be shown.
#[derive(Template)]
#[template(path = "problem.html")]
struct Problem {
    status: StatusCode,
    message: String,
}

/// Served on the network and on the socket.
pub fn routes() -> Router<Shared> {
    let asset = |kind: &'static str, body: String| get(async move || ([(header::CONTENT_TYPE, kind)], body));
    Router::new()
        .route("/", get(async || Redirect::to("/findings?status=open")))
        .route("/findings", get(inbox::page))
        .route("/findings/{id}", get(finding::page).post(finding::triage))
        .route("/findings/{id}/export", get(finding::export))
        .route("/sessions", get(sessions::page))
        .route("/sessions/{key}", get(session::page))
        .route("/search", get(search::page))
        .route("/profiles", get(profiles::page))
        .route("/rules", get(rules::page))
        .route("/watching", get(watching::page))
        .route("/assets/review.css", asset("text/css; charset=utf-8", [STYLE, PAGE_STYLE].concat()))
        .route("/assets/review.js", asset("text/javascript; charset=utf-8", SCRIPT.into()))
        .route("/assets/icon.svg", asset("image/svg+xml", ICON.into()))
        .route_layer(axum::middleware::from_fn(guard::guard))
}

/// Runs `work` off the thread that serves every request.
async fn with_client<T: Send + 'static>(
    shared: Shared,
    work: impl FnOnce(&ReviewClient) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let runtime = Handle::current();
    let done = tokio::task::spawn_blocking(move || work(&ReviewClient::within(shared, runtime))).await;
    done.map_err(anyhow::Error::from)?
}

fn render(page: &impl Template) -> Result<Html<String>, Problem> {
    Ok(Html(page.render().map_err(anyhow::Error::from)?))
}

impl Problem {
    fn bad_request(message: impl ToString) -> Self {
        Self { status: StatusCode::BAD_REQUEST, message: message.to_string() }
    }

    fn not_found(noun: &str) -> Self {
        let message = format!("No such {noun} is stored here. It may have expired.");
        Self { status: StatusCode::NOT_FOUND, message }
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Self { status: StatusCode::INTERNAL_SERVER_ERROR, message: format!("{error:#}") }
    }
}

impl From<crate::serve::Refusal> for Problem {
    fn from((status, message): crate::serve::Refusal) -> Self {
        Self { status, message }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Html(self.render().unwrap_or_default())).into_response()
    }
}
