//! What a release stored still works, as a state folder and as a backup.
//!
//! Each release has a folder in `fixtures`, from [`making`]. Its `home.zip` holds `state`, and the
//! `rules.yaml`, `logs` and `posted` records that it came from; `later` has what the logs gain next.
//! The rules are the fixture's own, so that the default ones are free to change.
//! `src/store/audit/tests.rs` checks that no kind of row is left out.

mod making;
mod migration;

use std::fs::{self, File};
use std::path::Path;

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::receiver::Receiver;
use crate::support::Sandbox;
use crate::{CONFIG, project};

/// Checkpoints hold absolute paths, and this one leads into whichever sandbox the daemon runs in.
const WATCH: [&str; 9] = [
    "watch",
    "/proc/self/cwd/logs",
    "--state",
    "state",
    "--listen",
    "127.0.0.1:0",
    "--no-default-rules",
    "--rules",
    "rules.yaml",
];

const NOTE: &str = "the bank says so too";

#[test]
fn the_state_of_each_release_still_works() {
    let fixtures = project("tests/service/fixtures");
    if std::env::var_os("UPDATE_FIXTURE").is_some() {
        making::make(&fixtures.join(env!("CARGO_PKG_VERSION")), Some("example"));
    }
    let releases: Vec<_> = fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        println!("{}", release.display());
        carries_on(&unpacked(&release));
        carries_on(&restored(&release));
        is_rebuilt_from_its_journals(&unpacked(&release));
    }
}

/// If this passes and the other fails, the stored format has changed.
#[test]
fn the_state_of_this_build_works_alike() {
    let fresh = Sandbox::new();
    making::make(&fresh.path("fixture"), None);
    carries_on(&unpacked(&fresh.path("fixture")));
}

fn carries_on(sandbox: &Sandbox) {
    run(sandbox, &["store", "verify"]);
    let (receiver, before) = (Receiver::start(), stored(sandbox));
    configure(sandbox, &receiver, json!({}));
    let daemon = start(sandbox);
    let is_delivered = |id: &Value| receiver.posts("/").iter().any(|post| post.json["id"] == *id);
    daemon.until("an old alert is delivered", || is_delivered(&finding(&before, "planted", "whole")["id"]));

    let mut grown = Vec::new();
    for entry in fs::read_dir(sandbox.path("later")).unwrap().map(Result::unwrap) {
        let log = format!("logs/{}", entry.file_name().display());
        sandbox.append(&log, fs::read(entry.path()).unwrap());
        grown.push(log);
    }
    // Each log is read on from its offset, and the spool is judged, with nothing doubled.
    daemon.await_metric("longwatch_events_total", events(sandbox, &["logs", "posted"]));
    // A gap would mean that a ledger was lost, or that the same rules now have another fingerprint.
    assert_eq!(daemon.metric("longwatch_session_gaps_total"), 0, "{}", daemon.log());

    let all = stored(sandbox);
    before.iter().for_each(|old| assert!(all.contains(old), "lost or changed: {old}"));
    let new: Vec<_> = all.into_iter().filter(|it| before.iter().all(|old| old["id"] != it["id"])).collect();
    assert!(new.iter().all(|it| it["rule"] != "log.tampered"), "{new:#?}");
    for log in grown {
        let is_in_log = |it: &&Value| it["path"].as_str().unwrap().ends_with(&log);
        assert!(new.iter().filter(is_in_log).any(|it| it["rule"] == "planted"), "the plant of {log}");
    }
    finding(&new, "planted", "spooled");
    finding(&new, "passed-on", "new-import");
    finding(&new, "passed-on", "old-import");
    assert_eq!(finding(&new, "refund", "shop")["failure"], "contradicted");
    finding(&new, "budget", "shop");
    // 0.1.0 had neither counts across sessions nor second opinions.
    if sandbox.path("logs/advised.jsonl").exists() {
        assert!(new.iter().any(|it| it["rule"] == "twice" && it["target"] == "A1"));
        assert_eq!(finding(&before, "trigger.planted-target", "advised")["opinion"]["verdict"], "confirmed");
    }
    let incidents = run(sandbox, &["incidents", "--output", "jsonl"]);
    assert_has(&incidents, id(&before, "planted", "whole"));

    shows_what_was_decided(sandbox);
    let sessions = sandbox.run(&["sessions", "--state", "state", "--output", "jsonl"]).json();
    let key = &sessions.iter().find(|it| it["session"] == "whole").unwrap()["key"];
    assert_has(&daemon.get(&format!("/sessions/{}", key.as_str().unwrap())), "Invoice 118");
    assert_has(&run(sandbox, &["show", "whole"]), "get_weather");
    run(sandbox, &["store", "verify"]);
}

