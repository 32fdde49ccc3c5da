//! The state folder: its privacy, its version, its role and its lock.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::ensure;
use walkdir::{DirEntry, WalkDir};

use super::{Error, Result, Store, database};

/// How long to wait for a folder that another process has open.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Starts the name of a backup that a daemon has written and its caller has yet to take away.
pub const BACKUP_PREFIX: &str = "outgoing-backup.";

/// Kept in a plain file, so that a newer folder is refused before sled touches it.
pub(super) const VERSION: u32 = 1;
const VERSION_FILE: &str = "version";
/// A plain file too, so that it can be read while a daemon holds the store. Backups take it along.
const ROLE_FILE: &str = "role";
const LOCK_FILE: &str = "lock";
const PRIVATE: u32 = 0o700;

impl Store {
    /// [`Store::create`], for a `role` that the folder then keeps: `local`, `shipper`, `worker` or
    /// `hub`. Each would take another's record of what has been seen for its own, and pass that over.
    pub fn create_as(folder: &Path, role: &str) -> anyhow::Result<Self> {
        let check = || {
            let found = Self::role(folder)?;
            let (name, owner) = (folder.display(), found.as_deref().unwrap_or(role));
            ensure!(
                owner == role,
                "the state folder {name} has the role `{owner}`, not `{role}`: give another --state"
            );
            Ok(found.is_some())
        };
        // Before the lock for the plainer error, and under it in case another was first.
        check()?;
        let store = Self::create(folder)?;
        if !check()? {
            write_line(folder, ROLE_FILE, role).map_err(|error| store.io_error(error))?;
        }
        Ok(store)
    }

    /// What `folder` was made for, if a daemon or a shipper has used it.
    pub fn role(folder: &Path) -> Result<Option<String>> {
        match fs::read_to_string(folder.join(ROLE_FILE)) {
            Ok(text) => Ok(Some(text.trim().to_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::Io(folder.to_owned(), error)),
        }
    }
}

/// Makes `folder` a state folder, unless it is one.
pub(super) fn prepare(folder: &Path) -> Result<()> {
    if folder.join(VERSION_FILE).exists() {
        return Ok(());
    }
    initialise(folder).map_err(|error| Error::Io(folder.to_owned(), error))
}

/// Takes the folder for this process, for as long as the file is open.
pub(super) fn lock(folder: &Path) -> Result<File> {
    check_version(folder)?;
    let io = |error| Error::Io(folder.to_owned(), error);
    let file = File::options().create(true).append(true).open(folder.join(LOCK_FILE)).map_err(io)?;
    patiently(|| {
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Error::Locked(folder.to_owned()),
            TryLockError::Error(error) => io(error),
        })
    })?;
    remove_abandoned_backups(folder);
    Ok(file)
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

/// The files that the gate and review keep beside the store.
pub(super) fn other_files(
    folder: &Path,
) -> impl Iterator<Item = std::result::Result<DirEntry, walkdir::Error>> {
    let is_other = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_own = database::owns(&name) || name.starts_with(BACKUP_PREFIX);
        entry.depth() != 1 || !(is_own || [VERSION_FILE, LOCK_FILE, "lost+found"].contains(&&*name))
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_other);
    entries.filter(|entry| entry.as_ref().map_or(true, |entry| entry.file_type().is_file()))
}

pub(super) fn explain(folder: &Path, error: sled::Error) -> Error {
    let folder = folder.to_owned();
    match error {
        // sled tells a held lock from other errors by its text alone.
        sled::Error::Io(error) if error.to_string().contains("could not acquire lock") => {
            Error::Locked(folder)
        }
        sled::Error::Io(error) => Error::Io(folder, error),
        error => Error::Damaged(folder, error.to_string()),
    }
}

fn remove_abandoned_backups(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(BACKUP_PREFIX) {
            fs::remove_file(entry.path()).ok();
        }
    }
}

fn initialise(folder: &Path) -> io::Result<()> {
    make_private(folder)?;
    // A folder with other things in it is not ours to close; the database within is private anyway.
    if fs::read_dir(folder)?.next().is_none() {
        fs::set_permissions(folder, Permissions::from_mode(PRIVATE))?;
    }
    write_line(folder, VERSION_FILE, &VERSION.to_string())
}

/// The file is there whole, or not at all.
fn write_line(folder: &Path, name: &str, line: &str) -> io::Result<()> {
    let draft = folder.join(format!("{name}.new"));
    let mut file = File::create(&draft)?;
    writeln!(file, "{line}")?;
    file.sync_all()?;
    fs::rename(draft, folder.join(name))
}

pub(super) fn make_private(folder: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(PRIVATE).create(folder)
}

fn check_version(folder: &Path) -> Result<()> {
    let text = fs::read_to_string(folder.join(VERSION_FILE)).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::Absent(folder.to_owned()),
        _ => Error::Io(folder.to_owned(), error),
    })?;
    match text.trim().parse::<u32>() {
        Ok(VERSION) => Ok(()),
        Ok(version) if version > VERSION => Err(Error::Newer(folder.to_owned())),
        _ => Err(Error::Damaged(folder.to_owned(), "its version file holds no known version".into())),
    }
}
