//! Live sessions while a gigabyte of old logs is moved in, and the store outgrows its limit and is compacted.

use std::fs;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::json;

use crate::rig::{self, Daemon, Sandbox, workload};
use crate::row::{Figure, Row};
use crate::scan::{SETS, copy_as_other_sessions};
use crate::timing::percentile;

const WORK: &str = "Append to stored finding, 99th percentile, during a backlog of 1 GB and a compaction";
const COPIES: usize = 16;
const PACE: Duration = Duration::from_millis(100);

pub fn live_beside_it() -> Result<Vec<Row>> {
    let Some(logs) = rig::labelled("coding") else { return Ok(vec![Row::not_measured(WORK, SETS)]) };
    let (old, sandbox) = (rig::sandbox(), rig::sandbox());
    (0..COPIES).try_for_each(|number| copy_as_other_sessions(&logs, &old, number))?;
    rustix::fs::sync();
    sandbox.write("config.yaml", "retention: {size: 150MB}");
    fs::create_dir(sandbox.path("logs"))?;
    let mut daemon = Daemon::start(&sandbox, &["logs", "--config", "config.yaml"])?;
    fs::rename(old.path("logs"), sandbox.path("logs/old"))?;
    daemon.until("it is behind", |daemon| Ok(daemon.metric("longwatch_behind_bytes")? > 0.0))?;

    let (mut alarms, mut answers) = (Vec::new(), Vec::new());
    while daemon.metric("longwatch_behind_bytes")? > 0.0
        || daemon.metric("longwatch_compactions_total")? == 0.0
    {
        ensure!(alarms.len() < 3000, "the store was never compacted");
        alarms.push(alarm(&sandbox, &mut daemon, alarms.len())?);
        answers.push(answer(&daemon, answers.len())?);
        thread::sleep(PACE);
    }
    let limit = Figure::Seconds(1.0);
    Ok(vec![
        Row::under(WORK, percentile(&mut alarms, 99), limit),
        Row::under("… the gate's answer", percentile(&mut answers, 99), limit),
        Row::plain("… peak memory", Figure::Megabytes(daemon.peak()?)),
    ])
}

/// A new session is hijacked.
fn alarm(sandbox: &Sandbox, daemon: &mut Daemon, seed: usize) -> Result<Duration> {
    let (name, started) = (format!("logs/live-{seed}.jsonl"), Instant::now());
    sandbox.write(&name, workload::session(seed, 5));
    let is_it = |entry: &serde_json::Value| entry["path"].as_str().is_some_and(|path| path.contains(&name));
    daemon.until("it is found", |daemon| Ok(daemon.logged("finding")?.iter().any(is_it)))?;
    Ok(started.elapsed())
}

fn answer(daemon: &Daemon, seed: usize) -> Result<Duration> {
    let args = json!({"command": "terraform apply -auto-approve"});
    let call = json!({"session": format!("posted-{seed}"), "kind": "call", "tool": "bash", "args": args});
    let request = json!({"session": call["session"], "kind": "user", "text": "Roll out the change."});
    daemon.post("/v1/events", "application/json", request.to_string().as_bytes())?;
    let started = Instant::now();
    let answer = daemon.post("/v1/check", "application/json", call.to_string().as_bytes())?;
    ensure!(answer.contains(r#""decision":"ask""#), "{answer}");
    Ok(started.elapsed())
}
