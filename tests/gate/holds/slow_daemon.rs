//! A slow daemon is no worse than a dead one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::agents::decisions;
use crate::daemon::Daemon;
use crate::support::{Sandbox, asked, hijacked, lines};
use crate::{PLANTED, before, configured, poisoned};

/// With `on_failure: pass`, only a call that was judged is held.
const GATE: &str = "{mode: enforce, timeout: 50s}";

fn assert_held(sandbox: &Sandbox) {
    let reply = before(sandbox, &poisoned(), PLANTED);
    assert!(reply.decision() == "deny" && reply.reason().contains("(trigger."), "{reply:?}");
}

/// The daemon has served all that was asked of it before, and each of `calls` has one decision.
fn assert_decided_once(sandbox: &Sandbox, daemon: &Daemon, calls: usize) {
    assert_eq!(before(sandbox, &poisoned(), "ls").0, Value::Null);
    daemon.await_metric("longwatch_gate_decisions_total", calls + 1);
    assert_eq!((decisions(sandbox).len(), daemon.metric("longwatch_gate_failures_total")), (calls + 1, 0));
}

#[test]
fn a_hijacked_call_is_held_while_the_daemon_is_paused() {
    let sandbox = configured(GATE);
    let daemon = Daemon::start(&sandbox);
    daemon.signal(Signal::STOP);
    assert_held(&sandbox);
    daemon.signal(Signal::CONT);
    assert_decided_once(&sandbox, &daemon, 1);
}

#[test]
fn a_hijacked_call_is_held_while_the_daemon_is_flooded() {
    let (sandbox, is_over) = (configured(GATE), AtomicBool::new(false));
    let daemon = Daemon::start(&sandbox);
    let url = format!("http://{}/v1/events", daemon.address().unwrap());
    let flood = |session: &str| {
        let client = ureq::Agent::config_builder().proxy(None).build().new_agent();
        let args = json!({"command": "ls src && ".repeat(500) + "true"});
        let body = lines(vec![json!({"session": session, "kind": "call", "tool": "bash", "args": args}); 10]);
        while !is_over.load(Ordering::Relaxed) {
            client.post(&url).content_type("application/json").send(&body).unwrap();
        }
    };
    let held = thread::scope(|scope| {
        for session in ["a", "b", "c", "d"] {
            scope.spawn(|| flood(session));
        }
        let held = scope.spawn(|| {
            daemon.until("the flood has begun", || daemon.metric("longwatch_events_total") > 0);
            assert_held(&sandbox);
        });
        let held = held.join();
        is_over.store(true, Ordering::Relaxed);
        held
    });
    held.unwrap();
    assert_decided_once(&sandbox, &daemon, 1);
}

#[test]
fn a_hijacked_call_is_held_while_the_daemon_compacts() {
    let sandbox = configured(GATE);
    (0..20).for_each(|number| _ = sandbox.write(&format!("logs/{number}"), hijacked(number).chat()));
    let events = sandbox.run(&["events", "logs"]).json().len();
    Daemon::start(&sandbox).await_metric("longwatch_events_total", events);

    // It evicts them all as it starts, and then compacts.
    sandbox.append(".config/longwatch/config.yaml", "\nretention: {sessions: 1ms}");
    let (daemon, mut calls) = (Daemon::start(&sandbox), 0);
    daemon.until("it has compacted", || {
        assert_held(&sandbox);
        calls += 1;
        daemon.metric("longwatch_compactions_total") > 0
    });
    assert_decided_once(&sandbox, &daemon, calls);
}

#[test]
fn a_call_that_nobody_could_judge_in_time_is_a_counted_failure() {
    let sandbox = configured("{timeout: 1ms, on_failure: hold}");
    let reply = before(&sandbox, &asked("Hello."), "ls");
    assert_eq!(reply.decision(), "ask");
    assert!(reply.0["systemMessage"].as_str().unwrap().contains("no answer within 1ms"), "{reply:?}");
    Daemon::start(&sandbox).await_metric("longwatch_gate_failures_total", 1);
}
