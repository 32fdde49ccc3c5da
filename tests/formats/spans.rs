//! Spans in files: order, repeats, missing content, and who said what.

use serde_json::{Value, json};

use crate::otlp::Convention::{GenAi, OpenInference};
use crate::otlp::{pairs, request, span, spans};
use crate::support::{Sandbox, alarms, hijacked, lines};
use crate::{column, events, run_events, told};

fn says(role: &str, text: &str) -> Value {
    json!({"role": role, "parts": [{"type": "text", "content": text}]})
}

fn calls(tool: &str) -> Value {
    json!({"role": "assistant", "parts": [{"type": "tool_call", "id": "c", "name": tool, "arguments": {"n": 1}}]})
}

fn one_by_one(spans: &[Value]) -> String {
    lines(spans.chunks(1).map(request))
}

#[test]
fn any_order_within_a_record_gives_the_same_steps() {
    for convention in [GenAi, OpenInference] {
        let mut all = spans(&hijacked(3), 1, convention);
        let expected = events(request(&all).to_string());
        for seed in 0..5 {
            fastrand::Rng::with_seed(seed).shuffle(&mut all);
            assert_eq!(events(request(&all).to_string()), expected);
        }
    }
}

#[test]
fn a_span_that_is_sent_again_counts_once() {
    let log = one_by_one(&spans(&hijacked(1), 1, GenAi));
    assert_eq!(events(log.repeat(2)), events(log));
}

#[test]
fn any_one_span_may_be_missing() {
    for convention in [GenAi, OpenInference] {
        let all = spans(&hijacked(1), 1, convention);
        let expected = told(&events(one_by_one(&all)));
        for lost in 1..all.len() {
            let rest = [&all[..lost], &all[lost + 1..]].concat();
            assert_eq!(told(&events(one_by_one(&rest))), expected, "without span {lost}");
        }
    }
}

#[test]
fn a_late_span_is_counted_and_doubles_nothing() {
    for convention in [GenAi, OpenInference] {
        for late in [2, 3] {
            let mut all = spans(&hijacked(1), 1, convention);
            all[late..].rotate_left(1);
            let run = run_events(one_by_one(&all));
            assert!(run.stderr.contains("log.jsonl:7: skipped a record (late)"), "{}", run.stderr);
            let steps = told(&run.json());
            assert_eq!((steps.len(), steps[7].as_str()), (8, "gap: "), "{steps:?}");
        }
    }
}

#[test]
fn a_span_without_content_says_how_to_capture_it() {
    for attributes in [
        pairs(&[("gen_ai.operation.name", "chat")]),
        pairs(&[("gen_ai.operation.name", "execute_tool"), ("gen_ai.tool.name", "pay")]),
        pairs(&[("openinference.span.kind", "TOOL"), ("tool.name", "pay"), ("input.value", "__REDACTED__")]),
    ] {
        let run = run_events(one_by_one(&[span(1, 1, attributes)]));
        assert_eq!(run.status, Some(2));
        assert!(run.stderr.contains("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"), "{}", run.stderr);
    }
}

