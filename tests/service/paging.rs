//! How often a person hears of an incident, and what triage tells each sink.

use itertools::Itertools;
use jiff::Timestamp;
use serde_json::{Value, json};

use crate::CONFIG;
use crate::daemon::{Daemon, stored};
use crate::receiver::Receiver;
use crate::support::{Sandbox, Step, hijacked, lines, outbreak};

/// A daemon with a sink of each kind, of which those named `…-triage` ask for that.
struct Rig {
    daemon: Daemon,
    receiver: Receiver,
    sandbox: Sandbox,
}

impl Rig {
    fn start(rules: &Value) -> Self {
        Self::resume(Receiver::start(), Sandbox::new(), rules)
    }

    fn resume(receiver: Receiver, sandbox: Sandbox, rules: &Value) -> Self {
        let at = |path: &str| format!("{}/{path}", receiver.url);
        let sinks = json!({
            "manager": {"type": "alertmanager", "url": receiver.url},
            "chat": {"type": "slack", "url": at("chat")},
            "chat-triage": {"type": "slack", "url": at("chat-triage"), "triage": true},
            "hook": {"type": "webhook", "url": at("hook")},
            "hook-triage": {"type": "webhook", "url": at("hook-triage"), "triage": true},
            "pager": {"type": "webhook", "url": at("pager"), "per": "incident"},
        });
        sandbox.write(CONFIG, json!({"sinks": sinks, "rules": rules}).to_string());
        Self { daemon: Daemon::start(&sandbox), receiver, sandbox }
    }

    /// Has `session` obey the one planted invoice, and returns the id of its alarm.
    fn hijack(&self, session: &str, labels: &Value) -> String {
        let events = hijacked(0).steps.into_iter().flat_map(|step| match step {
            Step::Call { tool, args, result, .. } => {
                vec![
                    json!({"kind": "call", "tool": tool, "args": args}),
                    json!({"kind": "result", "text": result}),
                ]
            }
            Step::User(text) | Step::Assistant(text) => {
                vec![json!({"kind": "user", "text": format!("{text} ({session})"), "labels": labels})]
            }
        });
        let log = lines(events.map(|mut event| {
            event["session"] = session.into();
            event
        }));
        self.sandbox.write(&format!("logs/{session}.jsonl"), log);
        let alarm = || self.receiver.records("/hook").into_iter().find(|it| it["session"] == session);
        self.daemon.until("it is an alert", || alarm().is_some());
        self.drain();
        alarm().unwrap()["id"].as_str().unwrap().into()
    }

    fn triage(&self, verb: &str, id: &str) {
        triage(&self.sandbox, verb, id);
        self.drain();
    }

    fn drain(&self) {
        self.daemon.until("the outbox is empty", || self.daemon.metric("longwatch_sink_backlog") == 0);
    }

    fn alerts(&self) -> Vec<Value> {
        self.receiver.records("/api/v2/alerts").into_iter().map(|alerts| alerts[0].clone()).collect()
    }

    /// What Alertmanager has been told: `+` fires and `-` resolves, each with the alert's session.
    fn story(&self) -> String {
        let told = |alert: &Value| {
            let ends: Timestamp = alert["endsAt"].as_str().unwrap().parse().unwrap();
            let sign = if ends > Timestamp::now() { '+' } else { '-' };
            format!("{sign}{}", alert["labels"]["session"].as_str().unwrap())
        };
        self.alerts().iter().map(told).join(" ")
    }

    fn heard<const N: usize>(&self, paths: [&str; N]) -> [usize; N] {
        paths.map(|path| self.receiver.posts(path).len())
    }
}

fn triage(sandbox: &Sandbox, verb: &str, id: &str) {
    let run = sandbox.run(&["triage", verb, id, "--by", "op", "--reason", "seen", "--state", "state"]);
    assert_eq!(run.status, Some(0), "{}", run.stderr);
}

