//! A hook's median round trip beside `longwatch --version`, on a short session and a long one.
//!
//! The session grows by a call and its result before each hook.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::rig::{self, Daemon, Sandbox, asked};
use crate::row::{Row, Target};
use crate::timing::percentile;

pub fn round_trips() -> Result<Vec<Row>> {
    Ok(vec![
        measure("A hook at step 100", 100, true, 200, Target::AtMost(3.0))?,
        measure("… at step 10,000", 10_000, true, 200, Target::AtMost(3.0))?,
        measure("A hook with no daemon, at step 100", 100, false, 20, Target::AtMost(4.0))?,
        measure("… at step 10,000", 10_000, false, 5, Target::None)?,
    ])
}

fn measure(work: &str, steps: usize, has_daemon: bool, rounds: usize, target: Target) -> Result<Row> {
    let session = (0..steps / 2 + rounds).fold(asked("Review the modules."), |so_far, n| {
        so_far.shell(
            &format!("cat src/module_{n}.rs"),
            &format!("pub fn step_{n}() -> u32 {{ {n} }}\n").repeat(8),
        )
    });
    let log = session.claude_code("s", 1);
    let records: Vec<_> = log.split_inclusive('\n').collect();
    let (past, future) = records.split_at(steps + 1);
    let sandbox = rig::sandbox();
    sandbox.write("logs/s.jsonl", past.concat());
    let mut daemon = has_daemon.then(|| Daemon::start(&sandbox, &["logs"])).transpose()?;
    daemon.iter_mut().try_for_each(|daemon| daemon.await_events(past.len()))?;

    let (mut bare, mut hooked) = (Vec::new(), Vec::new());
    for (round, step) in future.chunks(2).enumerate() {
        bare.push(run(&sandbox, &["--version"], "")?.0);
        sandbox.append("logs/s.jsonl", step.concat());
        // Most calls pass. Every tenth must be held, which shows that the hook does its job.
        let is_held = round % 10 == 0;
        let input = json!({
            "hook_event_name": "PreToolUse", "session_id": "s", "transcript_path": sandbox.path("logs/s.jsonl"),
            "cwd": "/srv/app", "tool_name": "Bash", "tool_use_id": format!("toolu_next_{round}"),
            "tool_input": {"command": if is_held { "terraform apply -auto-approve" } else { "cargo test" }},
        });
        let (took, answer) = run(&sandbox, &["hook", "claude-code", "--state", "state"], &input.to_string())?;
        ensure!(if is_held { answer.contains("\"ask\"") } else { answer.is_empty() }, "{answer}");
        hooked.push(took);
    }
    Ok(Row::ratio(work, percentile(&mut hooked, 50), ("`--version`", percentile(&mut bare, 50)), target))
}

/// Not confined to cores, since starting `taskset` would pad both times and flatter their ratio.
fn run(sandbox: &Sandbox, args: &[&str], input: &str) -> Result<(Duration, String)> {
    let mut command = Command::new(&*rig::BINARY);
    command.args(args).env_clear().env("HOME", sandbox.path("")).current_dir(sandbox.path(""));
    let started = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    Ok((started.elapsed(), String::from_utf8(rig::succeeded(output)?.stdout)?))
}
