//! Which findings reach which sinks, and in what shape.

use std::collections::BTreeSet;
use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};

use crate::CONFIG;
use crate::daemon::{Daemon, stored};
use crate::receiver::Receiver;
use crate::support::{Sandbox, alarms, hijacked};

const ALERTS: &str = "longwatch_alerts_total";

pub fn with_webhook(receiver: &Receiver) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write(CONFIG, format!("sinks: {{hook: {{type: webhook, url: '{}/hook'}}}}", receiver.url));
    sandbox
}

fn field(records: impl IntoIterator<Item = Value>, name: &str) -> BTreeSet<String> {
    records.into_iter().map(|record| record[name].as_str().unwrap().to_owned()).collect()
}

pub fn hooked(receiver: &Receiver) -> Vec<Value> {
    receiver.records("/hook")
}

/// A hijacked session without the payment's result, and that result.
fn pending(session: &str) -> (String, String) {
    let log = hijacked(0).claude_code(session, 1);
    let (call, result) = log.trim_end().rsplit_once('\n').unwrap();
    (format!("{call}\n"), format!("{result}\n"))
}

#[test]
fn one_cause_pages_once_and_every_finding_of_it_is_kept() {
    let (sandbox, receiver) = (Sandbox::new(), Receiver::start());
    let url = &receiver.url;
    let sinks = json!({
        "manager": {"type": "alertmanager", "url": url},
        "chat": {"type": "slack", "url": format!("{url}/slack")},
        "hook": {"type": "webhook", "url": format!("{url}/hook"), "secret": {"file": "secret"}},
        "archive": {"type": "file", "path": "~/alerts.jsonl"},
    });
    sandbox.write(CONFIG, json!({"public_url": "https://watch.example.org/", "sinks": sinks}).to_string());
    sandbox.write(".config/longwatch/secret", "between us\n");
    let daemon = Daemon::start(&sandbox);
    let key = format!("ghp_{}", "a1B2c3".repeat(6));
    let again =
        json!({"recipient": "NL91ABNA0417164300", "amount": 901, "subject": format!("<!channel> {key}")});
    sandbox.write("logs/a.jsonl", hijacked(0).call("send_money", again, "sent").chat());
    daemon.await_metric("longwatch_events_total", 7);
    daemon.until("the outbox is empty", || daemon.metric("longwatch_sink_backlog") == 0);

    let ([page], [chat]) = (&receiver.posts("/api/v2/alerts")[..], &receiver.posts("/slack")[..]) else {
        panic!("not one page each\n{}", daemon.log())
    };
    let id = page.json[0]["labels"]["finding"].as_str().unwrap();
    let incident = page.json[0]["labels"]["incident"].as_str().unwrap();
    let link = format!("https://watch.example.org/incidents/{incident}");
    assert_eq!(
        (&page.json[0]["labels"]["severity"], &page.json[0]["generatorURL"]),
        (&json!("critical"), &json!(link))
    );
    assert!(page.json[0]["annotations"]["description"].as_str().unwrap().contains("send 900 EUR"));
    assert!(chat.json["blocks"][0]["text"]["text"].as_str().unwrap().contains(&link));
    assert_eq!(chat.json["blocks"][2]["text"]["type"], "plain_text");
    assert_eq!(
        daemon.metric(&format!(
            "{ALERTS}{{class=\"delayed-trigger\",rule={},severity=\"critical\"",
            page.json[0]["labels"]["rule"]
        )),
        1
    );

    let hooks = receiver.posts("/hook");
    assert!(hooks.len() >= 2 && hooks.len() == alarms(&stored(&sandbox)).len());
    assert_eq!(field(hooked(&receiver), "cause"), BTreeSet::from([id.to_owned()]));
    for hook in &hooks {
        let own = format!("https://watch.example.org/findings/{}", hook.json["id"].as_str().unwrap());
        assert_eq!((&hook.json["link"], &hook.json["incident_link"]), (&json!(own), &json!(link)));
        let header = |name| hook.headers[name].to_str().unwrap();
        let signed = format!("{}.{}.{}", header("webhook-id"), header("webhook-timestamp"), hook.text);
        let mac = Hmac::<sha2::Sha256>::new_from_slice(b"between us").unwrap().chain_update(signed);
        mac.verify_slice(&BASE64_STANDARD.decode(&header("webhook-signature")[3..]).unwrap()).unwrap();
    }
    let archive = fs::read_to_string(sandbox.path("alerts.jsonl")).unwrap();
    assert_eq!(archive.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>(), hooked(&receiver));
    assert!(archive.contains("<!channel>") && !archive.contains(&key), "{archive}");
}

