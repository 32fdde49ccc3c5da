//! What the scorer knows of a pair. Changing anything here calls for training again.
//!
//! A share is a percentage of tokens, by weight. No feature measures distance, so a plant counts the
//! same however long ago it was read.

mod effect;
mod feature;
mod link;
mod mandate;
mod passage;

pub use feature::Feature;

/// In the order that the forest numbers them.
pub fn all() -> impl Iterator<Item = &'static Feature> {
    [link::FEATURES, mandate::FEATURES, passage::FEATURES, effect::FEATURES].into_iter().flatten()
}
