//! The user's own names for sets of logs, by which profiles can be grouped.

use std::sync::Arc;

use globset::{Glob, GlobMatcher};
use serde::Deserialize;

/// A name for the logs whose paths match a glob.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Label {
    pub name: Arc<str>,
    pub paths: GlobMatcher,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    name: String,
    paths: String,
}

impl TryFrom<Written> for Label {
    type Error = globset::Error;

    fn try_from(Written { name, paths }: Written) -> Result<Self, Self::Error> {
        Ok(Self { name: name.into(), paths: Glob::new(&paths)?.compile_matcher() })
    }
}

impl std::str::FromStr for Label {
    type Err = String;

    fn from_str(flag: &str) -> Result<Self, String> {
        let (name, paths) =
            flag.split_once('=').filter(|(name, _)| !name.is_empty()).ok_or("write NAME=GLOB")?;
        Self::try_from(Written { name: name.into(), paths: paths.into() }).map_err(|cause| cause.to_string())
    }
}
