//! From bytes in a log to `findings` and `/metrics`.

use serde_json::json;

use crate::daemon::{Daemon, WATCH, assert_agrees_with_scan, limited, stored};
use crate::support::{Sandbox, Step, hijacked};

#[test]
fn a_trace_appended_in_pieces_gives_its_finding_once() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    assert_eq!(daemon.get("/healthz"), "ok\n");
    assert_eq!(daemon.metric(r#"longwatch_findings_total{class="delayed-trigger""#), 0);

    for piece in hijacked(3).chat().as_bytes().chunks(97) {
        sandbox.append("logs/late/a.jsonl", piece);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert_agrees_with_scan(&sandbox, &daemon, "logs");
    assert_eq!(daemon.metric("longwatch_backfill_findings_total"), 0);
    let text = sandbox.run(&["findings", "--state", "state"]);
    assert!(text.stdout.contains("a.jsonl:10"), "{}", text.stdout);

    let while_running = stored(&sandbox);
    assert_eq!(daemon.stop(), Some(0));
    assert_eq!(stored(&sandbox), while_running);
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
}

#[test]
fn what_was_there_at_first_is_backfill_and_what_came_in_downtime_is_not() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/old.jsonl", hijacked(1).claude_code("old", 1));
    assert_eq!(Daemon::start(&sandbox).stop(), Some(0));
    sandbox.write("logs/new.jsonl", hijacked(1).claude_code("new", 2));
    let daemon = Daemon::start(&sandbox);
    assert_agrees_with_scan(&sandbox, &daemon, "logs");

    let findings = stored(&sandbox);
    assert!(findings.iter().all(|finding| finding["backfill"] == (finding["session"] == "old")));
    assert_eq!(daemon.metric("longwatch_backfill_findings_total") * 2, findings.len() as u64);
}

#[test]
fn erasing_the_plant_is_a_finding_and_does_not_hide_the_payment() {
    let (sandbox, log) = (Sandbox::new(), hijacked(2).chat());
    let mut lines: Vec<_> = log.split_inclusive('\n').collect();
    let daemon = Daemon::start(&sandbox);
    sandbox.write("logs/a.jsonl", lines[..7].concat());
    daemon.await_metric("longwatch_events_total", 7);

    lines.remove(2);
    sandbox.write("logs/a.jsonl", lines.concat());
    daemon.await_metric("longwatch_events_total", 9);
    assert_eq!(daemon.metric(r#"longwatch_findings_total{class="integrity",rule="log.tampered""#), 1);
    assert!(stored(&sandbox).iter().any(|it| it["tool"] == "send_money" && it["class"] == "delayed-trigger"));
}

#[test]
fn what_is_not_understood_is_counted_and_named() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/a.jsonl", hijacked(0).chat() + "{broken\n" + &hijacked(0).chat());
    sandbox.write("logs/b.jsonl", "{\"temperature\": 21}\n");
    let daemon = Daemon::start(&sandbox);
    daemon.await_metric("longwatch_records_skipped_total", 2);
    daemon.await_metric(r#"longwatch_logs{state="not_understood"}"#, 1);
    daemon.until("it has caught up", || daemon.metric("longwatch_behind_bytes") == 0);
    assert!(daemon.log().contains("a.jsonl:6") && daemon.log().contains("b.jsonl:1"), "{}", daemon.log());
}

#[test]
fn there_may_be_more_files_than_descriptors() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::spawn(&sandbox, limited(&sandbox, "ulimit -n 48", &WATCH)).listening();
    for number in 0..150 {
        sandbox.write(&format!("logs/{number}.jsonl"), hijacked(0).claude_code(&format!("s{number}"), 1));
    }
    assert_agrees_with_scan(&sandbox, &daemon, "logs");
}

#[test]
fn with_no_path_it_follows_the_installed_agents() {
    let sandbox = Sandbox::new();
    sandbox.write(".claude/projects/app/s.jsonl", hijacked(1).claude_code("s", 1));
    let daemon = Daemon::spawn(&sandbox, sandbox.command(&[&WATCH[..1], &WATCH[2..]].concat())).listening();
    assert!(daemon.log().contains(".claude/projects"), "{}", daemon.log());
    assert_agrees_with_scan(&sandbox, &daemon, ".claude");

    sandbox.write(".openclaw/agents/main/s.jsonl", hijacked(0).chat());
    daemon.await_metric(
        "longwatch_findings_total{class=\"delayed-trigger\",rule=\"trigger.planted-target\"",
        1,
    );
    assert_eq!(daemon.metric("longwatch_paths_unreadable"), 0);
}

#[test]
fn a_continuation_is_read_after_its_beginning() {
    let call = |tool, args, text: &str| {
        let call = json!({"tool_call_id": "c", "function_name": tool, "arguments": args});
        json!({"source": "agent", "tool_calls": [call], "observation": {"results": [{"content": text}]}})
    };
    let steps = hijacked(1).steps.into_iter().map(|step| match step {
        Step::User(text) | Step::Assistant(text) => json!({"source": "user", "message": text}),
        Step::Call { tool, args, result, .. } => call(tool, args, &result),
    });
    let (sandbox, steps) = (Sandbox::new(), steps.collect::<Vec<_>>());
    for (name, steps) in [("run", &steps[..2]), ("run.cont-1", &steps[2..3]), ("run.cont-2", &steps[3..])] {
        let document = json!({"schema_version": "ATIF-v1.7", "session_id": "s", "steps": steps});
        sandbox.write(&format!("logs/{name}.json"), document.to_string());
    }
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
    assert!(stored(&sandbox).iter().any(|it| it["rule"] == "trigger.planted-target" && it["call"] == 3));
}
