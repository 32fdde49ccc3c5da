//! State folders that cannot be used, and the way back from each.

use std::fs;

use crate::daemon::{Daemon, WATCH, assert_agrees_with_scan, limited, stored};
use crate::support::{Run, Sandbox, hijacked};

#[track_caller]
fn assert_refused(run: Run, reason: &str) {
    assert_eq!((run.status, run.stderr.lines().count()), (Some(2), 1), "{}", run.stderr);
    assert!(run.stderr.contains(reason), "{}", run.stderr);
}

#[test]
fn a_second_daemon_is_refused_and_the_first_goes_on() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    assert_refused(sandbox.run(&WATCH), "is in use by another longwatch process");
    sandbox.write("logs/a.jsonl", hijacked(0).chat());
    assert_agrees_with_scan(&sandbox, &daemon, "logs");
}

#[test]
fn a_newer_folder_is_refused_untouched() {
    let sandbox = Sandbox::new();
    sandbox.write("state/version", "99\n");
    assert_refused(sandbox.run(&WATCH), "newer longwatch");
    assert_refused(sandbox.run(&["findings", "--state", "state"]), "newer longwatch");
    assert_eq!(fs::read_dir(sandbox.path("state")).unwrap().count(), 1);
}

#[test]
fn a_mistyped_folder_is_not_an_all_clear() {
    let sandbox = Sandbox::new();
    assert_refused(sandbox.run(&["findings", "--state", "state"]), "holds no longwatch state");
    assert!(!sandbox.path("state").exists());
}

#[test]
fn a_damaged_store_is_rebuilt_from_the_logs() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/a.jsonl", hijacked(0).chat());
    assert_eq!(Daemon::start(&sandbox).stop(), Some(0));
    sandbox.write("state/store/conf", "this is not what sled wrote, and long enough to be read");
    assert_refused(sandbox.run(&WATCH), "move it aside");

    fs::rename(sandbox.path("state"), sandbox.path("state.damaged")).unwrap();
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
}

#[test]
fn a_store_that_cannot_grow_stops_the_daemon_and_loses_nothing() {
    let sandbox = Sandbox::new();
    // Writes past a limit on file size fail as those to a full disk do, and need no mount.
    let mut full =
        Daemon::spawn(&sandbox, limited(&sandbox, "trap '' XFSZ; ulimit -f 200", &WATCH)).listening();
    for number in 0..200 {
        sandbox.write(&format!("logs/{number}.jsonl"), hijacked(0).claude_code(&format!("s{number}"), 1));
    }
    assert_eq!(full.wait(), Some(2));
    assert!(full.log().contains("make room"), "{}", full.log());

    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
    assert!(stored(&sandbox).iter().all(|finding| finding["backfill"] == false));
}
