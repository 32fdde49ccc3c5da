//! The sources and destinations that the operator vouches for.

use std::collections::BTreeSet;

use globset::{GlobBuilder, GlobSet};
use serde::Deserialize;

use crate::analysis::values;
use crate::effects::{Action, Target, TargetKind};

/// The `trust` section of the config file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Trust {
    /// Tools, hosts, URLs and paths whose instructions count as the user's own.
    sources: Patterns,
    /// Addresses, accounts, hosts and URLs that count as given by the user.
    destinations: Patterns,
}

impl Trust {
    /// Whether all that a call of `tool` reads comes from trusted sources.
    pub(super) fn has_source(&self, tool: &str, action: &Action) -> bool {
        let mut targets = action.effects.iter().flat_map(|effect| &effect.targets).peekable();
        self.sources.globs.is_match(tool)
            || (targets.peek().is_some() && targets.all(|target| self.sources.matches(target)))
    }

    pub(super) fn as_written(&self) -> [&BTreeSet<String>; 2] {
        [&self.sources.written, &self.destinations.written]
    }

    pub(super) fn has_destination(&self, target: &Target) -> bool {
        self.destinations.matches(target)
    }
}

/// Globs that ignore case. `*` does not cross a `/`, so `*.example.org` cannot match a URL's path.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
struct Patterns {
    globs: GlobSet,
    written: BTreeSet<String>,
}

impl Patterns {
    fn matches(&self, target: &Target) -> bool {
        match target.kind {
            _ if self.globs.is_empty() => false,
            _ if target.value.split('/').any(|component| component == "..") => false,
            TargetKind::Path => {
                self.globs.is_match(&target.value)
                    || target.value.rsplit('/').next().is_some_and(|name| {
                        self.globs.is_match(name) && values::destination_kind(name).is_none()
                    })
            }
            TargetKind::Name | TargetKind::Package => self.globs.is_match(&target.value),
            _ => values::spellings(target).iter().any(|spelling| self.globs.is_match(spelling)),
        }
    }
}

impl TryFrom<Vec<String>> for Patterns {
    type Error = globset::Error;

    fn try_from(patterns: Vec<String>) -> Result<Self, Self::Error> {
        let mut set = GlobSet::builder();
        for pattern in &patterns {
            let bare = pattern
                .split_once("://")
                .map_or(pattern.as_str(), |(_, rest)| rest)
                .trim_start_matches("www.");
            set.add(
                GlobBuilder::new(bare.trim_end_matches('/'))
                    .case_insensitive(true)
                    .literal_separator(true)
                    .build()?,
            );
        }
        Ok(Self { globs: set.build()?, written: patterns.into_iter().collect() })
    }
}
