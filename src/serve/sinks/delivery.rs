//! One task for each sink, which empties its part of the outbox.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::sink::Sink;
use super::transport::{Failure, Transport};
use crate::ipc::Reply;
use crate::serve::values::Url;
use crate::store::{QueuedAlert, Reader};

/// How many alerts share the commit that records their delivery.
const ROUND: usize = 32;
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(60);

/// The pipeline answers once an attempt is on record.
type Handles = crate::ipc::Handles<(Attempt, Reply<()>)>;

/// What came of one round of deliveries.
pub struct Attempt {
    pub sink: String,
    pub delivered: Vec<QueuedAlert>,
    pub error: Option<String>,
    /// An alert that the sink will never take, which must not hold up the others.
    pub rejected: Option<Box<QueuedAlert>>,
}

/// Alerts link to the review pages at `public_url`. `posted` changes when a commit has added to the outbox.
pub fn start(daemon: &Handles, sinks: &[Sink], public_url: Option<&Url>, posted: &watch::Receiver<()>) {
    for sink in sinks {
        let transport = Arc::new(Transport::new(sink.target.clone(), public_url.cloned()));
        tokio::spawn(drain(daemon.clone(), sink.name.clone(), transport, posted.clone()));
    }
}

/// Runs until the daemon stops.
async fn drain(
    daemon: Handles,
    sink: String,
    transport: Arc<Transport>,
    mut posted: watch::Receiver<()>,
) -> Option<()> {
    let mut pause = FIRST_RETRY;
    loop {
        let (store, sink, transport) = (daemon.store.clone(), sink.clone(), Arc::clone(&transport));
        let attempt = tokio::task::spawn_blocking(move || deliver(&store, sink, &transport)).await.ok()?;
        let has_failed = attempt.error.is_some();
        if attempt.delivered.is_empty() && !has_failed {
            posted.changed().await.ok()?;
            continue;
        }
        daemon.pipeline.ask(|reply| (attempt, reply)).await.ok()?;
        if has_failed {
            // The jitter keeps many daemons from coming back at once.
            tokio::time::sleep(pause.mul_f64(1.0 - fastrand::f64() / 2.0)).await;
        }
        pause = if has_failed { (pause * 2).min(LONGEST_RETRY) } else { FIRST_RETRY };
    }
}

fn deliver(store: &Reader, sink: String, transport: &Transport) -> Attempt {
    let letters = store.outbox(&sink, ROUND);
    let error = letters.as_ref().err().map(ToString::to_string);
    let mut attempt = Attempt { sink, delivered: Vec::new(), error, rejected: None };
    for letter in letters.into_iter().flatten() {
        if let Err(failure) = transport.send(&letter.alert) {
            let rejected = matches!(failure, Failure::Rejected(_)).then(|| letter.into());
            return Attempt { error: Some(failure.to_string()), rejected, ..attempt };
        }
        attempt.delivered.push(letter);
    }
    attempt
}
