//! A database as files on the disk, and how to look into it without touching them.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rustix::fs::{Mode, OFlags};

const MAGIC: &[u8] = b"SQLite format 3\0";

/// Where the header says whether commits go to a write-ahead log, and how.
const WRITE_AHEAD: (usize, u8) = (18, 2);

/// How long to wait for a writer's lock before the read is put off.
const PATIENCE: Duration = Duration::from_millis(100);

/// A commit shows only once it has been synced, which may be this long after its last write.
const SYNC_TAKES: Duration = Duration::from_secs(10);

pub fn is_database(path: &Path) -> bool {
    header(path).is_some()
}

/// The write-ahead log of the database at `path`, if there is one.
pub fn journal(path: &Path) -> Option<Metadata> {
    let mut name = fs::canonicalize(path).ok()?.into_os_string();
    name.push("-wal");
    fs::metadata(name).ok()
}

/// The database whose write-ahead log is at `path`.
pub fn of_journal(path: &Path) -> Option<PathBuf> {
    path.to_str()?.strip_suffix("-wal").map(PathBuf::from)
}

/// Whether rows may yet appear with no further change to any file.
pub fn is_in_use(path: &Path) -> bool {
    let written = journal(path).and_then(|journal| journal.modified().ok());
    written.is_some_and(|time| SystemTime::now().duration_since(time).is_ok_and(|age| age < SYNC_TAKES))
}

/// Gives `read` one snapshot. It fails with `ErrorKind::Interrupted` if a writer came in its way.
pub fn snapshot<T>(path: &Path, read: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> io::Result<T> {
    let stamp = || fs::metadata(path).and_then(|found| Ok((found.len(), found.modified()?)));
    let before = stamp()?;
    // Even to read, SQLite would create a write-ahead log: in the agent's folder, and as our user.
    // Without one nobody has the database open, so it needs no locks unless that changes.
    let is_closed =
        header(path).is_some_and(|header| header[WRITE_AHEAD.0] == WRITE_AHEAD.1) && journal(path).is_none();
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let address = format!("file:{name}?immutable={}", u8::from(is_closed));
    let flags =
        OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let outcome = Connection::open_with_flags(address, flags).and_then(|database| {
        database.busy_timeout(PATIENCE)?;
        database.execute_batch("PRAGMA trusted_schema = OFF; BEGIN")?;
        read(&database)
    });
    if is_closed && (journal(path).is_some() || stamp()? != before) {
        return Err(interrupted());
    }
    outcome.map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::FileLockingProtocolFailed) => interrupted(),
        _ => io::Error::other(error),
    })
}

fn interrupted() -> io::Error {
    io::Error::new(ErrorKind::Interrupted, "another program has the database locked")
}

/// A pipe is never opened: that could block, or end it for its real reader.
fn header(path: &Path) -> Option<[u8; 20]> {
    fs::metadata(path).ok().filter(Metadata::is_file)?;
    let flags = OFlags::RDONLY | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let (file, mut header) = (File::from(rustix::fs::open(path, flags, Mode::empty()).ok()?), [0; 20]);
    file.read_exact_at(&mut header, 0).ok()?;
    header.starts_with(MAGIC).then_some(header)
}
