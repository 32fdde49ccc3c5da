//! Gives logs their turns: a parent's before its sub-agent's first, and after that the other way round.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::checkpoint::Condition;
use super::mark::Check;
use super::queue::Lane;
use super::source::Source;
use super::tailer::{Log, Tailer};
use super::trial::Trials;
use super::turn::{Progress, Turn};
use crate::formats::{self, Format};
use crate::ingest::database;

/// How long a log may fail to hold what was read of it before that is taken as final.
const SETTLE: Duration = Duration::from_millis(500);

/// How long a sub-agent's log waits for its parent's to appear.
const GRACE: Duration = Duration::from_secs(3);

/// How long an unreadable log is left alone, unless it changes.
const RETRY: Duration = Duration::from_secs(10);

/// A growing log is checked in full at most once a second per this many of its bytes.
const AUDIT_RATE: u64 = 1 << 20;

impl Tailer {
    /// Gives one log a turn. Returns false if none wanted one.
    pub fn step(&mut self, now: Instant, sink: &mut dyn FnMut(Batch)) -> bool {
        let Some((id, lane)) = self.queue.pop() else { return false };
        if self.take_turn(id, now, sink) {
            self.queue.resume(id, lane);
        }
        true
    }

    /// Returns whether the log has more to give at once.
    pub(super) fn take_turn(&mut self, id: u64, now: Instant, sink: &mut dyn FnMut(Batch)) -> bool {
        // The log is out of the table for its turn, so parents that name each other cannot loop.
        let Some(mut log) = self.logs.remove(&id) else { return false };
        self.catch_up_beginning(&log, now, sink);
        let mut open = self.descriptors.take(id);
        let more = match log.read(&mut open, self.options.format, &self.trials, now) {
            Ok((_, Progress::Lost)) => {
                self.queue.wait(id, *log.lost.get_or_insert(now) + SETTLE);
                false
            }
            Ok((batch, progress)) => {
                let ready = self.catch_up_parent(&mut log, &batch, now, sink);
                if ready {
                    self.catch_up_sub_agents(&batch, now, sink);
                    self.deliver(&mut log, batch, progress, sink);
                }
                ready && progress == Progress::More
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                self.queue.wait(id, now);
                false
            }
            Err(error) => {
                if log.retry.replace(now + RETRY).is_none() {
                    tracing::warn!(path = ?log.checkpoint.path, %error, "cannot read this log");
                }
                (log.behind, open) = (0, None);
                false
            }
        };
        self.descriptors.keep(id, if more { open } else { open.and_then(Source::at_rest) }, now);
        self.logs.insert(id, log);
        more
    }

    /// Before a log's first event, reads the log that it goes on from.
    fn catch_up_beginning(&mut self, log: &Log, now: Instant, sink: &mut dyn FnMut(Batch)) {
        let earlier = formats::continued(log.checkpoint.path()).filter(|_| log.checkpoint.session.is_none());
        if let Some(&id) = earlier.and_then(|path| self.by_path.get(path.as_os_str())) {
            while self.take_turn(id, now, sink) {}
        }
    }

    /// Reads the parent's log to its end if `batch` is a sub-agent's first, and says whether `batch` may
    /// follow. The parent is read after the child, so it holds the spawn.
    fn catch_up_parent(
        &mut self,
        log: &mut Log,
        batch: &Batch,
        now: Instant,
        sink: &mut dyn FnMut(Batch),
    ) -> bool {
        let own = batch.events().find(|event| batch.checkpoint.session.as_ref() == Some(&event.session));
        let Some(parent) = own.and_then(|event| event.parent.as_ref()).filter(|_| batch.continues.is_none())
        else {
            return true;
        };
        if let Some(&id) = self.by_session.get(parent) {
            while self.take_turn(id, now, sink) {}
            return true;
        }
        let until = *log.orphaned.get_or_insert(now) + GRACE;
        let unopened =
            |id| self.logs.get(&id).is_some_and(|log| log.audited.is_none() && log.retry.is_none());
        if now >= until && !self.queue.logs().any(unopened) {
            tracing::warn!(path = ?log.checkpoint.path, "no log of this sub-agent's parent; reading it alone");
            self.orphans.remove(parent);
            return true;
        }
        self.orphans.entry(parent.clone()).or_default().insert(log.checkpoint.id);
        self.queue.wait(log.checkpoint.id, if now < until { until } else { now + GRACE });
        false
    }

