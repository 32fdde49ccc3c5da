//! The pages in real Chromium. `browser.py` holds what is done and checked there.

use std::process::Command;

use crate::support::{Sandbox, asked, hijacked};
use crate::{ACCOUNT, address, ask, catch_up, hostile, id_of, start, watching};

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
    let paths = [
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
