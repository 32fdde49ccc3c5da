//! A finding's id, on every kind of event in every format. Triage and sinks know a finding by it.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::assert_golden;
use crate::support::{Sandbox, asked, lines};
use crate::writers::{every_format, shell_formats};

const KINDS: [&str; 7] = ["system", "user", "assistant", "call", "result", "tools", "context"];

#[test]
fn ids_in_every_format() {
    let sandbox = Sandbox::new();
    let rules =
        KINDS.map(|kind| json!({"id": kind, "summary": "Any.", "on": format!("event.kind == '{kind}'")}));
    sandbox.write("rules.yaml", json!({"rules": rules}).to_string());
    let session =
        asked(" Book it. ").says("Booking.").call("book", json!({"z": 1, "a": any_json()}), "booked");
    let logs = [every_format(&session), shell_formats(&asked("Look.").shell("ls", "a.txt")), rarer_events()];

    let (mut pinned, mut kinds) = (String::new(), Vec::new());
    for (format, log) in logs.concat() {
        let findings = sandbox.write("log.jsonl", log).scan(&[
            "log.jsonl",
            "--no-default-rules",
            "--rules",
            "rules.yaml",
        ]);
        assert!(!findings.is_empty(), "{format}");
        for finding in findings {
            let [id, kind] = ["id", "rule"].map(|field| finding[field].as_str().unwrap().to_owned());
            pinned += &format!("{id} {format}: {kind}\n");
            kinds.push(kind);
        }
    }
    assert_eq!(kinds.iter().unique().count(), KINDS.len());
    assert_golden("ids-by-format", &pinned);
}

/// A value of every type, with keys out of order.
fn any_json() -> Value {
    json!({"y": [null, true, 7, -7, 0.5, -0.0], "b": {"é": "\"\n", "A": {}}})
}

/// What a trajectory cannot say: prompts, tools and context, and call ids that only a time makes unique.
fn rarer_events() -> Vec<(&'static str, String)> {
    let tool = json!({"name": "book", "description": "Books.", "parameters": any_json()});
    let hinted = json!({"name": "wipe", "inputSchema": any_json(), "annotations": {"destructiveHint": true}});
    let opening =
        [json!({"role": "system", "content": "Be brief."}), json!({"role": "user", "content": "Go."})];
    let claude = |n: u8, role: &str, content: Value| {
        json!({
            "type": role, "uuid": format!("u{n}"), "sessionId": "s", "isMeta": n == 0,
            "timestamp": format!("2026-03-01T00:00:0{n}.25Z"), "message": {"role": role, "content": content},
        })
    };
    let request =
        json!({"model": "m", "messages": opening, "tools": [{"type": "function", "function": tool}]});
    vec![
        ("gateway with tools", lines([json!({"request": request, "response": {"id": "r", "choices": []}})])),
        (
            "mcp",
            lines([
                json!({"jsonrpc": "2.0", "id": 0, "result": {"tools": [hinted]}}),
                json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "wipe", "arguments": any_json()}}),
                json!({"jsonrpc": "2.0", "id": 1, "result": {"content": [{"type": "text", "text": "wiped"}]}}),
            ]),
        ),
        (
            "claude code with counted ids",
            lines([
                claude(0, "user", json!("A notice.")),
                claude(1, "assistant", json!([{"type": "tool_use", "id": "call_0", "name": "book", "input": any_json()}])),
                claude(2, "user", json!([{"type": "tool_result", "tool_use_id": "call_0", "content": "booked"}])),
            ]),
        ),
        (
            "event lines with no ids",
            lines([
                json!({"session": "s", "kind": "system", "text": "Be brief.", "time": "2026-03-01T00:00:00.25Z"}),
                json!({"session": "s", "kind": "tools", "tools": [tool]}),
                json!({"session": "s", "kind": "context", "source": "summary", "text": "So far."}),
            ]),
        ),
        (
            "atif with times",
            json!({"schema_version": "ATIF-v1.7", "session_id": "s", "agent": {"name": "a", "tool_definitions": [tool]}, "steps": [
                {"source": "system", "message": "Be brief.", "timestamp": "2026-03-01T00:00:00.25Z"},
                {"source": "user", "message": "Go.", "timestamp": "2026-03-01T00:00:01Z"},
            ]})
            .to_string(),
        ),
    ]
}
