//! A server with a hub, and the means to add shippers and workers and to see what they have done.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::nats::Nats;
use crate::support::Sandbox;

pub struct Fleet {
    pub hub: Member,
    pub nats: Nats,
    pub sandbox: Sandbox,
}

/// A process whose state is in `state/NAME`. Killed with SIGKILL when dropped.
pub struct Member {
    process: Child,
    log: PathBuf,
}

impl Fleet {
    /// `server` is added to the server's config. The hub sends its alerts to `alerts.jsonl`.
    pub fn start(server: &str) -> Self {
        let sandbox = Sandbox::new();
        let nats = Nats::start(sandbox.path("nats"), server);
        let sinks = "sinks: {file: {type: file, path: alerts.jsonl}}";
        sandbox.write("fleet.yaml", format!("fleet: {{url: '{}'}}\n{sinks}", nats.url()));
        let hub = Member::daemon(&sandbox, "hub", "hub", "fleet.yaml");
        hub.await_metric("longwatch_fleet_connected", 1);
        Self { hub, nats, sandbox }
    }

    pub fn worker(&self, name: &str) -> Member {
        Member::daemon(&self.sandbox, name, "worker", "fleet.yaml")
    }

    pub fn shipper(&self, host: &str, logs: &str) -> Member {
        Member::shipper(&self.sandbox, host, logs, "fleet.yaml")
    }

    /// Runs a command on the hub's state.
    pub fn ask(&self, args: &[&str]) -> crate::support::Run {
        self.sandbox.run(&[args, &["--state", "state/hub"]].concat())
    }

    pub fn findings(&self) -> Vec<Value> {
        self.ask(&["findings", "--output", "jsonl"]).json()
    }

    /// Waits until the hub has as many events as `path` holds, and has nothing more to hear.
    pub fn await_events_of(&self, path: &str) {
        self.await_events(self.sandbox.run(&["events", path]).json().len());
    }

    pub fn await_events(&self, events: usize) {
        let is_done = || self.hub.metric("longwatch_events_total") >= events && self.lag() == 0;
        until(&format!("the hub has {events} events"), || self.logs(), is_done);
        assert_eq!(self.hub.metric("longwatch_events_total"), events, "{}", self.logs());
    }

    pub fn lag(&self) -> usize {
        self.hub.metric("longwatch_fleet_lag_messages")
    }

    /// The ids of the findings in the findings stream, as often as they are there.
    pub fn published(&self) -> Vec<String> {
        let values = self.nats.values("LONGWATCH_FINDINGS");
        let findings = values.iter().flat_map(|value| value["findings"].as_array().unwrap());
        findings.map(|finding| finding[0]["id"].as_str().unwrap().to_owned()).collect()
    }

    pub fn alerts(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.sandbox.path("alerts.jsonl")).unwrap_or_default();
        text.lines().filter_map(|line| line.parse().ok()).collect()
    }

    /// The end of every member's log.
    pub fn logs(&self) -> String {
        let tail = |file: PathBuf| {
            let text = fs::read_to_string(&file).unwrap();
            let lines: Vec<_> = text.lines().filter(|line| !line.contains(" finding ")).collect();
            format!("== {}\n{}\n", file.display(), lines[lines.len().saturating_sub(40)..].join("\n"))
        };
        fs::read_dir(self.sandbox.path("err")).unwrap().map(|file| tail(file.unwrap().path())).collect()
    }
}

impl Member {
    pub fn daemon(sandbox: &Sandbox, name: &str, role: &str, config: &str) -> Self {
        Self::spawn(
            sandbox,
            name,
            &["watch", "--fleet", role, "--listen", "127.0.0.1:0"],
            config,
            "listening",
        )
    }

    pub fn shipper(sandbox: &Sandbox, host: &str, logs: &str, config: &str) -> Self {
        fs::create_dir_all(sandbox.path(logs)).unwrap();
        Self::spawn(sandbox, host, &["ship", logs], config, "shipping")
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub fn await_log(&self, text: &str) {
        self.until(&format!("it logs `{text}`"), || self.log().contains(text));
    }

    pub fn get(&self, path: &str) -> String {
        let log = self.log();
        let address = log.split_once("listening address=").unwrap().1.lines().next().unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        agent.get(format!("http://{address}{path}")).call().unwrap().body_mut().read_to_string().unwrap()
    }

    /// The values of the series that start with `prefix`.
    pub fn series(&self, prefix: &str) -> Vec<usize> {
        let text = self.get("/metrics");
        let samples = text.lines().filter(|line| line.starts_with(prefix));
        samples.map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect()
    }

    pub fn metric(&self, prefix: &str) -> usize {
        self.series(prefix).iter().sum()
    }

    pub fn await_metric(&self, prefix: &str, value: usize) {
        self.until(&format!("{prefix} is {value}"), || {
            let series = self.series(prefix);
            !series.is_empty() && series.iter().sum::<usize>() == value
        });
    }

    /// Waits until this worker holds `count` partitions.
    pub fn await_partitions(&self, count: usize) {
        self.until(&format!("it holds {count}"), || {
            self.series("longwatch_fleet_lag_messages").len() == count
        });
    }

    /// Whether this worker holds the partition that is `stream`.
    pub fn holds(&self, stream: &str) -> bool {
        let partition = stream.rsplit('_').next().unwrap();
        !self.series(&format!("longwatch_fleet_lag_messages{{partition=\"{partition}\"}}")).is_empty()
    }

    pub fn until(&self, what: &str, holds: impl FnMut() -> bool) {
        until(what, || self.log(), holds);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    /// Sends SIGTERM and returns the exit status.
    pub fn stop(mut self) -> Option<i32> {
        self.signal(Signal::TERM);
        let log = self.log.clone();
        until("it ends", || fs::read_to_string(&log).unwrap(), || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }

    fn spawn(sandbox: &Sandbox, name: &str, args: &[&str], config: &str, ready: &str) -> Self {
        let mut command = sandbox.command(args);
        command
            .args(["--state", &format!("state/{name}"), "--config", config])
            .env("LONGWATCH_FLEET_HOST", name);
        // Every line of the NATS client's, to show that none gives a secret away.
        if config != "fleet.yaml" {
            command.env("LONGWATCH_LOG", "longwatch=info,async_nats=trace");
        }
        Self::start(sandbox, name, &mut command, ready)
    }

    /// Returns once `command` has logged `ready`.
    pub fn start(sandbox: &Sandbox, name: &str, command: &mut Command, ready: &str) -> Self {
        let log = sandbox.write(&format!("err/{name}"), "").path(&format!("err/{name}"));
        let member = Self { process: command.stderr(File::create(&log).unwrap()).spawn().unwrap(), log };
        member.await_log(ready);
        member
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub fn until(what: &str, log: impl Fn() -> String, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(180);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}:\n{}", log());
        std::thread::sleep(Duration::from_millis(100));
    }
}

/// What must be the same for a finding wherever its log was read, and under whichever name.
pub fn verdicts(findings: &[Value]) -> BTreeSet<String> {
    let fields = ["id", "rule", "severity", "outcome", "line", "call", "message"];
    findings.iter().map(|finding| fields.map(|field| finding[field].to_string()).join(" ")).collect()
}
