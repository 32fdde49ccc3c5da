//! The Unix socket in the state folder, by which the command line reaches a running daemon.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::{Path, PathBuf};

use anyhow::Context;

const NAME: &str = "daemon.sock";

/// A listening socket, whose file is removed on drop.
pub struct Socket {
    pub listener: UnixListener,
    path: PathBuf,
}

pub fn connect(state: &Path) -> io::Result<UnixStream> {
    let folder = File::open(state)?;
    UnixStream::connect(address(state, &folder))
}

impl Socket {
    /// The caller holds the store's lock, so any socket that is there was left by a crash.
    pub fn bind(state: &Path) -> anyhow::Result<Self> {
        let path = state.join(NAME);
        let bind = || {
            fs::remove_file(&path).ok();
            let folder = File::open(state)?;
            let listener = UnixListener::bind(address(state, &folder))?;
            fs::set_permissions(&path, Permissions::from_mode(0o600)).map(|()| listener)
        };
        let listener = bind().with_context(|| format!("cannot listen on {}", path.display()))?;
        Ok(Self { listener, path })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// A socket's path may have only about a hundred bytes; a descriptor of its folder makes it short.
#[cfg(target_os = "linux")]
fn address(_state: &Path, folder: &File) -> PathBuf {
    format!("/proc/self/fd/{}/{NAME}", std::os::fd::AsRawFd::as_raw_fd(folder)).into()
}

#[cfg(not(target_os = "linux"))]
fn address(state: &Path, _folder: &File) -> PathBuf {
    state.join(NAME)
}
