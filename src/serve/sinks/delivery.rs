//! One task for each sink, which empties its part of the outbox.
//!
//! It goes through the queue in passes. An alert that the sink stumbles over is left for the next
//! pass, and those behind it go on, as do those that come meanwhile.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::sink::Sink;
use super::transport::{Failure, Fault, Transport};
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
#[derive(Default)]
pub struct Attempt {
    pub sink: String,
    pub delivered: Vec<QueuedAlert>,
    /// The alerts that the sink will never take, each with what it answered.
    pub refused: Vec<(QueuedAlert, String)>,
    pub failures: u64,
    /// Why alerts stay in the outbox, if any do.
    pub error: Option<String>,
}

/// One walk through a sink's queue.
#[derive(Default)]
struct Pass {
    /// That of the last alert that it has come to.
    place: Vec<u8>,
    /// The findings whose alerts were left behind. News of their triage must not overtake them.
    left: HashSet<String>,
    error: Option<String>,
}

/// How a round ended.
enum Progress {
    More,
    AtEnd,
    /// The sink takes nothing now, and has asked for this pause.
    Down(Duration),
}

/// Alerts link to the review pages at `public_url`. `posted` changes when a commit has added to the outbox.
pub fn start(daemon: &Handles, sinks: &[Sink], public_url: Option<&Url>, posted: &watch::Receiver<()>) {
    for sink in sinks {
        let transport = Arc::new(Transport::new(sink.clone(), public_url.cloned()));
        tokio::spawn(drain(daemon.clone(), transport, posted.clone()));
    }
}

/// Runs until the daemon stops.
async fn drain(daemon: Handles, transport: Arc<Transport>, mut posted: watch::Receiver<()>) -> Option<()> {
    let (mut pass, mut pause, mut retry) = (Pass::default(), FIRST_RETRY, None);
    loop {
        let (store, transport) = (daemon.store.clone(), Arc::clone(&transport));
        let round = tokio::task::spawn_blocking(move || (pass.round(&store, &transport), pass));
        let (attempt, progress);
        ((attempt, progress), pass) = round.await.ok()?;
        if !attempt.delivered.is_empty() || attempt.failures > 0 {
            daemon.pipeline.ask(|reply| (attempt, reply)).await.ok()?;
        }
        // The jitter keeps many daemons from coming back at once.
        let after_pause = Instant::now() + pause.mul_f64(1.0 - fastrand::f64() / 2.0);
        match progress {
            Progress::More => continue,
            Progress::Down(asked) => sleep_until(after_pause.max(Instant::now() + asked)).await,
            Progress::AtEnd if pass.error.is_none() => posted.changed().await.ok()?,
            Progress::AtEnd => {
                let due = *retry.get_or_insert(after_pause);
                if Instant::now() < due && matches!(timeout_at(due, posted.changed()).await, Ok(Ok(()))) {
                    continue;
                }
            }
        }
        pause = if pass.error.is_some() { (pause * 2).min(LONGEST_RETRY) } else { FIRST_RETRY };
        (pass, retry) = (Pass::default(), None);
    }
}

impl Pass {
    fn round(&mut self, store: &Reader, transport: &Transport) -> (Attempt, Progress) {
        let mut attempt = Attempt { sink: transport.sink.name.clone(), ..Attempt::default() };
        let progress = match store.outbox(&attempt.sink, &self.place, ROUND) {
            Ok(alerts) if alerts.is_empty() => Progress::AtEnd,
            Ok(alerts) => self.send(alerts, transport, &mut attempt),
            Err(error) => {
                (self.error, attempt.failures) = (Some(error.to_string()), 1);
                Progress::Down(Duration::ZERO)
            }
        };
        (Attempt { error: self.error.clone(), ..attempt }, progress)
    }

    fn send(&mut self, alerts: Vec<QueuedAlert>, transport: &Transport, attempt: &mut Attempt) -> Progress {
        for queued in alerts {
            self.place = queued.place();
            if self.left.contains(&queued.alert.finding.id) {
                continue;
            }
            let Err(failure) = transport.send(&queued.alert) else {
                attempt.delivered.push(queued);
                continue;
            };
            attempt.failures += 1;
            match failure.fault() {
                Fault::Alert => attempt.refused.push((queued, failure.to_string())),
                Fault::Sink(pause) => {
                    self.error = Some(failure.to_string());
                    return Progress::Down(pause);
                }
                Fault::Either => {
                    self.error = Some(failure.to_string());
                    self.left.insert(queued.alert.finding.id);
                    // A whole round of timeouts would keep the failure unknown for minutes.
                    if matches!(failure, Failure::Network(_)) {
                        break;
                    }
                }
            }
        }
        Progress::More
    }
}