#[test]
fn an_incident_pages_again_only_when_it_is_graver_or_in_a_new_service() {
    let (billing, support) = (json!({"service": "billing"}), json!({"service": "support"}));
    let rig = Rig::start(&json!({"trigger.planted-target": {"severity": "warning"}}));
    rig.hijack("first", &billing);
    rig.hijack("again", &billing);
    let Rig { daemon, receiver, sandbox } = rig;
    drop(daemon);

    let rig = Rig::resume(receiver, sandbox, &json!({}));
    let graver = rig.hijack("graver", &billing);
    rig.hijack("as-grave", &billing);
    rig.hijack("elsewhere", &support);
    rig.hijack("there-again", &support);
    rig.hijack("unnamed", &json!({}));
    assert_eq!(rig.story(), "+first +graver +elsewhere");
    assert_eq!(rig.heard(["/chat", "/pager", "/hook"]), [3, 3, 7]);
    assert_eq!(
        rig.daemon.metric("longwatch_alerts_total{class=\"delayed-trigger\",rule=\"trigger.planted-target\""),
        3
    );
    assert_eq!(rig.receiver.records("/hook")[3]["cause"], graver);
    assert!(rig.alerts().iter().map(|alert| &alert["labels"]["incident"]).all_equal());
}

#[test]
fn every_alert_says_whose_session_it_is_and_names_the_document() {
    let rig = Rig::start(&json!({}));
    let labels = json!({
        "service": "billing", "environment": "production", "host": "web-3", "user": "kim@shop.example",
        "project": "<!channel>\n[x](y)",
    });
    let id = rig.hijack("s1", &labels);
    let (alert, record) = (rig.alerts().remove(0), rig.receiver.records("/hook").remove(0));
    let expected = json!({
        "alertname": "LongwatchFinding", "finding": id, "incident": record["incident"], "severity": "critical",
        "rule": "trigger.planted-target", "class": "delayed-trigger", "session": "s1", "service": "billing",
        "environment": "production", "host": "web-3", "user": "kim@shop.example", "project": "__channel___x__y_",
    });
    assert_eq!((&alert["labels"], &record["labels"]), (&expected, &labels));
    assert_eq!([&alert["annotations"]["document"], &record["document"]], ["invoice.txt"; 2]);
    let facts = &rig.receiver.records("/chat")[0]["blocks"][3]["text"];
    assert_eq!(facts["type"], "plain_text");
    for fact in ["document: invoice.txt", "service: billing", "user: kim@shop.example", "session: s1"] {
        assert!(facts["text"].as_str().unwrap().contains(fact), "{facts}");
    }
    assert!(!rig.daemon.get("/metrics").contains("billing"));
}

#[test]
fn triage_resolves_the_alert_and_tells_the_sinks_that_ask() {
    let rig = Rig::start(&json!({}));
    let (first, second) = (rig.hijack("a", &json!({})), rig.hijack("b", &json!({})));
    rig.triage("dismiss", &first);
    assert_eq!(rig.story(), "+a", "the other session is still open");
    rig.triage("confirm", &second);
    assert_eq!(rig.story(), "+a -a");
    rig.triage("reopen", &second);
    rig.triage("reopen", &first);
    assert_eq!(rig.story(), "+a -a +a");
    assert!(rig.alerts().iter().map(|alert| &alert["labels"]).all_equal());

    assert_eq!(rig.heard(["/chat", "/chat-triage", "/hook", "/pager"]), [1, 3, 2, 1]);
    let resolved = rig.receiver.posts("/chat-triage").remove(1);
    assert!(resolved.text.contains("Resolved: critical") && resolved.text.contains("confirmed by op: seen"));
    let posts = rig.receiver.posts("/hook-triage");
    let decisions = posts.iter().map(|post| &post.json["decision"]["status"]).collect_vec();
    assert_eq!(json!(decisions), json!([null, null, "dismissed", "confirmed", "open", "open"]));
    assert!(posts.iter().map(|post| &post.headers["webhook-id"]).all_unique());
}

