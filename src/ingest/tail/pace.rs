//! Drives a [`Tailer`] by the clock and by file notifications.

use std::thread;
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::hints::{Hints, Notifier};
use super::remote::Errands;
use super::tailer::{Status, Tailer};
use super::trial::Trial;

/// Sweeps are at least this far apart when nothing asks for one.
const POLL: Duration = Duration::from_secs(1);

/// Unprompted sweeps take at most one part in this many of a core, however many files there are,
const IDLE_SHARE: u32 = 200;

/// and prompted ones one part in this many.
const BUSY_SHARE: u32 = 5;

/// A sweep that the disk or the scheduler held up must not put off the next for long.
const LONGEST_POLL: Duration = Duration::from_secs(30);

const STATUS_INTERVAL: Duration = Duration::from_millis(250);

/// A status walks all the logs. In a pause it comes sooner, within one part in this many of a core.
const STATUS_SHARE: u32 = 50;

/// What a running tailer has to tell.
pub enum Update {
    Read(Box<Batch>),
    /// How things stand once the batches before it are counted.
    Status(Status),
}

impl Tailer {
    /// Follows the logs until the remote of `errands` says to stop. `sink` may block.
    pub fn run(mut self, errands: &Errands, sink: &mut dyn FnMut(Update)) {
        let mut notifier = Notifier::new(thread::current())
            .inspect_err(|error| tracing::warn!(%error, "no file notifications; polling instead"))
            .ok();
        let (mut swept, mut cost, mut prompted) = (Instant::now(), Duration::ZERO, true);
        let (mut reported, mut report_cost, mut status) = (Instant::now(), Duration::ZERO, self.status());
        while errands.run(&mut self, &mut |batch| hand_on(batch, sink)) {
            let now = Instant::now();
            let Hints { written, rearranged } = notifier.as_ref().map(Notifier::take).unwrap_or_default();
            written.iter().for_each(|path| self.hint(path));
            prompted |= rearranged;
            if now >= self.next_sweep(swept, cost, prompted) {
                // Watch first and list after, so that nothing falls between the two.
                if let Some(notifier) = &mut notifier {
                    self.options.roots.iter().for_each(|root| notifier.follow(root));
                }
                let started = Instant::now();
                self.sweep(started);
                (swept, cost, prompted) = (Instant::now(), started.elapsed(), false);
            }
            let busy = self.step(now, &mut |batch| hand_on(batch, sink));
            let rest = if busy { STATUS_INTERVAL } else { STATUS_INTERVAL.min(report_cost * STATUS_SHARE) };
            let is_reported = now >= reported + rest;
            if is_reported {
                let started = Instant::now();
                let latest = self.status();
                (reported, report_cost) = (now, started.elapsed());
                if latest != status {
                    sink(Update::Status(latest.clone()));
                }
                status = latest;
            }
            if !busy {
                self.trials.acquit();
                let sweep = self.next_sweep(swept, cost, prompted);
                let wake = if is_reported { sweep } else { sweep.min(reported + rest) };
                thread::park_timeout(wake.saturating_duration_since(Instant::now()));
            }
        }
    }

    fn next_sweep(&self, swept: Instant, cost: Duration, prompted: bool) -> Instant {
        let (soonest, latest) =
            (swept + cost * BUSY_SHARE, swept + (cost * IDLE_SHARE).clamp(POLL, LONGEST_POLL));
        let wanted = if prompted { soonest } else { self.queue.deadline().unwrap_or(latest) };
        wanted.min(latest).max(soonest)
    }
}

/// Nothing follows a record on trial until that is over, so that no other can be blamed for it.
fn hand_on(mut batch: Batch, sink: &mut dyn FnMut(Update)) {
    let end = batch.trial.as_mut().map(Trial::end);
    sink(Update::Read(Box::new(batch)));
    end.map(|end| end.recv());
}
