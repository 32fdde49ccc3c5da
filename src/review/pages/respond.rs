//! From a request to a page, or to the reason why there is none.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use crate::ipc::{Refusal, blocking};
use crate::review::backend::{Backend, Handles};
use crate::review::client::ReviewClient;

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

impl Problem {
    pub fn bad_request(message: impl ToString) -> Self {
        Self { status: StatusCode::BAD_REQUEST, message: message.to_string() }
    }

    pub fn not_found(noun: &str) -> Self {
        let message = format!("No such {noun} is stored here. It may have expired.");
        Self { status: StatusCode::NOT_FOUND, message }
    }
}

impl From<anyhow::Error> for Problem {
    fn from(error: anyhow::Error) -> Self {
        Self { status: StatusCode::INTERNAL_SERVER_ERROR, message: format!("{error:#}") }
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
