//! What can be asked of the pipeline, which part serves each request, and when to commit.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::committer::Result;
use super::eviction;
use super::judging::Pipeline;
use crate::driver::IDLE;
use crate::engine::{Engine, Finding};
use crate::ingest::tail::{Batch, Update};
use crate::ipc::Reply;
use crate::serve::sinks::{Attempt, Queue};
use crate::serve::{otlp, retention};
use crate::store::PendingBackup;
use crate::{gate, opinion, review};

/// How long work waits for more to share its commit, which costs a flush to disk.
const LINGER: Duration = Duration::from_millis(50);

/// The same for history, which pages nobody.
const BACKFILL_LINGER: Duration = Duration::from_millis(250);

/// A round of batches is judged side by side, and the gate may have to wait for one. So it is full at
/// this many items, or at this many large batches.
const ROUND_ITEMS: usize = 512;
const ROUND_LARGE_BATCHES: usize = 8;

/// A batch of more items than this is large.
const FEW_ITEMS: usize = 8;

/// How long a round waits to be filled. Waking the threads costs more than judging an event.
const GATHERING: Duration = Duration::from_millis(10);

pub type Handles = crate::ipc::Handles<Request>;

/// Requests are served in the order that they were sent. None takes long.
pub enum Request {
    Tailer(Update),
    Gate(gate::Request),
    Review(review::Request),
    Otlp(otlp::Request),
    Opinion(opinion::Request),
    Retention(retention::Request),
    #[cfg(feature = "fleet")]
    Fleet(crate::fleet::Request),
    Delivery(Attempt, Reply<()>),
    /// How each sink is keeping up.
    Queues(Reply<BTreeMap<String, Queue>>),
    /// New rules, or none if they were refused. The series counts which.
    Reload(Option<Box<Engine>>, crate::store::Series, Reply<()>),
    Raise(Box<Finding>, Reply<()>),
    BeginBackup(Reply<anyhow::Result<PendingBackup>>),
    Ping(Reply<()>),
    Stop,
}

/// Serves requests until it is told to stop, or the store fails.
pub fn serve(pipeline: &mut Pipeline, inbox: &Receiver<Request>) -> Result<()> {
    // When what has been staged must be committed, and who waits for that.
    let (mut due, mut waiting) = (None::<Instant>, Vec::new());
    // Even with nothing to store, a commit now and then lets idle families go.
    let (mut idle, mut next) = (Instant::now() + IDLE, None);
    loop {
        let deadline = due.into_iter().chain(pipeline.committer.alerts.deadline()).fold(idle, Instant::min);
        let receive = || inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()));
        let (request, mut linger) = (next.take().map_or_else(receive, Ok), None);
        let arrived = Instant::now();
        match request {
            Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => {
                return pipeline.committer.commit(arrived);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Ok(Request::Review(review::Request::AwaitCommit(reply))) if due.is_some() => waiting.push(reply),
            Ok(Request::Tailer(Update::Read(first))) => {
                let batches;
                (batches, next) = round(*first, inbox);
                linger =
                    Some(if batches.iter().all(|batch| batch.backfill) { BACKFILL_LINGER } else { LINGER });
                pipeline.judge(&batches, arrived)?;
                if batches.iter().any(|batch| batch.trial.is_some()) {
                    pipeline.committer.commit(arrived)?;
                }
            }
            Ok(request) => {
                linger = self::linger(&request);
                handle(pipeline, request)?;
            }
        }
        due = due.into_iter().chain(linger.map(|linger| arrived + linger)).min();
        let deadline = due.map_or(deadline, |due| due.min(deadline));
        if Instant::now() >= deadline {
            pipeline.committer.commit(deadline)?;
            waiting.drain(..).for_each(|reply| reply.send(()));
            (due, idle) = (None, Instant::now() + IDLE);
        }
    }
}

