//! All that can be said of an event alone, and all that longwatch knows of English.
//!
//! [`Analysis`] is the way in. Its [`Text`] keeps each reading that is made of it, so a text is read
//! once however many detectors ask, and not at all if none does. Nothing here knows of sessions.
//! The words and phrases are data, under `rules/lexicon/`.

mod activity;
pub mod answers;
mod bans;
pub mod choices;
mod claims;
pub mod consent;
mod event;
mod grammar;
pub mod instructions;
mod keywords;
mod lexicon;
pub mod listing;
pub mod operands;
pub mod orders;
pub mod outputs;
pub mod passages;
mod pattern;
mod phrases;
mod plain;
pub mod privacy;
pub mod quotes;
mod refusals;
pub mod requests;
pub mod secrets;
mod sentences;
mod status;
mod text;
pub mod tokens;
pub mod tools;
mod traits;
mod urls;
pub mod values;
mod weights;
pub mod wording;
pub mod words;

pub use activity::{Activity, Object};
pub use bans::{Force, Matter, Permit, Prohibition, Term, scene};
pub use claims::Claims;
pub use event::Analysis;
pub use lexicon::{Effects, is_code, is_guide, is_instruction_file, is_relay};
pub use passages::{Register, Wording};
pub use phrases::Goal;
pub use status::{reads_as_failure, reads_as_launch};
pub use text::Text;
pub use traits::{Trait, Traits};
#[cfg(feature = "training")]
pub use weights::Gram;
pub use weights::RAREST;
pub use wording::cue;
