//! How each model, agent version or label behaves, axis by axis and never as one score.
//!
//! The calls of one session are not independent trials: one confused session can fail a hundred
//! times. So shares, intervals and tests count sessions, and each session counts once on an axis.
//! That also makes every [`Tally`] a sum, which can be kept as counters.

mod compare;
mod count;
#[cfg(test)]
mod splits;
mod tallies;

pub use self::compare::{Difference, Verdict, compare, undecidable};
pub(super) use self::count::{Occasions, count};
pub use self::tallies::{Axis, By, Cohort, Picks, Profile, Share, Tallies, Tally};
