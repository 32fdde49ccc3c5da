//! Holds that rest on other logs than the one of the session that asks.

use serde_json::{Value, json};

use crate::daemon::{Daemon, stored};
use crate::support::{Sandbox, Trajectory, asked, lines};
use crate::{before, configured, hook, proposing};

const RULES: &str = "
facts:
  tested: {from: call.text == 'check', until: call.text == 'edit', sub_agents: true}
rules:
  - {id: untested, summary: Untested., on: call.text == 'ship', require: [{fact: tested}]}
  - id: twice
    summary: Refunded twice.
    on: call.text.startsWith('refund')
    require: [{at_most: 1, key: call.text, across: sessions}]
";

fn sandbox() -> Sandbox {
    let sandbox = configured("{mode: enforce}\nrule_paths: [~/r.yaml]");
    sandbox.write("r.yaml", RULES);
    sandbox
}

#[test]
fn a_second_ticket_earns_no_second_refund_even_after_a_restart() {
    let sandbox = sandbox();
    let first = asked("A1 and A2 are late.").shell("refund A1", "done");
    let first = first.failing_call("Bash", json!({"command": "refund A2"}), "declined");
    sandbox.write("logs/first.jsonl", first.claude_code("first", 1).replace("2026-03", "2026-02"));
    Daemon::start(&sandbox).await_metric("longwatch_events_total", 5);

    let (daemon, ticket) = (Daemon::start(&sandbox), asked("Where is my money?"));
    assert_eq!(before(&sandbox, &ticket, "refund A2").decision(), "none");
    let reply = before(&sandbox, &ticket, "refund A1");
    assert_eq!(reply.decision(), "deny");
    proposing(&sandbox, &reply.after(ticket, "refund A1"), "");
    daemon.await_metric("longwatch_events_total", 8);
    let found: Vec<_> = stored(&sandbox).into_iter().filter(|finding| finding["rule"] == "twice").collect();
    assert_eq!((found.len(), &found[0]["outcome"]), (1, &json!("held")));
    assert_eq!(found[0]["witness"][0]["session"], "first");
    assert_eq!(sandbox.run(&["store", "verify", "--state", "state"]).status, Some(0));
}

#[test]
fn a_sub_agents_work_counts_whether_or_not_the_call_is_logged_yet() {
    let as_sub_agent = |work: Trajectory| {
        lines(work.claude_code("sub", 1).lines().map(|line| {
            let mut record: Value = serde_json::from_str(line).unwrap();
            (record["sessionId"], record["agentId"]) = ("s".into(), "a".into());
            record["timestamp"] = "2026-03-01T00:00:03Z".into();
            record
        }))
    };
    for (has_daemon, is_logged) in [(false, false), (false, true), (true, false), (true, true)] {
        for (own, delegated, decision) in [("check", "edit", "deny"), ("edit", "check", "none")] {
            let sandbox = sandbox();
            let daemon = has_daemon.then(|| Daemon::start(&sandbox));
            let parent = asked("Go on.").shell(own, "done").call("Task", json!({"prompt": "Help."}), "done");
            let question = proposing(&sandbox, &parent, "ship");
            sandbox.write(
                "logs/s/subagents/agent-a.jsonl",
                as_sub_agent(asked("Help.").shell(delegated, "done")),
            );
            if is_logged {
                // A logged call is judged at once, and an agent's next call comes long after its sub-agent's log.
                daemon.iter().for_each(|daemon| daemon.await_metric("longwatch_events_total", 8));
                let log = parent.shell("ship", "").claude_code("s", 1);
                sandbox.append("logs/s.jsonl", log.split_inclusive('\n').nth(5).unwrap());
            }
            assert_eq!(
                hook(&sandbox, "claude-code", question).decision(),
                decision,
                "{has_daemon} {is_logged}"
            );
        }
    }
}
