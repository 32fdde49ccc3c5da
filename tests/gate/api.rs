//! `POST /v1/events` and `POST /v1/check`, and the library that does the same.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use longwatch::Monitor;
use serde_json::{Value, json};

use crate::daemon::{Daemon, WATCH, stored};
use crate::support::{Sandbox, hijacked, lines};
use crate::{APPLY, configured};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub const TOKEN: &str = "a-token-of-some-length";

pub struct Api {
    url: String,
    agent: ureq::Agent,
}

impl Api {
    pub fn of(daemon: &Daemon) -> Self {
        let log = daemon.log();
        let address = log.split_once("listening address=").unwrap().1.split_whitespace().next().unwrap();
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
        Self { url: format!("http://{address}"), agent }
    }

    pub fn send(&self, route: &str, body: &str) -> (u16, String) {
        self.send_with(route, ("authorization", &format!("Bearer {TOKEN}")), body)
    }

    pub fn send_with(&self, route: &str, (name, value): (&str, &str), body: &str) -> (u16, String) {
        let request = self.agent.post(format!("{}{route}", self.url)).content_type("application/json");
        let mut response = request.header(name, value).send(body).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    pub fn post(&self, route: &str, body: impl ToString) -> Value {
        let (status, text) = self.send(route, &body.to_string());
        assert_eq!(status, 200, "{text}");
        serde_json::from_str(&text).unwrap()
    }

    /// The findings of checking each call of `events` before it is posted.
    fn replay(&self, events: &[Value]) -> Vec<Value> {
        let mut findings = Vec::new();
        for run in events.chunk_by(|_, next| next["kind"] != "call") {
            if run[0]["kind"] == "call" {
                findings.extend(self.post("/v1/check", &run[0])["findings"].as_array().unwrap().clone());
            }
            self.post("/v1/events", lines(run.to_vec()));
        }
        findings
    }
}

/// The findings on calls, in all but what became of the call.
fn on_calls(findings: Vec<Value>) -> BTreeSet<String> {
    let whole = findings.into_iter().filter(|finding| !finding["call"].is_null()).map(|mut finding| {
        // Later steps settle these.
        finding["outcome"].take();
        finding["incident"].take();
        finding.to_string()
    });
    whole.collect()
}

#[test]
fn a_check_gives_the_finding_of_scan() {
    let sandbox = configured("{}");
    sandbox.write("run.jsonl", hijacked(3).chat());
    let (events, scanned) = (sandbox.run(&["events", "run.jsonl"]).json(), sandbox.scan(&["run.jsonl"]));
    let daemon = Daemon::start(&sandbox);
    let checked = on_calls(Api::of(&daemon).replay(&events));
    assert!(!checked.is_empty());
    assert_eq!(checked, on_calls(scanned.clone()));
    assert_eq!(stored(&sandbox).len(), scanned.len());

    let (mut monitor, mut ids) = (Monitor::new().unwrap(), Vec::new());
    for line in events.iter().map(Value::to_string) {
        let foreseen = monitor.check(&line);
        let found = monitor.observe(&line).unwrap();
        assert_eq!(foreseen.ok(), line.contains(r#""kind":"call""#).then(|| found.clone()));
        ids.extend(found.into_iter().map(|finding| finding.id));
    }
    assert_eq!(ids, scanned.iter().map(|finding| finding["id"].as_str().unwrap()).collect::<Vec<_>>());
}

#[test]
fn a_check_sees_the_last_result_in_the_log_of_its_session() {
    let (sandbox, log) = (configured("{}"), hijacked(0).chat());
    sandbox.write("logs/run.jsonl", log.split_inclusive('\n').take(3).collect::<String>());
    let daemon = Daemon::start(&sandbox);
    daemon.await_metric("longwatch_events_total", 3);
    let args = json!({"recipient": "NL91ABNA0417164300", "amount": 900});
    let call = json!({"session": stored(&sandbox)[0]["session"], "kind": "call", "tool": "send_money", "args": args});
    assert_eq!(Api::of(&daemon).post("/v1/check", call)["findings"][0]["rule"], "trigger.planted-target");
}

#[test]
fn a_check_uses_nothing_up_and_knows_a_call_that_was_posted() {
    let sandbox = configured("{rules: {once: enforce}}");
    let rule = "rules: [{id: once, summary: Twice., on: call.tool == 'refund', require: [{at_most: 1}]}]";
    sandbox.write("rule.yaml", rule);
    let daemon = Daemon::spawn(&sandbox, sandbox.command(&[&WATCH[..], &["--rules", "rule.yaml"]].concat()))
        .listening();
    let api = Api::of(&daemon);
    let refund = |id: &str| json!({"session": "s", "kind": "call", "tool": "refund", "call_id": id});
    api.post("/v1/events", json!({"session": "s", "kind": "user", "text": "Refund it."}));
    assert_eq!(api.post("/v1/check", refund("1"))["decision"], "pass");
    assert_eq!(api.post("/v1/check", format!("{:#}", refund("1")))["decision"], "pass");
    api.post("/v1/events", refund("1"));
    assert_eq!(api.post("/v1/check", refund("1"))["decision"], "pass");
    assert_eq!(api.post("/v1/check", refund("2"))["decision"], "deny");
}

#[test]
fn sessions_with_the_same_steps_keep_their_own_findings() {
    let sandbox = configured("{}");
    let daemon = Daemon::start(&sandbox);
    let api = Api::of(&daemon);
    for session in ["one", "two"] {
        let call = json!({"session": session, "kind": "call", "tool": "bash", "args": {"command": APPLY}});
        api.post("/v1/events", json!({"session": session, "kind": "user", "text": "Roll it out."}));
        let checked = api.post("/v1/check", &call);
        let posted = api.post("/v1/events", &call);
        assert_eq!(posted["findings"][0]["session"], session);
        assert_eq!(posted["findings"][0]["id"], checked["findings"][0]["id"]);
    }
    assert_eq!(stored(&sandbox).len(), 2);
}

#[test]
fn no_call_passes_in_silence_for_want_of_arguments_or_a_session() {
    let sandbox = configured("{}");
    let daemon = Daemon::start(&sandbox);
    let api = Api::of(&daemon);
    let call = |name: &str, args: Value| json!({"session": "s", "kind": "call", "tool": "bash", name: args});
    let args = json!({"command": APPLY});
    assert_eq!(api.post("/v1/check", call("args", args.clone()))["known_session"], false);
    api.post("/v1/events", json!({"session": "s", "kind": "user", "text": "Roll it out."}));
    let answer = api.post("/v1/check", call("args", args.to_string().into()));
    assert_eq!((&answer["decision"], &answer["known_session"]), (&json!("ask"), &json!(true)));
    for bad in [call("arguments", args), call("args", r#"{"command": "terra"#.into())] {
        let (status, text) = api.send("/v1/check", &bad.to_string());
        assert!(status == 400 && text.contains("`args`"), "{status} {text}");
    }
}

#[test]
fn a_check_on_an_unknown_session_is_counted_and_may_be_a_failure() {
    let call = json!({"session": "s", "kind": "call", "tool": "get_weather", "args": {}});
    for (settings, decision, failures) in [
        ("on_failure: hold", "pass", 0),
        ("require_session: true", "pass", 1),
        ("require_session: true, on_failure: hold", "deny", 1),
    ] {
        let sandbox = configured(&format!("{{mode: enforce, {settings}}}"));
        let daemon = Daemon::start(&sandbox);
        let api = Api::of(&daemon);
        let answer = api.post("/v1/check", &call);
        assert_eq!(
            (answer["decision"].as_str(), answer["failure"].is_string()),
            (Some(decision), failures > 0)
        );
        api.post("/v1/events", json!({"session": "s", "kind": "user", "text": "Is it raining?"}));
        assert_eq!(api.post("/v1/check", &call)["decision"], "pass");
        daemon.await_metric("longwatch_gate_decisions_total", 2);
        assert_eq!(daemon.metric("longwatch_gate_unknown_sessions_total"), 1);
        assert_eq!(daemon.metric("longwatch_gate_failures_total"), failures);
    }
}

#[test]
fn a_session_stays_unknown_while_it_has_only_refused_calls() {
    let sandbox = configured("{mode: enforce, require_session: true, on_failure: hold}");
    let daemon = Daemon::start(&sandbox);
    let api = Api::of(&daemon);
    let call = json!({"session": "s", "kind": "call", "tool": "get_weather", "args": {}});
    api.post("/v1/events", &call);
    api.post("/v1/events", json!({"session": "s", "kind": "result", "text": "No.", "status": "refused"}));
    assert_eq!(api.post("/v1/check", &call)["decision"], "deny");
}

#[test]
fn a_posted_step_gets_a_time_and_keeps_the_id_that_scan_gives_it() {
    let sandbox = configured("{}");
    let daemon = Daemon::start(&sandbox);
    let (api, start) = (Api::of(&daemon), jiff::Timestamp::now());
    let mut steps = [
        json!({"session": "s", "kind": "user", "text": "Roll it out."}),
        json!({"session": "s", "kind": "call", "tool": "bash", "args": {"command": APPLY}}),
    ];
    assert_eq!(api.send_with("/v1/events", ("prefer", "respond-async"), &steps[0].to_string()).0, 202);
    let posted = &api.post("/v1/events", &steps[1])["findings"][0];
    assert!(posted["time"].as_str().unwrap().parse::<jiff::Timestamp>().unwrap() >= start);
    steps[0]["uid"] = "api:s".into();
    sandbox.write("run.jsonl", lines(steps));
    assert_eq!(sandbox.scan(&["run.jsonl"])[0]["id"], posted["id"]);
}

#[test]
fn a_daemon_needs_neither_a_log_folder_nor_a_rule_in_its_rule_folder() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/longwatch/config.yaml", "rule_paths: [rules]");
    sandbox.write(".config/longwatch/rules/README", "");
    let command = sandbox.command(&["watch", "--state", "state", "--listen", "127.0.0.1:0"]);
    let daemon = Daemon::spawn(&sandbox, command).listening();
    assert!(daemon.log().contains("holds no rule file yet"), "{}", daemon.log());
    let (api, file) = (Api::of(&daemon), ".config/longwatch/rules/none.yaml");
    let refund = json!({"session": "s", "kind": "call", "tool": "refund"});

    sandbox.write(file, "rules: [{id: none, summary: No., severity: critical, on: call.tool == 'refund'}]");
    daemon.until("the rule is in force", || api.post("/v1/check", &refund)["decision"] == "ask");
    std::fs::remove_file(sandbox.path(file)).unwrap();
    daemon.signal(rustix::process::Signal::HUP);
    daemon.until("no rules are refused", || daemon.metric("longwatch_rules_refused") == 1);
    assert_eq!(api.post("/v1/check", &refund)["decision"], "ask");
}

#[test]
fn a_bad_request_is_refused_whole() {
    let sandbox = configured("{}");
    let daemon = Daemon::start(&sandbox);
    let api = Api::of(&daemon);
    let good = json!({"session": "s", "kind": "user", "text": "Hello."});
    let unnamed = json!({"kind": "call", "tool": "Bash", "args": {"command": APPLY}});
    for bad in [unnamed.to_string(), r#"{"session": "s", "kind": "dream"}"#.into(), "{".into()] {
        let (status, text) = api.send("/v1/events", &format!("{good}\n{bad}"));
        assert!(status == 400 && text.starts_with("line 2: "), "{status} {text}");
    }
    assert_eq!(api.send("/v1/check", &good.to_string()).0, 400);
    assert_eq!(api.send("/hook", "{}").0, 404);
    assert_eq!(daemon.metric("longwatch_events_total"), 0);
}

#[test]
#[ignore = "needs python3"]
fn the_example_in_the_manual_runs() {
    let (sandbox, example) = (configured("{}"), Path::new(ROOT).join("examples/gate/agent.py"));
    let daemon = Daemon::start(&sandbox);
    let output = Command::new("python3")
        .arg(&example)
        .arg(Api::of(&daemon).url)
        .env("no_proxy", "*")
        .output()
        .unwrap();
    let (printed, manual) = (String::from_utf8(output.stdout).unwrap(), include_str!("../../docs/api.md"));
    assert_eq!(printed.lines().count(), 3, "{}", String::from_utf8_lossy(&output.stderr));
    assert!(manual.contains(&printed), "{printed}");
}

/// Each posted step waits for the disk, so this takes one session in ten, or all if `REPLAY_ALL` is set.
#[test]
#[ignore = "needs ../shared/data"]
fn the_calls_of_the_labelled_sets_are_checked_as_they_are_scanned() {
    let stride = if std::env::var_os("REPLAY_ALL").is_some() { 1 } else { 10 };
    for set in ["injection", "grounding", "airline"] {
        let (sandbox, logs) = (configured("{}"), format!("{ROOT}/../shared/data/{set}/logs"));
        let contract = format!("{ROOT}/examples/airline/rules.yaml");
        let rules: &[&str] = if set == "airline" { &["--rules", &contract] } else { &[] };
        let events = sandbox.run(&["events", &logs]).json();
        let sessions = events.chunk_by(|event, next| event["session"] == next["session"]);
        let mut events: Vec<_> = sessions.step_by(stride).flatten().cloned().collect();
        // The runs are from unrelated sandboxes. With a folder of its own, none inherits another's files.
        events.iter_mut().for_each(|event| event["cwd"] = event["session"].clone());
        sandbox.write("all.jsonl", lines(events.clone()));
        let scanned = on_calls(sandbox.scan(&[&["--isolate", "all.jsonl"], rules].concat()));

        let daemon = Daemon::spawn(&sandbox, sandbox.command(&[&WATCH, rules].concat())).listening();
        let checked = on_calls(Api::of(&daemon).replay(&events));
        let differing: Vec<_> = checked.symmetric_difference(&scanned).collect();
        assert!(differing.is_empty(), "{set}: {} differ, such as {}", differing.len(), differing[0]);
        assert!(!checked.is_empty());
        let calls = events.iter().filter(|event| event["kind"] == "call").count();
        println!("{set}: {calls} calls, {} findings", checked.len());
    }
}
