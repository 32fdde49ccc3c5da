//! What the handlers of all routes have in common.

use axum::http::StatusCode;

use super::mailbox::Stopped;

/// A response that says why a request was not served.
pub type Refusal = (StatusCode, String);

/// Who a request is from. Every request carries one as an `Extension`.
#[derive(Clone, Debug, PartialEq)]
pub enum Caller {
    /// The user who owns the state folder.
    Socket,
    /// `user` is the name given with HTTP Basic, which nothing vouches for.
    Network { user: Option<String> },
}

/// Runs `work` off the thread that serves every request.
pub async fn blocking<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Refusal> {
    tokio::task::spawn_blocking(work).await.map_err(internal)
}

/// The refusal for a fault of the daemon's own.
pub fn internal(error: impl std::fmt::Display) -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}"))
}

impl From<Stopped> for Refusal {
    fn from(stopped: Stopped) -> Self {
        (StatusCode::SERVICE_UNAVAILABLE, format!("{stopped}\n"))
    }
}
