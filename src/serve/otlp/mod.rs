//! The OTLP/HTTP receiver.

use axum::Router;
use serde::Deserialize;

use super::Shared;
use super::metrics::{Counter, Gauge};

pub const COUNTERS: &[Counter] = &[];
pub const GAUGES: &[Gauge] = &[];

/// The `otlp` section of the config file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {}

/// Served on the network and on the socket. A `DefaultBodyLimit` layer here replaces the daemon's.
pub fn routes() -> Router<Shared> {
    Router::new()
}

/// Starts any background work, on the daemon's runtime.
pub fn start(_shared: &Shared) {}
