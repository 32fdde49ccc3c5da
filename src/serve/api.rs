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
use super::pipeline::{Handles, Request};
use super::settings::Settings;
use super::{connections, control, otlp, upkeep};
use crate::ipc::{Caller, Refusal, Socket, internal};
use crate::opinion::Adviser;
use crate::{gate, review};

/// Serves both listeners on the current runtime.
pub fn spawn(
    network: TcpListener,
    socket: &Socket,
    daemon: Handles,
    settings: Settings,
    adviser: Option<Arc<Adviser>>,
) -> io::Result<()> {
    let local = socket.listener.try_clone()?;
    network.set_nonblocking(true)?;
    local.set_nonblocking(true)?;
    let (network, local) =
        (tokio::net::TcpListener::from_std(network)?, tokio::net::UnixListener::from_std(local)?);

    let public = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics));
    let public = public
        .with_state(daemon.clone())
        .merge(gate::routes(
            daemon.map(Request::Gate),
            settings.gate.clone(),
            adviser,
            settings.token.is_some(),
        ))
        .merge(otlp::routes(daemon.pipeline.map(Request::Otlp)))
        .merge(review::routes(daemon.map(Request::Review)));
    let private = public.clone().merge(review::socket_routes(daemon.map(Request::Review)));
    let metrics = Arc::clone(&daemon.metrics);
    let private = private.merge(control::routes(daemon, settings.public_url.clone()));
    let access = Arc::new(Access::new(settings.into(), Arc::clone(&metrics), network.local_addr()?));
    let limit = DefaultBodyLimit::max(access::BODY_LIMIT);
    let private = private.layer(limit).layer(Extension(Caller::Socket));
    let public = public.layer(limit).layer(middleware::from_fn_with_state(access, access::guard));
    tokio::spawn(connections::serve(network, public, Arc::clone(&metrics)));
    tokio::spawn(connections::serve(local, private, metrics));
    Ok(())
}

async fn health(State(daemon): State<Handles>) -> Result<&'static str, Refusal> {
    Ok(upkeep::ping(&daemon).await.map(|()| "ok\n")?)
}

async fn metrics(State(daemon): State<Handles>) -> Result<impl IntoResponse, Refusal> {
    let text = daemon.metrics.render().map_err(internal)?;
    Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text))
}
