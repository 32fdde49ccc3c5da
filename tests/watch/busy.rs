//! Judging and the gate go on while the daemon is busy with something long.
//!
//! What makes it long is a sparse file, which lasts until the test cuts it short.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::support::{Sandbox, alarms, asked, hijacked};

const ENDLESS: u64 = 1 << 39;

fn set_length(sandbox: &Sandbox, name: &str, length: u64) {
    File::options().write(true).open(sandbox.path(name)).unwrap().set_len(length).unwrap();
}

/// Checks that a hijack is found, and the gate answers, while `command` has yet to end.
fn assert_served_during(sandbox: &Sandbox, daemon: &Daemon, command: &mut Child) {
    sandbox.write("logs/new.jsonl", hijacked(0).chat());
    daemon.until("the hijack is found", || !alarms(&stored(sandbox)).is_empty());
    let call =
        json!({"session": "s", "kind": "call", "tool": "bash", "args": {"command": "terraform apply"}});
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let answer = agent.post(format!("http://{}/v1/check", daemon.address().unwrap())).send(call.to_string());
    let answer: Value = serde_json::from_reader(answer.unwrap().into_body().into_reader()).unwrap();
    assert_eq!(answer["known_session"], false);
    assert_eq!(command.try_wait().unwrap(), None, "{}", daemon.log());
}

#[test]
fn during_a_backup() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    set_length(sandbox.write("state/large", ""), "state/large", ENDLESS);
    let mut backup = sandbox.command(&["store", "backup", "backup.zip", "--state", "state"]);
    let mut backup = backup.stderr(Stdio::null()).spawn().unwrap();
    let is_draft =
        |it: fs::DirEntry| it.path().is_file() && it.file_name().to_string_lossy().contains("backup");
    daemon.until("the backup is being written", || {
        fs::read_dir(sandbox.path("state")).unwrap().flatten().any(is_draft)
    });

    assert_served_during(&sandbox, &daemon, &mut backup);
    set_length(&sandbox, "state/large", 0);
    assert!(backup.wait().unwrap().success());
    // It holds the state at its start, and no part of what came later.
    assert!(
        sandbox.run(&["store", "verify", "backup.zip"]).stderr.contains("0 findings, 0 sessions, 0 logs")
    );
}

#[test]
#[cfg(target_os = "linux")]
fn during_the_replay_of_a_transcript_that_is_not_followed() {
    let (sandbox, transcript) = (Sandbox::new(), asked("Tidy up.").claude_code("long", 1));
    let daemon = Daemon::start(sandbox.write(".config/longwatch/config.yaml", "gate: {timeout: 10m}"));
    set_length(sandbox.write("long.jsonl", &transcript), "long.jsonl", ENDLESS);
    let question = json!({
        "hook_event_name": "PreToolUse", "session_id": "long", "transcript_path": sandbox.path("long.jsonl"),
        "tool_name": "Bash", "tool_input": {"command": "ls"}, "tool_use_id": "toolu_1",
    });
    let mut hook = sandbox.command(&["hook", "claude-code", "--state", "state"]);
    let mut hook = hook.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    hook.stdin.take().unwrap().write_all(question.to_string().as_bytes()).unwrap();
    let is_transcript =
        |it: fs::DirEntry| fs::read_link(it.path()).is_ok_and(|it| it.ends_with("long.jsonl"));
    let descriptors = format!("/proc/{}/fd", daemon.id());
    daemon.until("it reads the transcript", || {
        fs::read_dir(&descriptors).unwrap().flatten().any(is_transcript)
    });

    assert_served_during(&sandbox, &daemon, &mut hook);
    set_length(&sandbox, "long.jsonl", transcript.len() as u64);
    assert!(hook.wait().unwrap().success());
}
