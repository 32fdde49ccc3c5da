//! Keeps connections from using up the descriptors that the store and the logs need.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use parking_lot::Mutex;
use rustix::process::{Resource, getrlimit};
use tokio::task::JoinHandle;

use crate::metrics::{Counter, Metrics};

pub const DROPPED: Counter = Counter::new(
    "longwatch_connections_dropped_total",
    "Idle connections that were closed to make room for new ones.",
    &[],
);

/// On each listener, unless that is over a quarter of the process's descriptors.
const MOST: u64 = 1024;

struct Connection {
    task: JoinHandle<()>,
    /// When its latest request ended. `None` during one.
    idle_since: Arc<Mutex<Option<Instant>>>,
}

/// Serves `routes`. With too many connections, the one that has been idle longest makes room, so
/// that whoever holds them open keeps nobody out.
pub async fn serve(mut listener: impl Listener, routes: Router, metrics: Arc<Metrics>) {
    let most = getrlimit(Resource::Nofile).current.map_or(MOST, |files| MOST.min(files / 4)) as usize;
    let (mut open, mut has_warned) = (Vec::<Connection>::new(), false);
    loop {
        let (stream, _) = listener.accept().await;
        open.retain(|connection| !connection.task.is_finished());
        if open.len() >= most {
            if !std::mem::replace(&mut has_warned, true) {
                tracing::warn!(most, "too many connections; from now on the idlest makes room for a new one");
            }
            metrics.add(&DROPPED.series(&[]), 1);
            let idle = open.iter().enumerate().filter_map(|(at, it)| Some(((*it.idle_since.lock())?, at)));
            let Some((_, idlest)) = idle.min() else { continue };
            let Connection { task, .. } = open.swap_remove(idlest);
            task.abort();
            task.await.ok();
        }
        let idle_since = Arc::new(Mutex::new(Some(Instant::now())));
        let (routes, state) = (TowerToHyperService::new(routes.clone()), Arc::clone(&idle_since));
        let service = service_fn(move |request| {
            let (response, state) = (routes.call(request), Arc::clone(&state));
            *state.lock() = None;
            async move { response.await.inspect(|_| *state.lock() = Some(Instant::now())) }
        });
        let connection = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
        open.push(Connection { task: tokio::spawn(async { drop(connection.await) }), idle_since });
    }
}