    /// Reads what has been added to the logs of sub-agents, since it is evidence for the steps in `batch`.
    fn catch_up_sub_agents(&mut self, batch: &Batch, now: Instant, sink: &mut dyn FnMut(Batch)) {
        let known = batch.continues.as_ref().and_then(|session| self.by_parent.get(session));
        let grown: Vec<_> = known.into_iter().flatten().copied().filter(|&id| self.queue.has(id)).collect();
        for id in grown {
            while self.take_turn(id, now, sink) {}
        }
    }

    fn deliver(&mut self, log: &mut Log, mut batch: Batch, progress: Progress, sink: &mut dyn FnMut(Batch)) {
        batch.trial.iter().for_each(|trial| self.trials.note_end(trial));
        let checkpoint = &mut batch.checkpoint;
        batch.is_last = progress == Progress::CaughtUp && checkpoint.condition == Condition::Read;
        let taken = checkpoint.mark.offset.saturating_sub(log.checkpoint.mark.offset);
        log.behind = if progress == Progress::More { log.behind.saturating_sub(taken).max(1) } else { 0 };
        (log.lost, log.retry) = (None, None);
        self.queue.stop_waiting(checkpoint.id);
        if progress == Progress::CaughtUp {
            checkpoint.backfill = None;
            checkpoint.settled = log.signature.filter(|_| log.is_audited()).unwrap_or(checkpoint.settled);
        }
        match checkpoint.condition {
            same if same == log.checkpoint.condition => {}
            Condition::NotUnderstood => {
                tracing::warn!(path = ?checkpoint.path, "this file is in no known format")
            }
            Condition::Unreadable => {
                tracing::warn!(path = ?checkpoint.path, "this file unpacks only in part")
            }
            _ => {}
        }
        if let Some(session) = checkpoint.session.clone().filter(|_| checkpoint.session != batch.continues) {
            for child in self.orphans.remove(&session).into_iter().flatten() {
                self.queue.push(child, Lane::Live);
            }
            self.by_session.insert(session, checkpoint.id);
            self.index_by_parent(checkpoint);
        }
        if *checkpoint != log.checkpoint {
            log.checkpoint = checkpoint.clone();
            sink(batch);
        }
    }
}

impl Log {
    fn read(
        &mut self,
        open: &mut Option<Source>,
        format: Option<Format>,
        trials: &Trials,
        now: Instant,
    ) -> io::Result<(Batch, Progress)> {
        let rest = Duration::from_secs_f64(self.checkpoint.mark.offset as f64 / AUDIT_RATE as f64);
        let is_due = !self.is_audited() && self.audited.is_none_or(|(_, when)| now >= when + rest);
        let check = if is_due || self.lost.is_some() { Check::Whole } else { Check::Window };
        let mut turn = Turn::new(&self.checkpoint, format, trials)?;
        if turn.is_at_database() {
            // Under no signature it is not settled, so the next sweep gives it another turn.
            let signature = self.signature.filter(|_| !database::is_in_use(self.checkpoint.path()));
            let progress = turn.read_rows()?;
            (self.audited, *open) = (Some((signature, now)), None);
            return Ok((turn.finish()?, progress));
        }
        let mut progress = turn.read(open, check, self.signature)?;
        if progress == Progress::Lost && self.lost.is_some_and(|since| now >= since + SETTLE) {
            progress = turn.recover(open)?;
        }
        if check == Check::Whole && progress != Progress::Lost {
            self.audited = Some((self.signature, now));
        }
        Ok((turn.finish()?, progress))
    }

    fn is_audited(&self) -> bool {
        self.audited.is_some_and(|(signature, _)| signature == self.signature)
    }
}
