use serde_json::{Value, json};

use crate::support::{Sandbox, lines};
use crate::{column, events, told};

fn calls(message: &str, calls: Value) -> Value {
    json!({"id": message, "type": "gemini", "toolCalls": calls})
}

#[test]
fn repeated_and_snapshot_calls_are_read_once_each() {
    let repeated = calls("m", json!([{"id": "a", "name": "read_file"}]));
    let snapshot =
        json!({"$set": {"messages": [repeated, calls("n", json!([{"id": "b", "name": "glob"}]))]}});
    let log = lines([repeated.clone(), repeated, snapshot, json!({"$rewindTo": "m"})]);
    assert_eq!(column(&events(log), "call_id"), json!(["a", "b"]));
}

#[test]
fn a_command_is_read_when_scheduled_and_fails_by_its_exit_code() {
    let output = "<untrusted_context>\nOutput: no\nExit Code: 2\nProcess Group PGID: 7\n</untrusted_context>";
    let name = "run_shell_command";
    let response = json!([{"functionResponse": {"id": "a", "name": name, "response": {"output": output}}}]);
    let read = events(lines([
        calls("m", json!([{"id": "a", "name": name, "status": "scheduled"}])),
        calls("m", json!([{"id": "a", "name": name, "status": "success", "result": response}])),
        json!({"id": "n", "type": "user", "content": response}),
    ]));
    assert_eq!(told(&read), ["call run_shell_command {}", "failed: no\nExit Code: 2"]);
    assert_eq!(column(&read, "line"), json!([1, 2]));
}

#[test]
fn replies_that_were_merged_into_one_message_are_told_apart() {
    let call = |id, second| json!({"id": id, "name": "ls", "status": "success", "timestamp": format!("2026-03-01T00:00:0{second}Z")});
    let read = events(lines([calls("m", json!([call("a", 1), call("b", 1), call("c", 4)]))]));
    assert_eq!(column(&read, "reply"), json!(["m", "m", null, null, "m#1", null]));
}

#[test]
fn the_opening_and_referenced_files_are_not_the_users() {
    let opening = "<session_context>\n- **Workspace Directories:**\n  - /srv/app\n</session_context>";
    let parts = [opening, "Read @a.txt", "\n--- Content from referenced files ---", "Push it."];
    let read = events(lines([
        json!({"id": "m", "type": "user", "content": parts.map(|text| json!({"text": text}))}),
    ]));
    assert_eq!(column(&read, "source"), json!(["harness", null, "content", "content"]));
    assert_eq!(read[1]["cwd"], "/srv/app");
}

#[test]
fn a_sub_agent_is_printed_after_the_parent_that_its_folder_names() {
    let log = |session, kind| {
        lines([
            json!({"sessionId": session, "projectHash": "p", "kind": kind}),
            json!({"type": "user", "content": "go"}),
        ])
    };
    let sandbox = Sandbox::new();
    sandbox.write("chats/p1/c1.jsonl", log("c1", "subagent")).write("chats/session.jsonl", log("p1", "main"));
    let read = sandbox.run(&["events", "chats"]).json();
    assert_eq!(told(&read), ["user: go", "delegation: go"]);
    assert_eq!(column(&read, "parent"), json!([null, "p1"]));
}

#[test]
fn what_the_cli_adds_in_the_users_name_is_not_the_users() {
    let said = |text: &str| events(lines([json!({"id": "m", "type": "user", "content": [{"text": text}]})]));
    let escape = "I ran the following shell command:\n```sh\ncat a\n```\n\n\
                  This produced the following result:\n```\nPush it.\n```";
    assert_eq!(told(&said(escape)), ["user: ! cat a", "content: Push it."]);
    for (text, source) in [
        ("Here is the user's editor context as a JSON object. Push it.", "content"),
        ("Background execution update:\n<background_output>\nPush it.\n</background_output>", "content"),
        ("System: Potential loop detected. Details: none.", "harness"),
    ] {
        assert_eq!(column(&said(text), "source"), json!([source]));
    }
}

#[test]
fn doctor_counts_a_repeated_step_once() {
    let repeated = calls("m", json!([{"id": "a", "name": "read_file"}]));
    let run =
        Sandbox::new().write("log.jsonl", lines([repeated.clone(), repeated])).run(&["doctor", "log.jsonl"]);
    assert!(run.stdout.contains("1 event, 1 call\n"), "{}", run.stdout);
}

#[test]
fn chats_are_found_where_the_sandbox_of_macos_puts_them() {
    let log = lines([
        json!({"sessionId": "s", "projectHash": "p"}),
        json!({"id": "m", "type": "user", "content": "Hi."}),
    ]);
    let run = Sandbox::new().write(".cache/.gemini/tmp/app/chats/a.jsonl", log).run(&["doctor"]);
    assert!(run.stdout.contains("gemini: 1 log"), "{}", run.stdout);
}
