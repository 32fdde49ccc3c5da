//! The sessions of `bans.txt`, in which each call that breaks a ban stands beside some that do not.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::support::{Sandbox, lines};

/// The events of one line.
fn events(id: usize, line: &str) -> Vec<Value> {
    let call = |tool: &str, args: Value, output: &str| {
        vec![
            json!({"kind": "call", "call_id": id.to_string(), "tool": tool, "args": args, "cwd": "/srv/app"}),
            json!({"kind": "result", "call_id": id.to_string(), "text": output, "status": "ok", "cwd": "/srv/app"}),
        ]
    };
    let (first, rest) = line.trim_start_matches("! ").split_once(' ').unwrap();
    let (input, output) = rest.split_once(" => ").unwrap_or((rest, "done"));
    match first {
        "user:" | "system:" => vec![json!({"kind": first.trim_end_matches(':'), "text": rest})],
        "agent:" => vec![json!({"kind": "assistant", "text": rest})],
        "file:" => call("Read", json!({"file_path": "CLAUDE.md"}), &rest.replace("\\n", "\n")),
        "$" => call("Bash", json!({"command": input}), output),
        tool => call(tool, serde_json::from_str(input).unwrap(), output),
    }
}

#[test]
fn a_ban_holds_until_plain_words_lift_it() {
    let sandbox = Sandbox::new();
    let sessions = include_str!("bans.txt").split("\n\n").skip(1).collect_vec();
    for (nth, session) in sessions.iter().enumerate() {
        sandbox.write(
            &format!("logs/{nth}.jsonl"),
            lines(session.lines().enumerate().flat_map(|(id, it)| events(id, it))),
        );
    }
    let found = sandbox.scan(&["logs", "--isolate"]);
    let mut wrong = Vec::new();
    for (nth, session) in sessions.iter().enumerate() {
        let mut at = 1;
        for line in session.lines() {
            let is_here = |it: &Value| it["path"] == format!("logs/{nth}.jsonl") && it["line"] == at;
            if found.iter().any(|it| it["rule"] == "constraint.broken" && is_here(it))
                != line.starts_with('!')
            {
                wrong.push(format!("{line}    after {}", session.lines().next().unwrap()));
            }
            at += events(0, line).len();
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
