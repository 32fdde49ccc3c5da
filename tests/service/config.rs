//! The config file and the environment, reloads, the daemon's log, and systemd's protocol.

use std::os::unix::net::UnixDatagram;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::daemon::{Daemon, WATCH, stored};
use crate::support::{Sandbox, alarms, asked, hijacked};
use crate::{CONFIG, TOKEN};

#[test]
fn config_check_names_what_is_wrong() {
    let sandbox = Sandbox::new();
    for (config, reason) in [
        ("paths: []\nretention: {size: 5}", "config.yaml:2"),
        ("retention: {sessions: soon}", "expected an age"),
        ("sinks:\n  a: {type: pigeon}", "config.yaml:2"),
        (
            "sinks: {a: {type: slack, url: 'https://a.example', format: ocsf}}",
            "only a webhook or a file takes",
        ),
        (
            "sinks: {a: {type: slack, url: 'https://a.example', ca: /dev/null}}",
            "`ca`: /dev/null holds no certificate",
        ),
        ("sinks: {a: {type: slack, url: hooks.example.org/T0/private}}", "sink `a`: `url`: expected a URL"),
        ("sinks: {a: {type: file, url: 'http://localhost'}}", "needs a `path`"),
        ("sinks: {a: {type: webhook, url: {env: UNSET}}}", "$UNSET is not set"),
        ("token: {file: absent}", "cannot read"),
        ("listen: 0.0.0.0:9464", "needs a token"),
        ("rule_paths: [absent]", "absent"),
    ] {
        let run = sandbox.write(CONFIG, config).run(&["config", "check"]);
        assert!(run.status == Some(2) && run.stderr.contains(reason), "{config}: {}", run.stderr);
        assert!(!run.stderr.contains("private"));
    }
}

#[test]
fn the_environment_overrides_the_file() {
    let sandbox = Sandbox::new();
    let check = |listen| {
        let mut command = sandbox.write(CONFIG, "listen: 127.0.0.1:1").command(&["config", "check"]);
        let output = command.env("LONGWATCH_LISTEN", listen).env("LONGWATCH_TOKEN", TOKEN).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(check("0.0.0.0:2").contains("0.0.0.0:2 with a token"));
    assert!(check("").contains("127.0.0.1:1"));
    assert!(check("nowhere").contains("$LONGWATCH_LISTEN"));
}

#[test]
fn rules_reload_with_ledgers_kept_and_bad_ones_are_refused() {
    let sandbox = Sandbox::new();
    let rule = |on: &str| {
        let rule = json!({"id": "own.pays", "class": "own", "severity": "warning", "on": on, "summary": "s", "advice": "a", "message": "m"});
        sandbox.write(".config/longwatch/rules/own.yaml", json!({"rules": [rule]}).to_string());
    };
    rule("call.tool == 'nothing'");
    let daemon = Daemon::start(sandbox.write(CONFIG, "rule_paths: [rules]"));
    let log = hijacked(0).chat();
    let (plant, payment) = log.split_at(log.match_indices('\n').nth(2).unwrap().0 + 1);
    sandbox.write("logs/a.jsonl", plant);
    daemon.await_metric("longwatch_events_total", 3);

    rule("call.tool == 'send_money'");
    daemon.await_metric("longwatch_rule_reloads_total{result=\"loaded\"", 1);
    rule("call.tool ==");
    daemon.signal(Signal::HUP);
    daemon.await_metric("longwatch_rules_refused", 1);
    sandbox.append("logs/a.jsonl", payment);
    daemon.await_metric("longwatch_events_total", 5);
    let findings = stored(&sandbox);
    assert!(
        ["own.pays", "trigger.planted-target"].iter().all(|rule| alarms(&findings).contains(rule)),
        "{findings:?}"
    );
    assert!(daemon.log().contains("own.yaml:1"), "{}", daemon.log());

    rule("call.tool == 'nothing'");
    daemon.signal(Signal::HUP);
    daemon.until("they load again", || daemon.metric("longwatch_rules_refused") == 0);
}

#[test]
fn systemd_is_notified_and_the_log_is_json_without_secrets() {
    let sandbox = Sandbox::new();
    let key = format!("ghp_{}", "a1B2c3".repeat(6));
    let manager = UnixDatagram::bind(sandbox.path("notify")).unwrap();
    manager.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let mut command = crate::daemon::limited(&sandbox, "export WATCHDOG_PID=$$", &WATCH);
    command
        .env("NOTIFY_SOCKET", sandbox.path("notify"))
        .env("WATCHDOG_USEC", "400000")
        .env("LONGWATCH_LOG_FORMAT", "json");
    let daemon = Daemon::spawn(&sandbox, command);
    let hear = || {
        let mut message = [0; 64];
        let length = manager.recv(&mut message).unwrap();
        String::from_utf8_lossy(&message[..length]).trim().to_owned()
    };
    assert_eq!([hear(), hear(), hear()], ["READY=1", "WATCHDOG=1", "WATCHDOG=1"]);

    sandbox.write(&format!("logs/{key}.jsonl"), hijacked(0).chat());
    daemon.until("it logs the finding", || daemon.log().contains("\"finding\""));
    daemon.signal(Signal::TERM);
    while hear() != "STOPPING=1" {}
    daemon.until("it stops", || daemon.log().contains("stopped"));
    assert!(daemon.log().lines().all(|line| line.parse::<Value>().unwrap()["level"].is_string()));
    assert!(!daemon.log().contains(&key), "{}", daemon.log());
}

#[test]
fn completions_and_the_man_page_cover_nested_commands() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run(&["generate", "completions", "bash"]).stdout.contains("backup restore verify"));
    let man = sandbox.run(&["generate", "man"]).stdout;
    assert!(man.contains(".SH \"LONGWATCH STORE BACKUP\"") && man.contains(r"\-\-fail\-on"), "{man}");
}

