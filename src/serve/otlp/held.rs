//! Holds spans for a while, so that those which happened earlier can still overtake them.

use std::collections::{HashMap, VecDeque};
use std::path::PathBuf;
use std::time::Instant;

use itertools::Itertools;

use crate::formats::spans::{self, Span};

/// The requests that are acknowledged and not yet judged, oldest first.
#[derive(Default)]
pub struct Held {
    requests: VecDeque<HeldRequest>,
    bytes: usize,
}

pub struct HeldRequest {
    pub due: Instant,
    /// Its copy in the spool.
    pub file: PathBuf,
    pub bytes: usize,
    pub spans: Vec<Span>,
}

impl Held {
    pub fn add(&mut self, request: HeldRequest) {
        self.bytes += request.bytes;
        self.requests.push_back(request);
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Takes the spans that are due, with those of their sessions that happened before them, and
    /// names the files that hold nothing more.
    pub fn release(&mut self, now: Instant) -> (Vec<Span>, Vec<PathBuf>) {
        let due = self.requests.iter().take_while(|request| request.due <= now).count();
        if due == 0 {
            return Default::default();
        }
        spans::share_conversations(&mut self.requests.iter_mut().flat_map(|it| &mut it.spans).collect_vec());
        let (mut spans, mut files) = (Vec::new(), Vec::new());
        for request in self.requests.drain(..due) {
            self.bytes -= request.bytes;
            spans.extend(request.spans);
            files.push(request.file);
        }
        let session = |span: &Span| span.conversation.as_ref().unwrap_or(&span.trace).clone();
        let reached: HashMap<_, _> =
            spans.iter().map(|span| (session(span), span.end)).into_grouping_map().max();
        let is_overtaking =
            |span: &mut Span| reached.get(&session(span)).is_some_and(|&end| span.position() <= end);
        for request in &mut self.requests {
            spans.extend(request.spans.extract_if(.., is_overtaking));
        }
        (spans, files)
    }
}
