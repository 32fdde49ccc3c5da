//! Where alerts go, and how each destination is keeping up.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::ipc::Secret;
use crate::metrics::{Counter, Gauge, Metrics};
use crate::rules::Severity;
use crate::serve::values::Url;

pub const DELIVERED: Counter =
    Counter::new("longwatch_sink_deliveries_total", "Alerts that a sink has taken.", &["sink"]);
pub const FAILURES: Counter =
    Counter::new("longwatch_sink_failures_total", "Attempts at delivery that failed.", &["sink"]);
pub const BACKLOG: Gauge = Gauge::new("longwatch_sink_backlog", "Alerts in the outbox.", &["sink"]);

/// One configured destination.
#[derive(Clone, Debug, PartialEq)]
pub struct Sink {
    /// Names its part of the outbox, and labels its metrics.
    pub name: String,
    pub min_severity: Severity,
    pub target: Target,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Alertmanager(Url),
    Webhook { url: Url, secret: Option<Secret> },
    Slack(Url),
    File(PathBuf),
}

/// How a sink is keeping up.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Queue {
    pub backlog: u64,
    /// Why the latest attempt failed, if it did.
    pub error: Option<String>,
}

pub fn register(metrics: &mut Metrics, sinks: &[Sink]) -> prometheus::Result<()> {
    metrics.register(&[DELIVERED, FAILURES], &[BACKLOG])?;
    for (counter, sink) in itertools::iproduct!([DELIVERED, FAILURES], sinks) {
        metrics.add(&counter.series(&[&sink.name]), 0);
    }
    Ok(())
}

impl Target {
    /// Whether it interrupts a person, and so gets only the first alert of each cause.
    pub fn pages(&self) -> bool {
        matches!(self, Self::Alertmanager(_) | Self::Slack(_))
    }
}
