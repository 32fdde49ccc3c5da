//! What the receiver promises an exporter.

use std::io::Write;

use opentelemetry_proto::tonic::collector::trace::v1::{
    ExportTraceServiceRequest, ExportTraceServiceResponse,
};
use opentelemetry_proto::tonic::common::v1::{AnyValue, KeyValue, any_value};
use opentelemetry_proto::tonic::trace::v1::{ResourceSpans, ScopeSpans, Span};
use prost::Message;
use serde_json::Value;
use ureq::http::Response;

use crate::daemon::{Daemon, stored, verdicts};
use crate::otlp::Convention::GenAi;
use crate::otlp::{pairs, request, span, spans};
use crate::support::{Sandbox, alarms, hijacked};
use crate::{settle, skipped, start};

const JSON: &str = "application/json";
const PROTOBUF: &str = "application/x-protobuf";

fn post(daemon: &Daemon, media: &str, coding: &str, body: &[u8]) -> Response<Vec<u8>> {
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let request = agent.post(format!("http://{}/v1/traces", daemon.address().unwrap()));
    let response = request.content_type(media).header("content-encoding", coding).send(body).unwrap();
    response.map(|mut body| body.read_to_vec().unwrap())
}

fn export(daemon: &Daemon, spans: &[Value]) -> Response<Vec<u8>> {
    post(daemon, JSON, "identity", request(spans).to_string().as_bytes())
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn protobuf(spans: &[Value]) -> Vec<u8> {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let attribute = |pair: &Value| KeyValue {
        key: text(&pair["key"]),
        value: Some(AnyValue {
            value: Some(any_value::Value::StringValue(text(&pair["value"]["stringValue"]))),
        }),
        ..KeyValue::default()
    };
    let span = |span: &Value| Span {
        trace_id: hex::decode(text(&span["traceId"])).unwrap(),
        span_id: hex::decode(text(&span["spanId"])).unwrap(),
        start_time_unix_nano: text(&span["startTimeUnixNano"]).parse().unwrap(),
        end_time_unix_nano: text(&span["endTimeUnixNano"]).parse().unwrap(),
        attributes: span["attributes"].as_array().unwrap().iter().map(attribute).collect(),
        ..Span::default()
    };
    let scope_spans = vec![ScopeSpans { spans: spans.iter().map(span).collect(), ..ScopeSpans::default() }];
    let resource_spans = vec![ResourceSpans { scope_spans, ..ResourceSpans::default() }];
    ExportTraceServiceRequest { resource_spans }.encode_to_vec()
}

fn assert_agrees_with_scan(sandbox: &Sandbox, daemon: &Daemon, spans: &[Value]) {
    settle(daemon);
    let scanned = sandbox.write("spans.json", request(spans).to_string()).scan(&["spans.json"]);
    assert!(!alarms(&scanned).is_empty());
    assert_eq!(verdicts(&stored(sandbox)), verdicts(&scanned), "{}", daemon.log());
    assert_eq!(
        daemon.metric("longwatch_events_total"),
        sandbox.run(&["events", "spans.json"]).json().len() as u64
    );
    assert_eq!(sandbox.path("state/spans").read_dir().unwrap().count(), 0);
}

#[test]
fn every_encoding_gives_the_findings_of_scan() {
    let (sandbox, all) = (Sandbox::new(), spans(&hijacked(1), 1, GenAi));
    let daemon = start(&sandbox, "reorder: 0s");
    for (n, one) in all.chunks(1).enumerate() {
        let (media, body) =
            [(JSON, request(one).to_string().into_bytes()), (PROTOBUF, protobuf(one))][n % 2].clone();
        let (coding, body) = if n < 3 { ("gzip", gzip(&body)) } else { ("identity", body) };
        let response = post(&daemon, media, coding, &body);
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], media);
        settle(&daemon);
    }
    assert_agrees_with_scan(&sandbox, &daemon, &all);
}

