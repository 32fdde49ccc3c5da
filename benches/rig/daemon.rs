//! A running `longwatch watch` on two cores, and what can be measured of it from outside.

use std::fs::{self, File};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use serde_json::Value;

use super::{BINARY, Cores, Sandbox, confined};

const PATIENCE: Duration = Duration::from_secs(600);

/// Linux gives processor time in these, whatever its own tick.
const TICK: Duration = Duration::from_millis(10);

/// Killed with SIGKILL when dropped.
pub struct Daemon {
    process: Child,
    log: PathBuf,
    address: String,
    agent: ureq::Agent,
}

impl Daemon {
    /// Starts `watch ARGS` with its state in `state`, and returns once it is healthy.
    pub fn start(sandbox: &Sandbox, args: &[&str]) -> Result<Self> {
        let log = sandbox.path("daemon.log");
        let process = confined(sandbox, Cores::Two, &BINARY)?
            .args(["watch", "--state", "state", "--listen", "127.0.0.1:0"])
            .args(args)
            .env("LONGWATCH_LOG_FORMAT", "json")
            .stderr(File::create(&log)?)
            .spawn()?;
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let mut daemon = Self { process, log, address: String::new(), agent };
        daemon.until("it listens", |daemon| Ok(!daemon.logged("listening")?.is_empty()))?;
        daemon.address = daemon.logged("listening")?[0]["address"].as_str().context("no address")?.to_owned();
        daemon.get("/healthz").map(|_| daemon)
    }

    /// Waits until `events` have been judged and committed, and no more.
    pub fn await_events(&mut self, events: usize) -> Result<()> {
        let judged = |daemon: &Self| anyhow::Ok(daemon.metric("longwatch_events_total")? as usize);
        self.until(&format!("{events} events are judged"), |daemon| Ok(judged(daemon)? >= events))?;
        ensure!(judged(self)? == events, "{} events were judged of {events}", judged(self)?);
        Ok(())
    }

    /// Looks less often as the wait grows, since each look takes time from the daemon.
    pub fn until(&mut self, what: &str, holds: impl Fn(&Self) -> Result<bool>) -> Result<()> {
        let started = Instant::now();
        while !holds(self)? {
            let is_running = self.process.try_wait()?.is_none();
            ensure!(is_running, "the daemon ended: {}", fs::read_to_string(&self.log)?);
            ensure!(started.elapsed() < PATIENCE, "gave up waiting until {what}");
            thread::sleep(Duration::from_millis(10).max(started.elapsed() / 50));
        }
        Ok(())
    }

    /// The sum of the series that start with `prefix`.
    pub fn metric(&self, prefix: &str) -> Result<f64> {
        let text = self.get("/metrics")?;
        let samples = text.lines().filter(|line| line.starts_with(prefix));
        let values = samples.filter_map(|line| line.rsplit_once(' ')?.1.parse::<f64>().ok());
        values.reduce(|sum, value| sum + value).with_context(|| format!("no metric {prefix}"))
    }

    /// The entries of its own log that have this message.
    pub fn logged(&self, message: &str) -> Result<Vec<Value>> {
        let log = fs::read_to_string(&self.log)?;
        let entries = log.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
        Ok(entries.filter(|entry| entry["message"] == message).collect())
    }

    /// In megabytes.
    pub fn resident(&self) -> Result<f64> {
        super::memory(self.process.id(), "VmRSS")
    }

    /// The most that has been resident, in megabytes.
    pub fn peak(&self) -> Result<f64> {
        super::memory(self.process.id(), "VmHWM")
    }

    /// Of all its threads, in the kernel too.
    pub fn processor_time(&self) -> Result<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let after_name = stat.rsplit_once(") ").context("no name in /proc/PID/stat")?.1;
        after_name.split(' ').skip(11).take(2).map(|ticks| Ok(TICK * ticks.parse()?)).sum()
    }

    pub fn signal(&self, signal: Signal) -> Result<()> {
        Ok(kill_process(Pid::from_child(&self.process), signal)?)
    }

    pub fn limit(&self, resource: Resource, most: u64) -> Result<()> {
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        Ok(prlimit(Some(Pid::from_child(&self.process)), resource, limit).map(drop)?)
    }

    pub fn connect(&self) -> Result<TcpStream> {
        Ok(TcpStream::connect(&self.address)?)
    }

    pub fn post(&self, path: &str, content_type: &str, body: &[u8]) -> Result<String, ureq::Error> {
        let request = self.agent.post(format!("http://{}{path}", self.address)).content_type(content_type);
        request.send(body)?.body_mut().read_to_string()
    }

    pub fn get(&self, path: &str) -> Result<String> {
        Ok(self.agent.get(format!("http://{}{path}", self.address)).call()?.body_mut().read_to_string()?)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
