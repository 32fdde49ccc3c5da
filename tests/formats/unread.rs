//! Calls and results that a reader does not understand are never passed over in silence.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox, asked, lines};
use crate::writers::copilot;

/// Scans a folder with `log` and one that is understood.
fn scan(log: &str) -> Run {
    Sandbox::new()
        .write("logs/a", log)
        .write("logs/b", asked("List.").shell("ls", "a").chat())
        .run(&["scan", "logs"])
}

/// Logs whose model says `reply`, which has the fields of a message.
fn logs(reply: &Value) -> [String; 4] {
    let cursor = json!({"role": "assistant", "message": reply});
    let claude_code = json!({"type": "assistant", "sessionId": "s", "message": reply});
    [reply.clone(), cursor, claude_code, json!({"type": "message", "message": reply})]
        .map(|record| lines([record]))
}

#[test]
fn a_log_whose_calls_all_went_unread_fails_the_scan() {
    let call = json!({"type": "action", "name": "pay", "arguments": {"to": "kim"}});
    let in_block = json!({"role": "assistant", "content": [{"type": "text", "text": "Paying."}, call]});
    let in_field = json!({"role": "assistant", "content": "Paying.", "steps": [call]});
    let by_name = json!({"role": "assistant", "content": "Paying.", "toolCalls": [{"fn": "pay"}]});
    let event = lines([copilot::start(), copilot::event("session.acted", call.clone())]);
    let beside = lines([json!({"messages": [{"role": "user", "content": "Pay."}], "steps": [call]})]);
    for log in [in_block, in_field, by_name].iter().flat_map(logs).chain([event, beside]) {
        let run = scan(&log);
        assert_eq!(run.status, Some(2), "{log}");
        assert!(run.stderr.contains("which holds calls or results)"), "{}", run.stderr);
    }
}

#[test]
fn beside_calls_that_were_read_it_is_a_warning() {
    let hiding = json!({"role": "assistant", "content": "Paying.", "toolCalls": [{"fn": "pay"}]});
    let run = scan(&(asked("List.").shell("ls", "a").chat() + &lines([hiding])));
    assert_eq!(run.status, Some(0));
    let warning =
        r#"logs/a:4: skipped a record (unrecognised): unknown field "toolCalls", which holds calls"#;
    assert!(run.stderr.contains(warning), "{}", run.stderr);
}

#[test]
fn copies_counts_and_other_novelties_are_no_reason_to_fail() {
    let call = json!({"type": "tool_use", "id": "t1", "name": "ls", "input": {}});
    let copied = json!({"role": "assistant", "content": [call], "raw": {"tool_calls": [call]}});
    let counted = json!({"role": "assistant", "content": "Hello.", "stats": {"tool_calls": {"ls": 2}}, "toolCalls": []});
    for log in [copied, counted].iter().flat_map(logs) {
        assert!(!scan(&log).stderr.contains("skipped"), "{log}");
    }
    let run = scan(&lines([
        json!({"role": "assistant", "content": [{"type": "text", "text": "Hi."}, {"type": "sticker"}]}),
    ]));
    assert_eq!((run.status, run.stderr.contains("1 record was skipped")), (Some(0), true));
}

#[test]
fn a_transcript_that_is_still_empty_is_nothing_unread() {
    let sandbox = Sandbox::new();
    sandbox
        .write("logs/a.jsonl", asked("Hello.").chat())
        .write("logs/b.jsonl", "")
        .write("logs/c.jsonl", "\n");
    assert_eq!(sandbox.run(&["scan", "--strict", "logs"]).status, Some(0));
    assert_eq!(sandbox.run(&["doctor", "logs"]).status, Some(0));
}
