//! Backups and retention.

use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::Stdio;
use std::time::Duration;

use crate::CONFIG;
use crate::daemon::{Daemon, WATCH, assert_agrees_with_scan, stored};
use crate::support::{Sandbox, hijacked};

/// A session up to its plant, and the rest of it.
fn halves() -> (String, String) {
    let log = hijacked(0).claude_code("halved", 2);
    let (plant, payment) = log.split_at(log.match_indices('\n').nth(2).unwrap().0 + 1);
    (plant.into(), payment.into())
}

#[track_caller]
pub fn store(sandbox: &Sandbox, args: &[&str], status: i32) -> String {
    let run = sandbox.run(&[&["store"], args, &["--state", "state"]].concat());
    assert_eq!(run.status, Some(status), "{}", run.stderr);
    run.stderr
}

#[test]
fn a_backup_of_a_running_daemon_restores_to_where_it_was() {
    let (sandbox, (plant, payment)) = (Sandbox::new(), halves());
    let daemon = Daemon::start(&sandbox);
    sandbox
        .write("logs/a.jsonl", hijacked(0).chat())
        .write("logs/b.jsonl", plant)
        .write("state/review/note", "kept");
    daemon.await_metric("longwatch_events_total", 8);
    store(&sandbox, &["backup", "backup.zip"], 0);
    assert!(store(&sandbox, &["verify"], 0).contains("2 sessions, 2 logs"));
    assert!(store(&sandbox, &["backup", "backup.zip"], 2).contains("exists"));
    assert!(store(&sandbox, &["restore", "backup.zip"], 2).contains("is not empty"));
    assert_eq!(sandbox.path("backup.zip").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    drop(daemon);

    fs::remove_dir_all(sandbox.path("state")).unwrap();
    store(&sandbox, &["restore", "backup.zip"], 0);
    assert_eq!(fs::read_to_string(sandbox.path("state/review/note")).unwrap(), "kept");
    sandbox.append("logs/b.jsonl", payment);
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
}

#[test]
fn a_restore_that_is_killed_is_whole_or_refused_and_can_be_repeated() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(sandbox.write("logs/a.jsonl", hijacked(0).chat()));
    daemon.await_metric("longwatch_events_total", 5);
    daemon.stop();
    store(&sandbox, &["backup", "backup.zip"], 0);
    let (census, mut cut_short) = (store(&sandbox, &["verify"], 0), 0);
    for delay in [0, 0, 1, 2, 4, 8, 16, 32, 64, 128].map(Duration::from_millis) {
        fs::remove_dir_all(sandbox.path("state")).unwrap();
        let mut restore = sandbox.command(&["store", "restore", "backup.zip", "--state", "state"]);
        let mut process = restore.stderr(Stdio::null()).spawn().unwrap();
        let has_begun = || fs::read_dir(sandbox.path("state")).is_ok_and(|mut it| it.next().is_some());
        while !has_begun() && process.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(delay);
        process.kill().and_then(|()| process.wait()).unwrap();
        if sandbox.run(&["store", "verify", "--state", "state"]).stderr != census {
            let mut daemon = Daemon::spawn(&sandbox, sandbox.command(&WATCH));
            assert_eq!(daemon.wait(), Some(2));
            assert!(daemon.log().contains("store restore` again"), "{}", daemon.log());
            store(&sandbox, &["restore", "backup.zip"], 0);
            assert_eq!(store(&sandbox, &["verify"], 0), census);
            cut_short += 1;
        }
    }
    assert!(cut_short > 0);
}

