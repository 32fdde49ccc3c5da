//! Words for what was not understood.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::count;
use crate::ingest::read::Coverage;
use crate::ingest::survey::{Cause, Problems};

/// How much went unjudged. It displays as a clause, such as `2 records were skipped`.
#[derive(Debug)]
pub struct Totals {
    records: u64,
    foreign: u64,
    unreadable: u64,
}

/// A line for each of a trace's first skipped records, and one that counts the rest.
pub fn skipped_records(path: &Path, log: &Coverage) -> Vec<String> {
    if !log.is_trace() {
        return Vec::new();
    }
    let listed = log.first_skipped.iter().map(|skipped| {
        let reason = skipped.reason.name().replace('_', " ");
        format!("{}: skipped a record ({reason}): {}", skipped.place, skipped.detail)
    });
    let rest = log.skipped - log.first_skipped.len() as u64;
    let more = (rest > 0).then(|| format!("{}: skipped {}", path.display(), count(rest, "more record")));
    listed.chain(more).collect()
}

impl Totals {
    pub fn new(coverage: &BTreeMap<PathBuf, Coverage>, problems: &Problems<'_>) -> Self {
        let records = coverage.values().filter(|log| log.is_trace()).map(|log| log.skipped).sum();
        let mut totals = Self { records, foreign: 0, unreadable: 0 };
        for problem in problems.named.iter().chain(&problems.found) {
            match problem.cause {
                Cause::Unreadable(_) | Cause::CutShort(_) => totals.unreadable += 1,
                Cause::NoTrace(_) => totals.foreign += 1,
                Cause::Hidden(_) | Cause::Omitted(_) | Cause::Barren(_) => {}
            }
        }
        totals
    }

    pub fn is_empty(&self) -> bool {
        self.records + self.foreign + self.unreadable == 0
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let skipped = if self.records == 1 { "was skipped" } else { "were skipped" };
        let clauses = [
            (self.records, "record", skipped),
            (self.foreign, "file", "held no trace"),
            (self.unreadable, "path", "could not be read"),
        ];
        let said = clauses.into_iter().filter(|&(number, ..)| number > 0);
        f.write_str(&said.map(|(number, noun, verb)| format!("{} {verb}", count(number, noun))).join(", "))
    }
}
