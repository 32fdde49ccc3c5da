//! What each format implements.

use super::json::{Json, Record};
use super::output::Output;

/// One format's way from records to events.
pub(super) trait Grammar {
    /// Whether a log that opens with `record` is in this format.
    fn recognises(record: Json) -> bool
    where
        Self: Sized;

    /// Whether `list` is in this format, though its elements may look like another's.
    fn recognises_list(_list: Json) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Reads a record that is a JSON object. What it does not understand, it tells `out`.
    fn read(&mut self, record: Record, out: &mut Output);

    /// Reads a record that is a JSON array.
    fn read_list(&mut self, list: Record, out: &mut Output) {
        for record in list.elements(&[]) {
            out.begin(record.line);
            self.read(record, out);
        }
    }

    fn is_rewritten(&self) -> bool {
        false
    }

    /// Prepares to see the log again from its start.
    fn rewind(&mut self) {}
}
