//! A fleet's worker on a stream that is already full, beside a local `watch` on the same logs.

use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use bstr::ByteSlice;
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::rig::{self, Cores, Daemon, Sandbox};
use crate::row::{Row, Target};
use crate::scan::SETS;
use crate::timing::{Best, race};
use crate::watch::{caught_up, stored};

const WORK: &str = "A fleet's worker on the coding logs";
const SERVER: &str = "/usr/sbin/nats-server";

/// Killed when dropped.
struct Process(Child);

pub fn worker() -> Result<Vec<Row>> {
    let Some(logs) = rig::labelled("coding") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    if !Path::new(SERVER).exists() {
        return Ok(vec![Row::not_measured(WORK, SERVER)]);
    }
    let events = rig::longwatch(&rig::sandbox(), Cores::Two, &["events", &logs])?.stdout.lines().count();
    let [worker, local] = race(|[worker, local]| {
        let alone = rig::sandbox();
        drop(local.time(|| caught_up(&alone, &logs, events))?);
        let hub = through_a_fleet(&logs, events, worker)?;
        ensure!(rig::ids(&stored(&hub)?) == rig::ids(&stored(&alone)?), "the fleet found other things");
        Ok(())
    })?;
    Ok(vec![Row::ratio(WORK, worker.figure(), ("`watch`", local.figure()), Target::AtMost(2.0))])
}

/// Times the worker from its start, with only the server beside it. Returns the hub's folder.
fn through_a_fleet(logs: &str, events: usize, best: &mut Best) -> Result<Sandbox> {
    let [server, host, worker, hub] = std::array::from_fn(|_| rig::sandbox());
    let (_server, url) = serve(&server)?;
    for member in [&host, &worker, &hub] {
        member.write(".config/longwatch/config.yaml", format!("fleet: {{url: {url}, host: bench}}"));
    }
    // The hub makes the streams, and a shipper that is told to stop first ships what there is.
    let mut first = Daemon::start(&hub, &["--fleet", "hub"])?;
    let mut shipper = Process::start(rig::confined(&host, Cores::Two, &rig::BINARY)?.args(["ship", logs]))?;
    first
        .until("it ships", |hub| Ok(hub.metric("longwatch_fleet_lag_messages").is_ok_and(|lag| lag > 0.0)))?;
    kill_process(Pid::from_child(&shipper.0), Signal::TERM)?;
    ensure!(shipper.0.wait()?.success(), "the shipper failed");
    drop(first);

    let _worker = best.time(|| {
        let mut worker = Daemon::start(&worker, &["--fleet", "worker"])?;
        let is_done = |it: &Daemon| Ok(it.metric("longwatch_fleet_judged_events_total")? as usize >= events);
        worker.until("all is judged", is_done).map(|()| worker)
    })?;
    Daemon::start(&hub, &["--fleet", "hub"])?.await_events(events)?;
    Ok(hub)
}

/// Starts NATS on a free port of loopback, and returns its URL.
fn serve(sandbox: &Sandbox) -> Result<(Process, String)> {
    let mut command = rig::confined(sandbox, Cores::Two, Path::new(SERVER))?;
    command.args([
        "--jetstream",
        "--store_dir",
        ".",
        "--addr",
        "127.0.0.1",
        "--port",
        "-1",
        "--ports_file_dir",
        ".",
    ]);
    let mut server = Process::start(&mut command)?;
    let ports = sandbox.path(&format!("nats-server_{}.ports", server.0.id()));
    while server.0.try_wait()?.is_none() {
        if let Ok(urls) = serde_json::from_slice::<Value>(&fs::read(&ports).unwrap_or_default()) {
            return Ok((server, urls["nats"].get(0).context("no URL")?.to_string()));
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    anyhow::bail!("{SERVER} did not start")
}

impl Process {
    fn start(command: &mut Command) -> Result<Self> {
        Ok(Self(command.stderr(Stdio::null()).spawn()?))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
