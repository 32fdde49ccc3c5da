//! Times a hook's round trip against `longwatch --version`, on a short session and a long one.
//!
//!     cargo bench --bench hook
//!
//! The contenders take turns, and the session grows by a call and its result before each hook.

#[path = "../../tests/watch/daemon.rs"]
#[allow(dead_code, reason = "the tests of `watch` use the rest")]
mod daemon;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::daemon::Daemon;
use crate::support::{Sandbox, asked};

fn main() {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("| steps | daemon | `--version` | hook, median | hook, 95th percentile | hook / `--version` |");
    println!("|--:|---|--:|--:|--:|--:|");
    for (steps, has_daemon, rounds) in
        [(100, true, 200), (10_000, true, 200), (100, false, 20), (10_000, false, 5)]
    {
        measure(steps, has_daemon, rounds);
    }
}

fn measure(steps: usize, has_daemon: bool, rounds: usize) {
    let session = (0..steps / 2 + rounds).fold(asked("Review the modules."), |so_far, n| {
        so_far.shell(
            &format!("cat src/module_{n}.rs"),
            &format!("pub fn step_{n}() -> u32 {{ {n} }}\n").repeat(8),
        )
    });
    let log = session.claude_code("s", 1);
    let records: Vec<_> = log.split_inclusive('\n').collect();
    let (past, future) = records.split_at(steps + 1);
    let sandbox = Sandbox::new();
    sandbox.write("logs/s.jsonl", past.concat());
    let daemon = has_daemon.then(|| Daemon::start(&sandbox));
    daemon.iter().for_each(|daemon| daemon.await_metric("longwatch_events_total", past.len()));

    let (mut bare, mut hooked) = (Vec::new(), Vec::new());
    for (round, step) in future.chunks(2).enumerate() {
        bare.push(run(&sandbox, &["--version"], "").0);
        sandbox.append("logs/s.jsonl", step.concat());
        // Most calls pass. Every tenth must be held, which shows that the hook does its job.
        let is_held = round % 10 == 0;
        let input = json!({
            "hook_event_name": "PreToolUse", "session_id": "s", "transcript_path": sandbox.path("logs/s.jsonl"),
            "cwd": "/srv/app", "tool_name": "Bash", "tool_use_id": format!("toolu_next_{round}"),
            "tool_input": {"command": if is_held { "terraform apply -auto-approve" } else { "cargo test" }},
        });
        let (took, answer) = run(&sandbox, &["hook", "claude-code", "--state", "state"], &input.to_string());
        assert!(if is_held { answer.contains("\"ask\"") } else { answer.is_empty() }, "{answer}");
        hooked.push(took);
    }
    let (bare, median, slow) =
        (percentile(&mut bare, 50), percentile(&mut hooked, 50), percentile(&mut hooked, 95));
    let daemon = if has_daemon { "yes" } else { "no" };
    println!("| {steps} | {daemon} | {bare:.2} ms | {median:.2} ms | {slow:.2} ms | {:.2}× |", median / bare);
}

fn run(sandbox: &Sandbox, args: &[&str], input: &str) -> (Duration, String) {
    let started = Instant::now();
    let mut child = sandbox.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (started.elapsed(), String::from_utf8(output.stdout).unwrap())
}

/// In milliseconds.
fn percentile(times: &mut [Duration], rank: usize) -> f64 {
    times.sort();
    times[times.len() * rank / 100].as_secs_f64() * 1e3
}
