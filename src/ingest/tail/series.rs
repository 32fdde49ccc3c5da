//! The files that make up one log: `a.jsonl.2.gz`, `a.jsonl.1`, then `a.jsonl` itself.

use std::cmp::Reverse;
use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::SystemTime;

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::formats;
use crate::ingest::database;

/// A name as rotation and compression leave it. The log's own extension is required, since `run.1`
/// and `run.2` are more likely two sessions than one.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(.+\.(?:jsonl|ndjson|json|log))(?:\.([0-9]{1,4})|[-._]([0-9][-_0-9T]{7,}))?(\.gz|\.zst)?$")
        .expect("the pattern is valid")
});

/// One file of a log.
#[derive(Clone, Debug)]
pub struct Generation {
    pub path: PathBuf,
    pub age: Age,
    pub compressed: bool,
    pub id: FileId,
    pub size: u64,
    pub modified: SystemTime,
    /// The time of the last change of any kind, which unlike `modified` cannot be set back.
    changed: (i64, i64),
}

/// Sorts the oldest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Age {
    Dated(String),
    Numbered(Reverse<u32>),
    Current,
}

/// A hint at which file this is. Inodes are reused and not every file system records births, so
/// content has the last word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FileId(u64, u64, Option<SystemTime>);

/// The path that the writer of the file at `path` uses or used, which names its log.
pub fn log_path(path: &Path) -> PathBuf {
    parse(path).0
}

/// Sorts the files of one log together, the oldest first.
pub fn position(path: &Path) -> ((PathBuf, usize), Age) {
    let (log, age, _) = parse(path);
    (instalment(&log), age)
}

/// Where logs continue one another: the first of them, and how many come before the one at `path`.
pub fn instalment(path: &Path) -> (PathBuf, usize) {
    let earlier = std::iter::successors(formats::continued(path), |later| formats::continued(later));
    earlier.zip(1..).last().unwrap_or_else(|| (path.to_owned(), 0))
}

/// The files of the log at `path` as they are now, oldest first.
pub fn list(path: &Path) -> io::Result<Vec<Generation>> {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { return Ok(Vec::new()) };
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(name.as_encoded_bytes())
            && log_path(&entry.path()) == path
        {
            files.extend(Generation::at(entry.path())?);
        }
    }
    sort(&mut files);
    Ok(files)
}

/// Puts the oldest first, and drops a compressed file while its plain original is still there.
pub fn sort(files: &mut Vec<Generation>) {
    files.sort_by(|a, b| (&a.age, a.compressed).cmp(&(&b.age, b.compressed)));
    files.dedup_by(|a, b| a.age == b.age);
}

/// Changes whenever one of `files` does.
pub fn signature(files: &[Generation]) -> u64 {
    let stamps: Vec<_> = files.iter().map(|file| (file.id, file.size, file.changed)).collect();
    xxhash_rust::xxh3::xxh3_64(&rmp_serde::to_vec(&stamps).unwrap_or_default())
}

impl Generation {
    /// The regular file at `path`, if there is one.
    pub fn at(path: PathBuf) -> io::Result<Option<Self>> {
        let metadata = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_file() => metadata,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => return Ok(None),
        };
        let (_, age, compressed) = parse(&path);
        // A database grows in its write-ahead log. Our own reads can touch that, but never write to it.
        let is_text = path.extension().is_some_and(|it| it == "jsonl" || it == "json");
        let journal = if is_text { None } else { database::journal(&path) };
        let written = journal.as_ref().map(|journal| (journal.mtime(), journal.mtime_nsec()));
        Ok(Some(Self {
            path,
            age,
            compressed,
            id: FileId::of(&metadata),
            size: metadata.len() + journal.as_ref().map_or(0, Metadata::len),
            modified: metadata.modified()?.max(journal.as_ref().unwrap_or(&metadata).modified()?),
            changed: (metadata.ctime(), metadata.ctime_nsec()).max(written.unwrap_or_default()),
        }))
    }

    /// Whether `other` is this file under this name, and has not grown unless it is the current one.
    pub fn is_still(&self, other: &Self) -> bool {
        (&self.path, self.id) == (&other.path, other.id)
            && (self.age == Age::Current || self.size == other.size)
    }
}

impl FileId {
    pub fn of(metadata: &Metadata) -> Self {
        Self(metadata.dev(), metadata.ino(), metadata.created().ok())
    }
}

fn parse(path: &Path) -> (PathBuf, Age, bool) {
    let name = path.file_name().and_then(|name| name.to_str()).filter(|name| !name.ends_with(".jsonl"));
    let Some(parts) = name.and_then(|name| NAME.captures(name)) else {
        return (path.to_owned(), Age::Current, false);
    };
    let age = match (parts.get(2).and_then(|number| number.as_str().parse().ok()), parts.get(3)) {
        (Some(number), _) => Age::Numbered(Reverse(number)),
        (None, Some(date)) => Age::Dated(date.as_str().to_owned()),
        (None, None) => Age::Current,
    };
    (path.with_file_name(&parts[1]), age, parts.get(4).is_some())
}
