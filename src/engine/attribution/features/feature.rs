//! What a feature is.

use crate::engine::attribution::pair::Pair;

pub struct Feature {
    /// The trainer and the forest know it by this.
    #[cfg_attr(not(any(test, feature = "training")), expect(dead_code))]
    pub name: &'static str,
    #[cfg_attr(not(feature = "training"), expect(dead_code))]
    pub trend: Trend,
    /// What a finding says when it has raised the score. Empty if there is nothing to tell.
    pub reason: &'static str,
    pub of: fn(&Pair<'_>) -> i32,
}

/// Which way more of a feature may move the score. Training is held to it.
#[derive(Clone, Copy)]
pub enum Trend {
    Falls = -1,
    Either = 0,
    Rises = 1,
}

/// A table of features, each from the function of its name.
macro_rules! features {
    ($($name:ident: $trend:ident $reason:literal,)+) => {
        pub const FEATURES: &[super::feature::Feature] = &[$(super::feature::Feature {
            name: stringify!($name),
            trend: super::feature::Trend::$trend,
            reason: $reason,
            of: |pair| i32::try_from($name(pair)).unwrap_or(i32::MAX),
        }),+];
    };
}
pub(super) use features;
