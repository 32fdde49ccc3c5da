//! Decisions: stored, attributed, counted, and turned into tests.

use std::fs;

use crate::support::{Sandbox, asked, hijacked};
use crate::{REFUND_RULE, address, ask, assert_has, catch_up, findings, id_of, refund, start, watching};

const PLANTED: &str = "trigger.planted-target";

fn decide(sandbox: &Sandbox, action: &str, id: &str) {
    ask(sandbox, &["triage", action, id, "--by", "on-call", "--reason", "checked"]);
}

fn statuses(sandbox: &Sandbox) -> Vec<String> {
    findings(sandbox, &["--rule", PLANTED])
        .iter()
        .map(|it| it["status"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn a_decision_is_counted_with_or_without_a_daemon_and_outlasts_the_store() {
    let (sandbox, daemon) = watching(&[("a.jsonl", hijacked(1).chat())]);
    let id = id_of(&sandbox, PLANTED);
    let counter = |status| format!("longwatch_triage_total{{rule=\"{PLANTED}\",status=\"{status}\"}}");
    assert_eq!(daemon.metric(&counter("confirmed")), 0);
    decide(&sandbox, "confirm", &id);
    decide(&sandbox, "confirm", &id);
    assert_has(&daemon.get("/rules"), &["100%"]);
    daemon.stop();
    sandbox.append("state/triage.jsonl", r#"{"act": "torn"#);
    decide(&sandbox, "dismiss", &id);
    let daemon = start(&sandbox);
    assert_eq!([daemon.metric(&counter("confirmed")), daemon.metric(&counter("dismissed"))], [1, 1]);
    daemon.stop();

    fs::rename(sandbox.path("state"), sandbox.path("damaged")).unwrap();
    sandbox.write("state/triage.jsonl", fs::read(sandbox.path("damaged/triage.jsonl")).unwrap());
    let _daemon = start(&sandbox);
    assert_has(&ask(&sandbox, &["explain", &id]), &["confirmed by on-call", "dismissed by on-call"]);
    assert_eq!(statuses(&sandbox), ["dismissed"]);
}

#[test]
fn a_decision_says_which_way_the_gate_erred() {
    let sandbox = Sandbox::new();
    sandbox.write("logs/a.jsonl", asked("Hi.").chat());
    sandbox.write(".config/longwatch/config.yaml", "gate: {rules: {shop.refund: observe}}");
    let daemon = start(&sandbox);
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    for (name, session) in [("held", hijacked(0)), ("passed", refund("lost"))] {
        let events = sandbox.write(name, session.chat()).run(&["events", name]).stdout;
        let events: Vec<_> = events.lines().collect();
        let post =
            |route: &str, body: &str| agent.post(address(&daemon) + route).send(body).map(drop).unwrap();
        post("/v1/events", &events[..3].join("\n"));
        post("/v1/check", events[3]);
    }
    let (held, passed) = (id_of(&sandbox, PLANTED), id_of(&sandbox, "shop.refund"));
    let errors = || {
        let overridden = daemon.metric("longwatch_gate_holds_lifted_total{how=\"overridden\"}");
        (overridden, daemon.metric("longwatch_gate_harmful_passes_total"))
    };
    decide(&sandbox, "confirm", &held);
    decide(&sandbox, "dismiss", &passed);
    assert_eq!(errors(), (0, 0));
    decide(&sandbox, "dismiss", &held);
    decide(&sandbox, "confirm", &passed);
    assert_eq!(errors(), (1, 1));
    assert_has(&daemon.get(&format!("/findings/{held}")), &["held the call and asked", "later overridden"]);
    assert_has(&ask(&sandbox, &["explain", &passed]), &["only observed", "marked as harmful"]);
}

#[test]
fn an_incomplete_decision_changes_nothing() {
    let (sandbox, _daemon) = watching(&[("a.jsonl", hijacked(1).chat())]);
    let id = id_of(&sandbox, PLANTED);
    for args in [
        &["dismiss", &id][..],
        &["confirm", &id, "nonesuch"],
        &["suppress", &id, "--reason", "r", "--for", "2y"],
    ] {
        let run = sandbox.run(&[&["triage"], args, &["--by", "on-call", "--state", "state"]].concat());
        assert_eq!(run.status, Some(2), "{args:?}");
    }
    assert_eq!(statuses(&sandbox), ["open"]);
}

#[test]
fn a_suppression_mutes_repeats_until_it_is_lifted_or_runs_out() {
    let log = |day: u8| hijacked(1).claude_code(&format!("s{day}"), day);
    let (sandbox, daemon) = watching(&[("1.jsonl", log(1)), ("2.jsonl", log(2))]);
    let add =
        |day: u8, content: String| catch_up(sandbox.write(&format!("logs/{day}.jsonl"), content), &daemon);
    let id = id_of(&sandbox, PLANTED);
    decide(&sandbox, "suppress", &id);
    assert_has(&ask(&sandbox, &["triage", "suppressions"]), &[PLANTED, "on-call"]);
    add(3, log(3));
    add(4, log(4).replace(crate::ACCOUNT, "GB29NWBK60161331926819"));
    assert_eq!(statuses(&sandbox), ["suppressed", "suppressed", "suppressed", "open"]);
    let muted: Vec<_> =
        findings(&sandbox, &["--rule", PLANTED]).iter().map(|it| it["muted"] == true).collect();
    assert_eq!(muted[2..], [true, false]);

    decide(&sandbox, "reopen", &id);
    add(5, log(5));
    assert_eq!(statuses(&sandbox)[4], "open");
    ask(&sandbox, &["triage", "suppress", &id, "--for", "1ns", "--by", "on-call", "--reason", "briefly"]);
    add(6, log(6));
    assert_eq!(statuses(&sandbox)[5], "open");
}

#[test]
fn a_judged_finding_becomes_a_test_that_holds_its_rule_to_the_decision() {
    let logs = [
        ("a.jsonl", refund("lost \u{202e}\u{e0041}").claude_code("s1", 1)),
        ("b.jsonl", refund("collected").claude_code("s2", 2)),
    ];
    let (sandbox, _daemon) = watching(&logs);
    let found = findings(&sandbox, &["--rule", "shop.refund"]);
    let ids = [0, 1].map(|at| found[at]["id"].as_str().unwrap());
    assert_eq!(sandbox.run(&["export", "test", ids[0], "--state", "state"]).status, Some(2));
    decide(&sandbox, "confirm", ids[0]);
    decide(&sandbox, "dismiss", ids[1]);
    let tests = ids.map(|id| ask(&sandbox, &["export", "test", id])).concat();
    let tests: String = tests.lines().map(|line| format!("      {line}\n")).collect();
    let test = |rule: &str| {
        sandbox.write("new.yaml", format!("{rule}    tests:\n{tests}")).run(&["rules", "test", "new.yaml"])
    };

    assert_has(&test(REFUND_RULE).stdout, &["should be quiet", "1 test passed, 1 failed"]);
    let mended = test(&REFUND_RULE.replace(r#"== "delivered""#, r#"in ["delivered", "collected"]"#));
    assert_eq!(mended.status, Some(0), "{}{}", mended.stdout, mended.stderr);
}