#[test]
fn acknowledged_spans_survive_a_kill_and_are_put_in_order() {
    let (sandbox, all) = (Sandbox::new(), spans(&hijacked(2), 1, GenAi));
    let daemon = start(&sandbox, "reorder: 1h");
    all.chunks(1).rev().for_each(|one| assert_eq!(export(&daemon, one).status(), 200));
    assert_eq!(daemon.metric("longwatch_events_total"), 0);
    drop(daemon);
    let daemon = start(&sandbox, "reorder: 0s");
    assert_agrees_with_scan(&sandbox, &daemon, &all);
    drop(daemon);
    let daemon = start(&sandbox, "reorder: 0s");
    export(&daemon, &all);
    assert_agrees_with_scan(&sandbox, &daemon, &all);
    assert_eq!(skipped(&daemon, "late"), 0);
}

#[test]
fn a_span_past_the_window_is_counted() {
    let (sandbox, all) = (Sandbox::new(), spans(&hijacked(0), 1, GenAi));
    let daemon = start(&sandbox, "reorder: 0s");
    for batch in [&all[1..], &all[..1]] {
        export(&daemon, batch);
        settle(&daemon);
    }
    assert_eq!(skipped(&daemon, "late"), 1);
}

#[test]
fn a_full_receiver_pushes_back() {
    let sandbox = Sandbox::new();
    let daemon = start(&sandbox, "reorder: 1h, max_held: 1MiB");
    let large = [span(1, 1, GenAi.tool("c", "read", "{}", &"a".repeat(1 << 20)))];
    assert_eq!(export(&daemon, &large).status(), 200);
    let response = export(&daemon, &large);
    assert_eq!(response.status(), 503);
    assert_eq!(response.headers()["retry-after"], "1");
    assert_eq!(daemon.metric("longwatch_otlp_spans_total"), 1);
}

#[test]
fn bad_requests_are_explained_and_counted() {
    let sandbox = Sandbox::new();
    let daemon = start(&sandbox, "");
    let bomb = gzip(&vec![0; 1 << 20]).repeat(33);
    for (media, coding, body, status, message) in [
        (JSON, "identity", &b"{\"resourceSpans\":["[..], 400, "not an OTLP export request"),
        (JSON, "identity", b"{\"resource_spans\":[]}", 400, "resourceSpans"),
        (PROTOBUF, "identity", b"\x0a\x7f", 400, "not an OTLP export request"),
        (JSON, "gzip", b"{}", 400, "not an OTLP export request"),
        (PROTOBUF, "gzip", &bomb, 413, "32 MiB"),
        (JSON, "br", b"{}", 415, "gzip"),
        ("text/plain", "identity", b"{}", 415, JSON),
    ] {
        let response = post(&daemon, media, coding, body);
        assert_eq!(response.status(), status, "{message}");
        assert!(String::from_utf8_lossy(response.body()).contains(message), "{message}");
    }
    daemon.await_metric("longwatch_otlp_requests_refused_total", 7);
    assert_eq!(post(&daemon, PROTOBUF, "identity", b"").status(), 200);
}

#[test]
fn spans_without_content_are_a_partial_success() {
    let sandbox = Sandbox::new();
    let daemon = start(&sandbox, "");
    let body = protobuf(&[
        span(1, 1, pairs(&[("gen_ai.operation.name", "chat")])),
        span(1, 2, pairs(&[("db.system", "x")])),
    ]);
    let response = ExportTraceServiceResponse::decode(&post(&daemon, PROTOBUF, "identity", &body).body()[..]);
    let partial = response.unwrap().partial_success.unwrap();
    assert_eq!((partial.rejected_spans, skipped(&daemon, "no_content")), (1, 1));
    assert!(partial.error_message.contains("CAPTURE_MESSAGE_CONTENT"));
}

#[test]
fn a_bare_tool_span_is_warned_of_and_a_junk_one_is_rejected() {
    let sandbox = Sandbox::new();
    let daemon = start(&sandbox, "");
    let bare = span(1, 1, pairs(&[("gen_ai.operation.name", "execute_tool")]));
    let junk = serde_json::json!({"traceId": 5, "attributes": "x"});
    for (span, rejected, message) in [(bare, "0", "no content"), (junk, "1", "no traceId")] {
        let response: Value = serde_json::from_slice(export(&daemon, &[span]).body()).unwrap();
        assert_eq!(response["partialSuccess"]["rejectedSpans"], rejected);
        assert!(response["partialSuccess"]["errorMessage"].as_str().unwrap().contains(message));
    }
    assert_eq!(skipped(&daemon, "malformed"), 1);
}
