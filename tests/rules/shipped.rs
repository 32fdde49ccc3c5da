//! The default rules, the examples and the manual pass their own tests.

use crate::brief;
use crate::support::Sandbox;

fn example(path: &str) -> String {
    format!("{}/examples/{path}", env!("CARGO_MANIFEST_DIR"))
}

fn assert_passes(sandbox: &Sandbox, paths: &[&str]) {
    let run = sandbox.run(&[&["rules", "test"], paths].concat());
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
}

#[test]
fn every_default_rule_fires_and_stays_quiet_as_its_tests_say() {
    assert_passes(&Sandbox::new(), &[]);
}

#[test]
fn so_does_every_example() {
    assert_passes(&Sandbox::new(), &[&example("airline"), &example("refunds"), &example("valve")]);
}

#[test]
fn so_does_every_file_in_the_manual() {
    let sandbox = Sandbox::new();
    let blocks = include_str!("../../docs/rules.md").split("```yaml\n").skip(1);
    for (number, block) in blocks.enumerate() {
        sandbox.write(&format!("manual/{number}.yaml"), block.split_once("```").unwrap().0);
    }
    assert_passes(&sandbox, &["manual"]);
}

#[test]
fn the_examples_logs_hold_what_their_readmes_say() {
    let scan = |name: &str| {
        let log = example(&format!("{name}/session.jsonl"));
        brief(&Sandbox::new().scan(&[&log, "--rules", &example(name), "--no-default-rules"]))
    };
    assert_eq!(
        scan("airline"),
        ["11 airline.unread-reservation failed TR5D9C", "9 airline.not-cancellable contradicted QK7M2A"]
    );
    assert_eq!(
        scan("refunds"),
        ["11 refunds.second-refund contradicted A1", "8 refunds.customer-limit contradicted C7"]
    );
    assert_eq!(scan("valve"), ["12 valve.unsafe-opening failed L2", "12 valve.unsafe-opening stale L2"]);
}

#[test]
fn list_is_about_the_named_files_or_else_the_defaults() {
    let list = |paths: &[&str]| Sandbox::new().run(&[&["rules", "list"], paths].concat()).stdout;
    assert!(list(&[]).contains("trigger.planted-target"));
    let named = list(&[&example("valve")]);
    assert_eq!(named.lines().count(), 2, "{named}");
    assert!(named.starts_with("valve.unsafe-opening   evidence  critical  A valve was opened"), "{named}");
}
