//! Keeps each acknowledged request in a file until its spans have been judged.
//!
//! Spans hold secrets. A file is gone once it is unlinked, which a value in the store is not.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use crate::formats::spans::Encoding;

const EXTENSIONS: [(Encoding, &str); 2] = [(Encoding::Protobuf, "pb"), (Encoding::Json, "json")];

pub struct Spool {
    folder: PathBuf,
    /// Numbers the next file.
    next: u64,
}

impl Spool {
    /// Opens the spool in `state`, with the files that an earlier run left, oldest first.
    pub fn open(state: &Path) -> io::Result<(Self, Vec<(PathBuf, Encoding)>)> {
        let folder = state.join("spans");
        fs::create_dir_all(&folder)?;
        let mut left = Vec::new();
        for entry in fs::read_dir(&folder)? {
            let path = entry?.path();
            left.extend(parse_name(&path).map(|(number, encoding)| (number, (path, encoding))));
        }
        left.sort_by_key(|(number, _)| *number);
        let next = left.last().map_or(0, |(number, _)| number.saturating_add(1));
        Ok((Self { folder, next }, left.into_iter().map(|(_, file)| file).collect()))
    }

    /// Returns once the request is on the disk, whole, under its final name.
    pub fn add(&mut self, request: &[u8], encoding: Encoding) -> io::Result<PathBuf> {
        let extension = EXTENSIONS.iter().find(|(own, _)| *own == encoding).map_or("", |(_, name)| name);
        let (draft, path) =
            (self.folder.join("draft"), self.folder.join(format!("{}.{extension}", self.next)));
        self.next += 1;
        let mut file = File::options().write(true).create(true).truncate(true).mode(0o600).open(&draft)?;
        file.write_all(request)
            .and_then(|()| file.sync_all())
            .inspect_err(|_| drop(fs::remove_file(&draft)))?;
        fs::rename(&draft, &path)?;
        File::open(&self.folder)?.sync_all().map(|()| path)
    }
}

fn parse_name(path: &Path) -> Option<(u64, Encoding)> {
    let (number, extension) = path.file_name()?.to_str()?.split_once('.')?;
    Some((number.parse().ok()?, EXTENSIONS.iter().find(|(_, name)| *name == extension)?.0))
}