/// `first` with the batches that come right behind it, and the request that follows them.
fn round(first: Batch, inbox: &Receiver<Request>) -> (Vec<Batch>, Option<Request>) {
    let (mut batches, mut next, deadline) = (Vec::new(), first, Instant::now() + GATHERING);
    let (mut large, mut items) = (0, 0);
    loop {
        (large, items) = (large + usize::from(next.items.len() > FEW_ITEMS), items + next.items.len().max(1));
        let is_full = large >= ROUND_LARGE_BATCHES || items >= ROUND_ITEMS || next.trial.is_some();
        batches.push(next);
        match (!is_full).then(|| inbox.recv_timeout(deadline.saturating_duration_since(Instant::now()))) {
            Some(Ok(Request::Tailer(Update::Read(batch)))) => next = *batch,
            other => return (batches, other.and_then(std::result::Result::ok)),
        }
    }
}

/// How soon after `request` a commit is needed, if one is.
fn linger(request: &Request) -> Option<Duration> {
    match request {
        Request::Review(_) => None,
        Request::Tailer(Update::Status(status)) if status.bytes_behind > 0 => Some(BACKFILL_LINGER),
        _ => Some(LINGER),
    }
}

fn handle(pipeline: &mut Pipeline, request: Request) -> Result<()> {
    let committer = &mut pipeline.committer;
    match request {
        Request::Tailer(Update::Read(batch)) => pipeline.judge(&[*batch], Instant::now())?,
        Request::Tailer(Update::Status(status)) => committer.status = Some(status),
        Request::Gate(request) => super::gate::handle(pipeline, request)?,
        Request::Otlp(request) => handle_otlp(pipeline, request)?,
        Request::Opinion(opinion::Request::Take(reply)) => {
            let next = committer.inquiries.take(&mut committer.store)?;
            committer.commit_and_reply(reply, next)?;
        }
        Request::Opinion(opinion::Request::Settle(id, answer, reply)) => {
            committer.settle(&id, answer)?;
            committer.commit_and_reply(reply, ())?;
        }
        Request::Retention(request) => eviction::handle(committer, request)?,
        #[cfg(feature = "fleet")]
        Request::Fleet(request) => super::fleet::handle(pipeline, request)?,
        Request::Review(review::Request::Record(order, reply)) => {
            let done = review::filing::record(&mut committer.store, &mut committer.counts, &order)?;
            committer.commit_and_reply(reply, done)?;
        }
        Request::Delivery(attempt, reply) => {
            committer.alerts.note_attempt(&mut committer.store, &mut committer.counts, attempt)?;
            committer.commit_and_reply(reply, ())?;
        }
        Request::Queues(reply) => reply.send(committer.alerts.queues.clone()),
        Request::Reload(engine, series, reply) => {
            committer.counts.add(series, 1);
            engine.into_iter().for_each(|engine| pipeline.set_engine(engine.into()));
            pipeline.committer.commit_and_reply(reply, ())?;
        }
        Request::Raise(finding, reply) => {
            committer.add_finding(*finding, false)?;
            committer.commit_and_reply(reply, ())?;
        }
        Request::BeginBackup(reply) => {
            committer.commit(Instant::now())?;
            reply.send(committer.store.begin_backup());
        }
        Request::Ping(reply) | Request::Review(review::Request::AwaitCommit(reply)) => reply.send(()),
        Request::Stop => {}
    }
    Ok(())
}

fn handle_otlp(pipeline: &mut Pipeline, request: otlp::Request) -> Result<()> {
    let Pipeline { committer, spans, .. } = pipeline;
    match request {
        otlp::Request::Admit(export, reply) => {
            let admission = spans.admit(export, &mut committer.counts);
            spans.show(&committer.metrics);
            committer.commit_and_reply(reply, admission)?;
        }
        otlp::Request::Refused(label, reply) => {
            committer.counts.add(otlp::REFUSED.series(&[label]), 1);
            reply.send(());
        }
        otlp::Request::Release(reply) => {
            let (due, files) = spans.take_due(Instant::now());
            if !files.is_empty() {
                pipeline.judge_spans(due)?;
                pipeline.committer.commit(Instant::now())?;
                // A file that stays is read again at the next start, to no effect.
                files.iter().for_each(|file| drop(std::fs::remove_file(file)));
            }
            pipeline.spans.show(&pipeline.committer.metrics);
            reply.send(());
        }
    }
    Ok(())
}
