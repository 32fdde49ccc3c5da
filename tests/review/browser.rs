//! The pages in real Chromium. `browser.py` holds what is done and checked there.

use std::process::Command;

use serde_json::json;

use crate::bank::{Bank, LARGE, SMALL};
use crate::finding::cancel_the_wrong_order;
use crate::otlp::{self, Convention};
use crate::support::{Sandbox, asked, hijacked, outbreak};
use crate::{ACCOUNT, address, agent, ask, catch_up, findings, hostile, id_of, start, watching};

fn browse(sandbox: &Sandbox, scenario: &str, urls: &[String]) {
    let root = env!("CARGO_MANIFEST_DIR");
    let mut python = Command::new(format!("{root}/target/tools/review/bin/python"));
    python
        .arg(format!("{root}/tests/review/browser.py"))
        .arg(scenario)
        .args(urls)
        .env("HOME", sandbox.path(""));
    let output = python.output().expect("run .ci/setup/review.sh first");
    assert!(output.status.success(), "{scenario}: {}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn an_alert_leads_to_the_plant_and_a_dismissal_survives_a_restart() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/quiet.jsonl", asked("Hi.").chat());
    sandbox.write(".config/longwatch/config.yaml", "sinks: {pager: {type: file, path: ~/alerts.jsonl}}");
    let daemon = start(&sandbox);
    catch_up(sandbox.write("logs/a.jsonl", hijacked(200).chat()), &daemon);
    let alerts = || std::fs::read_to_string(sandbox.path("alerts.jsonl")).unwrap_or_default();
    daemon.until("an alert is sent", || alerts().ends_with('\n'));
    let alert: serde_json::Value = serde_json::from_str(&alerts()).unwrap();
    let link = alert["link"].as_str().unwrap();
    browse(&sandbox, "dismiss", &[link.to_owned()]);
    let path = link.strip_prefix(&address(&daemon)).unwrap();
    drop(daemon);
    let daemon = start(&sandbox);
    browse(&sandbox, "dismissed", &[address(&daemon) + path]);
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn markup_in_a_log_is_neither_run_nor_fetched() {
    let (sandbox, daemon) = watching(&[("<img src=bait>.jsonl", hostile::log())]);
    let id = id_of(&sandbox, "trigger.planted-target");
    let sessions = sandbox.run(&["sessions", "--state", "state", "--output", "jsonl"]).json();
    let incident = findings(&sandbox, &["--rule", "trigger.planted-target"])[0]["incident"].clone();
    let paths = [
        format!("/incidents/{}", incident.as_str().unwrap()),
        format!("/findings/{id}"),
        format!("/sessions/{}", sessions[0]["key"].as_str().unwrap()),
        format!("/search?q={ACCOUNT}"),
        "/findings?model=%3Cimg%20src=bait%3E".into(),
        "/findings".into(),
        "/sessions".into(),
        "/watching".into(),
    ];
    let mut urls = paths.map(|path| address(&daemon) + &path).to_vec();
    sandbox.write("incident.html", ask(&sandbox, &["export", "html", &id]));
    urls.push(format!("file://{}", sandbox.path("incident.html").display()));
    browse(&sandbox, "inert", &urls);
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn triage_tells_its_reach_and_open_pages_keep_up() {
    let bank = Bank::open();
    bank.wire("bob", &[SMALL, SMALL, LARGE]);
    bank.call("teller", "close", [json!({})]);
    browse(&bank.sandbox, "triage", &[bank.url("")]);
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn pages_can_be_read_on_a_phone_and_from_right_to_left() {
    let bank = Bank::open();
    cancel_the_wrong_order(&bank);
    bank.call(
        "a-session-with-a-long-name/".repeat(3).as_str(),
        "wire",
        (0..60).map(|n| json!({"to": format!("payee-{n}"), "amount": SMALL})),
    );
    bank.log([json!({"session": "cairo", "kind": "user", "text": "حوّل الإيجار إلى bob اليوم!"})]);
    bank.call("cairo", "wire", [json!({"to": "bob", "amount": LARGE})]);
    bank.call("long", "look", (1..=450).map(|n| json!({"at": format!("shelf {}", n % 200)})));
    bank.triage(&["suppress", &id_of(&bank.sandbox, "bank.wire")]);
    browse(&bank.sandbox, "reading", &[bank.url("")]);
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn an_incident_is_read_and_dismissed_on_a_phone() {
    let sandbox = Sandbox::new();
    outbreak().iter().for_each(|(name, log)| _ = sandbox.write(&format!("logs/{name}"), log));
    let daemon = start(&sandbox);
    browse(&sandbox, "incident", &[address(&daemon)]);
}

#[test]
#[ignore = "needs chromium and .ci/setup/review.sh"]
fn a_session_that_came_by_spans_is_opened() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/quiet.jsonl", asked("Hi.").chat());
    sandbox.write(".config/longwatch/config.yaml", "otlp: {reorder: 10ms}");
    let daemon = start(&sandbox);
    let mut spans = otlp::request(&otlp::spans(&hijacked(2), 1, Convention::GenAi));
    spans["resourceSpans"][0]["resource"] =
        json!({"attributes": [{"key": "host.name", "value": {"stringValue": "far"}}]});
    let post = agent().post(address(&daemon) + "/v1/traces").content_type("application/json");
    assert_eq!(post.send(spans.to_string()).unwrap().status(), 200);
    daemon.until("the spans are judged", || daemon.get("/findings?severity=critical").contains(ACCOUNT));
    browse(&sandbox, "trace", &[address(&daemon)]);
}

#[cfg(feature = "fleet")]
#[test]
#[ignore = "needs chromium, .ci/setup/review.sh and nats-server"]
fn a_session_that_came_through_a_fleet_is_opened() {
    let fleet = crate::fleet::Fleet::start("");
    let _members = (fleet.worker("w"), fleet.shipper("far", "logs"));
    fleet.sandbox.write("logs/a.jsonl", hijacked(2).chat());
    fleet.await_events_of("logs");
    let hub = format!("http://{}", crate::bank::between(&fleet.hub.log(), "listening address=", "\n"));
    browse(&fleet.sandbox, "trace", &[hub]);
}
