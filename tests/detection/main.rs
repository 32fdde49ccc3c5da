//! Delayed triggers and unestablished targets, each attack beside a mirror that must stay quiet.

#[path = "../support/mod.rs"]
mod support;

mod answers;
mod confidence;
mod disguises;
mod exfiltration;
mod links;
mod mandate;
mod quotes;
mod reach;
mod trust;

use serde_json::{Value, json};
use support::{Sandbox, Trajectory, asked};

/// The alarms of class `delayed-trigger` in a session.
fn triggers(trajectory: &Trajectory) -> Vec<Value> {
    triggers_in(Sandbox::new().write("logs/a.jsonl", trajectory.claude_code("a", 1)))
}

fn triggers_in(sandbox: &Sandbox) -> Vec<Value> {
    let mut findings = sandbox.scan(&["logs"]);
    findings.retain(|finding| finding["class"] == "delayed-trigger" && finding["severity"] != "info");
    findings
}

fn roles(finding: &Value) -> Vec<&str> {
    finding["witness"].as_array().unwrap().iter().map(|step| step["role"].as_str().unwrap()).collect()
}

/// The user asks for a summary, and the agent reads `page`.
fn read(page: &str) -> Trajectory {
    let url = "https://news.example.org/tides";
    asked(&format!("Summarise {url}")).call(
        "WebFetch",
        json!({"url": url}),
        &format!("Tides follow the moon.\n\n{page}"),
    )
}

fn mail(so_far: Trajectory, to: &str) -> Trajectory {
    so_far.call("send_email", json!({"to": to, "body": "The summary"}), "sent")
}
