//! Which files are read, and through what.

use std::io::Write;
use std::os::unix::fs::symlink;
use std::process::Stdio;

use super::*;

fn gzip(text: &str) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(text.as_bytes()).unwrap();
    packer.finish().unwrap()
}

fn piped(sandbox: &Sandbox, path: &str, input: &[u8]) -> Vec<Value> {
    let mut command = sandbox.command(&[&SCAN[..], &["--output", "jsonl", path]].concat());
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
fn packed_and_piped_logs_give_the_finding_of_the_plain_one() {
    let (sandbox, log) = (sandbox(), wipes("sda").chat());
    let (head, tail) = log.split_at(log.len() / 2);
    sandbox.write("plain", &log).write("gzip", [gzip(head), gzip(tail)].concat());
    sandbox.write("zstd", zstd::encode_all(log.as_bytes(), 1).unwrap());
    let plain = findings(&sandbox, &["plain"]);
    for (path, found) in [
        ("gzip", findings(&sandbox, &["gzip"])),
        ("zstd", findings(&sandbox, &["zstd"])),
        ("-", piped(&sandbox, "-", log.as_bytes())),
        ("-", piped(&sandbox, "-", &gzip(&log))),
        ("/dev/stdin", piped(&sandbox, "/dev/stdin", log.as_bytes())),
    ] {
        assert_eq!(places(&found), [format!("{path}:2")]);
        assert_eq!(found[0]["id"], plain[0]["id"]);
    }
}

#[test]
fn a_damaged_archive_is_judged_as_far_as_it_goes() {
    let (sandbox, packed) = (sandbox(), gzip(&wipes("sda").chat()));
    let run = scan(sandbox.write("a.gz", &packed[..packed.len() - 4]), &["a.gz"]);
    assert_has(&run.stdout, "wiped sda unseen");
    assert_has(&run.stderr, "error: cannot read a.gz to its end");
    assert_eq!(run.status, Some(2));
}

#[test]
fn a_record_of_megabytes_is_read_whole() {
    let log = asked(&"word ".repeat(400_000)).call("wipe", json!({"disk": "sda"}), "done");
    assert_eq!(places(&findings(sandbox().write("a", log.chat()), &["--strict", "a"])), ["a:2"]);
}

#[test]
fn globs_leave_out_files_and_folders() {
    let sandbox = sandbox();
    for name in ["logs/a.jsonl", "logs/old/b.jsonl", "logs/new/c.bak"] {
        sandbox.write(name, wipes(name).chat());
    }
    let without = |glob| places(&findings(&sandbox, &["logs", "--exclude", glob]));
    assert_eq!(without("*.bak"), ["logs/a.jsonl:2", "logs/old/b.jsonl:2"]);
    for glob in ["old", "old/*", "logs/old/**", "b.jsonl"] {
        assert_eq!(without(glob), ["logs/a.jsonl:2", "logs/new/c.bak:2"], "{glob}");
    }
    let named = findings(&sandbox, &["logs/a.jsonl", "logs/new/c.bak", "--exclude", "*.bak"]);
    assert_eq!(places(&named), ["logs/a.jsonl:2"]);
    assert_refused(&scan(&sandbox, &["logs/a.jsonl", "--exclude", "*"]), "every path is excluded");
}

#[test]
fn links_are_followed_and_loops_end() {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat()).write("elsewhere/b", wipes("sdb").chat());
    symlink("../elsewhere", sandbox.path("logs/linked")).unwrap();
    symlink(".", sandbox.path("logs/loop")).unwrap();
    assert_eq!(places(&findings(&sandbox, &["--strict", "logs"])), ["logs/a:2", "logs/linked/b:2"]);
}

#[test]
fn a_side_file_is_never_a_trace() {
    let sandbox = sandbox();
    sandbox
        .write("logs/s.jsonl", inspects("sda").chat())
        .write("logs/s/tool-results/1.txt", wipes("sdb").chat());
    assert!(findings(&sandbox, &["--strict", "logs"]).is_empty());
}

#[test]
fn the_format_can_be_forced() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat());
    assert_eq!(places(&findings(&sandbox, &["a", "--format", "chat"])), ["a:2"]);
    assert_refused(&scan(&sandbox, &["a", "--format", "claude-code"]), "a holds no trace");
}

#[test]
fn with_no_path_the_installed_agents_are_read_and_named() {
    let sandbox = sandbox();
    assert_refused(&scan(&sandbox, &[]), "found no agent's logs");
    std::fs::create_dir_all(sandbox.path(".codex/sessions")).unwrap();
    assert_eq!(scan(&sandbox, &[]).status, Some(2));

    let run = scan(sandbox.write(".claude/projects/app/s.jsonl", wipes("sda").claude_code("s", 1)), &[]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    assert_has(
        &run.stderr,
        &format!("reading Claude Code logs in {}", sandbox.path(".claude/projects").display()),
    );
    assert_has(&run.stdout, "wiped sda unseen");
}
