//! The state folder: its privacy, its version and its lock.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::path::Path;
use std::time::{Duration, Instant};

use super::{Error, Result};

/// How long to wait for a folder that another process has open.
pub const LOCK_PATIENCE: Duration = Duration::from_secs(5);

/// Kept in a plain file, so that a newer folder is refused before sled touches it.
const VERSION: u32 = 1;
const VERSION_FILE: &str = "version";
const DATABASE: &str = "store";
const PRIVATE: u32 = 0o700;

/// sled's pages take several times this in memory.
const CACHE_BYTES: u64 = 8 << 20;

/// Makes `folder` a state folder, unless it is one.
pub(super) fn prepare(folder: &Path) -> Result<()> {
    if folder.join(VERSION_FILE).exists() {
        return Ok(());
    }
    initialise(folder).map_err(|error| Error::Io(folder.to_owned(), error))
}

pub(super) fn open(folder: &Path) -> Result<sled::Db> {
    check_version(folder)?;
    let database = folder.join(DATABASE);
    make_private(&database).map_err(|error| Error::Io(folder.to_owned(), error))?;
    let config = sled::Config::new().path(database).cache_capacity(CACHE_BYTES);
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match config.open().map_err(|error| explain(folder, error)) {
            Err(Error::Locked(_)) if Instant::now() < deadline => std::thread::sleep(LOCK_PATIENCE / 100),
            opened => return opened,
        }
    }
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

fn initialise(folder: &Path) -> io::Result<()> {
    make_private(folder)?;
    // A folder with other things in it is not ours to close; the database within is private anyway.
    if fs::read_dir(folder)?.next().is_none() {
        fs::set_permissions(folder, Permissions::from_mode(PRIVATE))?;
    }
    let draft = folder.join("version.new");
    let mut file = File::create(&draft)?;
    writeln!(file, "{VERSION}")?;
    file.sync_all()?;
    fs::rename(draft, folder.join(VERSION_FILE))
}

fn make_private(folder: &Path) -> io::Result<()> {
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
