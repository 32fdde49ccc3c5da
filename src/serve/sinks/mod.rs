//! Carries alerts from the outbox to where people and programs get them.
//!
//! An alert leaves the outbox only once its sink has taken it. So none is lost, and one that was
//! on its way when the daemon stopped comes twice, under the same id.

mod shapes;
mod transport;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::metrics::{Counter, Gauge};
use super::{Refusal, Secret, Shared, Url, internal};
use crate::rules::Severity;
use transport::{Failure, Transport};

pub const DELIVERED: Counter =
    Counter::new("longwatch_sink_deliveries_total", "Alerts that a sink has taken.", &["sink"]);
pub const FAILURES: Counter =
    Counter::new("longwatch_sink_failures_total", "Attempts at delivery that failed.", &["sink"]);
pub const BACKLOG: Gauge = Gauge::new("longwatch_sink_backlog", "Alerts in the outbox.", &["sink"]);

/// How many alerts share the commit that records their delivery.
const ROUND: usize = 32;
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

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

/// Starts a task for each sink. `posted` changes when a commit has added to the outbox.
pub(super) fn start(shared: &Shared, posted: &watch::Receiver<()>) {
    for sink in &shared.settings.sinks {
        [DELIVERED, FAILURES]
            .iter()
            .for_each(|counter| shared.metrics.add(&counter.series(&[&sink.name]), 0));
        let transport = Arc::new(Transport::new(sink.target.clone(), Arc::clone(&shared.settings)));
        tokio::spawn(drain(shared.clone(), sink.name.clone(), transport, posted.clone()));
    }
}

impl Target {
    /// Whether it interrupts a person, and so gets only the first alert of each cause.
    pub fn pages(&self) -> bool {
        matches!(self, Self::Alertmanager(_) | Self::Slack(_))
    }
}

/// What came of one round.
enum Round {
    Empty,
    Delivered,
    Failed,
}

/// Runs until the daemon stops.
async fn drain(
    shared: Shared,
    name: String,
    transport: Arc<Transport>,
    mut posted: watch::Receiver<()>,
) -> Option<()> {
    let mut pause = FIRST_RETRY;
    loop {
        match deliver(&shared, &name, Arc::clone(&transport)).await.ok()? {
            Round::Empty => posted.changed().await.ok()?,
            Round::Delivered => pause = FIRST_RETRY,
            Round::Failed => {
                // The jitter keeps many daemons from coming back at once.
                tokio::time::sleep(pause.mul_f64(1.0 - fastrand::f64() / 2.0)).await;
                pause = (pause * 2).min(LONGEST_RETRY);
            }
        }
    }
}

async fn deliver(shared: &Shared, name: &str, transport: Arc<Transport>) -> Result<Round, Refusal> {
    let sink = name.to_owned();
    let letters = shared.with_pipeline(move |pipeline| pipeline.store.outbox(&sink, ROUND)).await?;
    if letters.is_empty() {
        return Ok(Round::Empty);
    }
    let sending = tokio::task::spawn_blocking(move || {
        let mut delivered = Vec::new();
        for letter in letters {
            match transport.send(&letter.alert) {
                Ok(()) => delivered.push(letter),
                Err(failure) => return (delivered, Some((letter, failure))),
            }
        }
        (delivered, None)
    });
    let (delivered, failed) = sending.await.map_err(internal)?;
    let sink = name.to_owned();
    shared
        .with_pipeline(move |pipeline| {
            let error = failed.as_ref().map(|(_, failure)| failure.to_string());
            pipeline.note_delivery(&sink, delivered, error);
            // One alert that the sink will never take must not hold up the others.
            if let Some((letter, Failure::Rejected(_))) = &failed {
                pipeline.store.send_to_back(&sink, letter)?;
            }
            Ok(if failed.is_some() { Round::Failed } else { Round::Delivered })
        })
        .await
}
