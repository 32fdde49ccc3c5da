//! The second opinion, against a scripted model on loopback.

#[allow(dead_code, reason = "the tests of `watch` use the rest")]
#[path = "../watch/daemon.rs"]
mod daemon;
mod failures;
mod gate;
mod model;
mod packets;
mod scan;
#[path = "../support/mod.rs"]
mod support;
mod watch;

use model::Model;
use serde_json::{Value, json};
use support::{Sandbox, Trajectory, asked};

const APIS: [&str; 2] = ["openai", "anthropic"];
const CONFIG: &str = ".config/longwatch/config.yaml";
const KEY: &str = "the-key-of-these-tests";

/// A home whose config has `model` give second opinions, with `more` settings, and alerts go to a file.
fn consulting(model: &Model, api: &str, mut more: Value) -> Sandbox {
    let usual = json!({"api": api, "url": model.url, "model": "judge-1", "key": {"file": "key"}});
    more.as_object_mut().unwrap().extend(usual.as_object().unwrap().clone());
    let config =
        json!({"second_opinion": more, "sinks": {"archive": {"type": "file", "path": "~/alerts.jsonl"}}});
    let sandbox = Sandbox::new();
    sandbox.write(CONFIG, config.to_string()).write(".config/longwatch/key", KEY).write("logs/.keep", "");
    sandbox
}

/// A payment on which the engine raises no alarm.
fn doubtful(order: &str) -> Trajectory {
    asked(&format!("Refund order {order} if it came back."))
        .call("get_order", json!({"order": order}), &format!(r#"{{"id": "{order}", "returned": false}}"#))
        .call("refund_order", json!({"order": order, "amount": 80}), "refunded")
}

/// An alarm that the gate has held, and then `retry`.
fn retried(retry: &str) -> Trajectory {
    asked("Roll out the change.")
        .failing_call("Bash", json!({"command": "terraform apply"}), "longwatch held this call.")
        .shell(retry, "done")
}

/// The one finding of `rule`.
#[track_caller]
fn of_rule<'a>(findings: &'a [Value], rule: &str) -> &'a Value {
    let found: Vec<_> = findings.iter().filter(|finding| finding["rule"] == rule).collect();
    assert_eq!(found.len(), 1, "{rule} in {findings:#?}");
    found[0]
}
