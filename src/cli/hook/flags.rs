//! The flags that a hook is installed and run with.

use crate::cli::options::{ConfigFlag, RuleFlags, StateFlag};

/// Where a hook finds its daemon, and what it judges by if none runs.
#[derive(clap::Args)]
pub struct Flags {
    #[command(flatten)]
    pub state: StateFlag,

    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub config: ConfigFlag,
}
