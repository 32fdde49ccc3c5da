//! Values that a config file takes from around it: from files, the environment and the home folder.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, fs};

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;

use crate::ipc::Secret;
use crate::trace::Labels;

/// A value that may be a credential. It is read only when it is needed, so that `scan` can share a
/// config file whose secrets it may not read.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(untagged, deny_unknown_fields, expecting = "expected text, {file: PATH} or {env: NAME}")]
pub enum Hidden {
    Text(String),
    File { file: PathBuf },
    Variable { env: String },
}

impl Hidden {
    /// `folder` is that of the config file.
    pub fn read(&self, folder: &Path) -> anyhow::Result<Secret> {
        let text = match self {
            Self::Text(text) => text.clone(),
            Self::File { file } => {
                let path = resolve(file, folder);
                fs::read_to_string(&path).with_context(|| format!("cannot read {}", path.display()))?
            }
            Self::Variable { env } => env::var(env).ok().with_context(|| format!("${env} is not set"))?,
        };
        ensure!(!text.trim().is_empty(), "it is empty");
        Ok(Secret(text.trim().into()))
    }
}

impl std::fmt::Debug for Hidden {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("[hidden]")
    }
}

/// The value of an environment variable, unless it is unset or empty.
pub fn variable<T: FromStr<Err: std::fmt::Display>>(name: &str) -> anyhow::Result<Option<T>> {
    let Some(value) = env::var_os(name).filter(|value| !value.is_empty()) else { return Ok(None) };
    let text = value.to_str().with_context(|| format!("${name} is not UTF-8"))?;
    text.parse().map(Some).map_err(|error| anyhow!("${name}: {error}"))
}

/// No shell has seen these paths, and a service's working folder is arbitrary.
pub fn resolve(path: &Path, folder: &Path) -> PathBuf {
    match (path.strip_prefix("~"), etcetera::home_dir()) {
        (Ok(rest), Ok(home)) => home.join(rest),
        _ => folder.join(path),
    }
}

/// Refuses a name that is no label's, which a log may have and a config may not.
pub fn labels<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Labels, D::Error> {
    let given = std::collections::BTreeMap::<String, Option<String>>::deserialize(from)?;
    match given.keys().find(|name| !Labels::NAMES.contains(&name.as_str())) {
        Some(name) => Err(serde::de::Error::unknown_field(name, &Labels::NAMES)),
        None => Ok(Labels::from_fn(|name| given.get(name)?.as_ref())),
    }
}
