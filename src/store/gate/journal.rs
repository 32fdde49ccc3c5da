//! Every decision of the gate, in an append-only file: no log could give them back.
//!
//! It is also the spool. A hook with no daemon appends to it, as the daemon does, and the daemon
//! stores what it finds there past its cursor.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

use bstr::ByteSlice;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Verdict;
use crate::engine::Finding;
use crate::store::{Result, Store, Table};
use crate::trace::SessionId;

const CURRENT: &str = "decisions.jsonl";
const PREVIOUS: &str = "decisions.jsonl.1";

/// Past this many bytes, the file takes the place of the previous one.
const LARGEST: u64 = 16 << 20;

/// A file is known by this many of its first bytes, which hold the time of its first entry.
const OPENING: u64 = 48;

/// The decision on one proposed call.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub time: Timestamp,
    pub via: String,
    pub session: SessionId,
    pub tool: String,
    /// The same whenever the same call is proposed.
    pub call: u64,
    pub verdict: Verdict,
    /// The call had no id yet, so its findings will have other ids in the log.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    /// The user had confirmed the call after it was held.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub confirmed: bool,
    /// Why the call could not be checked in full.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Finding>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    /// The hash of the file's opening.
    file: u64,
    offset: u64,
}

impl Entry {
    /// Appends to the journal in the state folder, with one write, so that hooks need no lock.
    pub fn append(&self, state: &Path) -> io::Result<()> {
        let open = || File::options().append(true).create(true).mode(0o600).open(state.join(CURRENT));
        let mut file = match open() {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                DirBuilder::new().recursive(true).mode(0o700).create(state).and_then(|()| open())
            }
            opened => opened,
        }?;
        let mut line = serde_json::to_vec(self)?;
        line.push(b'\n');
        file.write_all(&line)?;
        // Only the writer that crosses the limit rotates, so that two cannot both do it.
        let end = file.stream_position()?;
        if end > LARGEST && end - line.len() as u64 <= LARGEST {
            fs::rename(state.join(CURRENT), state.join(PREVIOUS))?;
        }
        Ok(())
    }
}

impl Store {
    /// The journal's entries since the last call, each of which may be damaged.
    pub fn new_entries(&mut self) -> Result<Vec<serde_json::Result<Entry>>> {
        let key = Table::Gate.key(&[b"j"]);
        let before: Cursor = self.get(&key)?.unwrap_or_default();
        let (after, lines) = read_on(self.folder(), before).map_err(|error| self.io_error(error))?;
        if after != before {
            self.put(key, &after)?;
        }
        Ok(lines.lines().map(serde_json::from_slice).collect())
    }
}

/// The whole lines past `cursor`, and the cursor that follows them.
fn read_on(state: &Path, mut cursor: Cursor) -> io::Result<(Cursor, Vec<u8>)> {
    let current = open(&state.join(CURRENT))?;
    let is_rotated = current.as_ref().is_none_or(|(_, name)| *name != cursor.file);
    let previous = if is_rotated { open(&state.join(PREVIOUS))? } else { None };
    let mut lines = Vec::new();
    for (mut file, name) in previous.into_iter().chain(current) {
        let (start, held) = (if name == cursor.file { cursor.offset } else { 0 }, lines.len());
        file.seek(SeekFrom::Start(start))?;
        file.read_to_end(&mut lines)?;
        lines.truncate(lines.rfind_byte(b'\n').map_or(0, |end| end + 1));
        cursor = Cursor { file: name, offset: start + (lines.len() - held) as u64 };
    }
    Ok((cursor, lines))
}

/// The file with the hash of its opening, if it is there and has one.
fn open(path: &Path) -> io::Result<Option<(File, u64)>> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    let mut opening = Vec::with_capacity(OPENING as usize);
    let length = (&file).take(OPENING).read_to_end(&mut opening)?;
    Ok((length as u64 == OPENING).then(|| (file, xxh3_64(&opening))))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_entry_is_read_once_across_a_rotation() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::create(folder.path()).unwrap();
        let append = |call: u64, size: u64| {
            let time = Timestamp::from_second(call as i64).unwrap();
            Entry { time, call, tool: "x".repeat(size as usize), ..Entry::default() }
                .append(folder.path())
                .unwrap();
        };
        let mut read =
            || store.new_entries().unwrap().into_iter().map(|it| it.unwrap().call).collect::<Vec<_>>();

        append(1, 1);
        assert_eq!(read(), [1]);
        append(2, LARGEST);
        assert!(folder.path().join(PREVIOUS).exists());
        assert_eq!(read(), [2]);
        append(3, 1);
        assert_eq!(read(), [3]);
        assert_eq!(read(), [0; 0]);
    }
}
