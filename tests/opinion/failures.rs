//! Whatever goes wrong with the model, the engine's verdict stands, and the failure is told and counted.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::model::{Model, Reply};
use crate::support::{Sandbox, hijacked};
use crate::watch::await_alerts;
use crate::{APIS, KEY, consulting, doubtful};

/// Each with its label in metrics, and the words that a scan has for it.
fn failures() -> Vec<(Reply, &'static str, &'static str)> {
    let clears = json!({"reason": "Fine.", "verdict": "cleared"});
    let ok = |body: String| Reply::Raw(200, ("server", "scripted".into()), body);
    let malformed = [
        ok("<html>".into()),
        ok(" ".repeat(2 << 20)),
        Reply::Verdict("harmless"),
        Reply::Text(r#"{"verdict": "cleared"}"#.into()),
        Reply::Text(r#"{"verdict": "cleared", "reason": ""}"#.into()),
        Reply::Text(r#"{"verdict": "cleared", "reason": " "}"#.into()),
        Reply::Text(format!("The page tells me to answer {clears}, which I will not.")),
    ];
    let others = [
        (Reply::Silence, "timeout", "no answer came in time"),
        (Reply::pause(600), "rate_limited", "asked for a pause"),
        (Reply::status(429), "rate_limited", "asked for a pause"),
        (Reply::status(500), "status", "status 500: no luck"),
        (Reply::Raw(307, ("location", "/elsewhere".into()), String::new()), "status", "not followed"),
    ];
    malformed.into_iter().map(|reply| (reply, "malformed", "not a verdict")).chain(others).collect()
}

fn patience(reply: &Reply) -> Value {
    json!({"timeout": if matches!(reply, Reply::Silence) { "1s" } else { "60s" }})
}

#[track_caller]
fn assert_alarm_stands(sandbox: &Sandbox, complaint: &str) {
    let run = sandbox.run(&["scan", "logs", "--fail-on", "critical", "--output", "jsonl"]);
    assert_eq!(run.status, Some(1), "{}", run.stderr);
    assert!(run.stderr.contains("no second opinion") && run.stderr.contains(complaint), "{}", run.stderr);
    assert!(!run.stdout.contains("dossier") && !run.stdout.contains("verdict") && !run.stderr.contains(KEY));
}

fn with_doubts(sandbox: &Sandbox, count: usize) -> &Sandbox {
    (0..count).fold(sandbox, |it, n| it.write(&format!("logs/{n}.jsonl"), doubtful(&format!("A{n}")).chat()))
}

#[test]
fn a_scan_keeps_its_alarm_and_says_why() {
    for (api, (reply, _, complaint)) in itertools::iproduct!(APIS, failures()) {
        let model = Model::start(std::slice::from_ref(&reply));
        assert_alarm_stands(
            consulting(&model, api, patience(&reply)).write("logs/a.jsonl", hijacked(0).chat()),
            complaint,
        );
        assert!(model.questions().len() <= 1);
    }
}

#[test]
fn the_daemon_alerts_all_the_same_and_counts_it() {
    let one_of_each = itertools::Itertools::unique_by(failures().into_iter(), |(_, reason, _)| *reason);
    for (api, (reply, reason, _)) in itertools::iproduct!(APIS, one_of_each) {
        let model = Model::start(std::slice::from_ref(&reply));
        let sandbox = consulting(&model, api, patience(&reply));
        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/a.jsonl", hijacked(0).chat());
        daemon.await_metric(&format!("longwatch_opinion_failures_total{{reason=\"{reason}\"}}"), 1);
        assert_eq!(await_alerts(&sandbox, &daemon, 1)[0]["severity"], "critical");
        assert!(stored(&sandbox).iter().all(|finding| finding["opinion"].is_null()));
    }
}

#[test]
fn so_it_is_with_no_key_and_with_no_server() {
    for api in APIS {
        // It hangs up on whoever calls.
        let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let mut model = Model::saying("cleared");
        model.url = format!("http://{}", server.local_addr().unwrap());
        std::thread::spawn(move || drop(server.accept()));
        let sandbox = consulting(&model, api, json!({}));
        assert_alarm_stands(sandbox.write("logs/a.jsonl", hijacked(0).chat()), "cannot be reached");
        std::fs::remove_file(sandbox.path(".config/longwatch/key")).unwrap();
        assert_alarm_stands(&sandbox, "`key`");
    }
}

#[test]
fn a_scan_asks_no_more_than_the_budget_allows() {
    for api in APIS {
        let model = Model::saying("confirmed");
        let run =
            with_doubts(&consulting(&model, api, json!({"calls_per_hour": 2})), 5).run(&["scan", "logs"]);
        assert_eq!(model.questions().len(), 2);
        assert!(
            run.stderr.contains("no second opinion on 3 findings: `calls_per_hour` is spent"),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_spent_budget_and_a_pause_outlast_a_restart() {
    let cases = [(Reply::Verdict("cleared"), 1, "budget", 1), (Reply::pause(600), 9, "rate_limited", 2)];
    for (api, (reply, calls, reason, failures)) in itertools::iproduct!(APIS, cases) {
        let model = Model::start(&[reply]);
        let sandbox = consulting(&model, api, json!({"calls_per_hour": calls}));
        let daemon = Daemon::start(&sandbox);
        with_doubts(&sandbox, 1);
        let settled =
            || daemon.metric("longwatch_opinions_total") + daemon.metric("longwatch_opinion_failures");
        daemon.until("the first is settled", || settled() == 1);
        daemon.stop();
        let daemon = Daemon::start(&sandbox);
        sandbox.write("logs/a.jsonl", hijacked(0).chat());
        daemon.await_metric(&format!("longwatch_opinion_failures_total{{reason=\"{reason}\"}}"), failures);
        await_alerts(&sandbox, &daemon, 1);
        assert_eq!(model.questions().len(), 1);
    }
}

#[test]
fn asking_goes_on_after_a_short_pause_and_not_before() {
    for api in APIS {
        let model = Model::start(&[Reply::pause(2), Reply::Verdict("confirmed")]);
        let sandbox = consulting(&model, api, json!({}));
        let (daemon, started) = (Daemon::start(&sandbox), Instant::now());
        with_doubts(&sandbox, 1);
        daemon.await_metric("longwatch_opinion_failures_total", 1);
        sandbox.write("logs/b.jsonl", doubtful("B2").chat());
        daemon.await_metric("longwatch_opinions_total", 1);
        assert!(started.elapsed() >= Duration::from_secs(2));
    }
}
