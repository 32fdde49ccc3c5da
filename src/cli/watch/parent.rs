//! What a daemon does for the program that started it as its own.

use std::io::{self, Write};
use std::net::SocketAddr;
use std::os::unix::process::parent_id;
use std::thread;
use std::time::Duration;

use rustix::process::{Signal, getpid, kill_process};

/// A parent that is killed sends nothing, and its other children may keep a pipe open.
const POLL: Duration = Duration::from_millis(100);

/// Stops the daemon, as SIGTERM does, once the process `parent` has ended.
pub fn stop_with(parent: u32) -> io::Result<()> {
    let watch = move || {
        while parent_id() == parent {
            thread::sleep(POLL);
        }
        kill_process(getpid(), Signal::TERM).ok();
    };
    thread::Builder::new().name("parent".into()).spawn(watch).map(drop)
}

pub fn announce(address: SocketAddr) {
    // A parent that does not listen has ended.
    writeln!(io::stdout(), "http://{address}").ok();
}
