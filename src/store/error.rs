//! Why the store cannot be used, and what to do about it.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the state folder {0} is in use by another longwatch process")]
    Locked(PathBuf),
    #[error("the state folder {0} was written by a newer longwatch: upgrade, or choose another --state")]
    Newer(PathBuf),
    #[error(
        "{0} holds no longwatch state: give the --state that `watch` was given, or run `watch` or `scan` first"
    )]
    Absent(PathBuf),
    #[error(
        "cannot use the state folder {0} ({1}): make room or correct its permissions and start again, \
         and the logs are read on from the last commit"
    )]
    Io(PathBuf, std::io::Error),
    #[error(
        "the state folder {0} is damaged ({1}): move it aside, then restore a backup or start again. \
         Either way, copy triage.jsonl and decisions.jsonl* over before you start, to keep what was decided. \
         With no backup, all that the logs hold is backfill and pages nobody, even what came after the \
         damage: read `longwatch findings` once they have been read"
    )]
    Damaged(PathBuf, String),
    #[error(
        "the state folder {0} is damaged (its database on disk is gone or cut short): take a backup now, \
         while the daemon may still hold every row, then stop it and restore that backup"
    )]
    LostOnDisk(PathBuf),
    #[error(
        "{0}/store is not a link to a `store.N` beside it, as after a copy that followed links: \
         copy the folder again with `cp -a`, or move it aside and restore a backup"
    )]
    NoLink(PathBuf),
    #[error("{0}/role is damaged: write in it whichever it held of `local`, `shipper`, `worker` and `hub`")]
    UnknownRole(PathBuf),
    #[error("a restore to the state folder {0} has not finished: run `longwatch store restore` again")]
    HalfRestored(PathBuf),
}

pub(super) type Result<T> = std::result::Result<T, Error>;
