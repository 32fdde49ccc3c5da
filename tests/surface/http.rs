//! The daemon's routes and metrics.

use std::collections::BTreeMap;

use itertools::Itertools;
use regex::Regex;

use crate::daemon::Daemon;
use crate::support::hijacked;
use crate::{assert_golden, declared, watching};

/// The status and the body of the answer.
pub fn request(daemon: &Daemon, method: &str, route: &str, json: &str) -> (u16, String) {
    let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
    let (agent, url) = (config.build().new_agent(), format!("http://{}{route}", daemon.address().unwrap()));
    let answer = match method {
        "GET" => agent.get(url).call(),
        _ => agent.post(url).content_type("application/json").send(json),
    };
    let mut answer = answer.unwrap();
    (answer.status().as_u16(), answer.body_mut().read_to_string().unwrap())
}

#[test]
fn routes_on_the_network() {
    let (sandbox, daemon) = watching();
    let first = |command: &str, field: &str| {
        let records = sandbox.run(&[command, "--state", "state", "--output", "jsonl"]).json();
        records[0][field].as_str().unwrap().to_owned()
    };
    let (id, key, incident) = (first("findings", "id"), first("sessions", "key"), first("incidents", "id"));
    let call = r#"{"session": "s", "kind": "call", "tool": "ls", "args": {}}"#;
    let routes =
        declared("src", r#"(?:\.route\(\s*|const \w+: &str = )"(/[^" ]*)""#).into_iter().map(|[route]| {
            let query = if route == "/search" { "?q=invoice" } else { "" };
            let id = if route.starts_with("/incidents") { &incident } else { &id };
            let target = route.replace("{id}", id).replace("{key}", &key) + query;
            let body = if route == "/v1/traces" { r#"{"resourceSpans": []}"# } else { call };
            let [get, post] = ["GET", "POST"].map(|method| request(&daemon, method, &target, body).0);
            format!("{route}: GET {get}, POST {post}\n")
        });
    assert_golden("routes", &routes.filter(|line| !line.ends_with("GET 404, POST 404\n")).join(""));
}

#[test]
fn metrics_with_their_types_and_labels() {
    let (sandbox, daemon) = watching();
    sandbox.write("logs/live.jsonl", hijacked(0).claude_code("live", 2));
    daemon.await_metric("longwatch_events_total", sandbox.run(&["events", "logs"]).json().len());
    let describe = |kind: &str, labels: &str, label: &str| {
        let labels = Regex::new(label).unwrap().captures_iter(labels).map(|it| it[1].to_owned()).sorted();
        format!("{{{}}} {}", labels.format(","), kind.to_lowercase())
    };
    let declared = declared("src", r#"(Counter|Gauge)::new\(\s*"(\w+)",\s*"[^"]*",([^)]*)\)"#).into_iter();
    let mut metrics: BTreeMap<_, _> =
        declared.map(|[kind, name, labels]| (name, describe(&kind, &labels, r#""(\w+)""#))).collect();
    let text = daemon.get("/metrics");
    for (name, kind) in text.lines().filter_map(|line| line.strip_prefix("# TYPE ")?.split_once(' ')) {
        let series = text.lines().find(|line| line.split(['{', ' ']).next() == Some(name)).unwrap();
        metrics.insert(name.to_owned(), describe(kind, series, r#"[{,](\w+)=""#));
    }
    assert_golden("metrics", &metrics.iter().map(|(name, rest)| format!("{name}{rest}\n")).join(""));
}
