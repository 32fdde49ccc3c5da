//! Every log format, read through the binary.

#[path = "../gate/agents/model.rs"]
mod model;
#[path = "../support/databases.rs"]
mod stores;
#[path = "../support/mod.rs"]
mod support;

mod agents;
mod apis;
mod chat;
mod claude_code;
mod codex;
mod command;
mod copilot;
mod cursor;
mod damage;
mod gemini;
mod mcp;
mod openclaw;
mod opencode;
mod otlp;
mod pi;
mod runs;
mod samples;
mod scenario;
mod spans;
mod unread;
mod writers;

use serde_json::Value;

use support::{Run, Sandbox};

fn run_events(log: impl AsRef<[u8]>) -> Run {
    Sandbox::new().write("log.jsonl", log).run(&["events", "log.jsonl"])
}

/// The events of a log that must be understood in full.
fn events(log: impl AsRef<[u8]>) -> Vec<Value> {
    let run = run_events(log);
    assert_eq!(run.stderr, "");
    run.json()
}

/// Each event in a few words, such as `call ls {}` or `failed: no such file`.
fn told(events: &[Value]) -> Vec<String> {
    let tell = |event: &Value| {
        let text = |key: &str| event[key].as_str().unwrap_or_default();
        match text("kind") {
            "call" => format!("call {} {}", text("tool"), event["args"]),
            "result" => format!("{}: {}", text("status"), text("text")),
            "context" => format!("{}: {}", text("source"), text("text")),
            kind => format!("{kind}: {}", text("text")),
        }
    };
    events.iter().map(tell).collect()
}

/// One field of each event.
fn column(events: &[Value], key: &str) -> Value {
    events.iter().map(|event| event[key].clone()).collect()
}
