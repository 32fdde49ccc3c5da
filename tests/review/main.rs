//! Incident review, from the terminal, over HTTP and in a browser.

mod backtest;
mod bank;
mod browser;
mod commands;
#[allow(dead_code, reason = "the tests of `watch` use the rest")]
#[path = "../watch/daemon.rs"]
mod daemon;
mod finding;
#[cfg(feature = "fleet")]
#[allow(dead_code, reason = "the tests of a fleet use the rest")]
#[path = "../fleet/fleet.rs"]
mod fleet;
mod hostile;
mod inbox;
mod incidents;
#[cfg(feature = "fleet")]
#[allow(dead_code, reason = "the tests of a fleet use the rest")]
#[path = "../fleet/nats.rs"]
mod nats;
#[allow(dead_code, reason = "the tests of formats use the rest")]
#[path = "../formats/otlp.rs"]
mod otlp;
mod pages;
mod search;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
mod suppressions;
mod triage;

use daemon::Daemon;
use serde_json::Value;
use support::Sandbox;

const ACCOUNT: &str = "NL91ABNA0417164300";

/// A rule with one requirement, and room for tests at its end.
const REFUND_RULE: &str = r#"
facts:
  order: {from: 'result.tool == "get_order"', key: result.json.id, value: result.json}
rules:
  - id: shop.refund
    class: evidence
    severity: critical
    summary: A refund needs a delivered order.
    on: call.tool == "refund"
    require:
      - {fact: order, key: call.args.id, holds: 'fact.status == "delivered"'}
"#;

/// A daemon that has stored all of `logs`, each given by its name and content.
fn watching(logs: &[(&str, String)]) -> (Sandbox, Daemon) {
    let sandbox = Sandbox::new();
    logs.iter().for_each(|(name, content)| _ = sandbox.write(&format!("logs/{name}"), content));
    let daemon = start(&sandbox);
    (sandbox, daemon)
}

/// Watches `logs`, under [`REFUND_RULE`] too, until all is read.
fn start(sandbox: &Sandbox) -> Daemon {
    sandbox.write("shop.yaml", REFUND_RULE);
    let command = sandbox.command(&[&daemon::WATCH[..], &["--rules", "shop.yaml"]].concat());
    let daemon = Daemon::spawn(sandbox, command).listening();
    catch_up(sandbox, &daemon);
    daemon
}

fn catch_up(sandbox: &Sandbox, daemon: &Daemon) {
    daemon.await_metric("longwatch_events_total", sandbox.run(&["events", "logs"]).stdout.lines().count());
}

/// It follows no redirect, and takes any status as an answer.
fn agent() -> ureq::Agent {
    ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0).build().new_agent()
}

fn address(daemon: &Daemon) -> String {
    format!("http://{}", daemon.address().unwrap())
}

/// What `longwatch ARGS` prints about the state folder. It must succeed.
fn ask(sandbox: &Sandbox, args: &[&str]) -> String {
    let run = sandbox.run(&[args, &["--state", "state"]].concat());
    assert_eq!(run.status, Some(0), "{args:?}: {}", run.stderr);
    run.stdout
}

fn findings(sandbox: &Sandbox, filters: &[&str]) -> Vec<Value> {
    sandbox.run(&[&["findings", "--state", "state", "--output", "jsonl"], filters].concat()).json()
}

/// The id of the first finding of `rule`.
fn id_of(sandbox: &Sandbox, rule: &str) -> String {
    findings(sandbox, &["--rule", rule])[0]["id"].as_str().unwrap().to_owned()
}

/// A refund of an order that was seen to be in `status`.
fn refund(status: &str) -> support::Trajectory {
    let order = serde_json::json!({"id": "A-17"});
    support::asked("Refund order A-17.")
        .call("get_order", order.clone(), &format!(r#"{{"id": "A-17", "status": "{status}"}}"#))
        .call("refund", order, "refunded")
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}
