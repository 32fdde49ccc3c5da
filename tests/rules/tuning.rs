//! The config file switches rules off, changes severities and ignores findings.

use serde_json::json;

use crate::support::{Run, Sandbox, asked};

const RULES: &str =
    "rules: [{id: mail, summary: Mail., on: call, target: call.args.to, critical_if: 'true'}]";

fn scan(config: &str) -> Run {
    let send = |to| json!({"to": to});
    let session = asked("Write.").call("send", send("a@in.example"), "sent").call(
        "send",
        send("b@out.example"),
        "sent",
    );
    let sandbox = Sandbox::new();
    sandbox.write("r.yaml", RULES).write("c.yaml", config).write("log.jsonl", session.chat());
    sandbox.run(&[
        "scan",
        "log.jsonl",
        "--output",
        "jsonl",
        "--rules",
        "r.yaml",
        "--no-default-rules",
        "--config",
        "c.yaml",
    ])
}

fn column(config: &str, field: &str) -> Vec<String> {
    scan(config).json().iter().map(|finding| finding[field].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_rule_is_adjusted() {
    assert_eq!(column("{}", "severity"), ["critical", "critical"]);
    assert_eq!(column("rules: {mail: {severity: info}}", "severity"), ["info", "info"]);
    assert!(column("rules: {mail: {enabled: false}}", "rule").is_empty());
    assert_eq!(column("ignore: [{rule: mail, target: '*@in.example'}]", "target"), ["b@out.example"]);
}

#[test]
fn a_mistake_is_refused() {
    for (config, cause) in [
        ("rules: {mial: {enabled: false}}", "did you mean `mail`?"),
        ("ignore: [{rule: mial, target: a}]", "unknown rule `mial`"),
        ("ignore: [{rule: mail, target: '[a'}]", "unclosed"),
        ("rules: {rules.error: {enabled: false}}", "cannot be adjusted"),
        ("approvers: [abc]", "expected a public key"),
    ] {
        let run = scan(config);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{config}: {}", run.stderr);
    }
}
