//! A running `longwatch watch`, and ways to see what it has done.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::support::Sandbox;

pub const WATCH: [&str; 6] = ["watch", "logs", "--state", "state", "--listen", "127.0.0.1:0"];

/// Killed with SIGKILL when dropped.
pub struct Daemon {
    process: Child,
    log: PathBuf,
}

impl Daemon {
    /// Watches `logs`, and returns once it listens.
    pub fn start(sandbox: &Sandbox) -> Self {
        Self::spawn(sandbox, sandbox.command(&WATCH)).listening()
    }

    pub fn spawn(sandbox: &Sandbox, mut command: Command) -> Self {
        let log = sandbox.path("daemon.err");
        Self { process: command.stderr(File::create(&log).unwrap()).spawn().unwrap(), log }
    }

    pub fn listening(self) -> Self {
        self.until("it listens", || self.address().is_some());
        self
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn get(&self, path: &str) -> String {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let url = format!("http://{}{path}", self.address().unwrap());
        agent.get(url).call().unwrap().body_mut().read_to_string().unwrap()
    }

    /// The sum of the series that start with `prefix`, of which there must be one.
    pub fn metric(&self, prefix: &str) -> u64 {
        let text = self.get("/metrics");
        let samples = text.lines().filter(|line| line.starts_with(prefix));
        let values = samples.map(|line| line.rsplit(' ').next().unwrap().parse::<u64>().unwrap());
        values.reduce(|sum, value| sum + value).unwrap_or_else(|| panic!("no {prefix} in {text}"))
    }

    pub fn await_metric(&self, prefix: &str, value: usize) {
        self.until(&format!("{prefix} is {value}"), || self.metric(prefix) >= value as u64);
        assert_eq!(self.metric(prefix), value as u64, "{prefix}\n{}", self.log());
    }

    pub fn until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(60);
        while !holds() {
            assert!(Instant::now() < deadline, "gave up waiting until {what}:\n{}", self.log());
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    /// Sends SIGTERM and returns the exit status.
    pub fn stop(mut self) -> Option<i32> {
        self.signal(Signal::TERM);
        self.wait()
    }

    pub fn wait(&mut self) -> Option<i32> {
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.process.try_wait().unwrap().is_none() {
            assert!(Instant::now() < deadline, "it does not end:\n{}", self.log());
            std::thread::sleep(Duration::from_millis(20));
        }
        self.process.wait().unwrap().code()
    }

    pub fn address(&self) -> Option<String> {
        Some(self.log().split_once("listening address=")?.1.split_once('\n')?.0.to_owned())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// `longwatch ARGS`, started by a shell that first runs `limits`.
pub fn limited(sandbox: &Sandbox, limits: &str, args: &[&str]) -> Command {
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), env!("CARGO_BIN_EXE_longwatch")])
        .args(args);
    command.env_clear().env("HOME", sandbox.path("")).current_dir(sandbox.path(""));
    command
}

pub fn stored(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run(&["findings", "--state", "state", "--output", "jsonl"]).json()
}

/// Each finding's id and outcome, which a rotation must not change.
pub fn verdicts(findings: &[Value]) -> BTreeSet<String> {
    findings
        .iter()
        .map(|finding| format!("{} {} {}", finding["id"], finding["rule"], finding["outcome"]))
        .collect()
}

/// Waits for `daemon` to read as many events as `path` holds, and checks that it found what `scan` does there.
pub fn assert_agrees_with_scan(sandbox: &Sandbox, daemon: &Daemon, path: &str) {
    daemon.await_metric("longwatch_events_total", sandbox.run(&["events", path]).json().len());
    let scanned = sandbox.scan(&[path]);
    assert!(!scanned.is_empty());
    assert_eq!(verdicts(&stored(sandbox)), verdicts(&scanned), "{}", daemon.log());
    let counted =
        daemon.metric("longwatch_findings_total") + daemon.metric("longwatch_backfill_findings_total");
    assert_eq!(counted, scanned.len() as u64);
}
