//! An incident as a security lead wants it told: where it came in, how it spread, who obeyed, and what left.

mod damage;
pub mod html;
pub mod markdown;
mod reaction;
pub mod spread;
mod writeup;

pub use writeup::Writeup;
