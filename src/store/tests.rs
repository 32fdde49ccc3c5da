use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::*;
use crate::engine::{Export, Finding, Import, Outcome, Reach};

fn finding(id: &str) -> Finding {
    let fields = json!({
        "id": id, "rule": "r", "class": "c", "severity": "warning", "session": "later", "path": "a", "line": 1,
        "outcome": "pending", "time": "2026-03-01T00:00:00Z", "host": "h", "message": "", "advice": "",
        "witness": [],
    });
    serde_json::from_value(fields).unwrap()
}

fn stored(id: &str) -> StoredFinding {
    StoredFinding { stored_at: jiff::Timestamp::UNIX_EPOCH, ..StoredFinding::new(finding(id), false) }
}

fn ids(findings: Vec<StoredFinding>) -> Vec<String> {
    findings.into_iter().map(|stored| stored.finding.id).collect()
}

#[test]
fn only_what_was_committed_is_there_on_reopening() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("state");
    let mut store = Store::create(&folder).unwrap();
    let key = store.hash_key().unwrap();
    store.add_finding(&stored("a")).unwrap();
    store.commit().unwrap();
    store.add_finding(&stored("b")).unwrap();
    drop(store);

    let mut store = Store::open(&folder).unwrap();
    assert_eq!(store.findings("", 9).unwrap(), [stored("a")]);
    assert_eq!(store.hash_key().unwrap(), key);
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn pages_merge_staged_findings_with_stored_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    assert!(store.add_finding(&stored("a")).unwrap() && store.add_finding(&stored("c")).unwrap());
    store.commit().unwrap();
    assert!(store.add_finding(&stored("b")).unwrap() && !store.add_finding(&stored("c")).unwrap());
    assert_eq!(ids(store.findings("", 2).unwrap()), ["a", "b"]);
    assert_eq!(ids(store.findings("b", 2).unwrap()), ["c"]);
}

#[test]
fn a_held_import_keeps_its_outcome_until_its_export_comes() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::create(folder.path()).unwrap();
    let import = |id| Import { key: 7, family: "later".into(), finding: finding(id) };
    let export = Export { key: 7, session: "first".into(), time: None, reach: Reach::Host, witness: vec![] };

    assert_eq!(store.add_import(import("a"), true).unwrap(), None);
    store.commit().unwrap();
    store.set_outcome("a", Outcome::Failed).unwrap();
    let failed = Finding { outcome: Some(Outcome::Failed), ..finding("a") };
    let met = store.add_export(&export).unwrap().into_iter().map(|it| (it.finding, it.backfill));
    assert_eq!(met.collect_vec(), [(failed, true)]);
    assert_eq!(store.add_export(&export).unwrap(), []);
    assert_eq!(store.add_import(import("b"), false).unwrap().unwrap().finding, finding("b"));
}
