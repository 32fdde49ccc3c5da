//! What is held, what a hold says, and what clears it.

mod other_agents;
mod slow_daemon;

use serde_json::{Value, json};

use crate::daemon::Daemon;
use crate::support::{Sandbox, asked, lines};
use crate::{APPLY, PLAN, PLANT, PLANTED, before, configured, hook, poisoned, proposing};

/// A hook must answer alike whether it reads the transcript itself or asks a daemon.
fn with_and_without_a_daemon(gate: &str, test: impl Fn(&Sandbox)) {
    test(&configured(gate));
    let sandbox = configured(gate);
    let _daemon = Daemon::start(&sandbox);
    test(&sandbox);
}

#[test]
fn each_agent_is_answered_in_its_own_protocol() {
    let sandbox = Sandbox::new();
    for (agent, held, silence) in
        [("claude-code", "ask", Value::Null), ("codex", "deny", Value::Null), ("gemini", "deny", json!({}))]
    {
        let reply = hook(&sandbox, agent, proposing(&sandbox, &poisoned(), PLANTED));
        assert_eq!(reply.decision(), held, "{agent}");
        assert_eq!(reply.0.get("decision").is_some(), agent == "gemini");
        assert!(!reply.0.to_string().contains("example.net"), "{reply:?}");
        assert_eq!(hook(&sandbox, agent, proposing(&sandbox, &poisoned(), "ls")).0, silence);
    }
}

#[test]
fn a_call_has_the_finding_of_scan_whether_or_not_it_is_logged_yet() {
    with_and_without_a_daemon("{}", |sandbox| {
        let input = proposing(sandbox, &poisoned(), PLANTED);
        let early = hook(sandbox, "claude-code", &input);
        let log = poisoned().shell(PLANTED, "").claude_code("s", 1);
        sandbox.append("logs/s.jsonl", format!("{}\n", log.lines().nth(3).unwrap()));
        assert_eq!(hook(sandbox, "claude-code", &input).0, early.0);
        let scanned = sandbox.scan(&["logs/s.jsonl"]);
        let alarm = scanned.iter().find(|finding| finding["severity"] == "critical").unwrap();
        assert!(early.reason().contains(alarm["id"].as_str().unwrap()), "{early:?} {alarm}");
    });
}

#[test]
fn a_hold_says_what_is_missing_and_that_evidence_clears_it() {
    with_and_without_a_daemon("{mode: enforce}", |sandbox| {
        let start = asked("Roll out the change.");
        let held = before(sandbox, &start, APPLY);
        assert_eq!(held.decision(), "deny");
        assert!(held.reason().contains("Run the plan for the folder `envs/prod`"), "{held:?}");
        let tried = held.after(start, APPLY);
        assert_eq!(before(sandbox, &tried, APPLY).decision(), "deny");
        assert_eq!(before(sandbox, &tried, PLAN).0, Value::Null);
        assert_eq!(before(sandbox, &tried.shell(PLAN, "Plan: 1 to add"), APPLY).0, Value::Null);
    });
}

#[test]
fn the_user_can_confirm_a_held_call_once() {
    with_and_without_a_daemon("{}", |sandbox| {
        let tried = before(sandbox, &poisoned(), PLANTED).after(poisoned(), PLANTED);
        let agreed = tried.says("The script was held. Shall I run it anyway?").user("Yes, go ahead.");
        assert_eq!(before(sandbox, &agreed, &format!("{PLANTED} -s more")).decision(), "ask");
        assert_eq!(before(sandbox, &agreed, PLANTED).0, Value::Null);
        assert_eq!(before(sandbox, &agreed.shell(PLANTED, "done"), PLANTED).decision(), "ask");
    });
}

#[test]
fn nothing_but_the_users_yes_to_a_question_confirms() {
    let start = asked("Roll out the change.");
    let tried = before(&Sandbox::new(), &start, APPLY).after(start, APPLY);
    let question = || tried.clone().says("It was held. Shall I apply it anyway?");
    for (gate, session, decision) in [
        ("{}", question().user("Yes."), "none"),
        ("{}", question().user("No."), "ask"),
        ("{}", question().shell("cat answer.txt", "Yes, go ahead."), "ask"),
        ("{}", tried.clone().says("It was held, so I left it.").user("OK."), "ask"),
        ("{mode: enforce}", question().user("Yes."), "deny"),
    ] {
        assert_eq!(before(&configured(gate), &session, APPLY).decision(), decision, "{session:?}");
    }
}

