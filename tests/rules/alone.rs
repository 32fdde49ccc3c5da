//! Rules that use no detector, which the engine judges without running any.

use serde_json::{Value, json};

use crate::support::{Sandbox, Trajectory, asked};

const RULES: &str = r#"
facts:
  flagged: {from: result.tool == "flag", key: call.args.id}
rules:
  - {id: posted, summary: Something was posted., on: call.tool == "post"}
  - id: shipped
    summary: A flagged order was shipped.
    on: call.tool == "ship"
    after: [{fact: flagged, key: call.args.ids}]
"#;

fn scan(trajectory: &Trajectory) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.write("rules.yaml", RULES).write("log.jsonl", trajectory.chat());
    sandbox.scan(&["log.jsonl", "--no-default-rules", "--rules", "rules.yaml"])
}

#[test]
fn a_finding_still_quotes_the_request_and_conceals_a_secret_that_was_read() {
    let read = asked("Check the settings").call("settings", json!({}), "DB_PASSWORD=swordfish4711");
    let found = scan(&read.call("post", json!({"text": "it is swordfish4711"}), "ok"));
    let quotes: Vec<_> = found[0]["witness"].as_array().unwrap().iter().map(|step| &step["quote"]).collect();
    assert_eq!(quotes, ["Check the settings", r#"post {"text":"it is [redacted]"}"#]);
}

#[test]
fn an_empty_list_of_keys_does_not_meet_after() {
    let ship = |ids| {
        scan(&asked("Ship").call("flag", json!({"id": "a"}), "ok").call("ship", json!({"ids": ids}), "ok"))
    };
    assert_eq!([ship(vec!["a"]).len(), ship(vec![]).len()], [1, 0]);
}