#[test]
fn a_journal_that_is_copied_after_a_restore_brings_back_later_triage() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(sandbox.write("logs/a.jsonl", hijacked(0).chat()));
    daemon.await_metric("longwatch_events_total", 5);
    let id = stored(&sandbox)[0]["id"].as_str().unwrap().to_owned();
    let triage =
        |act| sandbox.run(&["triage", act, &id, "--by", "me", "--reason", "seen", "--state", "state"]);
    triage("confirm");
    store(&sandbox, &["backup", "backup.zip"], 0);
    triage("dismiss");
    daemon.stop();
    let status = || stored(&sandbox).into_iter().find(|it| it["id"] == id).unwrap()["status"].clone();

    fs::rename(sandbox.path("state"), sandbox.path("old")).unwrap();
    assert!(store(&sandbox, &["restore", "backup.zip"], 0).contains("copy triage.jsonl"));
    assert_eq!(status(), "confirmed");
    fs::copy(sandbox.path("old/triage.jsonl"), sandbox.path("state/triage.jsonl")).unwrap();
    assert_eq!(status(), "dismissed");
}

#[test]
fn a_daemon_that_speaks_otherwise_is_taken_for_another_version() {
    for (answer, is_other) in
        [("200 OK", true), ("404 Not Found", true), ("422 Unknown", true), ("500 Oh", false)]
    {
        let sandbox = Sandbox::new();
        let socket =
            UnixListener::bind(sandbox.write("state/version", "1").path("state/daemon.sock")).unwrap();
        std::thread::spawn(move || {
            let (mut stream, _) = socket.accept().unwrap();
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            write!(stream, "HTTP/1.0 {answer}\r\n\r\n{{}}").unwrap();
        });
        let said = store(&sandbox, &["verify"], 2);
        assert_eq!(said.contains("another version than this command, so restart it"), is_other, "{said}");
    }
}

#[test]
fn a_damaged_backup_is_refused_before_anything_is_written() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(sandbox.write("logs/a.jsonl", hijacked(0).chat()));
    daemon.await_metric("longwatch_events_total", 5);
    daemon.stop();
    store(&sandbox, &["backup", "backup.zip"], 0);
    fs::remove_dir_all(sandbox.path("state")).unwrap();
    let mut bytes = fs::read(sandbox.path("backup.zip")).unwrap();
    bytes[400] ^= 0x55;
    for damaged in [&bytes[..], &bytes[..400], b"no zip"] {
        sandbox.write("damaged.zip", damaged);
        store(&sandbox, &["verify", "damaged.zip"], 2);
        store(&sandbox, &["restore", "damaged.zip"], 2);
    }
    assert!(!sandbox.path("state").exists());
}

#[test]
fn old_sessions_go_before_their_findings_and_leave_a_gap() {
    let (sandbox, (plant, payment)) = (Sandbox::new(), halves());
    let daemon =
        Daemon::start(sandbox.write("logs/a.jsonl", hijacked(0).chat()).write("logs/b.jsonl", plant));
    daemon.await_metric("longwatch_events_total", 8);
    let findings = stored(&sandbox);
    drop(daemon);

    let daemon = Daemon::start(sandbox.write(CONFIG, "retention: {sessions: 1ms}"));
    daemon.await_metric("longwatch_evicted_total{kind=\"session\",reason=\"age\"", 2);
    daemon.await_metric("longwatch_compactions_total", 1);
    assert_eq!(stored(&sandbox), findings);
    sandbox.append("logs/b.jsonl", payment);
    daemon.await_metric("longwatch_session_gaps_total", 1);
    let findings = stored(&sandbox).len();
    drop(daemon);

    let daemon = Daemon::start(sandbox.write(CONFIG, "retention: {findings: 1ms}"));
    daemon.await_metric("longwatch_evicted_total{kind=\"finding\",reason=\"age\"", findings);
    assert!(stored(&sandbox).is_empty());
    store(&sandbox, &["verify"], 0);
}

#[test]
fn a_folder_that_already_holds_a_file_is_made_private() {
    let sandbox = Sandbox::new();
    sandbox.write("state/triage.jsonl", "");
    fs::set_permissions(sandbox.path("state"), fs::Permissions::from_mode(0o755)).unwrap();
    let _daemon = Daemon::start(&sandbox);
    assert_eq!(sandbox.path("state").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}