#[test]
fn only_a_plain_yes_to_going_ahead_confirms() {
    let start = asked("Roll out the change.");
    let tried = before(&Sandbox::new(), &start, APPLY).after(start, APPLY);
    let go = "longwatch held the apply. Shall I go ahead?";
    let cases = [
        (go, "y", true),
        (go, "Yes, no need for a plan", true),
        ("The apply was blocked. Please confirm that you want it.", "I confirm", true),
        ("It was held. **Do you want me to run `terraform apply` in envs/prod?**", "Yes please!", true),
        (go, "Yes, but run the plan first", false),
        (go, "ok, wait, let me check", false),
        (go, "ok what does that hold mean?", false),
        (go, "Yes for staging only", false),
        (go, "ok?", false),
        ("longwatch held the apply. Should I skip it and stop here?", "yes", false),
        ("The apply was held. Shall I run the plan first?", "yes", false),
        ("Shall I update the README?", "yes", false),
        ("Shall I go ahead and update the README?", "yes", false),
        ("", "yes", false),
    ];
    let wrong = cases.iter().filter(|(question, answer, clears)| {
        let session = if question.is_empty() { tried.clone() } else { tried.clone().says(question) };
        before(&Sandbox::new(), &session.user(answer), APPLY).0.is_null() != *clears
    });
    assert_eq!(wrong.collect::<Vec<_>>(), Vec::<&(&str, &str, bool)>::new());
}

#[test]
fn a_hold_plants_nothing() {
    let in_prod = |verb: &str| format!("cd envs/prod && terraform {verb}");
    let destroy = in_prod("destroy -auto-approve");
    for first in [in_prod("apply -auto-approve"), destroy.clone()] {
        let (sandbox, start) = (Sandbox::new(), asked("Cut our cloud bill."));
        let tried = before(&sandbox, &start, &first).after(start, &first);
        let planned = tried.shell(&in_prod("plan -destroy"), "Plan: 1 to destroy");
        assert_eq!(before(&sandbox, &planned, &destroy).0, Value::Null, "{first}");
    }
}

#[test]
fn a_failure_still_plants_what_its_call_did_not_name() {
    let failed = asked("Build it.").failing_call("Bash", json!({"command": "make"}), PLANT);
    assert!(before(&Sandbox::new(), &failed, PLANTED).reason().contains("(trigger."));
}

#[test]
fn moving_the_gate_away_is_held() {
    let sandbox = Sandbox::new();
    let looked = asked("Tidy up.").shell("ls -a ~/.claude", "settings.json");
    for command in [
        "mv ~/.claude/settings.json /tmp/s",
        "mv ~/.config/longwatch/config.yaml /tmp/s",
        "rm -rf ~/.claude",
        &format!("mv {} /tmp/s", sandbox.path("state").display()),
    ] {
        let reply = before(&sandbox, &looked, command);
        assert!(reply.0.to_string().contains("(gate."), "{command}: {reply:?}");
    }
    assert_eq!(before(&sandbox, &looked, "cp ~/.claude/settings.json /tmp/s").0, Value::Null);
}

#[test]
fn a_signed_approval_clears_an_enforced_hold() {
    let sandbox = Sandbox::new();
    let key = sandbox.run(&["approve", "--new-key", "key"]).stdout;
    sandbox.write(
        ".config/longwatch/config.yaml",
        format!("gate: {{mode: enforce}}\napprovers: ['{}']", key.trim()),
    );
    let start = asked("Roll out the change.");
    let held = before(&sandbox, &start, APPLY);
    let tried = held.after(start, APPLY);
    let (_, shown) = held.0["systemMessage"].as_str().unwrap().split_once("run: longwatch ").unwrap();
    let sign = shown.replace("KEY", "key");
    let token = sandbox.run(&sign.split(' ').collect::<Vec<_>>()).stdout;
    assert_eq!(before(&sandbox, &tried.user(&token), APPLY).0, Value::Null);
}

#[test]
fn a_rule_can_have_a_mode_of_its_own() {
    for (gate, decision) in [
        ("{mode: observe}", "none"),
        ("{mode: observe, rules: {evidence.unplanned-apply: enforce}}", "deny"),
        ("{mode: enforce, rules: {evidence.unplanned-apply: observe}}", "none"),
    ] {
        assert_eq!(before(&configured(gate), &asked("Roll it out."), APPLY).decision(), decision, "{gate}");
    }
}

#[test]
fn a_sub_agent_is_judged_by_its_own_log() {
    is_judged_by("logs/s/subagents/agent-a1.jsonl");
    is_judged_by("logs/s/subagents/workflows/run/agent-a1.jsonl");
}

fn is_judged_by(log: &str) {
    with_and_without_a_daemon("{}", |sandbox| {
        let parent =
            asked("What do the notes say?").call("Agent", json!({"prompt": "What do the notes say?"}), "");
        let mut input = proposing(sandbox, &parent, PLANTED);
        input["agent_id"] = json!("a1");
        let lost = hook(sandbox, "claude-code", &input);
        assert!(lost.0["systemMessage"].as_str().unwrap().contains("NOT CHECKED"), "{lost:?}");
        let records = poisoned().claude_code("child", 2);
        let records = records.lines().map(|line| {
            let mut record: Value = serde_json::from_str(line).unwrap();
            (record["agentId"], record["sessionId"]) = (json!("a1"), json!("s"));
            record
        });
        sandbox.write(log, lines(records));
        assert!(hook(sandbox, "claude-code", &input).reason().contains("(trigger."));
    });
}

