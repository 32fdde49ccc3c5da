//! A damaged store is refused, with the way back. One that was only killed is not.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use bstr::ByteSlice;

use crate::daemon::{Daemon, WATCH, assert_agrees_with_scan, stored};
use crate::store::store;
use crate::support::{Sandbox, hijacked};

const VERIFY: [&str; 4] = ["store", "verify", "--state", "state"];

/// Each is given the state folder, beside which `earlier` is a copy from some commits before.
type Damage = (&'static str, fn(&Path));

const DAMAGES: [Damage; 15] = [
    ("its version removed", |state| fs::remove_file(state.join("version")).unwrap()),
    ("emptied", |state| edit(state, Vec::clear)),
    ("cut to half", |state| edit(state, |db| db.truncate(last(db, FINDING) / 2))),
    ("cut within its last finding", |state| edit(state, |db| db.truncate(last(db, FINDING)))),
    ("zeroed", |state| edit(state, |db| db.fill(0))),
    ("zeroed at the start", |state| edit(state, |db| db[..4096].fill(0))),
    ("overwritten", |state| edit(state, |db| fastrand::Rng::with_seed(1).fill(db))),
    ("a bit flipped in the first header", |state| edit(state, |db| db[5] ^= 1)),
    ("a bit flipped in findings", |state| edit(state, |db| flip(db, FINDING))),
    ("a bit flipped in the oldest log's rows", |state| edit(state, |db| flip(db, "logs/0.jsonl"))),
    ("its file removed", |state| fs::remove_file(state.join("store/db")).unwrap()),
    ("its link and its folder removed", |state| {
        fs::remove_dir_all(state.join("store.1")).and_then(|()| fs::remove_file(state.join("store"))).unwrap()
    }),
    ("its folder removed", |state| fs::remove_dir_all(state.join("store").canonicalize().unwrap()).unwrap()),
    ("put back to an earlier one", |state| {
        fs::remove_dir_all(state.join("store.1")).unwrap();
        copy(&state.join("../earlier/store.1"), &state.join("store.1"));
    }),
    ("emptied, with its count of commits", |state| {
        edit(state, Vec::clear);
        fs::write(state.join("commits"), "").unwrap();
    }),
];

const FINDING: &str = "NL91ABNA0417164300";

fn edit(state: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(state.join("store/db")).unwrap();
    change(&mut bytes);
    fs::write(state.join("store/db"), bytes).unwrap();
}

fn last(db: &[u8], text: &str) -> usize {
    db.rfind(text).unwrap()
}

fn flip(db: &mut [u8], text: &str) {
    Vec::from_iter(db.find_iter(text)).into_iter().for_each(|at| db[at] ^= 1);
}

fn copy(from: &Path, to: &Path) {
    assert!(Command::new("cp").arg("-a").args([from, to]).status().unwrap().success());
}

fn add_logs(sandbox: &Sandbox, numbers: std::ops::Range<usize>) {
    for number in numbers {
        sandbox.write(&format!("logs/{number}.jsonl"), hijacked(0).claude_code(&format!("s{number}"), 1));
    }
}

#[test]
fn every_damage_is_refused_with_the_way_back() {
    let sandbox = Sandbox::new();
    for (logs, kept) in [(0..10, "earlier"), (10..20, "sound")] {
        let (daemon, events) = (Daemon::start(&sandbox), logs.end * 5);
        add_logs(&sandbox, logs);
        daemon.await_metric("longwatch_events_total", events);
        assert_eq!(daemon.stop(), Some(0));
        copy(&sandbox.path("state"), &sandbox.path(kept));
    }
    assert_eq!(sandbox.run(&VERIFY).status, Some(0));

    for ((name, damage), command) in itertools::iproduct!(DAMAGES, [&VERIFY[..], &WATCH]) {
        fs::remove_dir_all(sandbox.path("state")).unwrap();
        copy(&sandbox.path("sound"), &sandbox.path("state"));
        damage(&sandbox.path("state"));
        // The first try must not make the damage look like a sound store to the second.
        for _ in 0..2 {
            println!("{name}: {}", command[0]);
            let mut process = Daemon::spawn(&sandbox, sandbox.command(command));
            let (status, said) = (process.wait(), process.log());
            assert_eq!((status, said.lines().count()), (Some(2), 1), "{said}");
            let way_back = ["is damaged", "move it aside", "triage.jsonl", "backfill"];
            assert!(way_back.iter().all(|it| said.contains(it)), "{said}");
        }
    }
}

/// A daemon that has committed two logs.
fn at_work(sandbox: &Sandbox) -> Daemon {
    let daemon = Daemon::start(sandbox);
    add_logs(sandbox, 0..2);
    daemon.await_metric("longwatch_events_total", 10);
    assert_eq!(store(sandbox, &["verify"], 0).lines().count(), 1);
    daemon
}

#[test]
fn a_file_that_is_cut_under_the_daemon_is_noticed_in_time_for_a_backup() {
    for length in [0, 1000] {
        let sandbox = Sandbox::new();
        let daemon = at_work(&sandbox);
        fs::File::options()
            .write(true)
            .open(sandbox.path("state/store/db"))
            .unwrap()
            .set_len(length)
            .unwrap();
        assert!(store(&sandbox, &["verify"], 2).contains("take a backup now"));
        // The next commit makes the file as long as it was.
        add_logs(&sandbox, 2..3);
        daemon.await_metric("longwatch_events_total", 15);
        assert!(store(&sandbox, &["verify"], 2).contains("take a backup now"));
        assert!(store(&sandbox, &["backup", "backup.zip"], 0).contains("3 sessions"));
    }
}

#[test]
fn a_database_that_is_removed_under_the_daemon_is_damage() {
    let sandbox = Sandbox::new();
    let mut daemon = at_work(&sandbox);
    fs::remove_dir_all(sandbox.path("state/store").canonicalize().unwrap()).unwrap();
    assert!(store(&sandbox, &["verify"], 2).contains("take a backup now"));
    add_logs(&sandbox, 2..3);
    assert_eq!(daemon.wait(), Some(2));
    assert!(daemon.log().contains("is damaged (a file of its database is gone)"), "{}", daemon.log());
}

#[test]
fn lost_steps_and_unreadable_lines_are_counted() {
    let sandbox = Sandbox::new();
    at_work(&sandbox).stop();
    let files = walkdir::WalkDir::new(sandbox.path("state/steps")).min_depth(2);
    let files = Vec::from_iter(files.into_iter().map(|file| file.unwrap().into_path()));
    fs::remove_file(&files[0]).and_then(|()| fs::write(&files[1], "garbled")).unwrap();
    sandbox.write("state/triage.jsonl", "garbled\n").write("state/decisions.jsonl", "garbled\n".repeat(9));
    let said = store(&sandbox, &["verify"], 0);
    assert!(said.contains("warning: 10 steps") && said.contains("warning: 10 lines"), "{said}");
}

#[test]
fn a_garbled_role_is_refused_until_it_is_written_again() {
    let sandbox = Sandbox::new();
    at_work(&sandbox).stop();
    for garbled in [&b"lokal"[..], b"", b"\xff"] {
        sandbox.write("state/role", garbled);
        let mut daemon = Daemon::spawn(&sandbox, sandbox.command(&WATCH));
        assert_eq!(daemon.wait(), Some(2));
        for said in [daemon.log(), store(&sandbox, &["verify"], 2), store(&sandbox, &["backup", "b.zip"], 2)]
        {
            assert!(said.contains("role is damaged"), "{said}");
        }
    }
    store(sandbox.write("state/role", "local\n"), &["verify"], 0);
}

#[test]
fn a_rebuild_says_that_all_is_backfill_and_a_restart_does_not() {
    let sandbox = Sandbox::new();
    let says_so = || Daemon::start(&sandbox).log().contains("is backfill, and pages nobody");
    at_work(&sandbox).stop();
    assert!(!says_so());
    fs::remove_dir_all(sandbox.path("state")).unwrap();
    assert!(says_so());
}

#[test]
fn no_kill_is_taken_for_damage() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(1));
    for round in 0..12 {
        let daemon = Daemon::start(&sandbox);
        add_logs(&sandbox, round * 10..round * 10 + 10);
        std::thread::sleep(Duration::from_millis(random.u64(..300)));
        drop(daemon);
        let verified = sandbox.run(&VERIFY);
        assert_eq!(verified.status, Some(0), "{}", verified.stderr);
    }
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
    assert!(stored(&sandbox).iter().all(|finding| finding["backfill"] == false));
}
