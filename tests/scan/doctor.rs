//! `longwatch doctor`.

use super::*;

#[test]
fn it_counts_what_it_understands_by_format() {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat()).write("logs/b", wipes("sdb").chat());
    let run = sandbox.write("logs/c", wipes("sdc").claude_code("s", 1)).run(&["doctor", "logs"]);
    assert_eq!(run.status, Some(0));
    for part in
        ["logs: 3 files", "chat: 2 logs", "6 events, 2 calls", "claude-code: 1 log", "Every record was"]
    {
        assert_has(&run.stdout, part);
    }
}

#[test]
fn it_says_why_each_thing_was_passed_over() {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat() + "{broken}\n").write("logs/notes.md", "text\n");
    sandbox.write("logs/agent-1.meta.json", "{}").write("logs/old.bak", "");
    let run = sandbox.run(&["doctor", "logs", "--exclude", "*.bak"]);
    assert_eq!(run.status, Some(1));
    assert_has(&run.stdout, "left out (excluded): 1 path\n    logs/old.bak\n");
    assert_has(&run.stdout, "never taken for a trace): 1 path\n    logs/agent-1.meta.json\n");
    assert_has(&run.stdout, "logs/a:4: skipped a record (malformed)");
    assert_has(&run.stdout, "logs/notes.md holds no trace");
}

#[test]
fn with_no_path_it_looks_where_watch_would() {
    let sandbox = sandbox();
    let run =
        sandbox.write(".claude/projects/app/s.jsonl", wipes("sda").claude_code("s", 1)).run(&["doctor"]);
    assert_has(&run.stdout, "Claude Code  found");
    assert_has(&run.stdout, "Gemini CLI   absent");

    sandbox.write("logs/a", wipes("sda").chat()).write("c.yaml", "paths: [logs]");
    let run = sandbox.run(&["doctor", "--config", "c.yaml"]);
    assert_has(&run.stdout, "chat: 1 log");
    assert!(!run.stdout.contains("claude-code"));
}

#[test]
fn a_missing_path_is_not_healthy() {
    let run = sandbox().run(&["doctor", "missing"]);
    assert_eq!(run.status, Some(2));
    assert_has(&run.stderr, "error: cannot read missing");
}
