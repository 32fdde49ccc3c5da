//! The state folder: its privacy, its version, its role, its count of commits and its lock.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use super::error::{Error, Result};

/// How long to wait for a folder that another process has open.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Starts the name of a backup that a daemon has written and its caller has yet to take away.
pub const BACKUP_PREFIX: &str = "outgoing-backup.";

/// Kept in a plain file, so that a newer folder is refused before sled touches it.
pub(super) const VERSION: u32 = 2;
const VERSION_FILE: &str = "version";
/// A plain file too, so that it can be read while a daemon holds the store. Backups take it along.
const ROLE_FILE: &str = "role";
/// Outside sled, so that it shows when sled has lost commits.
const COMMITS_FILE: &str = "commits";
/// Names the copy of the database that is in use.
pub(super) const LINK: &str = "store";
/// The first file that a restore makes, and the last that it removes.
pub(super) const RESTORE_MARK: &str = "unfinished-restore";
const DRAFT_PREFIX: &str = "draft.";
const LOCK_FILE: &str = "lock";
/// The questions of the last hour to a second opinion.
pub(super) const BUDGET_FILE: &str = "opinion-budget";
const PRIVATE: u32 = 0o700;
const STICKY: u32 = 0o1000;

/// Whether this entry of the state folder is of this folder alone, and so no part of a backup.
pub(super) fn owns(name: &str) -> bool {
    [BACKUP_PREFIX, DRAFT_PREFIX].iter().any(|prefix| name.starts_with(prefix))
        || [VERSION_FILE, COMMITS_FILE, LOCK_FILE, BUDGET_FILE, "lost+found"].contains(&name)
}

/// What `folder` was made for, if a daemon or a shipper has used it.
pub fn role(folder: &Path) -> Result<Option<String>> {
    match fs::read(folder.join(ROLE_FILE)) {
        Ok(text) => match str::from_utf8(text.trim_ascii()) {
            Ok(role @ ("local" | "shipper" | "worker" | "hub")) => Ok(Some(role.to_owned())),
            _ => check_restored(folder).and(Err(Error::UnknownRole(folder.to_owned()))),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::Io(folder.to_owned(), error)),
    }
}

pub(super) fn check_restored(folder: &Path) -> Result<()> {
    if folder.join(RESTORE_MARK).exists() { Err(Error::HalfRestored(folder.to_owned())) } else { Ok(()) }
}

pub(super) fn set_role(folder: &Path, role: &str) -> io::Result<()> {
    write_line(folder, ROLE_FILE, role)
}

/// How many commits the store must hold at least. With the count lost, it must not be empty.
pub(super) fn commits(folder: &Path, version: u32) -> u64 {
    let text = fs::read_to_string(folder.join(COMMITS_FILE)).unwrap_or_default();
    text.trim().parse().unwrap_or(u64::from(version > 1))
}

/// Comes after the commit that it counts. It is not synced: a count that lags raises no false alarm.
pub(super) fn set_commits(folder: &Path, commits: u64) -> io::Result<()> {
    let mut file =
        File::options().write(true).create(true).truncate(false).open(folder.join(COMMITS_FILE))?;
    file.write_all(format!("{commits:020}\n").as_bytes())
}

/// Marks the folder as of this version.
pub(super) fn set_version(folder: &Path) -> io::Result<()> {
    if !folder.join(COMMITS_FILE).exists() {
        write_line(folder, COMMITS_FILE, &format!("{:020}", 0))?;
    }
    write_line(folder, VERSION_FILE, &VERSION.to_string())
}

/// Makes `folder` a private state folder, unless it is one.
pub(super) fn prepare(folder: &Path) -> Result<()> {
    let prepare = || {
        make_private(folder)?;
        // A folder that is shared, as `/tmp` is, or another user's, is not ours to close. The files
        // that tell of sessions are private anyway.
        let found = fs::metadata(folder)?;
        if found.mode() & STICKY == 0 && found.uid() == rustix::process::geteuid().as_raw() {
            fs::set_permissions(folder, Permissions::from_mode(found.mode() & PRIVATE))?;
        }
        let is_new = !folder.join(VERSION_FILE).exists() && !folder.join(LINK).is_symlink();
        if is_new { set_version(folder) } else { Ok(()) }
    };
    prepare().map_err(|error| Error::Io(folder.to_owned(), error))
}

/// Takes the folder for this process, for as long as the file is open, and gives its version.
pub(super) fn lock(folder: &Path) -> Result<(File, u32)> {
    let version = check_version(folder)?;
    let io = |error| Error::Io(folder.to_owned(), error);
    let file = File::options().create(true).append(true).open(folder.join(LOCK_FILE)).map_err(io)?;
    patiently(|| {
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::Locked(folder.to_owned()),
            TryLockError::Error(error) => io(error),
        })
    })?;
    remove_abandoned_backups(folder);
    Ok((file, version))
}

/// Repeats `attempt` while it finds a lock held, for up to [`LOCK_PATIENCE`].
pub(super) fn patiently<T>(attempt: impl Fn() -> Result<T>) -> Result<T> {
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match attempt() {
            Err(Error::Locked(_)) if Instant::now() < deadline => std::thread::sleep(LOCK_PATIENCE / 100),
            done => return done,
        }
    }
}

fn remove_abandoned_backups(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(BACKUP_PREFIX) {
            fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path())).ok();
        }
    }
}

/// The file is there whole, or not at all.
fn write_line(folder: &Path, name: &str, line: &str) -> io::Result<()> {
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(folder)?;
    writeln!(draft, "{line}")?;
    draft.as_file().sync_all()?;
    draft.persist(folder.join(name))?;
    File::open(folder)?.sync_all()
}

pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(PRIVATE).create(folder)
}

fn check_version(folder: &Path) -> Result<u32> {
    let text = fs::read_to_string(folder.join(VERSION_FILE)).map_err(|error| match error.kind() {
        ErrorKind::NotFound if folder.join(LINK).is_symlink() => {
            Error::Damaged(folder.to_owned(), "its version file is gone".into())
        }
        ErrorKind::NotFound => Error::Absent(folder.to_owned()),
        _ => Error::Io(folder.to_owned(), error),
    })?;
    match text.trim().parse::<u32>() {
        Ok(version @ 1..=VERSION) => Ok(version),
        Ok(version) if version > VERSION => Err(Error::Newer(folder.to_owned())),
        _ => Err(Error::Damaged(folder.to_owned(), "its version file holds no known version".into())),
    }
}
