//! The flags that say which state folder to use.

use std::path::PathBuf;

use anyhow::{Context, bail};
use etcetera::BaseStrategy;

use super::config::ConfigFlag;
use crate::cli::config::Config;
use crate::report::console;
use crate::review::ReviewClient;
use crate::store;

/// Where the daemon keeps its state.
#[derive(Default, clap::Args)]
pub struct StateFlag {
    /// The folder for offsets, ledgers and findings [default: ~/.local/state/longwatch]
    #[arg(long, value_name = "DIR")]
    pub state: Option<PathBuf>,
}

/// For the commands that read what `watch` has stored.
#[derive(clap::Args)]
pub struct StoreFlags {
    #[command(flatten)]
    state: StateFlag,

    #[command(flatten)]
    pub config: ConfigFlag,
}

impl StateFlag {
    pub fn folder(&self, config: &Config) -> anyhow::Result<PathBuf> {
        let default = || Some(etcetera::choose_base_strategy().ok()?.state_dir()?.join("longwatch"));
        let named = self.state.as_ref().or(config.state.as_ref()).cloned();
        named.or_else(default).context("there is no home folder to keep state in, so give --state")
    }
}

impl StoreFlags {
    /// A mistake in the config file must not stand between someone who names the folder and an incident.
    pub fn folder(&self) -> anyhow::Result<PathBuf> {
        match (self.config.load(), &self.state.state) {
            (Err(error), Some(named)) => {
                console::warning(format_args!("going on without the config file: {error:#}"));
                Ok(named.clone())
            }
            (config, _) => self.state.folder(&config?),
        }
    }

    pub fn review_client(&self) -> anyhow::Result<ReviewClient> {
        let folder = self.folder()?;
        if let Some(role @ ("shipper" | "worker")) = store::role(&folder)?.as_deref() {
            bail!(
                "the state folder {} has the role `{role}`, which keeps no findings: give the hub's --state",
                folder.display()
            );
        }
        ReviewClient::open(&folder)
    }
}
