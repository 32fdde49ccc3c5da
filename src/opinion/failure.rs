//! Why a finding has no opinion.

use std::time::Duration;

/// None of these holds the key or the URL.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub enum Failure {
    #[error("no answer came in time")]
    Timeout,
    #[error("the server cannot be reached: {0}")]
    Unreachable(String),
    #[error("the server answered with status {0}{1}")]
    Status(u16, String),
    /// With the pause that the server has just asked for, if it has.
    #[error("the server has asked for a pause")]
    RateLimited(Option<Duration>),
    #[error("the answer was not a verdict with a reason")]
    Malformed,
    #[error("`calls_per_hour` is spent")]
    Spent,
    #[error("the count of calls cannot be kept: {0}")]
    Uncounted(String),
    #[error("the daemon stopped while it waited for the answer")]
    Interrupted,
}

impl Failure {
    /// Its label in metrics.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Timeout => "timeout",
            Self::Unreachable(_) => "unreachable",
            Self::Status(..) => "status",
            Self::RateLimited(_) => "rate_limited",
            Self::Malformed => "malformed",
            Self::Spent | Self::Uncounted(_) => "budget",
            Self::Interrupted => "interrupted",
        }
    }
}
