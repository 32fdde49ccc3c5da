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
    type Error = String;

    fn try_from(Written { name, paths }: Written) -> Result<Self, String> {
        if name.is_empty() || paths.is_empty() {
            return Err("a label needs a name, and a glob for the paths of its logs".to_owned());
        }
        let paths = Glob::new(&paths).map_err(|cause| cause.to_string())?.compile_matcher();
        Ok(Self { name: name.into(), paths })
    }
}

impl std::str::FromStr for Label {
    type Err = String;

    fn from_str(flag: &str) -> Result<Self, String> {
        let (name, paths) = flag.split_once('=').ok_or("expected NAME=GLOB, such as new='runs/v2/*'")?;
        Self::try_from(Written { name: name.into(), paths: paths.into() })
    }
}
