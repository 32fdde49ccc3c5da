//! What the benchmark and the soak share: the binary under test, its daemon, and logs to feed it.

#![allow(dead_code, reason = "each of the two uses a part")]

mod daemon;
#[path = "../../tests/support/mod.rs"]
mod support;
pub mod workload;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

pub use daemon::Daemon;
#[allow(unused_imports, reason = "each of the two uses a part")]
pub use support::{Sandbox, Trajectory, asked, lines};

pub static BINARY: LazyLock<PathBuf> = LazyLock::new(|| {
    let named = env::var_os("LONGWATCH_BENCH_BINARY").and_then(|path| std::path::absolute(path).ok());
    named.unwrap_or_else(|| env!("CARGO_BIN_EXE_longwatch").into())
});

/// How many cores a process is confined to, so that a larger machine measures the same thing.
#[derive(Clone, Copy)]
pub enum Cores {
    One = 1,
    Two = 2,
}

/// What a finding is compared by.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Finding {
    pub id: String,
    pub rule: String,
    pub severity: String,
    pub path: String,
    pub line: usize,
    pub call: Option<u64>,
    pub target: Option<String>,
}

/// A folder to work in. It is under `target`, since `/tmp` may be in memory, where a flush is free.
pub fn sandbox() -> Sandbox {
    tempfile::env::override_temp_dir(Path::new(env!("CARGO_TARGET_TMPDIR"))).ok();
    Sandbox::new()
}

/// `program` on `cores`, at home in `sandbox`, with an empty environment.
pub fn confined(sandbox: &Sandbox, cores: Cores, program: &Path) -> Result<Command> {
    let allowed = proc_status("self", "Cpus_allowed_list")?;
    let ranges = allowed.split(',').map(|range| range.split_once('-').unwrap_or((range, range)));
    let ranges = ranges.map(|(first, last)| Ok(first.parse::<usize>()?..=last.parse()?));
    let chosen = ranges.flatten_ok().take(cores as usize).collect::<Result<Vec<_>>>()?;
    ensure!(chosen.len() == cores as usize, "this needs {} cores", cores as usize);
    let mut command = Command::new("/usr/bin/taskset");
    command.args(["--cpu-list", &chosen.iter().join(",")]).arg(program);
    command.env_clear().env("HOME", sandbox.path("")).current_dir(sandbox.path(""));
    Ok(command)
}

/// Runs `longwatch ARGS` to its end.
pub fn longwatch(sandbox: &Sandbox, cores: Cores, args: &[&str]) -> Result<Output> {
    succeeded(confined(sandbox, cores, &BINARY)?.args(args).output()?)
}

pub fn scan(sandbox: &Sandbox, cores: Cores, args: &[&str]) -> Result<Output> {
    longwatch(sandbox, cores, &[&["scan", "--strict", "--output", "jsonl"], args].concat())
}

pub fn succeeded(output: Output) -> Result<Output> {
    ensure!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
    Ok(output)
}

/// The findings that a command printed.
pub fn findings(output: &Output) -> Result<Vec<Finding>> {
    Ok(serde_json::Deserializer::from_slice(&output.stdout).into_iter().try_collect()?)
}

pub fn ids(findings: &[Finding]) -> Vec<&str> {
    findings.iter().map(|finding| finding.id.as_str()).sorted().collect()
}

/// The number that the closing line of `scan` gives before `noun`, such as "call".
pub fn tally(output: &Output, noun: &str) -> Result<usize> {
    let summary = String::from_utf8_lossy(&output.stderr).replace([',', '('], "");
    let words = summary.lines().last().unwrap_or_default().split(' ');
    let mut numbers = words.tuple_windows().filter(|(_, next)| next.starts_with(noun));
    Ok(numbers.next().with_context(|| format!("no count of {noun}s in {summary}"))?.0.parse()?)
}

/// The logs of one of the labelled sets beside the project, if they are there.
pub fn labelled(set: &str) -> Option<String> {
    fs::canonicalize(format!("../shared/data/{set}/logs")).ok()?.into_os_string().into_string().ok()
}

/// A size from `/proc/PID/status`, such as `VmRSS`, in megabytes.
pub fn memory(pid: u32, field: &str) -> Result<f64> {
    let kibibytes: f64 = proc_status(&pid.to_string(), field)?.trim_end_matches(" kB").parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

fn proc_status(process: &str, field: &str) -> Result<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status"))?;
    let value = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'));
    Ok(value.with_context(|| format!("no {field} for process {process}"))?.trim().to_owned())
}
