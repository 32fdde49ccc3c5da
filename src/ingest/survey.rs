//! Accounts for every path that a command was given, so that blindness never looks like "all clear".

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, io};

use globset::GlobSet;
use itertools::Itertools;

use super::discover::{self, Listing, Omission};
use super::read::{self, Coverage};
use super::tail::series;
use crate::formats::Skipped;

/// What is under each of the paths that were named.
#[derive(Debug)]
pub struct Survey {
    pub roots: Vec<(PathBuf, Listing)>,
}

/// A path that was not read, or not all of it. It displays as one sentence.
#[derive(Debug)]
pub struct Problem<'a> {
    pub path: &'a Path,
    pub cause: Cause<'a>,
}

#[derive(Debug)]
pub enum Cause<'a> {
    Unreadable(&'a io::Error),
    /// The reading failed after some events.
    CutShort(&'a io::Error),
    /// With the first record, unless none was skipped.
    NoTrace(Option<&'a Skipped>),
    /// It gave no call, and this record, which was not understood, holds some.
    Hidden(&'a Skipped),
    Omitted(Omission),
    /// A folder with no trace among this many files.
    Barren(usize),
}

/// The problems of a survey, by weight.
#[derive(Debug, Default)]
pub struct Problems<'a> {
    /// With paths that were named, and logs whose calls all went unread: the command could not do its job.
    pub named: Vec<Problem<'a>>,
    /// With what was found in folders.
    pub found: Vec<Problem<'a>>,
}

impl Survey {
    /// A root may also be `-` or a pipe, since each log is read once.
    pub fn new(roots: &[PathBuf], exclude: &GlobSet) -> Self {
        let list = |root: &PathBuf| match read::is_stream(root) {
            true => Listing { files: vec![root.clone()], ..Listing::default() },
            false => discover::list(root, exclude),
        };
        Self { roots: roots.iter().unique().map(|root| (root.clone(), list(root))).collect() }
    }

    /// The candidate logs, sorted and distinct.
    pub fn logs(&self) -> Vec<&Path> {
        let files = self.roots.iter().flat_map(|(_, listing)| &listing.files).map(PathBuf::as_path);
        files.sorted_by_cached_key(|file| series::instalment(file)).dedup().collect()
    }

    /// What went wrong, given how much of each log was understood.
    pub fn problems<'a>(&'a self, coverage: &'a BTreeMap<PathBuf, Coverage>) -> Problems<'a> {
        let named: BTreeSet<&Path> = self.roots.iter().map(|(root, _)| root.as_path()).collect();
        let unlisted = self.roots.iter().flat_map(|(_, listing)| &listing.unreadable);
        let unlisted = unlisted.map(|(path, error)| Problem { path, cause: Cause::Unreadable(error) });
        // An agent creates a transcript before it has anything to put in it.
        let logs = coverage.iter().filter(|(path, log)| !log.is_empty() || named.contains(path.as_path()));
        let unread = logs.filter_map(|(path, log)| Some(Problem { path, cause: Cause::of(log)? }));
        let barren = self.roots.iter().filter_map(|(path, listing)| {
            Some(Problem { path, cause: Cause::of_root(path, listing, coverage)? })
        });
        let all = unlisted.chain(unread).chain(barren).unique_by(|problem| problem.path);
        let is_blind = |path: &Path| coverage.get(path).is_some_and(|log| log.hidden_calls().is_some());
        let (named, found) = all.partition(|problem| named.contains(problem.path) || is_blind(problem.path));
        Problems { named, found }
    }
}

impl<'a> Problems<'a> {
    /// What was found in folders and could not be opened, such as an archive.
    pub fn unreadable(&self) -> impl Iterator<Item = &Problem<'a>> {
        self.found.iter().filter(|problem| matches!(problem.cause, Cause::Unreadable(_)))
    }

    /// For folders that nobody named: an agent may be installed and never used, which is no
    /// problem so long as another has logs.
    pub fn excuse_unused_agents(&mut self, coverage: &BTreeMap<PathBuf, Coverage>) {
        if coverage.values().any(Coverage::is_trace) {
            self.named.retain(|problem| !matches!(problem.cause, Cause::Barren(_) | Cause::NoTrace(None)));
        }
    }
}

impl<'a> Cause<'a> {
    fn of(log: &'a Coverage) -> Option<Self> {
        match &log.error {
            Some(error) if log.events > 0 => Some(Self::CutShort(error)),
            Some(error) => Some(Self::Unreadable(error)),
            None if log.is_trace() => log.hidden_calls().map(Self::Hidden),
            None => Some(Self::NoTrace(log.first_skipped.first())),
        }
    }

    fn of_root(root: &Path, listing: &Listing, coverage: &BTreeMap<PathBuf, Coverage>) -> Option<Self> {
        match listing.omitted.first().filter(|(path, _)| path == root) {
            // A shell's glob may well name a file that `--exclude` takes out again.
            Some((_, Omission::Excluded)) => None,
            Some(&(_, why)) => Some(Self::Omitted(why)),
            None if listing.files.iter().filter_map(|log| coverage.get(log)).any(Coverage::is_trace) => None,
            None => Some(Self::Barren(listing.files.len())),
        }
    }
}

impl fmt::Display for Problem<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path =
            if self.path == Path::new("-") { "standard input".into() } else { self.path.to_string_lossy() };
        match self.cause {
            Cause::Unreadable(error) => write!(f, "cannot read {path}: {error}"),
            Cause::CutShort(error) => write!(f, "cannot read {path} to its end: {error}"),
            Cause::NoTrace(None) => write!(f, "{path} holds no trace: it has no records of an agent"),
            Cause::NoTrace(Some(first)) => {
                write!(f, "{path} holds no trace (line {}: {})", first.place.line, first.detail)
            }
            Cause::Hidden(first) => {
                write!(f, "{path} gave no call to judge (line {}: {})", first.place.line, first.detail)
            }
            Cause::Omitted(why) => write!(f, "{path} holds no trace: it is {}", why.explanation()),
            Cause::Barren(0) => write!(f, "{path} holds no trace: it has no files to read"),
            Cause::Barren(_) => {
                write!(f, "{path} holds no trace: none of its files is a log in a known format")
            }
        }
    }
}
