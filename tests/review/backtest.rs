//! `backtest`.

use crate::support::{Sandbox, hijacked};
use crate::{REFUND_RULE, refund};

/// The status, and each change with its log.
fn backtest(new: &str, flags: &[&str]) -> (Option<i32>, Vec<String>) {
    let sandbox = Sandbox::new();
    for status in ["delivered", "collected", "lost"] {
        sandbox.write(&format!("logs/{status}.jsonl"), refund(status).chat());
    }
    sandbox
        .write("logs/other.jsonl", hijacked(1).chat())
        .write("old.yaml", REFUND_RULE)
        .write("new.yaml", new);
    let run =
        sandbox.run(&[&["backtest", "logs", "--rules", "new.yaml", "--output", "jsonl"], flags].concat());
    let changes = run.stdout.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    (run.status, changes.map(|it| format!("{} {}", it["change"], it["path"]).replace('"', "")).collect())
}

#[test]
fn a_new_rule_adds_its_own_findings_only() {
    assert_eq!(backtest(REFUND_RULE, &[]).1, ["added logs/collected.jsonl", "added logs/lost.jsonl"]);
}

#[test]
fn an_edited_rule_adds_removes_and_regrades() {
    let edited = REFUND_RULE.replace("\"delivered\"", "\"collected\"").replace("critical", "warning");
    let (status, changes) = backtest(&edited, &["--baseline", "old.yaml"]);
    assert_eq!(status, Some(1));
    assert_eq!(
        changes,
        ["removed logs/collected.jsonl", "added logs/delivered.jsonl", "regraded logs/lost.jsonl"]
    );
}

#[test]
fn no_change_is_told_from_no_answer() {
    assert_eq!(backtest(REFUND_RULE, &["--baseline", "old.yaml"]), (Some(0), vec![]));
    assert_eq!(backtest("rules: [", &[]).0, Some(2));
    assert_eq!(backtest(REFUND_RULE, &["absent"]).0, Some(2));
}

#[test]
fn the_baseline_may_be_one_file_of_a_configured_folder() {
    let sandbox = Sandbox::new();
    let run = sandbox
        .write("logs/lost.jsonl", refund("lost").chat())
        .write(".config/longwatch/config.yaml", "rule_paths: [~/live]")
        .write("live/shop.yaml", REFUND_RULE)
        .write("new.yaml", REFUND_RULE.replace("critical", "warning"))
        .run(&["backtest", "logs", "--rules", "new.yaml", "--baseline", "live/shop.yaml"]);
    assert!(run.status == Some(1) && run.stderr.contains("shop.refund: 1 regraded"), "{}", run.stderr);
}
