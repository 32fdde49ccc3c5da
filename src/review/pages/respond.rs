//! From a request to a page, or to the reason why there is none.

use askama::Template;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};

use crate::ipc::{Refusal, blocking};
use crate::report::inert_json;
use crate::review::backend::{Backend, Handles};
use crate::review::client::ReviewClient;
use crate::review::decision::Conflict;

/// Why a page cannot be shown.
#[derive(Template)]
#[template(path = "problem.html")]
pub struct Problem {
    pub status: StatusCode,
    pub message: String,
}

/// Runs `work` on a thread of its own, so that it holds up neither other requests nor the judging.
pub async fn with_client<T: Send + 'static>(
    daemon: Handles,
    work: impl FnOnce(&ReviewClient) -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    let state = daemon.store.folder().to_owned();
    blocking(move || work(&ReviewClient::new(Backend::Daemon(daemon), &state)?)).await?
}

pub fn render(page: &impl Template) -> Result<Html<String>, Problem> {
    Ok(Html(page.render().map_err(anyhow::Error::from)?))
}

/// For programs. What went wrong is under `error`.
pub fn json(answer: Result<serde_json::Value, Problem>) -> Response {
    let (status, body) = match answer {
        Ok(body) => (StatusCode::OK, body),
        Err(Problem { status, message }) => (status, serde_json::json!({"error": message})),
    };
    (status, [(header::CONTENT_TYPE, "application/json")], inert_json(&body)).into_response()
}

/// The `page`th `rows` of `all`, counted from 1, and whether more follow.
pub fn page_of<T>(all: Vec<T>, page: usize, rows: usize) -> Result<(Vec<T>, bool), Problem> {
    let pages = all.len().div_ceil(rows).max(1);
    if !(1..=pages).contains(&page) {
        return Err(Problem::bad_request(format!("There is no page {page}: they go from 1 to {pages}.")));
    }
    Ok((all.into_iter().skip((page - 1) * rows).take(rows).collect(), page < pages))
}

impl Problem {
    pub fn bad_request(message: impl ToString) -> Self {
        Self { status: StatusCode::BAD_REQUEST, message: message.to_string() }
    }

    pub fn not_found(noun: &str) -> Self {
        let message = format!("No such {noun} is stored here. It may have expired.");
        Self { status: StatusCode::NOT_FOUND, message }
    }

    fn heading(&self) -> &'static str {
        match self.status {
            StatusCode::CONFLICT => "Someone else has decided",
            StatusCode::NOT_FOUND => "Not found",
            StatusCode::FORBIDDEN => "Refused",
            status if status.is_client_error() => "This request is wrong",
            _ => "This page cannot be shown",
        }
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        match error.is::<Conflict>() {
            true => Self { status: StatusCode::CONFLICT, message: format!("Nothing was changed: {error}.") },
            false => Self { status: StatusCode::INTERNAL_SERVER_ERROR, message: format!("{error:#}") },
        }
    }
}

impl From<Refusal> for Problem {
    fn from((status, message): Refusal) -> Self {
        Self { status, message }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Html(self.render().unwrap_or_default())).into_response()
    }
}
