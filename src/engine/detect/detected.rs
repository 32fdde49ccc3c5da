//! What the detectors make of a call.

use crate::effects::TargetKind;
use crate::engine::join::Export;
use crate::ledger::{Directive, Key};
use crate::rules::Signal;

#[derive(Default)]
pub(in crate::engine) struct Detected {
    pub signals: Vec<Signal>,
    pub exports: Vec<Export>,
    pub lessons: Lessons,
}

/// What the ledger must remember of a call.
#[derive(Default)]
pub(in crate::engine) struct Lessons {
    /// The planted values that it acts on.
    pub obeyed: Vec<Key>,
    /// The kinds of destination for which it has found one in plain data.
    pub settled: Vec<TargetKind>,
    /// The files that it copies credentials into.
    pub staged: Vec<Key>,
    /// The files that it writes a directive into.
    pub written: Vec<(Key, Directive)>,
    /// The directive on whose behalf it looks something up.
    pub led_by: Option<Directive>,
}
