//! The daemon's OTLP receiver, fed by hand and by a real agent framework.

#[allow(dead_code)]
#[path = "../watch/daemon.rs"]
mod daemon;
#[allow(dead_code)]
#[path = "../formats/otlp.rs"]
mod otlp;
#[path = "../support/mod.rs"]
mod support;

mod pydantic_ai;
mod receiver;

use daemon::{Daemon, WATCH};
use support::Sandbox;

/// Starts a daemon with `settings` as the `otlp` section of its config file.
fn start(sandbox: &Sandbox, settings: &str) -> Daemon {
    sandbox.write("config.yaml", format!("otlp: {{{settings}}}")).write("logs/empty", "");
    let command = sandbox.command(&[&WATCH[..], &["--config", "config.yaml"]].concat());
    Daemon::spawn(sandbox, command).listening()
}

/// Waits until all that was acknowledged has been judged.
fn settle(daemon: &Daemon) {
    daemon.until("no span is held", || daemon.get("/metrics").contains("\nlongwatch_otlp_held_bytes 0\n"));
}

fn skipped(daemon: &Daemon, reason: &str) -> u64 {
    daemon.metric(&format!("longwatch_records_skipped_total{{reason=\"{reason}\"}}"))
}
