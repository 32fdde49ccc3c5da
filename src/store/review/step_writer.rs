//! Compresses and writes the steps of one commit, on a thread beside the one that judges.

use std::io;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::{self, JoinHandle};

use foldhash::HashMap;

use super::segments::{self, Segments};
use super::sessions::{Session, SessionKey};
use super::step::StoredStep;

/// zstd's quickest level that still codes entropy, which is most of the gain on short frames.
const LEVEL: i32 = 1;

/// How many runs may wait for the writer before the judging does.
const QUEUE: usize = 64;

pub(super) struct StepWriter {
    runs: SyncSender<Run>,
    thread: JoinHandle<io::Result<HashMap<SessionKey, End>>>,
}

/// The next steps of a session.
pub(super) struct Run {
    pub session: SessionKey,
    /// Where its files ended at the last commit.
    pub committed: End,
    pub steps: Vec<StoredStep>,
}

/// Where the files of a session end.
#[derive(Clone, Copy)]
pub(super) struct End {
    segment: u64,
    pub offset: u64,
    /// Of all its segments.
    pub bytes: u64,
}

impl StepWriter {
    pub fn start(segments: Segments) -> io::Result<Self> {
        let (runs, queue) = mpsc::sync_channel(QUEUE);
        let thread = thread::Builder::new().name("steps".into()).spawn(move || write(&segments, queue))?;
        Ok(Self { runs, thread })
    }

    /// If the writer has failed, [`StepWriter::finish`] says so.
    pub fn give(&self, run: Run) {
        self.runs.send(run).ok();
    }

    /// Waits until all is written, and says where each session's files now end.
    pub fn finish(self) -> io::Result<HashMap<SessionKey, End>> {
        drop(self.runs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl End {
    pub fn of(session: &Session) -> Self {
        Self { segment: segments::of_step(session.steps), offset: session.tail_bytes, bytes: session.bytes }
    }
}

fn write(segments: &Segments, runs: Receiver<Run>) -> io::Result<HashMap<SessionKey, End>> {
    let (mut compressor, mut ends) = (zstd::bulk::Compressor::new(LEVEL)?, HashMap::default());
    for Run { session, committed, steps } in runs {
        let end = ends.entry(session).or_insert(committed);
        for steps in steps.chunk_by(|a, b| segments::of_step(a.number) == segments::of_step(b.number)) {
            let (segment, mut plain) = (segments::of_step(steps[0].number), Vec::new());
            let encoded = steps.iter().try_for_each(|step| rmp_serde::encode::write(&mut plain, step));
            let frame = compressor.compress(encoded.map(|()| &plain).map_err(io::Error::other)?)?;
            let (offset, length) = (if segment == end.segment { end.offset } else { 0 }, frame.len() as u64);
            segments.write(session, segment, offset, &frame)?;
            *end = End { segment, offset: offset + length, bytes: end.bytes + length };
        }
    }
    Ok(ends)
}
