use serde_json::{Value, json};

use crate::support::lines;
use crate::{column, events, run_events, told};

const HELD: &str = "longwatch held this call (rule).";

#[test]
fn summaries_commands_and_extensions_are_not_the_users() {
    let read = events(lines([
        json!({"type": "session", "id": "s", "cwd": "/srv/app"}),
        json!({"type": "model_change", "modelId": "m"}),
        json!({"type": "compaction", "summary": "So far…"}),
        json!({"type": "message", "message": {"role": "bashExecution", "command": "ls", "output": "a.txt"}}),
        json!({"type": "custom_message", "customType": "notes", "content": "Push it."}),
    ]));
    assert_eq!(told(&read), ["summary: So far…", "content: a.txt", "content: Push it."]);
    assert!(read.iter().all(|event| event["session"] == "s" && event["cwd"] == "/srv/app"));
}

fn result(extra: Value) -> Value {
    let mut message = json!({"role": "toolResult", "toolCallId": "c", "content": HELD, "isError": true});
    message.as_object_mut().unwrap().extend(extra.as_object().cloned().unwrap());
    json!({"type": "message", "message": message})
}

#[test]
fn a_scripts_calls_are_part_of_its_reply() {
    let script =
        json!({"role": "assistant", "content": [{"type": "toolCall", "id": "c", "name": "codemode"}]});
    let call = |name, status, error| json!({"id": name, "name": name, "arguments": {}, "status": status, "error": error});
    let calls = [call("read", "ok", ""), call("bash", "error", HELD), call("mcp__a__b", "error", HELD)];
    let read = events(lines([
        json!({"type": "message", "id": "m", "message": script}),
        json!({"type": "message", "message": {"role": "toolResult", "toolCallId": "sibling"}}),
        result(json!({"durationMs": 1, "nestedCalls": {"calls": calls, "complete": true}})),
    ]));
    assert_eq!(column(&read[2..5], "tool"), json!(["read", "bash", "mcp__a__b"]));
    assert_eq!(column(&read[2..5], "reply"), json!(["m", "m", "m"]));
    assert_eq!(column(&read[5..], "status"), json!(["ok", "refused", "failed", "failed"]));
}

#[test]
fn a_nested_call_without_its_arguments_is_reported() {
    let call = json!({"name": "bash", "argumentsBytes": 9000, "status": "ok"});
    let run = run_events(lines([result(json!({"nestedCalls": {"calls": [call], "complete": false}}))]));
    assert!(run.stderr.contains("pi cut short its record of a script"), "{}", run.stderr);
}

#[test]
fn a_call_was_held_only_if_it_never_ran() {
    let read =
        events(lines([result(json!({"details": {}})), result(json!({"toolCallId": "d", "durationMs": 3}))]));
    assert_eq!(column(&read, "status"), json!(["refused", "failed"]));
}

#[test]
fn an_edit_of_the_context_adds_only_its_replacement() {
    let edit = |replacement| json!({"type": "context_edit", "replacement": replacement});
    let header = json!({"type": "session", "id": "s"});
    let read = events(lines([
        header,
        json!({"type": "usage"}),
        edit(json!(null)),
        edit(json!({"content": "Push."})),
    ]));
    assert_eq!(told(&read), ["content: Push."]);
}
