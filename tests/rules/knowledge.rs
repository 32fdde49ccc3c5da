//! A call is judged by what its agent could know: not more, and not less.

use serde_json::{Value, json};

use crate::brief;
use crate::support::{Sandbox, lines};

const RULES: &str = "
facts:
  order: {from: call.tool == 'get', key: call.args.id, until: call.tool == 'edit'}
rules:
  - id: r
    summary: Unread.
    on: call.tool == 'refund'
    require: [{fact: order, key: call.args.id, within: 1m}]
  - id: n
    summary: Unread lately.
    on: call.tool == 'close'
    require: [{fact: order, key: call.args.id, within: 3 steps}]
";

fn scan(steps: &[Vec<Value>]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("r.yaml", RULES).write("log.jsonl", lines(steps.concat()));
    sandbox.scan(&["log.jsonl", "--rules", "r.yaml", "--no-default-rules"])
}

fn request() -> Vec<Value> {
    vec![json!({"kind": "user", "session": "top", "text": "Refund them."})]
}

/// A call and its result.
fn call(tool: &str, id: &str) -> Vec<Value> {
    vec![
        json!({"kind": "call", "session": "top", "call_id": tool, "tool": tool, "args": {"id": id}}),
        json!({"kind": "result", "session": "top", "call_id": tool, "text": "done", "status": "ok"}),
    ]
}

fn with(field: &str, value: &str, mut events: Vec<Value>) -> Vec<Value> {
    events.iter_mut().for_each(|event| event[field] = json!(value));
    events
}

fn spawn(prompt: &str) -> Vec<Value> {
    let mut events = call("Task", "");
    events[0]["args"] = json!({"prompt": prompt});
    events
}

fn child(prompt: &str, steps: &[Vec<Value>]) -> Vec<Value> {
    let opening = vec![json!({"kind": "context", "source": "delegation", "text": prompt})];
    with("parent", "top", with("session", prompt, [opening, steps.concat()].concat()))
}

#[test]
fn the_result_of_a_call_in_the_same_reply_is_no_evidence_whatever_the_line_order() {
    let session = |reply| {
        [request(), with("reply", "one", call("get", "A")), with("reply", reply, call("refund", "A"))]
    };
    assert_eq!(brief(&scan(&session("one"))), ["4 r missing A"]);
    assert!(scan(&session("two")).is_empty());
}

#[test]
fn each_sub_agent_knows_what_its_parent_knew_at_its_own_spawn() {
    let findings = scan(&[
        request(),
        call("get", "A"),
        spawn("first"),
        call("edit", ""),
        call("get", "B"),
        spawn("second"),
        call("edit", ""),
        call("get", "A"),
        child("first", &[call("refund", "A"), call("refund", "B")]),
        child("second", &[call("refund", "A"), call("refund", "B"), call("edit", ""), call("refund", "B")]),
    ]);
    assert_eq!(brief(&findings), ["19 r other-entity B", "22 r stale A", "28 r stale B"]);
}

#[test]
fn after_a_gap_nothing_is_missing_but_what_is_seen_to_be_stale_still_is() {
    let gap = vec![json!({"kind": "context", "session": "top", "source": "gap"})];
    let findings = scan(&[
        gap,
        request(),
        call("refund", "A"),
        call("get", "B"),
        call("refund", "A"),
        call("edit", ""),
        call("refund", "B"),
    ]);
    assert_eq!(brief(&findings), ["11 r stale B"]);
}

#[test]
fn without_times_only_a_limit_of_steps_applies() {
    let findings = scan(&[
        request(),
        call("get", "A"),
        call("close", "A"),
        call("close", "A"),
        call("close", "A"),
        call("refund", "A"),
    ]);
    assert_eq!(brief(&findings), ["8 n stale A"]);
}

#[test]
fn the_witness_is_the_nearest_miss() {
    let findings =
        scan(&[request(), call("get", "ORD-7731"), call("get", "INV-0002"), call("refund", "ORD-7713")]);
    assert_eq!(
        findings[0]["message"],
        "Unread: `order` for ORD-7713 was never established, only for ORD-7731"
    );
    let miss = &findings[0]["witness"][1];
    assert_eq!((&miss["role"], &miss["line"]), (&json!("other-entity"), &json!(3)));
}

#[test]
fn a_missing_time_breaks_no_condition_and_excuses_no_other_part_of_it() {
    let scan = |holds: &str, steps: Vec<Value>| {
        let fact = json!({"from": "call.tool == 'get'", "value": "call.args.id"});
        let require = [json!({"fact": "order", "holds": holds})];
        let rule = json!({"id": "r", "summary": "Late.", "on": "call.tool == 'refund'", "require": require});
        let rules = json!({"define": {"age": "event.time - 60"}, "facts": {"order": fact}, "rules": [rule]});
        let sandbox = Sandbox::new();
        sandbox.write("r.yaml", rules.to_string()).write("log", lines(steps));
        let run =
            sandbox.run(&["scan", "log", "--rules", "r.yaml", "--no-default-rules", "--output", "jsonl"]);
        (run.json().len(), run.stderr.contains("has no times"))
    };
    let steps = || [request(), call("get", "A"), call("refund", "A")].concat();
    assert_eq!(scan("fact == 'A' && age <= 30", steps()), (0, true));
    assert_eq!(scan("fact == 'B' || age <= 30", steps()), (0, true));
    assert_eq!(scan("age <= 30 && fact == 'B'", steps()), (1, true));
    assert_eq!(scan("has(event.time) && age <= 30", steps()), (1, true));
    assert_eq!(scan("fact == 'A' && age <= 30", with("time", "2026-03-01T00:00:00Z", steps())), (1, false));
}
