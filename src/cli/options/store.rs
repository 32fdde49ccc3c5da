//! The flags of the commands that read what `watch` has stored.

use std::path::PathBuf;

use super::ConfigFlag;
use crate::cli::watch::StateFlag;
use crate::serve::review::Desk;

/// Which state folder to use.
#[derive(clap::Args)]
pub struct StoreFlags {
    #[command(flatten)]
    state: StateFlag,

    #[command(flatten)]
    pub config: ConfigFlag,
}

impl StoreFlags {
    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        self.state.locate(&self.config)
    }

    pub fn desk(&self) -> anyhow::Result<Desk> {
        Desk::open(&self.folder()?)
    }
}
