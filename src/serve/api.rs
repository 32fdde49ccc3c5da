//! The daemon's routes. Findings quote logs, so they are served on the private socket only.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;
use tokio::sync::oneshot;

use super::metrics::Metrics;
use super::pipeline::{Request, Sender};
use super::socket::Socket;
use crate::store::StoredFinding;

/// What every handler can reach.
#[derive(Clone)]
pub struct Shared {
    pub metrics: Arc<Metrics>,
    pub requests: Sender,
}

type Refusal = (StatusCode, String);

#[derive(Deserialize)]
struct Page {
    /// The last id of the page before.
    #[serde(default)]
    after: String,
}

/// Serves both listeners on the current runtime.
pub fn spawn(network: TcpListener, socket: &Socket, shared: Shared) -> io::Result<()> {
    let local = socket.listener.try_clone()?;
    network.set_nonblocking(true)?;
    local.set_nonblocking(true)?;
    let (network, local) =
        (tokio::net::TcpListener::from_std(network)?, tokio::net::UnixListener::from_std(local)?);

    let public = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    let private = public.clone().route("/v1/findings", get(findings));
    tokio::spawn(axum::serve(network, public.with_state(shared.clone())).into_future());
    tokio::spawn(axum::serve(local, private.with_state(shared)).into_future());
    Ok(())
}

/// Goes through the pipeline, so that a daemon that is stuck does not pass for healthy.
async fn health(State(shared): State<Shared>) -> Result<&'static str, Refusal> {
    shared.ask(Request::Ping).await.map(|()| "ok\n")
}

async fn metrics(State(shared): State<Shared>) -> Result<impl IntoResponse, Refusal> {
    let text = shared.metrics.render().map_err(internal)?;
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}

async fn findings(
    State(shared): State<Shared>,
    Query(page): Query<Page>,
) -> Result<Json<Vec<StoredFinding>>, Refusal> {
    shared.ask(|reply| Request::Findings { after: page.after, reply }).await.map(Json)
}

impl Shared {
    async fn ask<T>(&self, request: impl FnOnce(oneshot::Sender<T>) -> Request) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let (request, requests) = (request(reply), self.requests.clone());
        // A request that cannot be sent is dropped with its reply, which the last line notices.
        tokio::task::spawn_blocking(move || requests.send(request).ok()).await.map_err(internal)?;
        answer.await.map_err(|_| (StatusCode::SERVICE_UNAVAILABLE, "the daemon is stopping\n".into()))
    }
}

fn internal(error: impl ToString) -> Refusal {
    (StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
}