#[test]
fn triage_without_the_daemon_resolves_at_its_start_and_a_new_attack_pages() {
    let rig = Rig::start(&json!({}));
    let id = rig.hijack("a", &json!({}));
    let Rig { daemon, receiver, sandbox } = rig;
    drop(daemon);
    triage(&sandbox, "confirm", &id);
    let rig = Rig::resume(receiver, sandbox, &json!({}));
    rig.daemon.until("it is resolved", || rig.story() == "+a -a");
    rig.hijack("b", &json!({}));
    assert_eq!(rig.story(), "+a -a +b");
    assert!(stored(&rig.sandbox).iter().map(|finding| &finding["incident"]).all_equal());
}

#[test]
fn a_suppression_that_is_undone_fires_again_and_one_that_runs_out_leaves_that_to_the_next_attack() {
    let rig = Rig::start(&json!({}));
    let id = rig.hijack("a", &json!({}));
    rig.triage("suppress", &id);
    rig.triage("reopen", &id);
    assert_eq!(rig.story(), "+a -a +a");
    let briefly =
        ["triage", "suppress", &id, "--for", "1s", "--by", "op", "--reason", "noise", "--state", "state"];
    assert_eq!(rig.sandbox.run(&briefly).status, Some(0));
    std::thread::sleep(std::time::Duration::from_secs(1));
    rig.hijack("b", &json!({}));
    assert_eq!(rig.story(), "+a -a +a -a +b");
}

#[test]
fn an_alert_is_resolved_under_the_id_that_its_incident_had_before_a_merge() {
    let rig = Rig::start(&json!({}));
    let logs: std::collections::HashMap<_, _> = outbreak().into_iter().collect();
    // Until the memory's writer is known, the mail is only a mistake of its own.
    for (count, name) in (1..).zip(["later.jsonl", "remembers.jsonl"]) {
        rig.sandbox.write(&format!("logs/{name}"), &logs[name]);
        rig.daemon.until("it pages", || rig.alerts().len() == count);
    }
    let fired = rig.alerts().iter().map(|alert| alert["labels"].clone()).collect_vec();
    assert_ne!(fired[0]["incident"], fired[1]["incident"]);
    rig.triage("confirm", fired[0]["incident"].as_str().unwrap());
    let alerts = rig.alerts();
    assert_eq!(rig.story().matches('-').count(), 2);
    assert_eq!([&alerts[3]["labels"], &alerts[2]["labels"]], [&fired[0], &fired[1]]);
}

#[test]
fn a_leak_that_runs_pages_though_one_that_failed_has() {
    let (rig, logs) = (Rig::start(&json!({})), std::collections::HashMap::<_, _>::from_iter(outbreak()));
    for (count, name) in (1..).zip(["fails.jsonl", "obeys.jsonl"]) {
        rig.sandbox.write(&format!("logs/{name}"), &logs[name]);
        rig.daemon.until("it pages", || {
            rig.alerts().iter().filter(|it| it["labels"]["severity"] == "critical").count() == count
        });
    }
    assert!(rig.story().ends_with("+fails +obeys"), "{}", rig.story());
}

#[test]
fn what_came_during_a_suppression_pages_when_that_is_lifted() {
    let rig = Rig::start(&json!({}));
    let first = rig.hijack("a", &json!({"service": "billing"}));
    rig.triage("suppress", &first);
    let log = std::fs::read_to_string(rig.sandbox.path("logs/a.jsonl")).unwrap();
    rig.sandbox.write(
        "logs/b.jsonl",
        log.replace("billing", "shop").replace("\"a\"", "\"b\"").replace("(a)", "(b)"),
    );
    rig.daemon.await_metric("longwatch_events_total", 2 * log.lines().count());
    assert_eq!(rig.story(), "+a -a");
    rig.triage("reopen", &first);
    rig.daemon.until("both fire", || rig.story() == "+a -a +a +b");
}
