//! Bytes to events. One file per format; no verdicts.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::trace::{Event, Place};

/// Reads one log. Its state is small and can be stored beside the offset that it has reached.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reader {
    path: Arc<str>,
}

/// A log format that `--format` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Format {
    Chat,
    ClaudeCode,
}

/// Whether more bytes may follow those given to [`Reader::feed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Open,
    Closed,
}

/// What a record turned into.
#[derive(Debug)]
pub enum Item {
    Event(Event),
    Skipped(Skipped),
}

/// A record that was not understood.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Skipped {
    pub place: Place,
    pub reason: Reason,
    pub detail: String,
}

/// Why a record was skipped; a bounded metric label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Malformed,
    Unrecognised,
    TooLarge,
    TooDeep,
}

impl Reason {
    pub const ALL: [Self; 4] = [Self::Malformed, Self::Unrecognised, Self::TooLarge, Self::TooDeep];

    pub fn name(self) -> &'static str {
        match self {
            Self::Malformed => "malformed",
            Self::Unrecognised => "unrecognised",
            Self::TooLarge => "too_large",
            Self::TooDeep => "too_deep",
        }
    }
}

impl Reader {
    /// A reader at the start of the log at `path`. Without `format`, the records decide.
    pub fn new(path: Arc<str>, _format: Option<Format>) -> Self {
        Self { path }
    }

    /// Reads the whole records at the front of `bytes` and returns how many bytes they took.
    /// The caller offers the rest again, with more behind it. The items do not depend on chunking.
    pub fn feed(&mut self, _bytes: &[u8], _end: End, _sink: &mut dyn FnMut(Item)) -> usize {
        todo!()
    }

    /// Carries on under another path, after a move.
    pub fn moved_to(&mut self, path: Arc<str>) {
        self.path = path;
    }

    /// Carries on at line 1 of the file that replaced this one by rotation.
    pub fn rotate(&mut self) {
        todo!()
    }

    /// The format, once a record has shown it.
    pub fn format(&self) -> Option<Format> {
        todo!()
    }

    /// Whether this log's writer rewrites it as a habit. Such a log is fed again from its first
    /// byte after [`Reader::rewind`], and a rewrite of it is not tampering.
    pub fn is_rewritten(&self) -> bool {
        todo!()
    }

    /// Starts again at the first byte of a rewritten log. Steps already read are not yielded twice.
    pub fn rewind(&mut self) {
        todo!()
    }
}

/// Whether `path` is an agent's side file, which holds untrusted text and is never a trace.
pub fn is_side_file(_path: &std::path::Path) -> bool {
    todo!()
}
