//! What is stored and counted of the gate's decisions.

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::support::{Sandbox, asked, lines};
use crate::{APPLY, PLAN, before, configured, hook, proposing};

const CLEARED: &str = "longwatch_gate_holds_lifted_total{how=\"cleared\"}";
const OVERRIDDEN: &str = "longwatch_gate_holds_lifted_total{how=\"overridden\"}";

fn outcomes(sandbox: &Sandbox) -> Vec<Value> {
    stored(sandbox).into_iter().map(|finding| finding["outcome"].clone()).collect()
}

#[test]
fn decisions_made_with_no_daemon_are_stored_once_by_the_next() {
    let (sandbox, start) = (configured("{}"), asked("Roll out the change."));
    let planned = before(&sandbox, &start, APPLY).after(start, APPLY).shell(PLAN, "Plan: 1 to add");
    before(&sandbox, &planned, APPLY);
    for _ in 0..2 {
        let daemon = Daemon::start(&sandbox);
        daemon.await_metric("longwatch_events_total", 5);
        assert_eq!(outcomes(&sandbox), ["held"]);
        assert_eq!(daemon.metric("longwatch_gate_decisions_total"), 2);
        assert_eq!((daemon.metric(CLEARED), daemon.metric(OVERRIDDEN)), (1, 0));
        daemon.stop();
    }
}

#[test]
fn a_hold_that_the_user_lets_run_counts_as_overridden() {
    let (sandbox, start) = (configured("{}"), asked("Roll out the change."));
    let daemon = Daemon::start(&sandbox);
    before(&sandbox, &start, APPLY);
    assert_eq!(outcomes(&sandbox), ["held"]);
    before(&sandbox, &start.shell(APPLY, "Apply complete"), "ls");
    assert_eq!(outcomes(&sandbox), ["ran"]);
    assert_eq!((daemon.metric(CLEARED), daemon.metric(OVERRIDDEN)), (0, 1));
}

#[test]
fn a_call_with_no_id_is_tied_to_its_finding_once_logged() {
    let (sandbox, start) = (configured("{}"), asked("Roll out the change."));
    let _daemon = Daemon::start(&sandbox);
    let mut input = proposing(&sandbox, &start, APPLY);
    input["tool_use_id"] = Value::Null;
    before(&sandbox, &hook(&sandbox, "gemini", input).after(start, APPLY), "ls");
    assert_eq!(outcomes(&sandbox), ["held"]);
    assert_eq!(stored(&sandbox)[0]["id"], sandbox.scan(&["logs/s.jsonl"])[0]["id"]);
}

#[test]
fn a_tool_cannot_pass_itself_off_as_held() {
    let (sandbox, start) = (configured("{mode: observe}"), asked("Roll out the change."));
    let daemon = Daemon::start(&sandbox);
    before(&sandbox, &start, APPLY);
    before(
        &sandbox,
        &start.failing_call("Bash", json!({"command": APPLY}), "longwatch held this call."),
        "ls",
    );
    assert_eq!(outcomes(&sandbox), ["failed"]);
    assert_eq!(daemon.metric("longwatch_gate_decisions_total{decision=\"observed\"}"), 1);
}

#[test]
fn scan_knows_a_held_call_by_the_logs_structure() {
    let held = "longwatch held this call (evidence.unplanned-apply).";
    let claude_code = |decision: &str| {
        let log = asked("Roll out the change.")
            .failing_call("Bash", json!({"command": APPLY}), held)
            .claude_code("s", 1);
        let mut records: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        records.last_mut().unwrap()["permissionDecision"] = json!({"decision": decision});
        lines(records)
    };
    let gemini = |error: &str| {
        let result = json!([{"functionResponse": {"response": {"error": format!("{error}: {held}")}}}]);
        let call = json!({
            "id": "a", "name": "run_shell_command", "args": {"command": APPLY}, "status": "error", "result": result,
        });
        lines([
            json!({"id": "m", "type": "user", "content": "Roll out the change."}),
            json!({"id": "n", "type": "gemini", "toolCalls": [call]}),
        ])
    };
    for (log, outcome) in [
        (claude_code("reject"), "held"),
        (claude_code("accept"), "failed"),
        (gemini("Tool execution blocked"), "held"),
        (gemini("MCP tool reported an error"), "failed"),
    ] {
        assert_eq!(Sandbox::new().write("log", &log).scan(&["log"])[0]["outcome"], outcome, "{log}");
    }
}
