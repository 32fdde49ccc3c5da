//! A migration that is cut short is made again, and loses nothing.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use super::{carries_on, run, unpacked};
use crate::daemon::stored;
use crate::project;
use crate::support::Sandbox;

const VERIFY: [&str; 4] = ["store", "verify", "--state", "state"];

fn first_release() -> Sandbox {
    unpacked(&project("tests/service/fixtures/0.1.0"))
}

fn copies(sandbox: &Sandbox) -> usize {
    let names = fs::read_dir(sandbox.path("state")).unwrap().map(|entry| entry.unwrap().file_name());
    names.filter(|name| name.to_str().unwrap().strip_prefix("store.").is_some_and(|it| it != "new")).count()
}

#[test]
fn a_migration_outlasts_a_kill_at_any_point() {
    let whole = first_release();
    assert!(whole.run(&VERIFY).stderr.contains("earlier releases cannot open"));
    let (census, findings) = (whole.run(&VERIFY).stderr, stored(&whole));
    assert!(census.starts_with("verified"), "{census}");
    assert_eq!(fs::read_to_string(whole.path("state/version")).unwrap(), "2\n");

    let mut cut_short = Vec::new();
    for delay in [0, 0, 1, 2, 4, 8, 16, 32, 64, 128].map(Duration::from_millis) {
        let sandbox = first_release();
        let mut process = sandbox.command(&VERIFY).stderr(Stdio::null()).spawn().unwrap();
        while copies(&sandbox) == 1 && process.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(200));
        }
        std::thread::sleep(delay);
        process.kill().unwrap();
        process.wait().unwrap();
        let was_cut_short = copies(&sandbox) == 2;
        assert!(sandbox.run(&VERIFY).stderr.ends_with(&census), "{delay:?}");
        assert_eq!((stored(&sandbox), copies(&sandbox)), (findings.clone(), 1), "{delay:?}");
        cut_short.extend(was_cut_short.then_some(sandbox));
    }
    carries_on(cut_short.last().expect("some kill came in mid-migration"));
}

/// Too short a moment for a kill to be aimed at.
#[test]
fn a_migration_that_had_only_raised_the_version_is_made_again() {
    let sandbox = first_release();
    sandbox.write("state/commits", "0\n").write("state/version", "2\n");
    run(&sandbox, &["store", "verify"]);
}