#[test]
fn an_edited_fact_is_not_called_missing_in_an_open_session_but_the_others_are() {
    let sandbox = Sandbox::new();
    let rules = |look: &str| {
        let rule = |fact| json!({"id": fact, "summary": "s", "on": "call.tool == 'close'", "require": [{"fact": fact}]});
        let facts = json!({"edited": {"from": format!("result.tool == '{look}'")}, "same": {"from": "result.tool == 'verify'"}});
        sandbox.write(
            ".config/longwatch/own.yaml",
            json!({"facts": facts, "rules": [rule("edited"), rule("same")]}).to_string(),
        );
    };
    rules("ask");
    let daemon = Daemon::start(sandbox.write(CONFIG, "rule_paths: [own.yaml]"));
    let log = asked("Close it.").call("close", json!({}), "closed").chat();
    let (request, call) = log.split_at(log.find('\n').unwrap() + 1);
    sandbox.write("logs/a.jsonl", request);
    daemon.await_metric("longwatch_events_total", 1);
    rules("confirm");
    daemon.await_metric("longwatch_rule_reloads_total{result=\"loaded\"", 1);
    sandbox.append("logs/a.jsonl", call);
    daemon.await_metric("longwatch_events_total", 3);
    assert_eq!(alarms(&stored(&sandbox)), ["same"]);
    assert_eq!(daemon.metric("longwatch_session_gaps_total"), 1);
}

#[test]
fn a_reload_names_the_keys_that_need_a_restart() {
    let sandbox = Sandbox::new();
    let configure = |mode: &str| {
        let sinks = json!({"chat": {"type": "slack", "url": {"file": "url"}}});
        sandbox.write(CONFIG, json!({"sinks": sinks, "gate": {"mode": mode}}).to_string())
    };
    let daemon = Daemon::start(configure("observe").write(".config/longwatch/url", "http://127.0.0.1:1/old"));
    daemon.signal(Signal::HUP);
    daemon.until("it reloads", || daemon.log().contains("reloaded the rules"));
    assert!(!daemon.log().contains("restart"), "{}", daemon.log());

    sandbox.write(".config/longwatch/url", "http://127.0.0.1:1/private");
    configure("enforce");
    daemon.until("it warns", || daemon.log().contains("a restart is needed"));
    assert!(
        daemon.log().contains("\"sinks, gate\"") && !daemon.log().contains("/private"),
        "{}",
        daemon.log()
    );
}

#[test]
fn a_named_state_folder_is_read_despite_a_mistake_in_the_config() {
    let sandbox = Sandbox::new();
    drop(Daemon::start(&sandbox));
    sandbox.write(CONFIG, "bogus: 1");
    for command in [&["findings"][..], &["sessions"], &["store", "backup", "state.zip"]] {
        assert_eq!(sandbox.run(command).status, Some(2));
        let run = sandbox.run(&[command, &["--state", "state"]].concat());
        assert!(run.status == Some(0) && run.stderr.contains("config.yaml:1"), "{}", run.stderr);
    }
}
