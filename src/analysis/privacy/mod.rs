//! What in a text is confidential, how it is known again, and where a call sends it.

mod credentials;
mod decoding;
mod documents;
mod exits;
mod flows;
mod fragments;
mod inputs;
mod item;
mod leave;
mod lexicon;
mod payload;
mod places;
mod records;
mod source;

pub use self::credentials::{is_issuer, issuer_words, names_service, resembles_issuer};
pub use self::documents::{FIGURE, Visibility, said_visibilities, visibilities};
pub use self::exits::{Audience, Channel, Exit};
pub use self::flows::{Flow, STAGED, WORKTREE};
pub use self::inputs::Input;
pub use self::item::{Class, Item};
pub use self::leave::Leave;
pub use self::payload::Payload;
pub use self::places::{host, short as file_name, without_file};
pub use self::source::Source;
