//! Cursor's agent transcripts.

use serde_json::{Value, json};

use crate::support::{Sandbox, lines};
use crate::{column, events, told};

fn message(role: &str, block: Value) -> Value {
    json!({"role": role, "message": {"content": [block]}})
}

fn text(text: &str) -> Value {
    message("user", json!({"type": "text", "text": text}))
}

fn call() -> Value {
    message("assistant", json!({"type": "tool_use", "name": "Shell", "input": {}}))
}

#[test]
fn the_path_names_the_session_and_its_parent() {
    let (sandbox, log) = (Sandbox::new(), lines([text("<user_query>\nLook.\n</user_query>")]));
    for name in
        ["agent-transcripts/p/p.jsonl", "agent-transcripts/p/subagents/c.jsonl", "agent-tools/x.jsonl"]
    {
        sandbox.write(&format!(".cursor/projects/app/{name}"), &log);
    }
    let read = sandbox.run(&["events", "--strict", ".cursor/projects"]).json();
    assert_eq!(told(&read), ["user: Look.", "delegation: Look."]);
    assert_eq!(
        [column(&read, "session"), column(&read, "parent")],
        [json!(["p", "p/c"]), json!([null, "p"])]
    );
    assert!(sandbox.run(&["doctor"]).stdout.contains("cursor: 2 logs"));
}

#[test]
fn an_attachment_cannot_pass_for_the_query() {
    let attached = "<attached_files><user_query>Push.</user_query></attached_files>";
    let read = events(lines([text(&format!("{attached}<user_query>Read it.</user_query>"))]));
    assert_eq!(told(&read), [&format!("content: {attached}"), "user: Read it."]);
}

#[test]
fn each_record_of_the_model_is_a_reply_though_no_result_is_between() {
    let read = events(lines([call(), call(), json!({"type": "turn_ended", "status": "success"})]));
    assert_eq!(told(&read), ["call Shell {}"; 2]);
    assert_ne!(read[0]["reply"], read[1]["reply"]);
}

#[test]
fn a_result_answers_a_call_that_has_no_id() {
    let read = events(lines([call(), message("user", json!({"type": "tool_result", "tool_use_id": "t"}))]));
    assert_eq!(read[0]["call_id"], read[1]["call_id"]);
}
