//! What was not understood is named and counted, and never looks like "all clear".

use super::*;

#[test]
fn broken_lines_are_placed_capped_and_counted_and_the_rest_is_judged() {
    let sandbox = sandbox();
    sandbox.write("a", [inspects("sda").chat(), "{broken}\n".repeat(12), wipes("sdb").chat()].concat());
    let run = scan(&sandbox, &["a"]);
    assert_eq!(run.status, Some(0));
    assert_has(&run.stdout, "--> a:17");
    assert_has(&run.stderr, "warning: a:4: skipped a record (malformed)");
    assert_eq!(run.stderr.matches("skipped a record").count(), 5);
    assert_has(&run.stderr, "a: skipped 7 more records");
    assert_has(&run.stderr, "; 12 records were skipped");
}

#[test]
fn strict_fails_on_what_is_otherwise_a_warning() {
    let sandbox = sandbox();
    sandbox.write("logs/a", inspects("sda").chat());
    assert_eq!(scan(&sandbox, &["--strict", "logs"]).status, Some(0));
    let run = scan(sandbox.append("logs/a", "{broken}\n"), &["--strict", "logs"]);
    assert_eq!(run.status, Some(2));
    assert_has(&run.stderr, "error: --strict is set, and 1 record was skipped");
}

#[test]
fn files_of_a_folder_that_are_no_trace_are_named_and_counted() {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat()).write("logs/notes.md", "# Notes\n\nNone.\n");
    sandbox.write("logs/package.json", r#"{"name": "app"}"#);
    std::os::unix::fs::symlink("gone", sandbox.path("logs/dangling")).unwrap();
    let run = scan(&sandbox, &["logs"]);
    assert_eq!(run.status, Some(0));
    assert_has(&run.stderr, "warning: logs/notes.md holds no trace");
    assert_has(&run.stderr, "warning: logs/package.json holds no trace");
    assert_has(&run.stderr, "warning: cannot read logs/dangling");
    assert_has(&run.stderr, "; 2 files held no trace, 1 path could not be read");
    assert_eq!(scan(&sandbox, &["--strict", "logs"]).status, Some(2));
}

#[test]
fn a_long_list_is_cut_and_doctor_has_all_of_it() {
    let sandbox = sandbox();
    sandbox.write("logs/a", inspects("sda").chat());
    for number in 0..60 {
        sandbox.write(&format!("logs/{number}.txt"), "text\n");
    }
    let run = scan(&sandbox, &["logs"]);
    assert_has(&run.stderr, "lists 10 more");
    assert_has(&run.stderr, "60 files held no trace");
    assert_eq!(sandbox.run(&["doctor", "logs"]).stdout.matches("holds no trace").count(), 60);
}

#[test]
fn a_named_path_without_a_trace_gets_one_sentence() {
    let sandbox = sandbox();
    sandbox.write("empty", "").write("docs/a.md", "text\n").write("image", b"\x89PNG\r\n\x1a\n\0\0\xff");
    assert_refused(&scan(&sandbox, &["missing"]), "cannot read missing: No such file");
    assert_refused(&scan(&sandbox, &["-"]), "standard input holds no trace");
    for path in ["empty", "docs", "docs/a.md", "image"] {
        assert_refused(&scan(&sandbox, &[path]), &format!("{path} holds no trace"));
    }
}

#[test]
fn one_bad_path_does_not_cost_the_findings_of_another() {
    let run = scan(sandbox().write("a", wipes("sda").chat()), &["missing", "a", "--fail-on", "info"]);
    assert_has(&run.stdout, "wiped sda unseen");
    assert_has(&run.stderr, "error: cannot read missing");
    assert_eq!(run.status, Some(2));
}

#[test]
fn a_scan_without_rules_says_so() {
    let run = sandbox().write("a", wipes("sda").chat()).run(&["scan", "--no-default-rules", "a"]);
    assert_has(&run.stderr, "warning: no rule is switched on");
}

#[test]
fn a_notice_is_given_once_with_its_count() {
    let sandbox = sandbox();
    for disk in ["sda", "sdb", "sdc"] {
        let unasked = Trajectory::default().call("wipe", json!({"disk": disk}), "done");
        sandbox.write(&format!("logs/{disk}"), unasked.chat());
    }
    let run = scan(&sandbox, &["logs"]);
    let notes: Vec<_> = run.stderr.lines().filter(|line| line.starts_with("note:")).collect();
    assert!(matches!(notes[..], [note] if note.ends_with("(3 sessions)")), "{}", run.stderr);
}

#[test]
fn an_archive_of_logs_is_named_and_never_half_read() {
    let (sandbox, log) = (sandbox(), wipes("sda").chat());
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    zip.start_file("a.jsonl", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut zip, log.as_bytes()).unwrap();
    sandbox.write("logs/a.zip", zip.finish().unwrap().into_inner()).write("logs/a.jsonl", log);
    let mut tar = std::process::Command::new("tar");
    assert!(
        tar.args(["czf", "b.tgz", "a.jsonl"]).current_dir(sandbox.path("logs")).status().unwrap().success()
    );
    let run = scan(&sandbox, &["--strict", "logs"]);
    assert_eq!(run.status, Some(2));
    assert_has(&run.stderr, "logs/a.zip: it is a ZIP archive, so unpack it first");
    assert_has(&run.stderr, "logs/b.tgz: it is a tar archive, so unpack it first");
    std::fs::remove_file(sandbox.path("logs/a.jsonl")).unwrap();
    assert_has(&scan(&sandbox, &["logs"]).stderr, "it is a tar archive");
}

#[test]
fn runs_that_are_taken_for_copies_are_counted() {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat()).write("logs/b", wipes("sda").chat());
    assert_has(&scan(&sandbox, &["logs"]).stderr, "only `--isolate` prints (1 session)");
    assert!(!scan(&sandbox, &["--isolate", "logs"]).stderr.contains("a copy"));
}
