//! Some rows of a database, as records for a grammar.

use std::sync::Arc;

use crate::formats::{Format, Item, Reader, Reason, Skipped};
use crate::trace::Place;

/// JSON, or why a row makes none.
type Record = Result<Vec<u8>, (Reason, String)>;

#[derive(Default)]
pub struct Page {
    /// `None` if the database is no known agent's.
    pub format: Option<Format>,
    /// Its rows are within the selection's `old`.
    pub is_old: bool,
    pub has_more: bool,
    /// The size of its records.
    pub bytes: usize,
    records: Vec<(u64, Record)>,
}

impl Page {
    /// Gives `sink` its items. `reader` is that of the earlier pages of the log, which is named `name`.
    pub fn feed(self, name: &Arc<str>, reader: &mut Reader, sink: &mut dyn FnMut(Item)) {
        if reader.format() != self.format {
            *reader = Reader::new(name.clone(), self.format);
        }
        for (line, record) in self.records {
            match record {
                Ok(record) => reader.feed_record(line, &record, sink),
                Err((reason, detail)) => {
                    sink(Item::Skipped(Skipped {
                        place: Place { path: name.clone(), line },
                        reason,
                        detail,
                    }));
                }
            }
        }
    }

    /// Adds the record that `pieces` of JSON make.
    pub(super) fn add(&mut self, row: i64, pieces: &[&[u8]]) {
        let record = pieces.concat();
        self.bytes += record.len();
        self.records.push((line(row), Ok(record)));
    }

    pub(super) fn skip(&mut self, row: i64, reason: Reason, detail: String) {
        self.records.push((line(row), Err((reason, detail))));
    }
}

fn line(row: i64) -> u64 {
    row.max(1).unsigned_abs()
}
