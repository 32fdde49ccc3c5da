//! How rules fail: at load, and on a step.

/// The id of the finding which says that an expression could not be evaluated.
pub const ERROR_RULE: &str = "rules.error";

/// A rule file that was refused, with its file, line and cause.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) String);
