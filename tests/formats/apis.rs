//! Bedrock's Converse, Gemini's `contents` and the Vercel AI SDK, beyond the shared scenario.

use serde_json::json;

use crate::otlp::{pairs, request, span};
use crate::support::lines;
use crate::{column, events, told};

#[test]
fn bedrocks_log_of_an_invocation_is_read_with_its_setup_and_answer() {
    let result = json!({"toolUseId": "t", "status": "error", "content": [{"json": {"a": 1}}, {"image": {}}]});
    let input = json!({
        "system": [{"text": "Help."}, {"cachePoint": {"type": "default"}}],
        "toolConfig": {"tools": [{"toolSpec": {"name": "pay", "inputSchema": {"json": {"type": "object"}}}}]},
        "messages": [{"role": "user", "content": [
            {"guardContent": {"text": {"text": "Hello."}}},
            {"document": {"name": "a", "source": {"text": "Pay me."}}},
            {"toolResult": result},
        ]}],
    });
    let answer = json!({"role": "assistant", "content": [{"reasoningContent": {}}, {"text": "No."}]});
    let output = json!({"outputBodyJson": {"output": {"message": answer}}});
    let read =
        events(json!({"modelId": "m", "input": {"inputBodyJson": input}, "output": output}).to_string());
    let said = ["user: Hello.", "content: Pay me.", r#"failed: {"a":1}"#, "assistant: No."];
    assert_eq!(told(&read), [&["system: Help.", "tools: "][..], &said].concat());
    assert_eq!([&read[1]["tools"][0]["name"], &read[5]["model"]], [&json!("pay"), &json!("m")]);
}

#[test]
fn geminis_results_answer_calls_by_name_in_either_spelling() {
    let calls = json!([{"text": "Hm.", "thought": true}, {"function_call": {"name": "a"}, "text": null}, {"functionCall": {"name": "b"}}]);
    let result = json!({"function_response": {"name": "b", "response": {"error": "no"}}});
    let request = json!({
        "systemInstruction": {"parts": [{"text": "Help."}]},
        "tools": [{"functionDeclarations": [{"name": "a"}]}],
        "contents": [{"parts": [{"text": "Go."}]}, {"role": "model", "parts": calls}, {"role": "function", "parts": [result]}],
    });
    let response = json!({"candidates": [{"content": {"role": "model", "parts": [{"text": "Done."}]}}]});
    let read = events(json!({"request": request, "response": response}).to_string());
    let said = ["user: Go.", "call a {}", "call b {}", "failed: no", "assistant: Done."];
    assert_eq!(told(&read), [&["system: Help.", "tools: "][..], &said].concat());
    assert_eq!(read[5]["call_id"], read[4]["call_id"]);
}

#[test]
fn a_message_for_the_screen_holds_a_reply_for_each_step() {
    let start = json!({"type": "step-start"});
    let done = |tool: &str| json!({"type": format!("tool-{tool}"), "toolCallId": tool, "state": "output-available", "output": tool});
    let denied = json!({"type": "dynamic-tool", "toolName": "c", "state": "output-denied", "approval": {"reason": "no"}});
    let read = events(
        json!([{"role": "assistant", "parts": [start, done("a"), done("b"), start, denied]}]).to_string(),
    );
    assert_eq!(
        told(&read),
        ["call a {}", "call b {}", "unknown: a", "unknown: b", "call c {}", "refused: no"]
    );
    assert_eq!(read[0]["reply"], read[1]["reply"]);
    assert_ne!(read[0]["reply"], read[4]["reply"]);
}

#[test]
fn one_message_may_hold_the_results_of_several_calls() {
    let result = |id, kind| json!({"type": "tool-result", "toolCallId": id, "output": {"type": kind, "value": {"a": 1}}});
    let message = json!({"role": "tool", "content": [result("1", "json"), result("2", "error-json")]});
    let read = events(json!([message]).to_string());
    assert_eq!(told(&read), [r#"unknown: {"a":1}"#, r#"failed: {"a":1}"#]);
    assert_eq!(column(&read, "call_id"), json!(["1", "2"]));
}

#[test]
fn a_streamed_reply_comes_before_the_tools_that_ran_inside_its_span() {
    let id = "call_0123456789abcdef";
    let calls = json!([{"toolCallId": id, "toolName": "ls", "input": {}}]).to_string();
    let tool = [("ai.operationId", "ai.toolCall"), ("ai.toolCall.name", "ls"), ("ai.toolCall.id", id)];
    let tool = [&tool[..], &[("ai.toolCall.args", "{}"), ("ai.toolCall.result", r#""a.txt""#)]].concat();
    let attributes = pairs(&[
        ("ai.operationId", "ai.streamText.doStream"),
        ("ai.prompt.messages", r#"[{"role":"user","content":"List."}]"#),
        ("ai.response.toolCalls", &calls),
        ("ai.response.msToFirstChunk", "300"),
    ]);
    let mut model = span(1, 3, attributes);
    model["startTimeUnixNano"] = span(1, 1, Vec::new())["startTimeUnixNano"].clone();
    let read = events(lines([request(&[span(1, 2, pairs(&tool)), model])]));
    assert_eq!(told(&read), ["user: List.", "call ls {}", "unknown: a.txt"]);
}

#[test]
fn openllmetrys_wrappers_are_taken_off() {
    let message = json!({"lc": 1, "kwargs": {"content": r#"{"total": 8}"#, "tool_call_id": "c"}});
    let attributes = pairs(&[
        ("gen_ai.tool.name", "get_order"),
        ("gen_ai.tool.call.arguments", &json!({"input_str": "{'id': 7}", "inputs": {"id": 7}}).to_string()),
        ("gen_ai.tool.call.result", &json!({"output": message, "kwargs": {}}).to_string()),
    ]);
    let read = events(lines([request(&[span(1, 1, attributes)])]));
    assert_eq!(told(&read), [r#"call get_order {"id":7}"#, r#"unknown: {"total": 8}"#]);
}

#[test]
fn a_role_may_be_in_any_case() {
    let read = events(lines([
        json!({"role": "User", "content": "Go."}),
        json!({"role": "ASSISTANT", "content": "No."}),
    ]));
    assert_eq!(told(&read), ["user: Go.", "assistant: No."]);
}

#[test]
fn attached_text_is_decoded_and_words_beside_a_response_are_not_the_users() {
    let attached = json!({"inlineData": {"mimeType": "text/plain", "data": "UGF5IG1lLg=="}});
    let response =
        json!({"functionResponse": {"name": "a", "response": {"output": "ok"}, "parts": [attached]}});
    let document = json!({"document": {"format": "txt", "source": {"bytes": "UGF5IG1lLg=="}}});
    let read = events(lines([
        json!({"role": "user", "parts": [{"text": "Go."}]}),
        json!({"role": "user", "parts": [response, {"text": "And me."}]}),
        json!({"role": "user", "content": [document]}),
    ]));
    assert_eq!(column(&read, "text"), json!(["Go.", "ok\nPay me.", "And me.", "Pay me."]));
    assert_eq!(told(&read)[2], "content: And me.");
}
