//! Flags that several subcommands share, each resolved against the config file.

mod config;
mod filter;
mod risk;
mod store;

use std::path::PathBuf;

use anyhow::{Context, bail};
use globset::{Glob, GlobSet};
use itertools::Itertools;

pub use self::config::ConfigFlag;
pub use self::filter::FilterFlags;
pub use self::risk::{CountFlag, RiskFlag};
pub use self::store::{StateFlag, StoreFlags};
use super::config::Config;
use crate::engine::{Engine, Settings};
use crate::formats::Format;
use crate::ingest::discover;
use crate::report::{Inert, Output, console};
use crate::rules::{Rules, Sources};

/// The form of what is printed.
#[derive(clap::Args)]
pub struct OutputFlag {
    /// Print text for people, or a JSON object on each line
    #[arg(
        long = "output",
        value_name = "text|jsonl",
        value_enum,
        default_value_t,
        hide_possible_values = true
    )]
    pub form: Output,
}

/// Which files are logs, and how to read them.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct LogFlags {
    /// Leave out the files and folders that match; may be repeated
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<Glob>,

    /// Read every file as this format, instead of recognising each
    #[arg(long)]
    pub format: Option<Format>,
}

/// Which rules judge.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct RuleFlags {
    /// Add the rules in this file or folder; may be repeated
    #[arg(long, value_name = "PATH")]
    pub rules: Vec<PathBuf>,

    /// Drop the default rules
    #[arg(long)]
    pub no_default_rules: bool,
}

/// `paths`, or if there are none, the installed agents' log folders, which it announces.
pub fn paths_or_agents(paths: Vec<PathBuf>) -> anyhow::Result<Vec<PathBuf>> {
    if !paths.is_empty() {
        return Ok(paths);
    }
    let found = discover::agent_folders();
    if found.is_empty() {
        let known = discover::known_folders();
        let places = known.iter().map(|(_, folder)| Inert(folder.display())).join(", ");
        bail!("found no agent's logs, so name a file or folder (looked for {places})");
    }
    for (agent, folder) in &found {
        console::note(format_args!("reading {agent} logs in {}", folder.display()));
    }
    Ok(found.into_iter().map(|(_, folder)| folder).collect())
}

/// `paths`, or if there are none, those of the config file.
pub fn paths_or_configured(paths: &[PathBuf], config: &Config) -> Vec<PathBuf> {
    if paths.is_empty() { &config.paths } else { paths }.to_vec()
}

pub fn warn_of_empty_rule_folders(config: &Config) {
    for folder in config.empty_rule_folders() {
        console::warning(format_args!("{} holds no rule file", folder.display()));
    }
}

impl LogFlags {
    /// The globs of the flags and of the config file.
    pub fn exclusions(&self, config: &Config) -> anyhow::Result<GlobSet> {
        Ok(GlobSet::new(self.exclude.iter().chain(config.exclude.iter().map(|pattern| &pattern.0)))?)
    }
}

impl RuleFlags {
    pub fn sources(&self, config: &Config) -> Sources {
        Sources {
            paths: config.rule_paths_in_use().iter().chain(&self.rules).unique().cloned().collect(),
            without_defaults: self.no_default_rules,
            tuning: config.tuning(),
        }
    }

    /// An engine for ledgers that are hashed with `key`.
    pub fn engine(&self, config: &Config, key: [u8; 16]) -> anyhow::Result<Engine> {
        let rules = Rules::load(&self.sources(config))?;
        let host = gethostname::gethostname().to_string_lossy().into();
        Ok(Engine::new(
            rules,
            Settings {
                host,
                key,
                labels: config.labels.clone(),
                trust: config.trust.clone(),
                min_confidence: config.min_confidence,
            },
        ))
    }

    /// An engine for ledgers that end with this process.
    pub fn transient_engine(&self, config: &Config) -> anyhow::Result<Engine> {
        warn_of_empty_rule_folders(config);
        let mut key = [0; 16];
        getrandom::fill(&mut key).context("cannot get random bytes from the system")?;
        self.engine(config, key)
    }
}
