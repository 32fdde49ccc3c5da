//! A hash of all that a worker judges by, which is the same wherever its files are kept.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use crate::rules::{self, Sources};

/// The config file's `trust`, as it is written: compiled globs cannot be compared.
#[derive(Default, Deserialize)]
struct Written {
    trust: Option<BTreeMap<String, Option<BTreeSet<String>>>>,
}

/// The version stands for the default rules and the detectors.
pub fn of(sources: &Sources, config: Option<PathBuf>) -> anyhow::Result<u64> {
    let mut files = BTreeSet::new();
    for path in &sources.paths {
        for file in rules::files_in(path)? {
            files.insert(xxh3_64(&fs::read(file)?));
        }
    }
    let config = config.filter(|file| file.is_file()).map(fs::read_to_string).transpose()?;
    let written: Option<Written> = serde_saphyr::from_str(&config.unwrap_or_default())?;
    let mut trust = written.unwrap_or_default().trust.unwrap_or_default();
    trust.retain(|_, patterns| patterns.as_ref().is_some_and(|it| !it.is_empty()));
    let all = (env!("CARGO_PKG_VERSION"), sources.without_defaults, files, &sources.tuning, trust);
    Ok(xxh3_64(format!("{all:?}").as_bytes()))
}