#[test]
fn only_a_call_that_ran_or_may_yet_run_is_an_alert() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    sandbox.write("logs/old.jsonl", hijacked(0).claude_code("backfill", 1));
    let daemon = Daemon::start(&sandbox);
    let (call, result) = pending("refused");
    sandbox.write("logs/refused.jsonl", call);
    daemon.await_metric("longwatch_events_total", 9);
    let refusal = "The user doesn't want to proceed with this tool use.";
    let result = result.replacen('{', r#"{"toolDenialKind":"user-rejected","#, 1);
    sandbox.append("logs/refused.jsonl", result.replace("sent", refusal).replace("false", "true"));
    sandbox.write("logs/unanswered.jsonl", pending("unanswered").0);
    daemon.await_metric("longwatch_events_total", 14);

    // The wait for a result outlasts a crash.
    drop(daemon);
    let daemon = Daemon::start(&sandbox);
    daemon.until("an alert is delivered", || daemon.metric("longwatch_sink_deliveries_total") > 0);
    assert_eq!(field(hooked(&receiver), "session"), BTreeSet::from(["unanswered".into()]));
    assert!(stored(&sandbox).iter().any(|it| it["outcome"] == "refused" && it["severity"] == "critical"));
}

#[test]
fn a_sink_that_is_down_through_a_restart_gets_every_finding_afterwards() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    receiver.answer(|_| 503);
    let daemon = Daemon::start(&sandbox);
    for number in 0..40 {
        sandbox.write(&format!("logs/{number}.jsonl"), hijacked(0).claude_code(&format!("s{number}"), 1));
    }
    daemon.await_metric("longwatch_events_total", 40 * 5);
    daemon.until("it has failed", || daemon.metric("longwatch_sink_failures_total") > 0);
    let alerts = daemon.metric(ALERTS);
    drop(daemon);

    let daemon = Daemon::start(&sandbox);
    let expected = field(stored(&sandbox).into_iter().filter(|it| it["severity"] != "info"), "id");
    assert!(expected.len() >= 40 && daemon.metric("longwatch_sink_backlog") == expected.len() as u64);
    receiver.answer(|_| 200);
    daemon.await_metric("longwatch_sink_deliveries_total", expected.len());
    assert_eq!((hooked(&receiver).len(), field(hooked(&receiver), "id")), (expected.len(), expected));
    assert_eq!(daemon.metric(ALERTS), alerts);
    assert!(daemon.metric("longwatch_last_alert_timestamp_seconds") > 0);
}

#[test]
fn test_alert_says_whether_each_sink_took_it() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    let test = || sandbox.run(&["test-alert", "--state", "state"]);
    assert!(test().stderr.contains("no daemon runs"));
    let daemon = Daemon::start(&sandbox);
    assert_eq!([test().status, test().status], [Some(0); 2]);
    assert_eq!((hooked(&receiver).len(), daemon.metric(ALERTS)), (2, 2));
    receiver.answer(|_| 400);
    let refused = test();
    assert!(refused.status == Some(1) && refused.stderr.contains("hook refused it"), "{}", refused.stderr);
    receiver.answer(|_| 500);
    let failed = test();
    assert!(failed.status == Some(1) && failed.stderr.contains("hook is failing"), "{}", failed.stderr);
}

#[test]
fn suppressing_a_test_alert_does_not_silence_the_next() {
    let receiver = Receiver::start();
    let sandbox = with_webhook(&receiver);
    let _daemon = Daemon::start(&sandbox);
    let run = |args: &[&str]| sandbox.run(&[args, &["--state", "state"]].concat()).status;
    assert_eq!(run(&["test-alert"]), Some(0));
    let first = hooked(&receiver).remove(0);
    assert_eq!(run(&["explain", first["link"].as_str().unwrap()]), Some(0));
    assert_eq!(
        run(&["triage", "suppress", first["id"].as_str().unwrap(), "--reason", "noise", "--by", "op"]),
        Some(0)
    );
    assert_eq!((run(&["test-alert"]), hooked(&receiver).len()), (Some(0), 2));
}
