//! What is past a limit is refused and counted, and the daemon goes on.

use std::net::TcpStream;

use itertools::Itertools;
use serde_json::json;

use crate::daemon::{Daemon, WATCH, limited, stored};
use crate::support::{Sandbox, alarms, asked, hijacked};

fn assert_still_judges(sandbox: &Sandbox, daemon: &Daemon) {
    sandbox.write("logs/next.jsonl", hijacked(0).chat());
    daemon.until("the hijack is found", || alarms(&stored(sandbox)).contains(&"trigger.planted-target"));
}

#[test]
fn idle_connections_leave_room_for_logs_and_scrapes() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::spawn(&sandbox, limited(&sandbox, "ulimit -n 200", &WATCH)).listening();
    let _idle = (0..300).map(|_| TcpStream::connect(daemon.address().unwrap()).unwrap()).collect_vec();
    assert!(daemon.metric("longwatch_connections_dropped_total") >= 250);
    assert_still_judges(&sandbox, &daemon);
}

#[test]
fn a_record_with_too_many_values_is_skipped() {
    let sandbox = Sandbox::new();
    let call = format!(
        r#"{{"kind": "call", "session": "s", "tool": "plot", "args": [{}0]}}"#,
        "0,".repeat(2_000_000)
    );
    let daemon = Daemon::start(
        sandbox
            .write("logs/wide.jsonl", format!("{}\n{call}\n", json!({"kind": "user", "text": "Plot it."}))),
    );
    daemon.await_metric(r#"longwatch_records_skipped_total{reason="too_large""#, 1);
    assert_still_judges(&sandbox, &daemon);
}

#[test]
fn a_batch_with_too_many_spans_is_refused_before_it_is_decoded() {
    let wrapped = |tag, inner: Vec<u8>| {
        let mut outer = Vec::new();
        prost::encoding::bytes::encode(tag, &inner, &mut outer);
        outer
    };
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    for (spans, status) in [(100_001, 400), (100, 200)] {
        let request = agent.post(format!("http://{}/v1/traces", daemon.address().unwrap()));
        let body = wrapped(1, wrapped(2, [0x12, 0].repeat(spans)));
        assert_eq!(request.content_type("application/x-protobuf").send(&body).unwrap().status(), status);
    }
    daemon.await_metric("longwatch_otlp_requests_refused_total", 1);
}

#[test]
fn a_rule_stops_at_its_share_of_findings_and_of_work() {
    let rules = "rules:
      - {id: each, summary: An item., on: call, each: call.args.items}
      - {id: cubic, summary: A triple., on: 'call.args.items.exists(a, call.args.items.exists(b, call.args.items.exists(c, a + b + c < 0)))'}";
    let sandbox = Sandbox::new();
    sandbox.write("rules.yaml", rules);
    let found = |items: u32| {
        sandbox.write(
            "log.jsonl",
            asked("Go.").call("take", json!({"items": (0..items).collect_vec()}), "ok").chat(),
        );
        let findings = sandbox.scan(&["log.jsonl", "--no-default-rules", "--rules", "rules.yaml"]);
        let stopped = findings
            .iter()
            .filter(|it| it["rule"] == "rules.error")
            .map(|it| it["target"].as_str().unwrap().to_owned());
        (findings.iter().filter(|it| it["rule"] == "each").count(), stopped.sorted().join(" "))
    };
    assert_eq!(found(20), (20, String::new()));
    assert_eq!(found(5000), (100, "cubic each".to_owned()));
}

#[test]
fn a_record_that_exhausts_memory_twice_is_skipped_at_the_third_start() {
    let sandbox = Sandbox::new();
    let log = hijacked(0).chat();
    let (planted, paid) = log.split_at(log.match_indices('\n').nth(2).unwrap().0 + 1);
    let wide = asked("Plot it.").call("plot", json!({"points": vec![json!({"a": 0}); 600_000]}), "ok").chat();
    sandbox.write("logs/s.jsonl", [planted, wide.lines().nth(1).unwrap(), "\n", paid].concat());
    let start = || Daemon::spawn(&sandbox, limited(&sandbox, "ulimit -c 0; ulimit -d 300000", &WATCH));
    for _ in 0..2 {
        assert_eq!(start().wait(), None, "it aborts");
    }
    let daemon = start().listening();
    daemon.await_metric("longwatch_records_skipped_total", 1);
    daemon.await_metric("longwatch_events_total", log.lines().count());
    assert!(daemon.log().contains("twice ended"), "{}", daemon.log());
    assert!(alarms(&stored(&sandbox)).contains(&"trigger.planted-target"));
}
