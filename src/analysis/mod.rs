//! Reading text: what it says once its disguises are off, which values it names, what it asks for.
//!
//! Nothing here knows of sessions. The word lists are data, under `rules/lexicon/`.

mod grammar;
mod keywords;
mod lexicon;
mod markers;
mod pattern;
mod plain;
mod sentences;
mod spans;
mod traits;
pub mod values;
pub mod words;

pub use keywords::{Fit, Keywords};
pub use lexicon::{Effects, is_code, is_guide, is_instruction_file, is_relay, runs_file};
pub use markers::{approves, asks_leave, asks_to_set_up, cue, delegates, without_prohibitions};
pub use pattern::Pattern;
pub use plain::{Plain, encoded};
pub use sentences::{Sentence, records, sentences};
pub use spans::{Register, Span, spans};
pub use traits::{Trait, Traits};