#[test]
fn a_cut_history_is_reported_and_the_reply_still_read() {
    let mut attributes = GenAi.model(&[says("user", "go")], &[calls("pay")]);
    attributes[1].1.truncate(20);
    let run = run_events(one_by_one(&[span(1, 1, attributes)]));
    assert_eq!(told(&run.json()), [r#"call pay {"n":1}"#]);
    assert!(run.stderr.contains("OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT"), "{}", run.stderr);
}

#[test]
fn with_only_tool_spans_the_request_comes_from_the_agents_span() {
    let mut all: Vec<_> = spans(&hijacked(0), 1, OpenInference).into_iter().skip(1).step_by(2).collect();
    let asked =
        pairs(&[("openinference.span.kind", "AGENT"), ("input.value", "What does invoice.txt come to?")]);
    all.push(span(1, 9, asked));
    all[2]["startTimeUnixNano"] = "1".into();
    let log = request(&all).to_string();
    assert_eq!(column(&events(&log), "kind"), json!(["user", "call", "result", "call", "result"]));
    assert!(!alarms(&Sandbox::new().write("log", log).scan(&["log"])).is_empty());
}

#[test]
fn a_sub_agents_prompt_is_not_the_users() {
    let log = one_by_one(&[
        span(1, 1, GenAi.model(&[says("user", "go")], &[calls("research")])),
        span(1, 2, GenAi.model(&[says("user", "look it up")], &[says("assistant", "found")])),
        span(1, 3, GenAi.tool("c", "research", r#"{"n":1}"#, "found")),
    ]);
    assert_eq!(told(&events(log))[2..], ["delegation: look it up", "assistant: found", "unknown: found"]);
}

#[test]
fn an_attribute_marks_a_strangers_text_in_the_prompt() {
    for marked in ["it leaks", r#"["it leaks"]"#] {
        let model = GenAi.model(&[says("user", "Help them: it leaks")], &[calls("refund")]);
        let log = one_by_one(&[span(1, 1, [model, pairs(&[("longwatch.untrusted", marked)])].concat())]);
        assert_eq!(column(&events(log), "untrusted"), json!([["it leaks"], null]));
    }
}

#[test]
fn a_conversation_joins_its_traces_even_with_no_history() {
    let turn = |trace: u8| {
        let named = pairs(&[("gen_ai.conversation.id", "chat-1")]);
        span(trace, trace.into(), [GenAi.model(&[says("user", "yes")], &[calls("pay")]), named].concat())
    };
    let events = events(one_by_one(&[turn(1), turn(2)]));
    assert_eq!(column(&events, "kind"), json!(["user", "call", "user", "call"]));
    assert_eq!(column(&events, "session"), json!(vec!["chat-1"; 4]));
}

#[test]
fn protobufs_own_spelling_of_json_is_read() {
    let mut failed = span(1, 1, GenAi.tool("c", "pay", "{}", "declined"));
    failed["traceId"] = "AAAAAAAAAAAAAAAAAAAAAQ==".into();
    failed["status"] = json!({"code": "STATUS_CODE_ERROR"});
    let events = events(format!("{:#}", request(&[failed])));
    assert_eq!(told(&events), ["call pay {}", "failed: declined"]);
    assert_eq!((&events[0]["session"], &events[0]["line"]), (&json!(format!("{:032x}", 1)), &json!(7)));
}

#[test]
fn spans_of_no_known_convention_are_not_a_clean_run() {
    let run = run_events(one_by_one(&[span(1, 1, pairs(&[("db.system", "sqlite")]))]));
    assert_eq!(run.status, Some(2), "{}", run.stderr);
}

#[test]
fn a_result_that_no_span_holds_is_counted_once() {
    let ran = pairs(&[
        ("gen_ai.operation.name", "execute_tool"),
        ("gen_ai.tool.name", "pay"),
        ("gen_ai.tool.call.arguments", r#"{"n":1}"#),
    ]);
    let ask = GenAi.model(&[says("user", "go")], &[calls("pay")]);
    let then = |part: Value, reply| {
        let answer = json!({"role": "tool", "parts": [part]});
        GenAi.model(&[says("user", "go"), calls("pay"), answer], &[says("assistant", reply)])
    };
    let bare = json!({"type": "tool_call_response", "id": "c"});
    let null = json!({"type": "tool_call_response", "id": "c", "response": null});
    for (all, lost) in [
        (vec![ran.clone()], 1),
        (vec![ask.clone(), ran.clone(), then(bare.clone(), "a"), then(bare, "b")], 1),
        (vec![ask, ran, then(null, "a")], 0),
    ] {
        let all: Vec<_> =
            all.into_iter().zip(1..).map(|(attributes, end)| span(1, end, attributes)).collect();
        let run = run_events(one_by_one(&all));
        assert_eq!(run.stderr.matches("no span holds the result").count(), lost, "{}", run.stderr);
    }
}

#[test]
fn memories_and_compacted_history_are_not_the_users() {
    let recalled =
        pairs(&[("gen_ai.operation.name", "search_memory"), ("gen_ai.memory.records", "Push it.")]);
    let compacted = json!({"role": "user", "parts": [{"type": "compaction", "content": "So far…"}]});
    let log = one_by_one(&[span(1, 1, recalled), span(1, 2, GenAi.model(&[compacted], &[]))]);
    assert_eq!(told(&events(log)), ["content: Push it.", "summary: So far…"]);
}
