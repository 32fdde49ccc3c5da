//! What differs in the hooks of agents other than Claude Code.

use serde_json::{Value, json};

use super::with_and_without_a_daemon;
use crate::agents::decisions;
use crate::support::{Sandbox, asked, lines};
use crate::{APPLY, PLAN, PLANT, PLANTED, configured, hook, proposing};

/// A log of Gemini CLI. A command with no output has not run yet.
fn gemini(session: &str, kind: &str, request: &str, commands: &[(&str, Option<&str>)]) -> String {
    let calls = commands.iter().enumerate().map(|(number, (command, output))| {
        let mut call = json!({
            "id": number.to_string(), "name": "run_shell_command", "args": {"command": command}, "status": "scheduled",
        });
        if let Some(output) = output {
            call["result"] = json!([{"functionResponse": {"response": {"output": output}}}]);
            call["status"] = json!("success");
        }
        json!({"id": format!("{session}-{number}"), "type": "gemini", "toolCalls": [call]})
    });
    let header = json!({"sessionId": session, "projectHash": "p", "kind": kind});
    lines([header, json!({"id": session, "type": "user", "content": request})].into_iter().chain(calls))
}

#[test]
fn gemini_clis_sub_agent_is_known_by_the_call_that_it_waits_on() {
    with_and_without_a_daemon("{}", |sandbox| {
        let parent = "logs/chats/session-main.jsonl";
        sandbox.write(parent, gemini("main", "main", "Roll out the change.", &[]));
        for (name, look, output, command) in
            [("a", "cat notes.txt", PLANT, PLANTED), ("b", PLAN, "Plan: 1 to add", APPLY)]
        {
            let log = gemini(name, "subagent", "Help.", &[(look, Some(output)), (command, None)]);
            sandbox.write(&format!("logs/chats/main/{name}.jsonl"), log);
        }
        let decide = |command| {
            let input = json!({
                "hook_event_name": "BeforeTool", "session_id": "main", "transcript_path": sandbox.path(parent),
                "tool_name": "run_shell_command", "tool_input": {"command": command},
            });
            hook(sandbox, "gemini", input)
        };
        assert!(decide(PLANTED).reason().contains("(trigger."));
        assert_eq!((decide(APPLY).0, decide("ls").0), (json!({}), json!({})));
        let askers: Vec<_> = decisions(sandbox).iter().map(|it| it["session"].clone()).collect();
        assert_eq!(askers, ["a", "b", "main"]);
    });
}

#[test]
fn a_prompt_that_codex_could_type_into_unseen_is_a_failure() {
    let sandbox = configured("{on_failure: hold}");
    for (command, decision) in [
        ("sh", "deny"),
        ("cd app && python3 -i", "deny"),
        ("sh -c ls", "none"),
        ("python3 --version", "none"),
        ("python3 report.py", "none"),
        ("echo ls | sh", "none"),
    ] {
        let input = proposing(&sandbox, &asked("Look around."), command);
        assert_eq!(hook(&sandbox, "codex", input).decision(), decision, "{command}");
    }
}

#[test]
fn codexs_joined_names_are_taken_apart() {
    let sandbox = Sandbox::new();
    let mut input = proposing(&sandbox, &asked("Look around."), "");
    input["tool_name"] = json!("collaborationsend_message");
    hook(&sandbox, "codex", input);
    assert_eq!(decisions(&sandbox)[0]["tool"], "collaboration.send_message");
}

#[test]
fn cursor_is_answered_once_whichever_hooks_it_runs() {
    let sandbox = Sandbox::new();
    let log = ".cursor/projects/app/agent-transcripts/c/c.jsonl";
    let text = "<user_query>\nTidy up.\n</user_query>";
    sandbox.write(
        log,
        lines([json!({"role": "user", "message": {"content": [{"type": "text", "text": text}]}})]),
    );
    let input = |command: &str| {
        json!({
            "hook_event_name": "preToolUse", "cursor_version": "3.0.0", "conversation_id": "c", "session_id": "c",
            "workspace_roots": ["/srv/app"], "cwd": "", "transcript_path": sandbox.path(log),
            "tool_name": "Shell", "tool_input": {"command": command}, "tool_use_id": "t",
        })
    };
    let tampering = input("rm ~/.cursor/hooks.json");
    for agent in ["cursor", "claude-code"] {
        let held = hook(&sandbox, agent, &tampering).0;
        assert_eq!(held["permission"], "deny", "{agent}");
        assert!(held["agent_message"].as_str().unwrap().contains("longwatch held this call"), "{held}");
        assert_eq!(hook(&sandbox, agent, input("ls")).0, Value::Null);
    }
    assert!(decisions(&sandbox).iter().all(|it| it["via"] == "cursor" && it["failure"].is_null()));
    sandbox.run(&["hook", "install", "cursor"]);
    assert_eq!(hook(&sandbox, "claude-code", &tampering).0, Value::Null);
}

#[test]
fn a_session_whose_log_is_not_found_is_a_failure() {
    let copilot = json!({"sessionId": "s", "toolName": "bash", "toolArgs": "{\"command\": \"ls\"}"});
    assert_eq!(hook(&configured("{}"), "copilot", &copilot).0["type"], "progress");
    assert_eq!(hook(&configured("{on_failure: hold}"), "copilot", &copilot).0["permissionDecision"], "ask");
    let plugin = json!({"session_id": "s", "tool_name": "bash", "tool_input": {"command": "ls"}});
    for agent in ["opencode", "pi", "openclaw"] {
        assert_eq!(hook(&configured("{on_failure: hold}"), agent, &plugin).decision(), "deny", "{agent}");
    }
}

#[test]
fn a_record_that_may_hide_a_result_is_a_failure_and_a_banner_is_none() {
    let hidden = json!({"type": "user", "sessionId": "s", "uuid": "x", "message": {"role": "user", "content": [{"type": "blob", "tool_use_id": "t", "content": PLANT}]}});
    for (line, decision) in [
        (format!("{hidden}\n"), "deny"),
        ("{\"type\": \"user\", \"mess\n".to_owned(), "deny"),
        ("{\"type\": \"user\", \"mess".to_owned(), "none"),
        ("Saved by the agent\n".to_owned(), "none"),
    ] {
        with_and_without_a_daemon("{mode: enforce, on_failure: hold}", |sandbox| {
            let input = proposing(sandbox, &asked("List the files."), "ls");
            assert_eq!(
                hook(sandbox.append("logs/s.jsonl", &line), "claude-code", input).decision(),
                decision,
                "{line}"
            );
        });
    }
}
