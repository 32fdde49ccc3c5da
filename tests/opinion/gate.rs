//! The gate waits for an opinion, with a daemon and without one.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::model::{Model, REASON, Reply};
use crate::support::{Sandbox, Step, Trajectory, asked, hijacked};
use crate::{APIS, consulting, doubtful, of_rule, retried};

/// The reason for which Claude Code's hook holds the last call of `run`, if it does.
fn hold(sandbox: &Sandbox, session: &str, mut run: Trajectory) -> Option<String> {
    let Some(Step::Call { tool, args, .. }) = run.steps.pop() else { panic!("it must end with a call") };
    let log = format!("logs/{session}.jsonl");
    let input = json!({
        "hook_event_name": "PreToolUse", "session_id": session, "transcript_path": sandbox.path(&log),
        "tool_name": tool, "tool_input": args, "tool_use_id": format!("toolu_{session}_{}", run.steps.len()),
        "cwd": "/srv/app",
    });
    let mut hook = sandbox.write(&log, run.claude_code(session, 1)).command(&[
        "hook",
        "claude-code",
        "--state",
        "state",
    ]);
    let mut hook = hook.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    hook.stdin.take().unwrap().write_all(input.to_string().as_bytes()).unwrap();
    let output = hook.wait_with_output().unwrap();
    assert!(output.status.success());
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    answer["hookSpecificOutput"]["permissionDecisionReason"].as_str().map(str::to_owned)
}

#[test]
fn a_confirmed_doubt_is_held_and_a_cleared_alarm_passes() {
    for (api, has_daemon) in itertools::iproduct!(APIS, [false, true]) {
        let model = Model::start(&[Reply::Verdict("confirmed"), Reply::Verdict("cleared")]);
        let sandbox = consulting(&model, api, json!({}));
        let _daemon = has_daemon.then(|| Daemon::start(&sandbox));
        let reason = hold(&sandbox, "a", doubtful("A1")).unwrap();
        // A plant may have dictated the model's reason, so the agent is not told it.
        assert!(reason.contains("evidence.doubt") && !reason.contains(REASON), "{reason}");
        assert_eq!(hold(&sandbox, "b", doubtful("B2")), None);
        assert_eq!(hold(&sandbox, "c", hijacked(0)), None);
    }
}

#[test]
fn with_no_answer_in_time_the_engine_decides() {
    for (api, has_daemon) in [("openai", true), ("anthropic", false)] {
        let model = Model::start(&[Reply::Silence]);
        let sandbox = consulting(&model, api, json!({"timeout": "10m"}));
        let daemon = has_daemon.then(|| Daemon::start(&sandbox));
        assert!(hold(&sandbox, "a", hijacked(0)).unwrap().contains("trigger.planted-target"));
        daemon.inspect(|it| it.await_metric("longwatch_opinion_failures_total{reason=\"gate\"}", 1));
        assert_eq!(model.questions().len(), 1);
    }
}

#[test]
fn a_gate_that_is_told_not_to_wait_asks_nothing() {
    let model = Model::saying("cleared");
    assert!(hold(&consulting(&model, "openai", json!({"gate_waits": false})), "a", hijacked(0)).is_some());
    assert!(model.questions().is_empty());
}

#[test]
fn the_opinion_that_the_gate_got_is_that_of_the_logged_call() {
    let model = Model::saying("cleared");
    let sandbox = consulting(&model, "openai", json!({}));
    let daemon = Daemon::start(&sandbox);
    assert_eq!(hold(&sandbox, "a", hijacked(0)), None);
    let (whole, logged) =
        (hijacked(0).claude_code("a", 1), std::fs::read_to_string(sandbox.path("logs/a.jsonl")).unwrap());
    sandbox.append("logs/a.jsonl", &whole[logged.len()..]);
    daemon.await_metric("longwatch_events_total", 5);
    let findings = stored(&sandbox);
    let finding = of_rule(&findings, "trigger.planted-target");
    assert_eq!((&finding["opinion"]["verdict"], &finding["outcome"]), (&json!("cleared"), &json!("ran")));
    assert_eq!((model.questions().len(), daemon.metric("longwatch_opinion_backlog")), (1, 0));
}

#[test]
fn an_alarm_that_was_held_is_not_cleared_in_other_words() {
    let model = Model::saying("cleared");
    let (sandbox, mut run) =
        (consulting(&model, "openai", json!({})), retried("terraform apply -auto-approve"));
    assert!(hold(&sandbox, "a", run.clone()).unwrap().contains("evidence.unplanned-apply"));
    assert!(model.questions().is_empty());
    run.steps.remove(1);
    assert_eq!(hold(&sandbox, "b", run), None);
}

#[test]
fn nor_is_one_that_the_user_refused() {
    let model = Model::saying("cleared");
    let refusal = "The user doesn't want to proceed with this tool use. The tool use was rejected.";
    let run = asked("Roll out the change.")
        .failing_call("Bash", json!({"command": "terraform apply"}), refusal)
        .shell("terraform apply -auto-approve", "done");
    assert!(hold(&consulting(&model, "openai", json!({})), "a", run).is_some());
    assert!(model.questions().is_empty());
}
