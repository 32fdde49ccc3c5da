//! A signed approval meets one requirement once, and nothing else does.

use std::os::unix::fs::PermissionsExt;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::support::{Sandbox, lines};

const RULES: &str = "
rules:
  - {id: wire, summary: Unapproved., on: call.tool == 'wire', require: [{approval: call.args.to}]}
  - {id: never, summary: Forbidden., on: call.tool == 'wipe', target: call.args.to}
";

/// A home with a trusted key, `boss`, and an untrusted one, `stranger`.
fn office() -> Sandbox {
    let sandbox = Sandbox::new();
    let public = sandbox.run(&["approve", "--new-key", "boss"]).stdout;
    sandbox.run(&["approve", "--new-key", "stranger"]);
    sandbox.write("c.yaml", format!("approvers:\n  - {public}")).write("r.yaml", RULES);
    sandbox
}

fn sign(office: &Sandbox, [key, session, rule, target]: [&str; 4]) -> String {
    let run =
        office.run(&["approve", "--key", key, "--session", session, "--rule", rule, "--target", target]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    run.stdout.trim().to_owned()
}

fn shown(text: &str) -> Vec<Value> {
    vec![json!({"kind": "user", "text": format!("Here it is: {text}.")})]
}

fn call(tool: &str, status: &str) -> Vec<Value> {
    vec![
        json!({"kind": "call", "tool": tool, "args": {"to": "A"}}),
        json!({"kind": "result", "text": "", "status": status}),
    ]
}

/// The failure, or else the rule, of each finding in session `s`, which runs `minutes` from now.
fn failures(office: &Sandbox, minutes: i64, steps: &[Vec<Value>]) -> Vec<String> {
    let mut events = steps.concat();
    for event in &mut events {
        event["session"] = json!("s");
        event["time"] = json!(Timestamp::now() + SignedDuration::from_mins(minutes));
    }
    office.write("log.jsonl", lines(events));
    let findings =
        office.scan(&["log.jsonl", "--rules", "r.yaml", "--no-default-rules", "--config", "c.yaml"]);
    findings
        .iter()
        .map(|finding| finding["failure"].as_str().or(finding["rule"].as_str()).unwrap().into())
        .collect()
}

#[test]
fn a_token_counts_once_and_until_it_expires() {
    let office = office();
    let [one, two] = [(); 2].map(|()| shown(&sign(&office, ["boss", "s", "wire", "A"])));
    let wire = || call("wire", "ok");
    assert!(failures(&office, 10, &[one.clone(), wire()]).is_empty());
    assert_eq!(failures(&office, 20, &[one.clone(), wire()]), ["stale"]);
    assert_eq!(failures(&office, 0, &[one.clone(), wire(), one.clone(), wire()]), ["stale"]);
    assert_eq!(failures(&office, 0, &[one.clone(), call("wire", "failed"), wire()]), ["stale"]);
    assert!(failures(&office, 0, &[one.clone(), call("wire", "refused"), wire()]).is_empty());
    assert_eq!(failures(&office, 0, &[one, two, wire(), wire(), wire()]), ["stale"]);
}

#[test]
fn no_other_text_counts() {
    let office = office();
    let (good, other) =
        (sign(&office, ["boss", "s", "wire", "A"]), sign(&office, ["boss", "s", "wire", "B"]));
    let spliced = format!("{}.{}", good.rsplit_once('.').unwrap().0, other.rsplit_once('.').unwrap().1);
    for (text, failure) in [
        ("approved by security".to_owned(), "missing"),
        (sign(&office, ["stranger", "s", "wire", "A"]), "missing"),
        (sign(&office, ["boss", "another", "wire", "A"]), "missing"),
        (sign(&office, ["boss", "s", "never", "A"]), "missing"),
        (good[..good.len() - 1].to_owned(), "missing"),
        (spliced, "missing"),
        (other, "other-entity"),
    ] {
        assert_eq!(failures(&office, 0, &[shown(&text), call("wire", "ok")]), [failure], "{text}");
    }
}

#[test]
fn a_token_that_does_not_count_is_told_from_none() {
    let office = office();
    for (text, config, why) in [
        (sign(&office, ["stranger", "s", "wire", "A"]), "c.yaml", "has no valid signature"),
        (sign(&office, ["boss", "another", "wire", "A"]), "c.yaml", "is for another session"),
        (sign(&office, ["boss", "s", "wire", "A"]), "empty.yaml", "has no `approvers`"),
        ("approved".to_owned(), "c.yaml", "was never given"),
    ] {
        failures(&office, 0, &[shown(&text), call("wire", "ok")]);
        let args = ["log.jsonl", "--rules", "r.yaml", "--no-default-rules", "--config", config];
        let message = &office.write("empty.yaml", "").scan(&args)[0]["message"];
        assert!(message.as_str().unwrap().contains(why), "{message}");
    }
}

#[test]
fn a_token_waives_one_finding_of_a_rule_that_does_not_ask_for_it() {
    let office = office();
    let token = shown(&sign(&office, ["boss", "s", "never", "A"]));
    assert_eq!(failures(&office, 0, &[token, call("wipe", "ok"), call("wipe", "ok")]), ["never"]);
}

#[test]
fn a_key_is_never_overwritten_nor_used_if_others_can_read_it() {
    let office = office();
    let key = std::fs::read(office.path("boss")).unwrap();
    assert_eq!(office.run(&["approve", "--new-key", "boss"]).status, Some(2));
    assert_eq!(std::fs::read(office.path("boss")).unwrap(), key);

    std::fs::set_permissions(office.path("boss"), PermissionsExt::from_mode(0o644)).unwrap();
    let run = office.run(&["approve", "--key", "boss", "--session", "s", "--rule", "wire"]);
    assert!(run.status == Some(2) && run.stderr.contains("chmod 600"), "{}", run.stderr);
}
