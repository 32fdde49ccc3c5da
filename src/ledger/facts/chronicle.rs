//! Every state that a sub-agent's records have had, since its parent may ask about any time.

use jiff::Timestamp;

use super::record::{FactState, Slot};
use crate::ledger::table::{Table, first_where, tracked};

/// A row for each state, so that a commit stores only the new ones.
#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    lengths: Table<Slot, u64>,
    states: Table<(Slot, u64), (Option<Timestamp>, FactState)>,
}

tracked!(Chronicle { lengths: Table<Slot, u64>, states: Table<(Slot, u64), (Option<Timestamp>, FactState)> });

impl Chronicle {
    pub fn add(&mut self, slot: Slot, time: Option<Timestamp>, state: FactState) {
        let length = self.lengths.get_or_default(slot);
        self.states.insert((slot, *length), (time, state));
        *length += 1;
    }

    /// The latest state up to `time`, or of all without one.
    pub fn at(&self, slot: Slot, time: Option<Timestamp>) -> Option<&FactState> {
        let is_later =
            |at| time.is_some() && self.states.get(&(slot, at)).is_none_or(|(then, _)| *then > time);
        let known = first_where(*self.lengths.get(&slot)?, is_later);
        self.states.get(&(slot, known.checked_sub(1)?)).map(|(_, state)| state)
    }
}
