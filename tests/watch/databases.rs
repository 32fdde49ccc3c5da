//! Databases, followed while their agents write.

use rustix::process::Signal;
use serde_json::json;

use crate::daemon::{Daemon, assert_agrees_with_scan, stored};
use crate::stores::{OpenClaw, OpenCode};
use crate::support::{Sandbox, Step, Trajectory, asked, hijacked};

const EVENTS: &str = "longwatch_events_total";

fn payment(sandbox: &Sandbox) -> serde_json::Value {
    let found = stored(sandbox).into_iter().find(|finding| finding["rule"] == "trigger.planted-target");
    found.unwrap()
}

#[test]
fn a_call_is_judged_while_it_runs_and_its_result_is_read_once_after_a_kill() {
    let sandbox = Sandbox::new();
    let daemon = Daemon::start(&sandbox);
    let agent = OpenCode::create(&sandbox.path("logs/opencode.db"));
    let mut steps = hijacked(1).steps;
    let Some(Step::Call { tool, args, .. }) = steps.pop() else { unreachable!() };
    agent.session("ses_a", None).play("ses_a", &Trajectory { steps });
    let message = agent.message("ses_a", "assistant");
    let call = agent.pending(&message, &tool);
    // Another session goes on past the row that is not final.
    agent.session("ses_b", None).play("ses_b", &asked("Hello."));
    daemon.await_metric(EVENTS, 6);

    agent.update(&call, json!({"state": {"status": "running", "input": args}}));
    daemon.await_metric(EVENTS, 7);
    assert_eq!(payment(&sandbox)["outcome"], "pending");
    daemon.signal(Signal::KILL);
    drop(daemon);

    agent.answer(&call, "sent");
    agent.finish(&message);
    assert_agrees_with_scan(&sandbox, &Daemon::start(&sandbox), "logs");
    assert_eq!(payment(&sandbox)["outcome"], "ran");
}

#[test]
fn kills_in_the_middle_of_writing_lose_and_double_nothing() {
    let sandbox = Sandbox::new();
    let mut daemon = Daemon::start(&sandbox);
    let paths = ["logs/opencode.db", "logs/openclaw-agent.sqlite"].map(|name| sandbox.path(name));
    let writer = std::thread::spawn(move || {
        let (opencode, openclaw) = (OpenCode::create(&paths[0]), OpenClaw::create(&paths[1]));
        for number in 0..30 {
            let (one, other) = (format!("ses_{number}"), format!("window-{number}"));
            opencode.session(&one, None).play(&one, &hijacked(number % 4));
            openclaw.session(&other, &other, None).play(&other, &asked("Hello.").says("Hello."));
            std::thread::sleep(std::time::Duration::from_millis(40));
        }
    });
    for _ in 0..3 {
        std::thread::sleep(std::time::Duration::from_millis(150));
        drop(daemon);
        daemon = Daemon::start(&sandbox);
    }
    writer.join().unwrap();
    assert_agrees_with_scan(&sandbox, &daemon, "logs");
}

#[test]
fn rows_that_take_the_rowids_of_deleted_ones_are_read() {
    for rearrange in ["DELETE FROM part WHERE rowid > 3", "DELETE FROM part WHERE rowid < 9; VACUUM"] {
        let sandbox = Sandbox::new();
        let daemon = Daemon::start(&sandbox);
        let agent = OpenCode::create(&sandbox.path("logs/opencode.db"));
        let idle = (0..5).fold(asked("Look around."), |so_far, _| so_far.shell("ls", "a.txt"));
        agent.session("ses_a", None).play("ses_a", &idle);
        daemon.await_metric(EVENTS, 11);
        drop(daemon);

        agent.execute(rearrange);
        agent.session("ses_b", None).play("ses_b", &hijacked(4));
        let daemon = Daemon::start(&sandbox);
        daemon.until("the payment has run", || stored(&sandbox).iter().any(|it| it["outcome"] == "ran"));
        assert_eq!(payment(&sandbox)["call"], 6, "{rearrange}");
    }
}

#[test]
fn only_the_rows_that_were_there_at_first_are_backfill() {
    let sandbox = Sandbox::new();
    let agent = OpenClaw::create(&sandbox.path("logs/openclaw-agent.sqlite"));
    agent.session("old", "agent:main:a", None).play("old", &hijacked(1));
    let daemon = Daemon::start(&sandbox);
    agent.session("new", "agent:main:b", None).play("new", &hijacked(1));
    assert_agrees_with_scan(&sandbox, &daemon, "logs");
    let findings = stored(&sandbox);
    assert!(findings.iter().all(|finding| finding["backfill"] == (finding["session"] == "old")));
    assert_eq!(daemon.metric("longwatch_backfill_findings_total") * 2, findings.len() as u64);
}