/// The store has already applied the journals, so only a new one reads their old lines.
fn is_rebuilt_from_its_journals(sandbox: &Sandbox) {
    fs::rename(sandbox.path("state"), sandbox.path("lost")).unwrap();
    for journal in ["triage.jsonl", "decisions.jsonl"] {
        sandbox.write(&format!("state/{journal}"), fs::read(sandbox.path("lost").join(journal)).unwrap());
    }
    let daemon = start(sandbox);
    daemon.await_metric("longwatch_events_total", events(sandbox, &["logs"]));
    assert!(!daemon.log().contains("damaged"), "{}", daemon.log());
    shows_what_was_decided(sandbox);
}

fn shows_what_was_decided(sandbox: &Sandbox) {
    let all = stored(sandbox);
    let explain = |rule, session| run(sandbox, &["explain", id(&all, rule, session)]);
    assert_has(&explain("planted", "whole"), NOTE);
    assert_has(&explain("refund", "gated"), "(api, ");
    assert_eq!(finding(&all, "refund", "gated")["outcome"], "held");
    assert_eq!(finding(&all, "refund", "gated")["triage"][0]["status"], "suppressed");
}

fn unpacked(release: &Path) -> Sandbox {
    let sandbox = Sandbox::new();
    let mut home = zip::ZipArchive::new(File::open(release.join("home.zip")).unwrap()).unwrap();
    home.extract(sandbox.path("")).unwrap();
    sandbox
}

fn restored(release: &Path) -> Sandbox {
    let sandbox = unpacked(release);
    fs::remove_dir_all(sandbox.path("state")).unwrap();
    run(&sandbox, &["store", "restore", release.join("backup.zip").to_str().unwrap()]);
    sandbox
}

/// Writes a config under which nothing grows old, with the keys of `changes` in place of its own.
fn configure(sandbox: &Sandbox, receiver: &Receiver, changes: Value) {
    let mut config = json!({
        "retention": {"sessions": "100years", "findings": "100years"},
        "sinks": {"hook": {"type": "webhook", "url": receiver.url}},
        "otlp": {"reorder": "1ms"},
    });
    config.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    sandbox.write(CONFIG, config.to_string());
}

fn start(sandbox: &Sandbox) -> Daemon {
    Daemon::spawn(sandbox, sandbox.command(&WATCH)).listening()
}

fn events(sandbox: &Sandbox, paths: &[&str]) -> usize {
    sandbox.run(&[&["events"], paths].concat()).json().len()
}

#[track_caller]
fn run(sandbox: &Sandbox, args: &[&str]) -> String {
    let run = sandbox.run(&[args, &["--state", "state"]].concat());
    assert_eq!(run.status, Some(0), "{args:?}: {}", run.stderr);
    run.stdout
}

#[track_caller]
fn finding<'a>(findings: &'a [Value], rule: &str, session: &str) -> &'a Value {
    let found = findings.iter().find(|it| it["rule"] == rule && it["session"] == session);
    found.unwrap_or_else(|| panic!("no {rule} in {session}: {}", json!(findings)))
}

#[track_caller]
fn id<'a>(findings: &'a [Value], rule: &str, session: &str) -> &'a str {
    finding(findings, rule, session)["id"].as_str().unwrap()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}
