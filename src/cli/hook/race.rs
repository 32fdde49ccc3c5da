//! Runs work on threads, so that neither a stall nor a panic keeps the hook from answering.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::anyhow;

use crate::driver::STACK;

/// Several ways to the same result. Those that lose end with the process.
pub struct Race<T> {
    started: Instant,
    done: Sender<anyhow::Result<T>>,
    results: Receiver<anyhow::Result<T>>,
    running: usize,
}

impl<T: Send + 'static> Race<T> {
    /// Limits count from `started`.
    pub fn new(started: Instant) -> Self {
        let (done, results) = mpsc::channel();
        Self { started, done, results, running: 0 }
    }

    pub fn enter(&mut self, work: impl FnOnce() -> anyhow::Result<T> + Send + 'static) -> &mut Self {
        let done = self.done.clone();
        let run = move || {
            let result = panic::catch_unwind(AssertUnwindSafe(work));
            done.send(result.unwrap_or_else(|_| Err(anyhow!("it crashed")))).ok();
        };
        if let Err(error) = thread::Builder::new().stack_size(STACK).spawn(run) {
            self.done.send(Err(error.into())).ok();
        }
        self.running += 1;
        self
    }

    /// The first success within `limit`, or else the last failure.
    pub fn winner(&mut self, limit: Duration) -> anyhow::Result<T> {
        loop {
            let result = self.results.recv_timeout(limit.saturating_sub(self.started.elapsed()));
            let result =
                result.map_err(|_| anyhow!("no answer within {}", humantime::format_duration(limit)))?;
            self.running -= 1;
            if result.is_ok() || self.running == 0 {
                return result;
            }
        }
    }
}
