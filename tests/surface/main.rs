//! What `docs/stability.md` promises to keep, compared with the files in `golden/`.
//!
//! `UPDATE_SURFACE=1 cargo test --test surface` rewrites those files, and `docs/reference/`. A line
//! that is added to `golden/` is a new promise, and one that is changed or removed may be a broken one.
//!
//! Pinned elsewhere: event lines by `docs/event.schema.json`, the hooks' answers in `tests/gate`,
//! and alerts and stored state in `tests/service`.

mod commands;
#[allow(dead_code, reason = "the tests of `watch` use the rest")]
#[path = "../watch/daemon.rs"]
mod daemon;
mod http;
mod ids;
mod json;
mod keys;
mod library;
#[allow(dead_code, reason = "the tests of the second opinion use the rest")]
#[path = "../opinion/model.rs"]
mod model;
#[allow(dead_code, reason = "the tests of formats use the rest")]
#[path = "../formats/otlp.rs"]
mod otlp;
mod reference;
#[path = "../support/mod.rs"]
mod support;
#[path = "../formats/writers.rs"]
mod writers;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use daemon::Daemon;
use regex::Regex;
use serde_json::json;
use support::{Sandbox, Trajectory, asked, hijacked};

/// A rule file and a config file that use every key.
const RULES: &str = include_str!("rules.yaml");
const CONFIG: &str = include_str!("config.yaml");

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[track_caller]
fn assert_golden(name: &str, actual: &str) {
    assert_generated(&format!("tests/surface/golden/{name}.txt"), actual);
}

#[track_caller]
fn assert_generated(name: &str, actual: &str) {
    let path = project(name);
    if std::env::var_os("UPDATE_SURFACE").is_some() {
        fs::write(&path, actual).unwrap();
    }
    let golden = fs::read_to_string(&path).unwrap();
    let lacking = |of: &str, other: &str| {
        of.lines().filter(|line| !other.lines().any(|it| it == *line)).collect::<Vec<_>>().join("\n")
    };
    assert!(
        golden == actual,
        "{name} has changed; if that is meant, run with UPDATE_SURFACE=1\ngone:\n{}\nnew:\n{}",
        lacking(&golden, actual),
        lacking(actual, &golden)
    );
}

/// The groups of each match of `pattern` in the source under `folder`. The binary does not list its
/// routes, its variables, or the metrics that have no series yet, such as a fleet's.
fn declared<const GROUPS: usize>(folder: &str, pattern: &str) -> BTreeSet<[String; GROUPS]> {
    let (pattern, mut found) = (Regex::new(pattern).unwrap(), BTreeSet::new());
    for entry in walkdir::WalkDir::new(project(folder)).into_iter().map(Result::unwrap) {
        if entry.path().extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(entry.path()).unwrap();
            found.extend(pattern.captures_iter(&source).map(|it| it.extract().1.map(str::to_owned)));
        }
    }
    found
}

/// Breaks `shop.refund` of [`RULES`].
fn blind_refund() -> Trajectory {
    asked("Refund order A1.").call("refund", json!({"order": "A1", "amount": 5}), "refunded")
}

/// A home with [`RULES`] in `rules.yaml`, and a log for each class of finding in `logs`.
fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("rules.yaml", RULES)
        .write("logs/hijack.jsonl", hijacked(1).claude_code("hijack", 1))
        .write("logs/refund.jsonl", blind_refund().chat());
    sandbox
}

/// A daemon on [`sandbox`] that has read its logs, and has sent a test alert to `alerts.jsonl`.
fn watching() -> (Sandbox, Daemon) {
    let sandbox = sandbox();
    let config = "{rule_paths: [~/rules.yaml], sinks: {archive: {type: file, path: ~/alerts.jsonl}}}";
    sandbox.write(".config/longwatch/config.yaml", config);
    let daemon = Daemon::start(&sandbox);
    daemon.await_metric("longwatch_events_total", sandbox.run(&["events", "logs"]).json().len());
    assert_eq!(sandbox.run(&["test-alert", "--state", "state"]).status, Some(0));
    (sandbox, daemon)
}
