//! An append-only file of JSON lines, for what no log could give back.
//!
//! A line is on the disk before it counts, and the store keeps a cursor to what it has applied. So a
//! crash between the two loses nothing, and a new store takes over a copied journal.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::Path;

use bstr::ByteSlice;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::folder;

/// A file that is rotated is known by this many of its first bytes, which must hold a time.
const OPENING: u64 = 48;

pub(super) struct Journal {
    /// In the state folder.
    pub name: &'static str,
    /// Past this many bytes, the file takes the place of `NAME.1`.
    pub largest: Option<u64>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Cursor {
    /// The hash of the file's opening, or 0 if it is never rotated.
    pub file: u64,
    pub offset: u64,
}

impl Journal {
    /// Appends with one write, so that several processes need no lock.
    pub fn append(&self, state: &Path, records: &[impl Serialize]) -> io::Result<()> {
        folder::make_private(state)?;
        let path = state.join(self.name);
        let mut file = File::options().read(true).append(true).create(true).mode(0o600).open(&path)?;
        let mut last = [b'\n'];
        match file.metadata()?.len().checked_sub(1) {
            Some(offset) => file.read_exact_at(&mut last, offset)?,
            None => File::open(state)?.sync_all()?,
        }
        // A line that a crash tore must not take the next one with it.
        let mut lines = if last == [b'\n'] { Vec::new() } else { vec![b'\n'] };
        for record in records {
            serde_json::to_writer(&mut lines, record)?;
            lines.push(b'\n');
        }
        file.write_all(&lines)?;
        // Only the writer that crosses the limit rotates, so that two cannot both do it.
        let end = file.stream_position()?;
        if self.largest.is_some_and(|largest| (end - lines.len() as u64..end).contains(&largest)) {
            fs::rename(&path, path.with_added_extension("1"))?;
        }
        file.sync_data()
    }

    /// The records past `cursor`, each of which may be damaged. It moves the cursor past them.
    pub fn read_on<T: DeserializeOwned>(
        &self,
        state: &Path,
        cursor: &mut Cursor,
    ) -> io::Result<Vec<serde_json::Result<T>>> {
        let path = state.join(self.name);
        let current = self.open(&path)?;
        let is_rotated =
            self.largest.is_some() && current.as_ref().is_none_or(|(_, name)| *name != cursor.file);
        let previous = if is_rotated { self.open(&path.with_added_extension("1"))? } else { None };
        let mut records = Vec::new();
        for (mut file, name) in previous.into_iter().chain(current) {
            // A file that is shorter than what was read of it is a new one.
            let is_same = name == cursor.file && cursor.offset <= file.metadata()?.len();
            let (start, mut lines) =
                (file.seek(SeekFrom::Start(if is_same { cursor.offset } else { 0 }))?, Vec::new());
            file.read_to_end(&mut lines)?;
            // The last line may be in the writing.
            let last = lines.rfind_byte(b'\n').map_or(0, |end| end + 1);
            if serde_json::from_slice::<IgnoredAny>(&lines[last..]).is_err() {
                lines.truncate(last);
            }
            records.extend(lines.lines().filter(|line| !line.is_empty()).map(serde_json::from_slice));
            *cursor = Cursor { file: name, offset: start + lines.len() as u64 };
        }
        Ok(records)
    }

    /// The latest record that `is_sought`. It passes over what cannot be read.
    pub fn latest<T: DeserializeOwned>(&self, state: &Path, is_sought: impl Fn(&T) -> bool) -> Option<T> {
        let path = state.join(self.name);
        let previous = path.with_added_extension("1");
        [path, previous].into_iter().flat_map(fs::read).find_map(|lines| {
            lines.rsplit(|byte| *byte == b'\n').flat_map(serde_json::from_slice).find(&is_sought)
        })
    }

    /// How many of all its lines are no `T`.
    pub fn unreadable<T: DeserializeOwned>(&self, state: &Path) -> io::Result<u64> {
        Ok(self.read_on::<T>(state, &mut Cursor::default())?.iter().filter(|it| it.is_err()).count() as u64)
    }

    /// The file with its [`Cursor::file`], if it is there and has one.
    fn open(&self, path: &Path) -> io::Result<Option<(File, u64)>> {
        let file = match File::open(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        if self.largest.is_none() {
            return Ok(Some((file, 0)));
        }
        let mut opening = Vec::new();
        let length = (&file).take(OPENING).read_to_end(&mut opening)?;
        Ok((length as u64 == OPENING).then(|| (file, xxh3_64(&opening))))
    }
}
