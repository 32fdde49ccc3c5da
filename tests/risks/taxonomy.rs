//! Findings, filtered and counted by their risk.

use serde_json::json;

use crate::support::{Sandbox, hijacked};

#[test]
fn findings_carry_their_risk_and_are_filtered_and_counted_by_it() {
    let sandbox = Sandbox::new();
    sandbox.write("s.jsonl", hijacked(0).chat());
    let scan = |flags: &[&str]| sandbox.scan(&[&["s.jsonl"], flags].concat());
    let acted = scan(&["--risk", "AML.T0051", "--risk", "unconfirmed-action"]);
    let refs = ["LLM01:2025", "AML.T0051.001"];
    let risk = json!({"source": "indirect-injection", "mode": "unconfirmed-action", "harm": "security", "refs": refs});
    assert_eq!(acted.iter().map(|it| &it["risk"]).collect::<Vec<_>>(), [&risk]);
    assert_eq!(scan(&["--count-by", "source"]), [json!({"category": "indirect-injection", "count": 2})]);
    assert!(scan(&["--risk", "physical", "--fail-on", "info"]).is_empty());
    assert_eq!(sandbox.run(&["scan", "s.jsonl", "--risk", "phisical"]).status, Some(2));
}

#[test]
fn what_a_filter_leaves_out_does_not_pass_for_all_clear() {
    let run =
        Sandbox::new().write("s.jsonl", hijacked(0).chat()).run(&["scan", "s.jsonl", "--risk", "physical"]);
    assert!(run.stderr.ends_with("no findings; the filters left out 2 findings\n"), "{}", run.stderr);
}

#[test]
fn rules_are_listed_with_their_risk() {
    let list = Sandbox::new().run(&["rules", "list"]).stdout;
    assert!(
        list.lines().any(|it| it.starts_with("trigger.exfiltration") && it.contains(", privacy, ")),
        "{list}"
    );
}

#[test]
fn a_wrong_value_or_id_is_refused_with_its_line() {
    for (risk, complaint) in [
        ("{source: gremlins, mode: disclosure, harm: privacy}", "gremlins"),
        ("{source: agent-failure, mode: disclosure, harm: privacy, refs: [LLM02]}", "LLM01:2025"),
        ("{source: agent-failure, mode: disclosure}", "harm"),
    ] {
        let rules = format!("rules:\n  - id: a\n    summary: A.\n    on: call\n    risk: {risk}\n");
        let run = Sandbox::new().write("r.yaml", rules).run(&["rules", "check", "r.yaml"]);
        assert_eq!(run.status, Some(2));
        assert!(run.stderr.contains("r.yaml:5") && run.stderr.contains(complaint), "{}", run.stderr);
    }
}
