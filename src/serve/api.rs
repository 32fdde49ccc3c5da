//! The daemon's routes, on the network and on the socket.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Extension, Router, middleware};

use super::access::{self, Access};
use super::socket::Socket;
use super::{Caller, Refusal, Shared, control, internal, otlp};
use crate::{gate, review};

/// Serves both listeners on the current runtime.
pub fn spawn(network: TcpListener, socket: &Socket, shared: Shared) -> io::Result<()> {
    let access = Arc::new(Access::new(Arc::clone(&shared.settings), network.local_addr()?));
    let local = socket.listener.try_clone()?;
    network.set_nonblocking(true)?;
    local.set_nonblocking(true)?;
    let (network, local) =
        (tokio::net::TcpListener::from_std(network)?, tokio::net::UnixListener::from_std(local)?);

    let public = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    let public = public.merge(gate::routes()).merge(otlp::routes()).merge(review::routes());
    let private = public.clone().merge(control::routes());
    let limit = DefaultBodyLimit::max(access::BODY_LIMIT);
    let private = private.layer(limit).layer(Extension(Caller::Socket));
    let public = public.layer(limit).layer(middleware::from_fn_with_state(access, access::guard));
    tokio::spawn(axum::serve(network, public.with_state(shared.clone())).into_future());
    tokio::spawn(axum::serve(local, private.with_state(shared)).into_future());
    Ok(())
}

async fn health(State(shared): State<Shared>) -> Result<&'static str, Refusal> {
    shared.ping().await.map(|()| "ok\n")
}

async fn metrics(State(shared): State<Shared>) -> Result<impl IntoResponse, Refusal> {
    let text = shared.metrics.render().map_err(internal)?;
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}
