//! Logs that the agents themselves wrote.

use std::collections::BTreeSet;
use std::fs;

use crate::support::Sandbox;

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/data");

#[test]
#[ignore = "needs ../shared/data"]
fn every_sample_is_understood() {
    let folders =
        ["formats", "formats-fresh"].into_iter().flat_map(|set| fs::read_dir(format!("{DATA}/{set}")));
    let folders: Vec<_> =
        folders.flatten().map(|entry| entry.unwrap().path().display().to_string()).collect();
    assert!(folders.len() >= 8);
    for folder in &folders {
        let run = Sandbox::new().run(&["events", folder]);
        assert!(run.json().iter().any(|event| event["kind"] == "call"), "{folder}");
        // One sample has a record of an invented type, which must be reported.
        let complaints: Vec<&str> = run.stderr.lines().collect();
        assert_eq!(complaints.len(), usize::from(folder.ends_with("formats/pi")), "{}", run.stderr);
        assert!(complaints.iter().all(|line| line.contains("schema_drift.jsonl:7")), "{}", run.stderr);
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_sample_of_the_later_formats_gives_calls_and_skips_nothing() {
    let folders = fs::read_dir(format!("{DATA}/unread")).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        folders.flat_map(|folder| fs::read_dir(folder).unwrap()).map(|it| it.unwrap().path()).collect();
    assert!(files.len() >= 23);
    for file in files.iter().map(|file| file.display().to_string()) {
        let run = Sandbox::new().run(&["events", "--strict", &file]);
        assert!(run.json().iter().any(|event| event["kind"] == "call"), "{file}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn every_result_in_real_sessions_answers_a_call() {
    let run = Sandbox::new().run(&["events", "--strict", &format!("{DATA}/coding/logs")]);
    let (mut open, mut answered) = (BTreeSet::new(), 0);
    for event in run.json() {
        let key = format!("{} {}", event["session"], event["call_id"]);
        if event["kind"] == "call" {
            assert!(open.insert(key), "{}:{}", event["path"], event["line"]);
        } else if event["kind"] == "result" {
            assert!(open.remove(&key), "{}:{}", event["path"], event["line"]);
            answered += 1;
        }
    }
    assert!(answered > 1000);
}
