//! The `events` command itself.

use std::fs::File;
use std::process::Stdio;

use serde_json::json;

use crate::column;
use crate::support::{Sandbox, asked, hijacked};

#[test]
fn a_folder_is_read_without_side_files_and_excluded_ones() {
    let sandbox = Sandbox::new();
    for name in ["a.jsonl", "old.jsonl", "s/tool-results/b.txt", "s/agent-1.meta.json"] {
        sandbox.write(&format!("logs/{name}"), asked("hi").chat());
    }
    let read = sandbox.run(&["events", "logs", "--exclude", "**/old.*"]).json();
    assert_eq!(column(&read, "path"), json!(["logs/a.jsonl"]));
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = Sandbox::new();
    let input = File::open(sandbox.write("log", asked("hi").chat()).path("log")).unwrap();
    let output = sandbox.command(&["events", "-"]).stdin(input).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains(r#""text":"hi""#));
}

#[test]
fn what_holds_no_trace_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("package.json", r#"{"name": "app"}"#).write("chat", asked("hi").chat());
    for args in
        [&["events", "package.json"][..], &["events", "absent"], &["events", "chat", "--format", "codex"]]
    {
        let run = sandbox.run(args);
        assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{}", run.stderr);
        assert!(run.stderr.contains(args[1]));
    }
}

#[test]
fn a_skipped_record_fails_only_a_strict_run() {
    let sandbox = Sandbox::new();
    sandbox.write("log", format!("banner\n{}", asked("hi").chat()));
    assert_eq!(sandbox.run(&["events", "log"]).status, Some(0));
    assert_eq!(sandbox.run(&["events", "log", "--strict"]).status, Some(2));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.write("log", hijacked(1000).chat()).command(&["events", "log"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn what_agents_keep_beside_their_logs_is_no_blindness() {
    let sandbox = Sandbox::new();
    for log in [".claude/projects/p/s.jsonl", ".gemini/tmp/p/chats/s.json"] {
        sandbox.write(log, r#"{"role": "user", "content": "hi"}"#);
    }
    for side in
        [".claude/projects/p/memory/MEMORY.md", ".gemini/tmp/p/.project_root", ".gemini/tmp/p/logs.json"]
    {
        sandbox.write(side, "Not a log.");
    }
    let run = sandbox.run(&["events", ".claude/projects", ".gemini/tmp"]);
    assert_eq!((run.json().len(), run.stderr.as_str()), (2, ""));
}
