//! Finds logs: under the paths that were named, or where the installed agents keep them.
//!
//! Excluded paths, side files, `.git` and whatever is not a regular file are passed over without a warning.
//! In a glob `*` also matches `/`, and `old`, `old/*` and `logs/old/**` each leave out `logs/old/a.jsonl`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use globset::GlobSet;
use walkdir::{DirEntry, WalkDir};

use crate::formats;

/// The candidate logs under some roots, and the folders that could not be listed.
#[derive(Debug, Default)]
pub struct Listing {
    /// Regular files, sorted, without side files and excluded ones.
    pub files: Vec<PathBuf>,
    pub unreadable: Vec<(PathBuf, io::Error)>,
    /// Files and whole folders that were passed over on purpose.
    pub omitted: Vec<(PathBuf, Omission)>,
}

/// Why a file or folder is no candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Omission {
    Excluded,
    SideFile,
    Repository,
    /// A socket, pipe or device, which could block its reader for ever.
    Special,
    /// A link to a folder that is listed already.
    Revisit,
}

/// Lists the logs at or under `root`, following links.
pub fn list(root: &Path, exclude: &GlobSet) -> Listing {
    let mut listing = Listing::default();
    let mut linked = HashSet::new();
    let mut walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        match entry {
            Err(error) => listing.note_failure(root, error, exclude),
            Ok(entry) => match omission(root, &entry, exclude, &mut linked) {
                Some(why) => {
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                    listing.omitted.push((entry.into_path(), why));
                }
                None if entry.file_type().is_file() => listing.files.push(entry.into_path()),
                None => {}
            },
        }
    }
    listing
}

/// The log folders of the agents installed under this user's home, each with its agent's name.
pub fn agent_folders() -> Vec<(&'static str, PathBuf)> {
    known_folders().into_iter().filter(|(_, folder)| folder.exists()).collect()
}

/// Where each agent would keep its logs, whether or not it is installed.
pub fn known_folders() -> Vec<(&'static str, PathBuf)> {
    // Agent, the variable that moves its folder, that folder under the home, and the logs in it.
    const AGENTS: [(&str, &str, &str, &str); 10] = [
        ("Claude Code", "CLAUDE_CONFIG_DIR", ".claude", "projects"),
        ("Codex", "CODEX_HOME", ".codex", "sessions"),
        ("Codex", "CODEX_HOME", ".codex", "archived_sessions"),
        ("Gemini CLI", "GEMINI_CLI_HOME", "", ".gemini/tmp"),
        // Its sandbox on macOS lets it write only there.
        ("Gemini CLI", "GEMINI_CLI_HOME", "", ".cache/.gemini/tmp"),
        ("Copilot CLI", "COPILOT_HOME", ".copilot", "session-state"),
        ("Cursor", "CURSOR_DATA_DIR", ".cursor", "projects"),
        // The rest of its folder is mostly snapshots of the user's projects.
        ("OpenCode", "XDG_DATA_HOME", ".local/share", "opencode/opencode.db"),
        ("pi", "PI_CODING_AGENT_DIR", ".pi/agent", "sessions"),
        ("OpenClaw", "OPENCLAW_STATE_DIR", ".openclaw", "agents"),
    ];
    let home = etcetera::home_dir().ok();
    let located = AGENTS.into_iter().filter_map(|(agent, variable, default, logs)| {
        let moved = env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
        let logs = moved.or_else(|| Some(home.as_ref()?.join(default)))?.join(logs);
        // It names another database in the same folder, or one anywhere.
        let other = env::var_os("OPENCODE_DB").filter(|name| agent == "OpenCode" && !name.is_empty());
        Some((agent, other.map_or_else(|| logs.clone(), |name| logs.with_file_name(name))))
    });
    located.collect()
}

impl Omission {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Excluded => "excluded",
            Self::SideFile => "an agent's side file, which is never taken for a trace",
            Self::Repository => "git's own folder",
            Self::Special => "not a regular file",
            Self::Revisit => "a link to a folder that is listed already",
        }
    }
}

impl Listing {
    fn note_failure(&mut self, root: &Path, error: walkdir::Error, exclude: &GlobSet) {
        let path = error.path().unwrap_or(root).to_owned();
        match error.into_io_error() {
            _ if is_excluded(root, &path, exclude) => self.omitted.push((path, Omission::Excluded)),
            Some(cause) => self.unreadable.push((path, cause)),
            // A loop of links is the one failure with no I/O error behind it.
            None => self.omitted.push((path, Omission::Revisit)),
        }
    }
}

/// Whether a glob matches `path` as it is printed, its part below `root`, or its last name.
fn is_excluded(root: &Path, path: &Path, exclude: &GlobSet) -> bool {
    let below = path.strip_prefix(root).ok().filter(|below| !below.as_os_str().is_empty());
    let spellings = [Some(path), below, path.file_name().map(Path::new)];
    spellings.into_iter().flatten().any(|spelling| exclude.is_match(spelling))
}

/// `linked` holds the folders reached through links so far: entering each once keeps the walk
/// linear when many links lead to the same place.
fn omission(
    root: &Path,
    entry: &DirEntry,
    exclude: &GlobSet,
    linked: &mut HashSet<PathBuf>,
) -> Option<Omission> {
    let (path, kind) = (entry.path(), entry.file_type());
    if entry.depth() == 0 && path.is_dir() {
        None
    } else if is_excluded(root, path, exclude) {
        Some(Omission::Excluded)
    } else if kind.is_file() {
        formats::is_side_file(path).then_some(Omission::SideFile)
    } else if !kind.is_dir() {
        Some(Omission::Special)
    } else if entry.file_name() == ".git" {
        Some(Omission::Repository)
    } else {
        let seen = entry.path_is_symlink() && fs::canonicalize(path).is_ok_and(|real| !linked.insert(real));
        seen.then_some(Omission::Revisit)
    }
}
