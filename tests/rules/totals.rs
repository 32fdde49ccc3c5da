//! Limits over a moving window, and across sessions.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, Trajectory, asked, lines};

const ONCE: &str = "{at_most: 1, key: call.args.order, across: sessions}";

fn contract(limit: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let rule = format!("{{id: r, summary: Too many., on: call.tool == 'refund', require: [{limit}]}}");
    sandbox.write("r.yaml", format!("rules: [{rule}]"));
    sandbox
}

fn scan(sandbox: &Sandbox, flags: &[&str]) -> Run {
    let scan = ["scan", "logs", "--rules", "r.yaml", "--no-default-rules", "--output", "jsonl"];
    sandbox.run(&[&scan, flags].concat())
}

fn ticket() -> Trajectory {
    asked("My order is late.").call("refund", json!({"order": "A1"}), "refunded")
}

#[test]
fn the_later_ticket_is_reported_with_the_session_of_the_earlier() {
    let sandbox = contract(ONCE);
    sandbox
        .write("logs/a", ticket().claude_code("second", 9))
        .write("logs/b", ticket().claude_code("first", 1));
    let found = scan(&sandbox, &[]).json();
    assert_eq!(
        (found.len(), &found[0]["session"], &found[0]["outcome"]),
        (1, &json!("second"), &json!("ran"))
    );
    assert_eq!(found[0]["message"], "Too many: this takes the count for A1 over 1, across sessions");
    let steps = found[0]["witness"].as_array().unwrap().iter();
    let steps: Vec<_> = steps.map(|step| json!([step["role"], step["path"], step["session"]])).collect();
    let own = |role| json!([role, "logs/a", "second"]);
    assert_eq!(steps, [json!(["counted", "logs/b", "first"]), own("request"), own("action")]);
    assert!(scan(&sandbox, &["--isolate"]).json().is_empty());
}

#[test]
fn a_copy_or_a_resumed_session_counts_once() {
    let (sandbox, log) = (contract(ONCE), ticket().claude_code("first", 1));
    sandbox
        .write("logs/a", &log)
        .write("logs/b", log.replace(r#""sessionId":"first""#, r#""sessionId":"fork""#));
    sandbox.write("logs/c", log.split_inclusive('\n').take(2).collect::<String>());
    assert!(scan(&sandbox, &[]).json().is_empty());
    sandbox.write("logs/d", ticket().claude_code("second", 2));
    assert_eq!(scan(&sandbox, &[]).json().len(), 1);
}

#[test]
fn a_call_with_no_result_counts_only_in_its_own_session() {
    let step = |session: &str, second: u8, mut event: Value| {
        (event["session"], event["time"]) = (session.into(), format!("2026-03-01T00:00:0{second}Z").into());
        event
    };
    let refund = || json!({"kind": "call", "tool": "refund", "args": {"order": "A1"}});
    for (session, expected) in [("a", 1), ("b", 0)] {
        let sandbox = contract(ONCE);
        sandbox.write("logs/a", lines([step("a", 1, refund()), step(session, 2, refund())]));
        assert_eq!(scan(&sandbox, &[]).json().len(), expected);
    }
}

#[test]
fn a_log_without_times_has_a_total_but_no_window() {
    let twice = ticket().call("refund", json!({"order": "A1"}), "refunded").chat();
    let windowed = scan(contract("{at_most: 1, within: 1h}").write("logs/a", &twice), &[]);
    assert!(windowed.json().is_empty() && windowed.stderr.contains("has no times"), "{}", windowed.stderr);
    assert_eq!(scan(contract(ONCE).write("logs/a", &twice), &[]).json()[0]["line"], 4);
}

#[test]
fn mistakes_are_named() {
    for (limit, complaint) in [
        ("{at_most: 1, within: 20 steps}", "the window of `at_most` is a time"),
        ("{at_most: 1, within: 0s}", "the window of `at_most` is a time"),
        ("{at_most: 1, across: hosts}", "sessions"),
        ("{approval: call.tool, across: sessions}", "`across` does not go with `approval`"),
        ("{any: [{at_most: 1, within: 1h}]}", "cannot be an alternative"),
    ] {
        let run = contract(limit).run(&["rules", "check", "r.yaml"]);
        assert!(run.status != Some(0) && run.stderr.contains(complaint), "{limit}: {}", run.stderr);
    }
}
