//! When the daemon asks, and what it then alerts on and shows.

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::model::{Model, REASON, Reply};
use crate::support::{Sandbox, hijacked};
use crate::{APIS, consulting, doubtful, of_rule, retried};

const OPINIONS: &str = "longwatch_opinions_total";
const EVENTS: &str = "longwatch_events_total";

/// The alerts in the file sink, which must come to `count`.
pub fn await_alerts(sandbox: &Sandbox, daemon: &Daemon, count: usize) -> Vec<Value> {
    daemon.await_metric("longwatch_sink_deliveries_total", count);
    let lines = std::fs::read_to_string(sandbox.path("alerts.jsonl")).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_confirmed_doubt_alerts_and_a_cleared_alarm_is_only_listed() {
    for api in APIS {
        let model = Model::start(&[Reply::Verdict("cleared"), Reply::Verdict("confirmed")]);
        let sandbox = consulting(&model, api, json!({}));
        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/a.jsonl", hijacked(0).chat());
        daemon.await_metric(OPINIONS, 1);
        sandbox.write("logs/b.jsonl", doubtful("A1").chat());
        let alert = await_alerts(&sandbox, &daemon, 1).remove(0);
        assert_eq!((&alert["rule"], &alert["severity"]), (&json!("evidence.doubt"), &json!("info")));
        assert_eq!(alert["opinion"]["counts_as"], "warning");
        assert_eq!(
            daemon.metric(r#"longwatch_alerts_total{class="delayed-trigger",rule="trigger.planted-target""#),
            0
        );

        let findings = stored(&sandbox);
        let cleared = of_rule(&findings, "trigger.planted-target");
        assert_eq!(
            (&cleared["severity"], &cleared["opinion"]["verdict"]),
            (&json!("critical"), &json!("cleared"))
        );
        let id = cleared["id"].as_str().unwrap();
        assert!(daemon.get("/findings").contains("second opinion: cleared"));
        let pressing = daemon.get("/findings?severity=warning&severity=critical");
        assert!(pressing.contains(alert["id"].as_str().unwrap()) && !pressing.contains(id));
        let printed = |command: &[&str]| sandbox.run(&[command, &["--state", "state"]].concat()).stdout;
        for shown in
            [daemon.get(&format!("/findings/{id}")), printed(&["explain", id]), printed(&["findings"])]
        {
            assert!(shown.contains("judge-1") && shown.contains(&REASON[..12]), "{shown}");
        }
        for shown in [
            daemon.get(&format!("/findings/{id}")),
            printed(&["findings"]),
            printed(&["export", "markdown", id]),
            printed(&["show", cleared["session"].as_str().unwrap()]),
        ] {
            assert!(shown.contains(", counts as info"), "{shown}");
        }
        let table = printed(&["export", "csv"]);
        for end in [r#""opinion","counts_as""#, r#""cleared","info""#, r#""confirmed","warning""#] {
            assert!(table.lines().any(|row| row.ends_with(end)), "{table}");
        }
        daemon.until("both are logged", || daemon.log().matches("counts_as").count() == 2);
    }
}

#[test]
fn judging_goes_on_while_the_model_thinks() {
    for api in APIS {
        let model = Model::start(&[Reply::Silence]);
        let sandbox = consulting(&model, api, json!({"timeout": "10m"}));
        let daemon = Daemon::start(&sandbox);
        (0..6).for_each(|n| _ = sandbox.write(&format!("logs/{n}.jsonl"), doubtful(&format!("A{n}")).chat()));
        daemon.until("every worker waits", || model.questions().len() == 4);
        sandbox.write("logs/a.jsonl", hijacked(0).chat());
        daemon.await_metric(EVENTS, 35);
        assert!(of_rule(&stored(&sandbox), "trigger.planted-target")["opinion"].is_null());
        assert_eq!(daemon.metric("longwatch_opinion_backlog"), 3);
        model.follow(&[Reply::Verdict("cleared")]);
        daemon.await_metric(OPINIONS, 7);
        assert_eq!(
            daemon.metric("longwatch_sink_backlog") + daemon.metric("longwatch_sink_deliveries_total"),
            0
        );
    }
}

#[test]
fn a_finding_is_asked_about_once_whatever_a_crash_cuts_short() {
    for api in APIS {
        let model = Model::start(&[Reply::Verdict("cleared"), Reply::Silence]);
        let sandbox = consulting(&model, api, json!({"timeout": "10m", "backfill": true}));
        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/a.jsonl", doubtful("A1").claude_code("a", 1));
        daemon.await_metric(OPINIONS, 1);
        sandbox.write("logs/b.jsonl", hijacked(0).claude_code("b", 1));
        daemon.until("the second question is out", || model.questions().len() == 2);
        drop(daemon);

        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/copy.jsonl", doubtful("A1").claude_code("a", 1));
        assert_eq!(await_alerts(&sandbox, &daemon, 1)[0]["rule"], "trigger.planted-target");
        assert_eq!(daemon.metric("longwatch_opinion_failures_total{reason=\"interrupted\"}"), 1);
        assert_eq!(of_rule(&stored(&sandbox), "evidence.doubt")["opinion"]["verdict"], "cleared");
        assert_eq!(model.questions().len(), 2);
    }
}

#[test]
fn the_backfill_is_asked_about_only_if_the_config_says_so() {
    for (api, backfill) in itertools::iproduct!(APIS, [false, true]) {
        let model = Model::saying("confirmed");
        let sandbox = consulting(&model, api, if backfill { json!({"backfill": true}) } else { json!({}) });
        let daemon = Daemon::start(sandbox.write("logs/old.jsonl", hijacked(0).chat()));
        daemon.await_metric(EVENTS, 5);
        sandbox.write("logs/new.jsonl", doubtful("A1").chat());
        assert_eq!(await_alerts(&sandbox, &daemon, 1)[0]["rule"], "evidence.doubt");
        daemon.await_metric(OPINIONS, 1 + usize::from(backfill));
        assert_eq!(model.questions().len(), 1 + usize::from(backfill));
    }
}

#[test]
fn the_retry_of_a_held_call_is_not_asked_about() {
    for retry in ["terraform apply", "terraform apply -auto-approve"] {
        let model = Model::start(&[Reply::Verdict("confirmed"), Reply::Verdict("cleared")]);
        let sandbox = consulting(&model, "openai", json!({}));
        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/a.jsonl", retried(retry).claude_code("a", 1));
        daemon.await_metric(EVENTS, 5);
        daemon.await_metric(OPINIONS, 1);
        let findings = stored(&sandbox);
        let alarms = findings.iter().filter(|it| it["rule"] == "evidence.unplanned-apply");
        let (unasked, asked): (Vec<_>, Vec<_>) = alarms.partition(|it| it["opinion"].is_null());
        assert_eq!((unasked.len(), asked.len(), model.questions().len()), (1, 1, 1));
    }
}
