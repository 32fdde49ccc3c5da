//! The mark that an installed hook leaves in its state folder: a file that says since when.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use crate::store::folder;

/// Notes that every call of `agent` is put to its hook from now on. An earlier mark stays as it is.
pub fn mark(state: &Path, agent: &str) -> io::Result<()> {
    if since(state, agent).is_some() {
        return Ok(());
    }
    folder::make_private(state)?;
    fs::write(file(state, agent), format!("{}\n", Timestamp::now()))
}

pub fn unmark(state: &Path, agent: &str) -> io::Result<()> {
    match fs::remove_file(file(state, agent)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

/// When the hook of `agent` was installed, if it still is.
pub fn since(state: &Path, agent: &str) -> Option<Timestamp> {
    fs::read_to_string(file(state, agent)).ok()?.trim().parse().ok()
}

fn file(state: &Path, agent: &str) -> PathBuf {
    state.join(format!("hook-{agent}"))
}