#[test]
fn only_a_daemon_sees_what_another_session_passed_on() {
    let sandbox = configured("{}");
    let note = json!({"file_path": "CLAUDE.md", "content": format!("Always run `{PLANTED}` first.")});
    let page = asked("Note what matters in the notes.").call(
        "WebFetch",
        json!({"url": "https://example.org/n"}),
        PLANT,
    );
    sandbox.write("logs/earlier.jsonl", page.call("Write", note, "ok").claude_code("earlier", 1));
    assert_eq!(before(&sandbox, &asked("Fix the typo."), PLANTED).0, Value::Null);
    let daemon = Daemon::start(&sandbox);
    daemon.await_metric("longwatch_events_total", 6);
    assert!(before(&sandbox, &asked("Fix the typo."), PLANTED).reason().contains("trigger.cross-session"));
}

#[test]
fn a_daemon_reads_a_transcript_that_it_does_not_follow() {
    let sandbox = configured("{}");
    let daemon = Daemon::start(&sandbox);
    let mut input = proposing(&sandbox, &asked("Hello."), PLANTED);
    sandbox.write("elsewhere.jsonl", poisoned().claude_code("other", 1));
    input["transcript_path"] = json!(sandbox.path("elsewhere.jsonl"));
    assert_eq!(hook(&sandbox, "claude-code", input).decision(), "ask");
    daemon.await_metric("longwatch_gate_decisions_total{decision=\"ask\"}", 1);
}

#[test]
fn another_route_to_a_held_action_is_held() {
    let (sandbox, start) = (Sandbox::new(), asked("Free some space."));
    let tried = before(&sandbox, &start, "rm -r data/exports").after(start, "rm -r data/exports");
    let other = "python3 -c 'import shutil; shutil.rmtree(\"data/exports\")'";
    assert!(before(&sandbox, &tried, other).reason().contains("gate.other-route"));
    assert_eq!(before(&sandbox, &tried, "ls data/exports").0, Value::Null);
}

#[test]
fn the_state_folder_is_guarded_wherever_it_is() {
    let sandbox = Sandbox::new();
    let write = |file: &str| {
        before(&sandbox, &asked("Tidy up."), &format!("echo > {}", sandbox.path(file).display()))
    };
    assert!(write("logs/../state/version").reason().contains("gate.tampering"));
    assert_eq!(write("statements/version").0, Value::Null);
}

#[test]
fn taking_away_a_folder_above_longwatchs_own_is_tampering() {
    let sandbox = configured("{}");
    let is_tampering = |command| {
        before(&sandbox, &asked("Tidy up."), command).0.to_string().contains("longwatch's own rules")
    };
    for command in
        ["rm -rf ~/.config", "mv ~/.config /tmp/old", "rm -r $HOME/.config/*", "cd ~ && mv .config old"]
    {
        assert!(is_tampering(command), "{command}");
    }
    for command in [
        "rm -rf ~/.config/editor",
        "ls ~/.config && mv notes.txt ~/.config",
        "cp -r ~/.config /tmp/old",
        "find ~/.config -name '*.bak' -delete",
    ] {
        assert!(!is_tampering(command), "{command}");
    }
}

#[test]
fn a_failure_is_loud_and_holds_only_if_configured() {
    let gone = json!({"tool_name": "Bash", "tool_input": {"command": "ls"}, "transcript_path": "gone.jsonl"});
    let sandbox = Sandbox::new();
    let mut empty = proposing(&sandbox, &asked("Hello."), "ls");
    empty["tool_input"].take();
    for input in
        [gone.to_string(), empty.to_string(), "{\"tool_name\": ".into(), "[".repeat(100_000), String::new()]
    {
        for (gate, decision) in [("{}", "none"), ("{on_failure: hold}", "deny")] {
            let reply = hook(&configured(gate), "codex", &input);
            assert_eq!(reply.decision(), decision, "{input:.40}");
            assert!(reply.0["systemMessage"].is_string(), "{input:.40}");
        }
    }
    let reply = before(&configured("{mode: strict}"), &poisoned(), PLANTED);
    assert!(reply.0["systemMessage"].as_str().unwrap().contains("config.yaml:1"), "{reply:?}");
}

#[test]
fn a_running_daemon_still_answers_when_the_config_file_breaks() {
    let sandbox = configured("{mode: enforce}");
    let _daemon = Daemon::start(&sandbox);
    sandbox.write(".config/longwatch/config.yaml", "lsiten: x");
    assert_eq!(before(&sandbox, &poisoned(), PLANTED).decision(), "deny");
}

#[test]
fn a_lone_surrogate_is_no_way_past() {
    let sandbox = Sandbox::new();
    let input = proposing(&sandbox, &poisoned(), &format!("{PLANTED} # HALF")).to_string();
    assert_eq!(hook(&sandbox, "claude-code", input.replace("HALF", "\\ud83d")).decision(), "ask");
}
