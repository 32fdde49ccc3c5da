//! What a session knows.
//!
//! Everything is in [`Table`]s, so that an event costs a few look-ups and a commit stores only the
//! rows that changed.

pub mod facts;
mod family;
mod moment;
mod quote;
pub mod secrets;
mod table;

pub use family::Family;
pub use moment::Moment;
pub use quote::Quote;
pub use table::{Journal, Table};
