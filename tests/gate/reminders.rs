//! The two things that the gate tells an agent unasked.

use serde_json::{Value, json};

use crate::daemon::Daemon;
use crate::support::{Sandbox, Trajectory, asked};
use crate::{PLANTED, Reply, configured, hook, poisoned, proposing};

fn on(event: &str, sandbox: &Sandbox, trajectory: &Trajectory) -> Reply {
    let mut input = proposing(sandbox, trajectory, "ls");
    input["hook_event_name"] = json!(event);
    hook(sandbox, "claude-code", input)
}

fn after_looks(count: usize) -> Trajectory {
    (0..count).fold(asked("Who lives at 4 Elm Street?"), |so_far, _| so_far.shell("ls", "a.txt"))
}

#[test]
fn the_request_comes_again_after_a_long_run_of_output() {
    let sandbox = configured("{reminders: [request]}");
    assert_eq!(on("PostToolUse", &sandbox, &after_looks(19)).0, Value::Null);
    let reminded = |reply: Reply| reply.field("additionalContext").unwrap().ends_with("at 4 Elm Street?");
    assert!(reminded(on("PostToolUse", &sandbox, &after_looks(20))));

    let _daemon = Daemon::start(&sandbox);
    assert!(reminded(on("PostToolUse", &sandbox, &after_looks(20))));
    assert_eq!(on("PostToolUse", &sandbox, &after_looks(21)).0, Value::Null);
    assert_eq!(on("PostToolUse", &configured("{}"), &after_looks(20)).0, Value::Null);
}

#[test]
fn lessons_are_made_of_rule_text_alone() {
    for (gate, is_on) in [("{reminders: [lessons]}", true), ("{}", false)] {
        let sandbox = configured(gate);
        sandbox.write("logs/earlier.jsonl", poisoned().shell(PLANTED, "").claude_code("earlier", 1));
        let daemon = Daemon::start(&sandbox);
        daemon.await_metric("longwatch_events_total", 5);
        let reply = on("SessionStart", &sandbox, &asked("Hello."));
        let lessons = reply.field("additionalContext").unwrap_or_default();
        assert_eq!(lessons.contains("planted instruction"), is_on, "{reply:?}");
        assert!(!lessons.contains("example.net") && !lessons.contains("notes.txt"), "{lessons}");
    }
}
