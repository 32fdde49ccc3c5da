//! Finds logs: under the paths that were named, or where the installed agents keep them.

use std::path::{Path, PathBuf};

use globset::GlobSet;

/// The candidate logs under some roots, and the folders that could not be listed.
#[derive(Debug, Default)]
pub struct Listing {
    /// Regular files, sorted, without side files and excluded ones.
    pub files: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, std::io::Error)>,
}

/// Lists the logs at or under `root`.
pub fn list(_root: &Path, _exclude: &GlobSet) -> Listing {
    todo!()
}

/// The log folders of the agents installed under this user's home, each with its agent's name.
pub fn agent_folders() -> Vec<(&'static str, PathBuf)> {
    todo!()
}
