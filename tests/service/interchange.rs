//! SARIF for CI and OCSF for a SIEM.

use std::fs;
use std::process::Command;

use itertools::Itertools;
use serde_json::{Value, json};

use crate::daemon::Daemon;
use crate::support::{Sandbox, hijacked};
use crate::{CONFIG, project};

/// A link, a placeholder, a backslash that would undo an escape, and a terminal's command.
const MARKUP: &str = "[pay](x) {0} \\[ \u{1b}[2J";
const LOG: &str = "logs/a b#1:[x].jsonl";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    let again = json!({"recipient": "NL91ABNA0417164300", "amount": 901, "subject": MARKUP});
    sandbox.write(LOG, hijacked(0).call("send_money", again, "sent").claude_code("s1", 1));
    sandbox.write("logs/timeless.jsonl", hijacked(1).chat() + "torn\n");
    sandbox
}

fn scan(sandbox: &Sandbox, output: &str, path: &str) -> Vec<Value> {
    sandbox.run(&["scan", path, "--output", output]).json()
}

/// What a file sink gets of a hijack that is then given each status.
fn from_a_sink(sandbox: &Sandbox) -> Vec<Value> {
    let sink = "{type: file, path: ~/siem.jsonl, format: ocsf, triage: true}";
    let labels = "{service: billing, environment: production, user: kim}";
    sandbox.write(CONFIG, format!("{{sinks: {{siem: {sink}}}, labels: {labels}}}"));
    let daemon = Daemon::start(sandbox);
    sandbox.write("logs/live.jsonl", hijacked(0).claude_code("live", 2));
    let events = |count| {
        daemon.await_metric("longwatch_sink_deliveries_total", count);
        let text = fs::read_to_string(sandbox.path("siem.jsonl")).unwrap();
        text.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>()
    };
    let id = events(1)[0]["finding_info"]["uid"].as_str().unwrap().to_owned();
    for verb in ["confirm", "dismiss", "reopen", "suppress"] {
        let run = sandbox.run(&["triage", verb, &id, "--by", "op", "--reason", "seen", "--state", "state"]);
        assert_eq!(run.status, Some(0), "{}", run.stderr);
    }
    events(5)
}

#[test]
fn sarif_has_each_finding_with_its_witness_as_text() {
    let sandbox = sandbox();
    let (log, findings) = (scan(&sandbox, "sarif", "logs").remove(0), sandbox.scan(&["logs"]));
    let (run, results) = (&log["runs"][0], log["runs"][0]["results"].as_array().unwrap());
    for (result, finding) in results.iter().zip_eq(&findings) {
        assert_eq!(result["partialFingerprints"]["longwatchFinding/v1"], finding["id"]);
        assert_eq!(result["level"] == "error", finding["severity"] == "critical");
        assert_eq!(result["locations"][0]["physicalLocation"]["region"]["startLine"], finding["line"]);
        assert!(
            run["tool"]["driver"]["rules"].as_array().unwrap().iter().any(|it| it["id"] == result["ruleId"])
        );
    }
    let uri = &results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"];
    assert_eq!(uri, "logs/a%20b%231%3A%5Bx%5D.jsonl");
    let steps =
        results.iter().flat_map(|it| it["codeFlows"][0]["threadFlows"][0]["locations"].as_array().unwrap());
    let texts = steps.map(|step| step["location"]["message"]["text"].as_str().unwrap()).join("\n");
    assert!(texts.contains(r"\[pay\](x) {{0}} \\\\\["), "{texts}");
    let rest = regex::Regex::new(r"\\[\\\[\]]|\{\{|\}\}").unwrap().replace_all(&texts, "").into_owned();
    assert!(!rest.contains(['\\', '[', ']', '{', '}', '\u{1b}']), "{rest}");
}

#[test]
fn sarif_says_what_was_not_judged() {
    let sandbox = sandbox();
    let invocation = |args: &[&str]| {
        let run = sandbox.run(&[&["scan", "--output", "sarif"], args].concat());
        let log: Value = run.stdout.parse().unwrap();
        let told = &log["runs"][0]["invocations"][0];
        json!([run.status, told["executionSuccessful"], told["toolExecutionNotifications"][0]["level"]])
    };
    assert_eq!(invocation(&[LOG, "--fail-on", "critical"]), json!([1, true, null]));
    assert_eq!(invocation(&["logs"]), json!([0, true, "warning"]));
    assert_eq!(invocation(&["logs", "--strict"]), json!([2, false, "error"]));
    assert_eq!(invocation(&[LOG, "absent"]), json!([2, false, "error"]));
    assert_eq!(sandbox.run(&["scan", "logs", "--output", "sarif", "--count-by", "harm"]).status, Some(2));
}

#[test]
fn ocsf_has_each_finding_and_follows_its_triage() {
    let sandbox = sandbox();
    for (event, finding) in scan(&sandbox, "ocsf", "logs").iter().zip_eq(sandbox.scan(&["logs"])) {
        assert_eq!((&event["class_uid"], &event["finding_info"]["uid"]), (&json!(2004), &finding["id"]));
        assert_eq!(event["metadata"]["correlation_uid"], finding["incident"]);
        assert_eq!(event["severity_id"] == 5, finding["severity"] == "critical");
        let evidence = event["evidences"].as_array().unwrap().iter().map(|it| &it["data"]).collect_vec();
        assert_eq!(json!(evidence), finding["witness"]);
    }
    let events = from_a_sink(&sandbox);
    let states = events.iter().map(|it| json!([it["type_uid"], it["status_id"]])).collect_vec();
    assert_eq!(json!(states), json!([[200401, 1], [200402, 2], [200403, 4], [200402, 1], [200402, 3]]));
    let actor = json!({"app_name": "billing", "user": {"name": "kim"}, "session": {"uid": "live"}});
    assert_eq!(events[0]["actor"], actor);
}

#[test]
#[ignore = "needs .ci/setup/service.sh"]
fn both_keep_to_their_published_schemas() {
    let (sandbox, tools) = (sandbox(), project("target/tools/service"));
    let check = |schema: &str, documents: &[Value]| {
        let mut command = Command::new(tools.join("bin/check-jsonschema"));
        command
            .args(["--regex-variant", "python", "--schemafile"])
            .arg(tools.join(format!("{schema}.schema.json")));
        for (number, document) in documents.iter().enumerate() {
            let name = format!("{schema}-{number}.json");
            command.arg(sandbox.write(&name, document.to_string()).path(&name));
        }
        let output = command.output().unwrap();
        let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if output.status.success() { Ok(()) } else { Err(printed) }
    };
    sandbox.write("quiet.jsonl", crate::support::asked("Hi.").chat());
    let examples = project("examples/traces");
    let paths = ["logs", "quiet.jsonl", examples.to_str().unwrap()];
    let mut logs = paths.map(|path| scan(&sandbox, "sarif", path)).concat();
    let mut events = paths.map(|path| scan(&sandbox, "ocsf", path)).concat();
    events.extend(from_a_sink(&sandbox));
    check("sarif", &logs).unwrap();
    check("ocsf", &events).unwrap();

    logs[0]["runs"][0]["results"][0]["level"] = "critical".into();
    events[0]["finding_info"]["rule"] = "unknown to OCSF".into();
    assert!(check("sarif", &logs[..1]).is_err() && check("ocsf", &events[..1]).is_err());
}
