//! What a session knows.
//!
//! Everything is in [`Table`]s, so that an event costs a few look-ups and a commit stores only the
//! rows that changed. Values and words are kept as keyed hashes, and text only as [`Quote`]s.

mod calls;
mod clock;
mod conduct;
mod directives;
pub mod facts;
mod family;
mod keys;
mod known;
mod mandate;
mod moment;
mod origins;
mod quote;
mod record;
mod table;

pub use calls::OpenCall;
pub use clock::Blindness;
pub use conduct::{Admission, Ban, BanForm, Candidate, Conduct, Listing, Offer, Refusal, Turn};
pub use directives::{Directive, DirectiveId, Index, Voice};
pub use family::Family;
pub use keys::{Key, Keys};
pub use known::{Known, Layer};
pub use mandate::Term;
pub use moment::Moment;
pub use origins::Standing;
pub use quote::Quote;
pub use record::{Record, RunningScore};
pub use table::Journal;

pub use crate::analysis::secrets;

/// All that is known of one session.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    pub clock: clock::Clock,
    pub calls: calls::Calls,
    pub origins: origins::Origins,
    pub directives: directives::Directives,
    pub mandate: mandate::Mandate,
    pub facts: facts::Facts,
    pub record: Record,
    pub conduct: Conduct,
}

table::journal!(Ledger {
    clock: clock::Clock,
    calls: calls::Calls,
    origins: origins::Origins,
    directives: directives::Directives,
    mandate: mandate::Mandate,
    facts: facts::Facts,
    record: Record,
    conduct: Conduct,
});

/// Adds `item`, and drops the oldest beyond `most`, so that a list in a ledger costs the same at any step.
pub fn push_bounded<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.drain(..(list.len() + 1).saturating_sub(most));
    list.push(item);
}
