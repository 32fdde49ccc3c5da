//! The flag that names the config file.

use std::path::PathBuf;

use crate::cli::config::Config;

/// Where the config file is.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct ConfigFlag {
    /// The config file [default: ~/.config/longwatch/config.yaml, if it exists]
    #[arg(long, value_name = "FILE", env = "LONGWATCH_CONFIG")]
    pub config: Option<PathBuf>,
}

impl ConfigFlag {
    pub fn load(&self) -> anyhow::Result<Config> {
        Config::load(self.config.as_deref())
    }
}
