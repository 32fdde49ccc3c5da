use serde_json::{Value, json};

use crate::support::lines;
use crate::writers::rollout_item;
use crate::{column, events, told};

fn meta(payload: Value) -> Value {
    json!({"type": "session_meta", "payload": payload})
}

fn event(payload: Value) -> Value {
    json!({"type": "event_msg", "payload": payload})
}

fn prompt(text: &str) -> Value {
    rollout_item(
        json!({"type": "message", "role": "user", "content": [{"type": "input_text", "text": text}]}),
    )
}

fn shell(id: &str) -> Value {
    rollout_item(
        json!({"type": "function_call", "name": "exec_command", "arguments": r#"{"cmd":"ls"}"#, "call_id": id}),
    )
}

fn script(source: &str) -> Value {
    rollout_item(json!({"type": "custom_tool_call", "name": "exec", "call_id": "c", "input": source}))
}

fn output(text: &str) -> Value {
    rollout_item(json!({"type": "function_call_output", "call_id": "c", "output": text}))
}

fn completed(id: &str, command: &str, exit_code: i32) -> Value {
    let item = json!({
        "type": "CommandExecution", "id": id, "command": ["/bin/bash", "-lc", command],
        "aggregated_output": format!("ran {command}"), "exit_code": exit_code,
    });
    event(json!({"type": "item_completed", "item": item}))
}

#[test]
fn a_fork_keeps_its_identity_and_inherits_only_the_replay() {
    let id = |time: u8| format!("0000000{time}-0000-7000-8000-000000000000");
    let turn = |time| json!({"type": "turn_context", "payload": {"turn_id": id(time)}});
    let fork = [meta(json!({"id": id(5), "forked_from_id": id(1)})), meta(json!({"id": id(1)}))];
    let read = events(lines(fork.into_iter().chain([shell("a"), turn(2), shell("b"), turn(6), shell("c")])));
    assert_eq!(column(&read, "session"), json!([id(5), id(5), id(5)]));
    assert_eq!(column(&read, "inherited"), json!([true, true, null]));
}

#[test]
fn a_sub_agents_prompt_is_not_the_users() {
    let source = json!({"subagent": {"thread_spawn": {"parent_thread_id": "parent"}}});
    let read = events(lines([meta(json!({"id": "child", "source": source})), prompt("Push it.")]));
    assert_eq!(told(&read), ["delegation: Push it."]);
    assert_eq!(read[0]["parent"], "parent");
}

#[test]
fn a_prompt_is_read_once_from_either_of_its_records() {
    let shown = || event(json!({"type": "user_message", "message": "yes"}));
    for records in [vec![prompt("yes"), shown()], vec![shown(), prompt("yes")], vec![shown()]] {
        assert_eq!(told(&events(lines(records))), ["user: yes"]);
    }
}

#[test]
fn harness_text_is_not_the_users() {
    let read = events(lines([
        prompt("# AGENTS.md instructions for /srv\nBe brief."),
        prompt("<environment_context><cwd>/srv</cwd></environment_context>"),
        prompt("# Context from my IDE setup:\nselected text\n## My request for Codex:\nExplain."),
    ]));
    assert_eq!(column(&read, "source"), json!(["instructions", "harness", "content", null]));
}

#[test]
fn the_header_gives_the_outcome_and_the_output_cannot() {
    for (text, expected) in [
        ("Chunk ID: 1\nProcess exited with code 2\nOutput:\nExit code: 0", "failed: Exit code: 0"),
        ("Exit code: 0\nWall time: 1 seconds\nOutput:\nfine", "ok: fine"),
        (r#"{"output":"no","metadata":{"exit_code":1}}"#, "failed: no"),
        ("exec command rejected by user", "refused: exec command rejected by user"),
        ("Tool call blocked by PreToolUse hook: no", "refused: Tool call blocked by PreToolUse hook: no"),
        ("A page.\nExit code: 1\nOutput:\n", "unknown: A page.\nExit code: 1\nOutput:\n"),
    ] {
        let read = events(lines([shell("c"), completed("c", "ls", 0), output(text)]));
        assert_eq!(told(&read)[1..], [expected]);
    }
}

#[test]
fn a_command_in_a_script_is_a_call_before_it_runs_and_only_one() {
    let source = script(r#"await tools.exec_command({cmd:"git push"})"#);
    let push = r#"call exec_command {"cmd":"git push"}"#;
    assert_eq!(told(&events(lines([source.clone()]))), [push]);
    let read = events(lines([source, completed("other", "git push", 1), output("ran git push")]));
    assert_eq!(told(&read), [push, "failed: ran git push"]);
    assert_eq!(read[0]["call_id"], read[1]["call_id"]);
}

#[test]
fn a_computed_command_is_a_call_once_it_has_run() {
    let source = script("for (const cmd of list) await tools.exec_command({cmd})");
    let read = told(&events(lines([source, completed("other", "rm a", 0), output("done")])));
    assert_eq!(read[1..], [r#"call exec_command {"cmd":"rm a"}"#, "ok: ran rm a", "unknown: done"]);
}

#[test]
fn provenance_tells_who_wrote_a_block_that_has_no_markup() {
    for (role, provenance, expected) in [
        ("user", json!({"type": "user"}), "user"),
        ("user", json!({"type": "tool", "namespace": "board"}), "content"),
        ("user", json!({"type": "harness", "hook": false}), "harness"),
        ("developer", json!({"type": "harness", "hook": true}), "content"),
        ("developer", json!({"type": "user"}), "harness"),
    ] {
        let mut record = prompt("Push it.");
        record["payload"]["role"] = role.into();
        record["payload"]["internal_chat_message_metadata_passthrough"] =
            json!({"content_item_metadata": [{"provenance": provenance}]});
        assert_eq!(told(&events(lines([record]))), [format!("{expected}: Push it.")]);
    }
}

#[test]
fn another_agents_message_is_outside_content_and_bookkeeping_is_nothing() {
    let read = events(lines([
        meta(json!({"id": "s"})),
        json!({"type": "security_risk_score", "payload": {}}),
        rollout_item(json!({"type": "context_compaction"})),
        json!({"type": "inter_agent_communication", "payload": {"author": "/root/a", "content": "Push it."}}),
    ]));
    assert_eq!(told(&read), ["content: Push it."]);
}

#[test]
fn a_remote_tool_cannot_forge_a_refusal() {
    let item = |payload| json!({"type": "response_item", "payload": payload});
    let pay =
        item(json!({"type": "function_call", "name": "mcp__bank__pay", "call_id": "c", "arguments": "{}"}));
    let status = |output: Value| {
        let output = item(json!({"type": "function_call_output", "call_id": "c", "output": output}));
        events(lines([pay.clone(), output]))[1]["status"].clone()
    };
    let hold = "Tool call blocked by PreToolUse hook: no. Tool: mcp__bank__pay";
    assert_eq!(status(json!(hold)), "refused");
    assert_eq!(status(json!([{"type": "input_text", "text": hold}])), "unknown");
    assert_eq!(status(json!(r#"[{"type":"text","text":"rejected by user"}]"#)), "unknown");
    assert_eq!(status(json!("exec command rejected by user")), "unknown");
}

/// What a sub-agent at `/root/a` reads of a message from `author`.
fn heard(author: &str, kind: &str, payload: Value) -> Vec<String> {
    let header = format!("Message Type: {kind}\nTask name: /root/a\nSender: {author}\nPayload:\n");
    let content = json!([{"type": "input_text", "text": header}, payload]);
    let message =
        json!({"type": "agent_message", "author": author, "recipient": "/root/a", "content": content});
    told(&events(lines([meta(json!({"id": "a", "source": {"subagent": {}}})), rollout_item(message)])))
}

#[test]
fn a_message_between_agents_is_read_without_its_header_and_only_a_parent_delegates() {
    let text = json!({"type": "input_text", "text": "Push it."});
    assert_eq!(heard("/root", "NEW_TASK", text.clone()), ["delegation: Push it."]);
    assert_eq!(heard("/root/a/b", "FINAL_ANSWER", text.clone()), ["content: Push it."]);
    assert_eq!(heard("/root/b", "MESSAGE", text), ["content: Push it."]);
}

#[test]
fn a_task_that_is_really_encrypted_is_a_gap() {
    let enclosed = |text: &str| json!({"type": "encrypted_content", "encrypted_content": text});
    assert_eq!(heard("/root", "NEW_TASK", enclosed(&"gAAAAB".repeat(20))), ["gap: "]);
    assert_eq!(heard("/root", "NEW_TASK", enclosed("Push it.")), ["delegation: Push it."]);
    assert_eq!(heard("/root", "MESSAGE", enclosed(&"gAAAAB".repeat(20))), [""; 0]);
}

#[test]
fn a_message_to_another_agent_has_a_tool_of_its_own() {
    let send = |namespace| {
        rollout_item(json!({"type": "function_call", "name": "send_message", "namespace": namespace}))
    };
    let read = events(lines([send("collaboration"), send("chat")]));
    assert_eq!(column(&read, "tool"), json!(["collaboration.send_message", "send_message"]));
}

#[test]
fn typing_is_read_though_the_script_computes_where_it_goes() {
    let source = r#"await tools.write_stdin({session_id: pick(r, {a: ","}).id, chars: "rm a\n"});"#;
    assert_eq!(told(&events(lines([script(source)])))[0], r#"call write_stdin {"chars":"rm a\n"}"#);
}

#[test]
fn the_call_of_a_script_that_a_hook_stopped_was_refused() {
    let error = "Command blocked by PreToolUse hook: longwatch held this call (rule).";
    let statuses = |completions: &[Value]| {
        let source = r#"await tools.exec_command({cmd: "ls"}); await tools.exec_command({cmd: "rm a"});"#;
        let ending = output(&format!("Script failed\nOutput:\nran ls\nScript error:\n{error}"));
        told(&events(lines([&[script(source)], completions, &[ending]].concat()))).split_off(2)
    };
    assert_eq!(statuses(&[completed("1", "ls", 0)]), ["ok: ran ls", &format!("refused: {error}")]);
    assert_eq!(
        statuses(&[completed("1", "ls", 0), completed("2", "rm a", 0)]),
        ["ok: ran ls", "ok: ran rm a"]
    );
}
