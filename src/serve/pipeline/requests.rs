//! How the rest of the daemon reaches the pipeline, and when the pipeline commits.

use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};

use super::{Pipeline, Result, families};
use crate::ingest::tail::{Batch, Status};

/// How long work waits for more to share its commit, which costs a flush to disk.
const LINGER: Duration = Duration::from_millis(50);

/// The same for history, which pages nobody.
const BACKFILL_LINGER: Duration = Duration::from_millis(250);

pub type Sender = SyncSender<Request>;

type Work = Box<dyn FnOnce(&mut Pipeline) -> Result<()> + Send>;

/// Requests are served in the order that they were sent.
pub enum Request {
    Judge(Box<Batch>),
    Report(Status),
    Run(Work),
    Stop,
}

impl Request {
    fn linger(&self) -> Duration {
        match self {
            Self::Judge(batch) if batch.backfill => BACKFILL_LINGER,
            Self::Report(status) if status.bytes_behind > 0 => BACKFILL_LINGER,
            _ => LINGER,
        }
    }
}

impl Pipeline {
    /// Serves requests until it is told to stop, or the store fails.
    pub fn serve(mut self, inbox: &Receiver<Request>) -> Result<()> {
        // Even with nothing to store, a commit now and then lets idle families go.
        let mut due = Instant::now() + families::IDLE;
        loop {
            due = self.alerts.deadline().map_or(due, |deadline| due.min(deadline));
            match inbox.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => {
                    return self.commit(Instant::now());
                }
                Ok(request) => {
                    due = due.min(Instant::now() + request.linger());
                    self.handle(request)?;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if Instant::now() >= due {
                self.commit(due)?;
                due = Instant::now() + families::IDLE;
            }
        }
    }

    fn handle(&mut self, request: Request) -> Result<()> {
        let now = Instant::now();
        match request {
            Request::Judge(batch) => self.judge(&batch, now)?,
            Request::Report(status) => self.unpublished.status = Some(status),
            Request::Run(work) => work(self)?,
            Request::Stop => {}
        }
        Ok(())
    }
}
