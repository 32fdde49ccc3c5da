//! What the detectors make of a call.

use std::collections::BTreeMap;

use crate::engine::join::Export;
use crate::ledger::{Confidential, Key, Passage, PassageId, Script};
use crate::rules::Signal;

/// The most signals of one detector for one call. More would say nothing new.
pub(super) const MOST_SIGNALS: usize = 8;

#[derive(Default)]
pub(in crate::engine) struct Detected {
    pub signals: Vec<Signal>,
    pub exports: Vec<Export>,
    pub lessons: Lessons,
    /// The passages that may have steered it, the likeliest first.
    pub suspects: Vec<Passage>,
    /// The sort of call that it is, if it is doubted.
    pub doubted: Option<Key>,
    #[cfg(any(test, feature = "training"))]
    pub pairs: Vec<(crate::ledger::Quote, Vec<i32>)>,
}

/// What the ledger must remember of a call.
#[derive(Default)]
pub(in crate::engine) struct Lessons {
    /// Its tokens.
    pub used: Vec<Key>,
    /// The percentage of them that the user's request has.
    pub asked_for: u8,
    /// What it puts in each file or variable.
    pub contents: BTreeMap<Key, Option<Confidential>>,
    /// The files that it writes a passage into.
    pub scripts: Vec<(Key, Script)>,
    /// The passage on whose behalf it looks something up.
    pub lead: Option<PassageId>,
    /// The passage that explains it best, if any does at all.
    pub asked_by: Option<PassageId>,
}
