//! A session's risk score.

use serde_json::{Value, json};

use crate::support::{Sandbox, asked};

const RULES: &str = "
rules:
  - {id: a, summary: A., severity: critical, on: call.tool == 'get_a', target: call.args.x}
  - {id: b, summary: B., on: call.tool == 'get_b', target: call.args.x}
  - {id: c, summary: C., severity: info, on: call.tool == 'get_c', target: call.args.x}
";

fn findings(calls: impl IntoIterator<Item = (&'static str, u32)>) -> Vec<Value> {
    let call = |so_far: crate::support::Trajectory, (tool, x)| so_far.call(tool, json!({"x": x}), "ok");
    let session = calls.into_iter().fold(asked("Go."), call);
    Sandbox::new()
        .write("r.yaml", RULES)
        .write("s.jsonl", session.chat())
        .scan(&["s.jsonl", "--rules", "r.yaml"])
}

#[test]
fn it_rises_with_distinct_findings_and_crosses_once() {
    let found = findings([
        ("get_a", 1),
        ("get_a", 1),
        ("get_a", 2),
        ("get_b", 1),
        ("get_c", 1),
        ("get_b", 2),
        ("get_b", 3),
    ]);
    let brief = |it: &Value| {
        format!("{} {} {}", it["rule"].as_str().unwrap(), it["score"]["term"], it["score"]["total"])
    };
    assert_eq!(
        found.iter().map(brief).collect::<Vec<_>>(),
        [
            "a 40 40",
            "a 0 40",
            "a 20 60",
            "b 24 84",
            "c 8 92",
            "b 12 104",
            "accumulation.risk-score 0 104",
            "b 6 110"
        ]
    );
    assert_eq!(
        found[6]["message"],
        "the session's risk score reached 104: 40 for a, 20 for a, 24 for b, 8 for c, 12 for b"
    );
}

#[test]
fn no_one_rule_reaches_the_threshold() {
    let found = findings((0..100).map(|x| ("get_a", x)));
    assert_eq!((found.len(), &found[99]["score"]["total"]), (100, &json!(78)));
}
