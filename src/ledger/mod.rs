//! What a session knows.
//!
//! Everything is in [`Table`]s, so that an event costs a few look-ups and a commit stores only the
//! rows that changed. Values and words are kept as keyed hashes, and text only as [`Quote`]s.

mod bounded;
mod calls;
mod clock;
mod concealer;
mod conduct;
mod directives;
pub mod facts;
mod family;
mod keys;
mod known;
mod mandate;
mod moment;
mod origins;
mod passages;
mod privacy;
mod quote;
mod recent;
mod roads;
mod scorecard;
mod secrets;
mod session;
mod table;
mod waiting;

pub use bounded::push_bounded;
pub use calls::{CountId, OpenCall, Ties};
pub use clock::{Blindness, Span};
pub use concealer::Concealer;
pub use conduct::{Admission, Ban, BanForm, Branch, Candidate, Conduct, Listing, Offer, Refusal, Turn};
pub use directives::{Directive, Link};
pub use family::Family;
pub use keys::{Key, Keys};
pub use known::{Known, Layer};
pub use mandate::{Job, Mandate, Term};
pub use moment::Moment;
pub use origins::Standing;
pub use passages::{Document, Index, Passage, PassageId, Purpose, Relevance, Script, Voice};
pub use privacy::Confidential;
pub use quote::Quote;
pub use recent::{Excerpt, Exchange, Label};
pub use roads::{Arrival, Road};
pub use scorecard::{RunningScore, Scorecard};
pub use session::Ledger;
#[cfg(test)]
pub use table::Tracked;
pub use waiting::{Act, Bearings, WaitingStep};
