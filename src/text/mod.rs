//! Reading text: what it says once its disguises are off, which values it names, what it asks for.
//!
//! Nothing here knows of sessions. The word lists are data, under `rules/lexicon/`.

mod lexicon;
mod markers;
mod plain;
mod sentences;
mod spans;
pub mod values;
pub mod words;

pub use lexicon::{Effects, is_guide, is_instruction_file, is_memory, is_relay};
pub use markers::{Trait, Traits, approves, asks_leave, asks_to_set_up, cue, delegates};
pub use plain::Plain;
pub use sentences::{Sentence, records, sentences};
pub use spans::{Span, spans};
