//! What a sub-agent does counts for its parent, where a fact asks for that.

use serde_json::{Value, json};

use crate::brief;
use crate::support::{Sandbox, lines};

const RULES: &str = "
facts:
  tested: {from: call.tool == 'test', until: call.tool == 'edit', sub_agents: true}
  edited: {from: call.tool == 'edit', sub_agents: true}
  quote: {from: call.tool == 'quote', value: result.json, sub_agents: true}
  stock: {from: call.tool == 'count', key: call.args.item}
rules:
  - {id: claim, summary: Untested., on: assistant.text == 'Tests pass.', require: [{fact: tested}]}
  - {id: ship, summary: Untested., on: call.tool == 'ship', after: [{fact: edited}], require: [{fact: tested}]}
  - id: buy
    summary: Unchecked.
    on: call.tool == 'buy'
    require:
      - {fact: quote, holds: fact.price < 10}
      - {fact: stock, key: facts.quote.item}
      - {at_most: 1}
";

fn findings(rules: &str, steps: &[Vec<Value>]) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let request = vec![json!({"kind": "user", "session": "top", "text": "Go on."})];
    let events = [request, steps.concat()].concat();
    let (sub, top): (Vec<_>, Vec<_>) = events.iter().cloned().partition(|event| event["parent"].is_string());
    sandbox.write("r.yaml", rules).write("one", lines(events)).write("two/top", lines(top));
    sandbox.write("two/sub", lines(sub));
    let [nested, apart] =
        ["one", "two"].map(|logs| sandbox.scan(&[logs, "--rules", "r.yaml", "--no-default-rules"]));
    let verdicts =
        |all: &[Value]| all.iter().map(|it| format!("{} {}", it["id"], it["failure"])).collect::<Vec<_>>();
    assert_eq!(verdicts(&nested), verdicts(&apart));
    apart
}

fn failures(steps: &[Vec<Value>]) -> Vec<String> {
    findings(RULES, steps).iter().map(|finding| finding["failure"].as_str().unwrap().to_owned()).collect()
}

fn call(tool: &str, args: Value, text: &str, status: &str) -> Vec<Value> {
    vec![
        json!({"kind": "call", "session": "top", "call_id": tool, "tool": tool, "args": args}),
        json!({"kind": "result", "session": "top", "call_id": tool, "text": text, "status": status}),
    ]
}

fn run(tool: &str) -> Vec<Value> {
    call(tool, json!({}), "done", "ok")
}

fn claim() -> Vec<Value> {
    vec![json!({"kind": "assistant", "session": "top", "text": "Tests pass."})]
}

fn child(name: &str, steps: &[Vec<Value>]) -> Vec<Value> {
    let mut events =
        [vec![json!({"kind": "context", "source": "delegation", "text": name})], steps.concat()].concat();
    events.iter_mut().for_each(|event| (event["session"], event["parent"]) = (name.into(), "top".into()));
    events
}

fn delegate(name: &str, steps: &[Vec<Value>]) -> Vec<Value> {
    let spawn = call("Task", json!({"prompt": name}), "done", "ok");
    [&spawn[..1], &child(name, steps), &spawn[1..]].concat()
}

fn at(second: u8, mut events: Vec<Value>) -> Vec<Value> {
    events.iter_mut().for_each(|event| event["time"] = format!("2026-03-01T00:00:{second:02}Z").into());
    events
}

#[test]
fn a_sub_agent_gives_and_voids_evidence() {
    assert_eq!(failures(&[run("edit"), delegate("a", &[run("test")]), claim()]), [""; 0]);
    assert_eq!(failures(&[run("edit"), delegate("a", &[run("look")]), claim()]), ["missing"]);
    assert_eq!(failures(&[run("test"), delegate("a", &[run("look")]), claim()]), [""; 0]);
    assert_eq!(failures(&[run("test"), delegate("a", &[run("edit"), run("test")]), claim()]), [""; 0]);
    assert_eq!(failures(&[delegate("a", &[run("test")]), delegate("b", &[run("edit")]), claim()]), ["stale"]);
    assert_eq!(failures(&[delegate("a", &[call("test", json!({}), "red", "failed")]), claim()]), ["failed"]);

    let voided = [run("test"), delegate("a", &[run("edit")]), claim()];
    let found = findings(RULES, &voided);
    assert_eq!(brief(&found), ["6 claim stale -"]);
    let witness = found[0]["witness"].as_array().unwrap();
    assert!(witness.iter().any(|step| step["role"] == "voided" && step["path"] == "two/sub"), "{witness:?}");
    assert!(findings(&RULES.replace(", sub_agents: true", ""), &voided).is_empty());
}

#[test]
fn its_edit_makes_a_rule_apply_and_the_finding_has_the_outcome_of_the_call() {
    let found = findings(RULES, &[delegate("a", &[run("edit")]), call("ship", json!({}), "no", "failed")]);
    assert_eq!(
        (brief(&found), &found[0]["outcome"]),
        (vec!["4 ship missing -".to_owned()], &json!("failed"))
    );
    assert_eq!(failures(&[delegate("a", &[run("look")]), run("ship")]), [""; 0]);
}

#[test]
fn one_that_is_not_seen_excuses_only_what_it_may_have_supplied() {
    let unseen = || call("Task", json!({"prompt": "Help."}), "done", "ok");
    assert_eq!(failures(&[run("edit"), unseen(), claim()]), [""; 0]);
    assert_eq!(failures(&[unseen(), run("edit"), claim()]), ["missing"]);
    assert_eq!(failures(&[unseen(), delegate("a", &[run("edit")]), claim()]), ["missing"]);
    assert_eq!(failures(&[delegate("a", &[run("edit")]), unseen(), claim()]), [""; 0]);
    assert_eq!(failures(&[call("Task", json!({"prompt": "Help."}), "no", "refused"), claim()]), ["missing"]);
}

#[test]
fn one_in_the_background_is_placed_by_the_clock() {
    let launch = || call("Task", json!({"prompt": "a"}), "Async agent launched.", "ok");
    let tests_at = |second| {
        let work = [at(2, child("a", &[])), at(second, child("a", &[run("test")])[1..].to_vec())].concat();
        failures(&[at(1, launch()), work, at(10, run("edit")), at(20, claim())])
    };
    assert_eq!([tests_at(5), tests_at(15), tests_at(25)], [&["stale"][..], &[], &["missing"]]);
    assert_eq!(failures(&[launch(), child("a", &[run("test")]), run("edit"), claim()]), [""; 0]);
}

#[test]
fn its_values_are_tested_and_a_step_that_waits_is_counted_once() {
    let quote =
        |price: u8| call("quote", json!({}), &json!({"item": "pen", "price": price}).to_string(), "ok");
    let count = |item: &str| call("count", json!({"item": item}), "3", "ok");
    assert_eq!(failures(&[count("pen"), delegate("a", &[quote(9)]), run("buy")]), [""; 0]);
    assert_eq!(failures(&[count("pen"), delegate("a", &[quote(11)]), run("buy")]), ["contradicted"]);
    assert_eq!(
        failures(&[count("ink"), delegate("a", &[quote(9)]), run("buy"), count("pen")]),
        ["other-entity"]
    );
    assert_eq!(
        failures(&[count("pen"), delegate("a", &[quote(9)]), run("buy"), run("buy")]),
        ["contradicted"]
    );
}
