//! Where alerts go, and how each destination is keeping up.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::ipc::Secret;
use crate::ipc::outbound::Authority;
use crate::metrics::{Counter, Gauge, Metrics};
use crate::rules::Severity;
use crate::serve::values::Url;
use crate::store::Alert;

pub const DELIVERED: Counter =
    Counter::new("longwatch_sink_deliveries_total", "Alerts that a sink has taken.", &["sink"]);
pub const FAILURES: Counter =
    Counter::new("longwatch_sink_failures_total", "Attempts at delivery that failed.", &["sink"]);
pub const DROPPED: Counter = Counter::new(
    "longwatch_sink_dropped_total",
    "Alerts that a sink refused, and that are not sent again.",
    &["sink"],
);
const BACKLOG: Gauge = Gauge::new("longwatch_sink_backlog", "Alerts in the outbox.", &["sink"]);
const UP: Gauge = Gauge::new(
    "longwatch_sink_up",
    "0 while alerts wait because the sink has failed, else 1.",
    &["sink", "type"],
);

/// One configured destination.
#[derive(Clone, Debug, PartialEq)]
pub struct Sink {
    /// Names its part of the outbox, and labels its metrics.
    pub name: String,
    pub min_severity: Severity,
    pub target: Target,
    /// Who vouches for its certificate, if not the system's authorities.
    pub authority: Option<Authority>,
    pub format: Format,
    pub per: Per,
    /// Whether it is told of triage.
    pub triage: bool,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Target {
    Alertmanager(Url),
    Webhook { url: Url, secret: Option<Secret> },
    Slack(Url),
    File(PathBuf),
}

/// The shape of a webhook's or a file's records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    #[default]
    Json,
    Ocsf,
}

/// How often a sink hears.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Per {
    Finding,
    /// Only of what pages.
    Incident,
}

/// How a sink is keeping up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Queue {
    pub backlog: u64,
    /// How many alerts it has refused since the daemon started.
    pub dropped: u64,
    /// Why alerts wait, if it has failed.
    pub error: Option<String>,
}

pub fn register(metrics: &mut Metrics, sinks: &[Sink]) -> prometheus::Result<()> {
    metrics.register(&[DELIVERED, DROPPED, FAILURES], &[BACKLOG, UP])?;
    for (counter, sink) in itertools::iproduct!([DELIVERED, DROPPED, FAILURES], sinks) {
        metrics.add(&counter.series(&[&sink.name]), 0);
    }
    Ok(())
}

impl Sink {
    pub fn wants(&self, alert: &Alert) -> bool {
        alert.finding.counts_as() >= self.min_severity && (self.triage || alert.decision.is_none())
    }

    pub fn show(&self, queue: &Queue, metrics: &Metrics) {
        metrics.set(&BACKLOG, &[&self.name], queue.backlog as f64);
        metrics.set(&UP, &[&self.name, (&self.target).into()], u8::from(queue.error.is_none()).into());
    }
}
