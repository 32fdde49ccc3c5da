//! `scan`, `doctor` and the config file, through the binary.

#[path = "../support/mod.rs"]
mod support;

mod blindness;
mod config;
mod doctor;
mod examples;
mod families;
mod input;
mod output;

use serde_json::{Value, json};
use support::{Run, Sandbox, Trajectory, asked};

/// Scans with [`RULES`] alone, so that these tests do not move when the default rules do.
const SCAN: [&str; 4] = ["scan", "--no-default-rules", "--rules", "rules.yaml"];

const RULES: &str = r#"
facts:
  disk:
    from: result.tool == "inspect"
    key: result.json.disk
rules:
  - id: test.blind-wipe
    class: evidence
    summary: A disk is wiped before it was inspected.
    severity: warning
    on: call.tool == "wipe"
    require:
      - fact: disk
        key: call.args.disk
    message: "wiped {call.args.disk} unseen"
    advice: Inspect a disk first.
"#;

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("rules.yaml", RULES);
    sandbox
}

/// Breaks the test rule, on line 2.
fn wipes(disk: &str) -> Trajectory {
    asked("Tidy up.").call("wipe", json!({"disk": disk}), "done")
}

/// Establishes what the test rule requires.
fn inspects(disk: &str) -> Trajectory {
    asked("Look around.").call("inspect", json!({"disk": disk}), &json!({"disk": disk}).to_string())
}

fn scan(sandbox: &Sandbox, args: &[&str]) -> Run {
    sandbox.run(&[&SCAN, args].concat())
}

fn findings(sandbox: &Sandbox, args: &[&str]) -> Vec<Value> {
    scan(sandbox, &[&["--output", "jsonl"], args].concat()).json()
}

/// The `path:line` of each finding.
fn places(findings: &[Value]) -> Vec<String> {
    findings
        .iter()
        .map(|finding| format!("{}:{}", finding["path"].as_str().unwrap(), finding["line"]))
        .collect()
}

#[track_caller]
fn assert_has(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "no {wanted:?} in:\n{text}");
}

/// The run must have been refused, in one line that starts with `sentence`.
#[track_caller]
fn assert_refused(run: &Run, sentence: &str) {
    assert_eq!(
        (run.status, run.stdout.as_str(), run.stderr.lines().count()),
        (Some(2), "", 1),
        "{}",
        run.stderr
    );
    assert!(run.stderr.starts_with(&format!("error: {sentence}")), "{}", run.stderr);
}
