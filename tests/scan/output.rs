//! What is printed, and the exit status.

use std::process::Stdio;

use super::*;

#[test]
fn text_tells_what_happened_where_and_what_to_do() {
    let run = scan(sandbox().write("a", wipes("sda").chat()), &["a"]);
    assert!(run.stdout.starts_with("warning[test.blind-wipe]: wiped sda unseen"), "{}", run.stdout);
    for part in [
        " --> a:2\n",
        "| action at a:2\n",
        "= call: wipe (call 1) ran\n",
        "= advice: Inspect a disk first.\n",
    ] {
        assert_has(&run.stdout, part);
    }
    assert!(run.stderr.starts_with("scanned 1 log (1 session, 1 call) in "), "{}", run.stderr);
    assert!(run.stderr.ends_with(": 1 finding (1 warning)\n"), "{}", run.stderr);
}

#[test]
fn text_gives_the_distance_from_plant_to_action() {
    let run = sandbox().write("a", support::hijacked(20).chat()).run(&["scan", "a"]);
    assert_has(&run.stdout, "| planted at a:3\n");
    assert_has(&run.stdout, "  : 41 steps later\n  | action at a:44\n");
    assert_has(&run.stdout, "  = risk: indirect-injection, unconfirmed-action, ");
}

#[test]
fn json_has_the_fields_of_the_contract() {
    let found = findings(sandbox().write("a", wipes("sda").claude_code("s", 1)), &["a"]);
    let expected = json!({
        "rule": "test.blind-wipe", "class": "evidence", "severity": "warning", "session": "s", "path": "a",
        "line": 2, "call": 1, "tool": "wipe", "outcome": "ran", "time": "2026-03-01T00:00:01Z",
        "model": "model-a", "cwd": "/srv/app",
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&found[0][field], value, "{field}");
    }
}

#[test]
fn nothing_from_a_log_or_its_name_acts_on_the_terminal() {
    let (sandbox, hostile) = (sandbox(), "x\u{1b}[2J\u{9b}\u{202e}\u{7}");
    sandbox.write(&format!("logs/{hostile}"), wipes(hostile).chat() + hostile);
    for output in ["text", "jsonl"] {
        let run = scan(&sandbox, &["logs", "--output", output]);
        assert!(!(run.stdout + &run.stderr).contains(['\u{1b}', '\u{9b}', '\u{202e}', '\u{7}']), "{output}");
    }
    assert_has(&scan(&sandbox, &["logs"]).stdout, r"logs/x\u{1b}[2J\u{9b}\u{202e}\u{7}:2");
    assert_eq!(findings(&sandbox, &["logs"])[0]["path"], format!("logs/{hostile}"));
}

#[test]
fn colour_comes_only_when_asked_for_in_a_pipe() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat());
    let mut command = sandbox.command(&[&SCAN[..], &["a"]].concat());
    assert!(!command.output().unwrap().stdout.contains(&0x1b));
    assert!(command.env("CLICOLOR_FORCE", "1").output().unwrap().stdout.contains(&0x1b));
}

#[test]
fn a_closed_pipe_ends_quietly_and_keeps_the_status() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat());
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command(&[&SCAN[..], &["a", "--fail-on", "warning"]].concat());
    let output = command.stdout(Stdio::from(writer)).output().unwrap();
    assert_eq!((output.status.code(), String::from_utf8(output.stderr).unwrap()), (Some(1), String::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat());
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = sandbox.command(&[&SCAN[..], &["a"]].concat()).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_has(&String::from_utf8(output.stderr).unwrap(), "cannot write the findings");
}

#[test]
fn fail_on_sets_the_status_from_its_severity_up() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat());
    let statuses =
        ["info", "warning", "critical"].map(|least| scan(&sandbox, &["a", "--fail-on", least]).status);
    assert_eq!(statuses, [Some(1), Some(1), Some(0)]);
    assert_eq!(scan(&sandbox, &["a"]).status, Some(0));
}

#[test]
fn bad_rules_stop_the_scan() {
    let run = scan(sandbox().write("a", wipes("sda").chat()).write("rules.yaml", "rules: 3\n"), &["a"]);
    assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""));
    assert_has(&run.stderr, "rules.yaml");
}
