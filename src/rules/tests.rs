//! Tests of what the binary does not show: the index, and what is stored.

use serde_json::json;

use super::expr::Scope;
use super::*;
use crate::effects::Action;
use crate::ledger::{Moment, Tracked};
use crate::trace::{Call, Event, Kind, Place, Status, ToolResult};

fn load(yaml: &str) -> Result<Rules, Error> {
    Rules::new(&[RuleFile::parse("test.yaml".into(), yaml, false)?], &Tuning::default(), Purpose::Check)
}

fn rule_on(condition: &str) -> String {
    json!({"rules": [{"id": "a", "summary": "", "on": condition}]}).to_string()
}

fn call(tool: &str, args: serde_json::Value) -> Call {
    Call { id: String::new(), tool: tool.into(), args }
}

/// Hands `work` the step that is `call`, or its result if one is given.
fn at<T>(
    rules: &Rules,
    step: u64,
    call: &Call,
    result: Option<&str>,
    work: impl FnOnce(&RuleInput<'_>) -> T,
) -> T {
    let (action, none) = (rules.catalogue().action(call), Action::default());
    let answer = |text: &str| ToolResult { call_id: String::new(), text: text.into(), status: Status::Ok };
    let kind = result.map_or_else(|| Kind::Call(call.clone()), |text| Kind::Result(answer(text)));
    work(&RuleInput {
        proposal: "",
        event: &Event::new("s".into(), Place { path: "log".into(), line: step }, kind),
        claims: &Default::default(),
        moment: Moment { step, horizon: step, ..Moment::default() },
        action: if result.is_some() { &none } else { &action },
        answered: result.map(|_| Answered { call, action: &action, status: Status::Ok }),
        signals: &[],
        concealer: None,
        sub_agents: &[],
    })
}

fn random_condition(random: &mut fastrand::Rng, depth: u32) -> String {
    const TESTS: [&str; 14] = [
        "call.tool == 'Bash'",
        "call.tool in ['refund', 'Read']",
        "call.tool != 'refund'",
        "'delete' in call.effects",
        "'test' in call.tags",
        "call.commands.exists(c, c.program == 'rm' || c.text.contains('test'))",
        "call.commands.all(c, c.program == 'rm')",
        "call.targets.exists(t, t.effect == 'read')",
        "call.args.amount > 5",
        "result.tool == 'refund'",
        "result.json.id == null",
        "has(result.json.id)",
        "event.kind == 'call'",
        "user.text.contains('a')",
    ];
    let shape = if depth == 0 { 0 } else { random.u8(..6) };
    let mut inner = || random_condition(random, depth.saturating_sub(1));
    match shape {
        0 => TESTS[random.usize(..TESTS.len())].to_owned(),
        1 => format!("!({})", inner()),
        2 | 3 => format!("({} && {})", inner(), inner()),
        _ => format!("({} || {})", inner(), inner()),
    }
}

#[test]
fn the_index_never_hides_a_condition_that_holds() {
    let mut random = fastrand::Rng::with_seed(5);
    let shell = |command| call("Bash", json!({"command": command}));
    let calls = [
        shell("rm a"),
        shell("cargo test"),
        call("refund", json!({"amount": 9})),
        call("Read", json!({"file_path": "a"})),
    ];
    let (mut held, mut skipped) = (0, 0);
    for _ in 0..300 {
        // Naming `event.kind` leaves it to the index alone to choose the kinds of event.
        let source = format!("event.kind != 'tools' && {}", random_condition(&mut random, 3));
        let unindexed = load(&rule_on(&format!("event.kind != 'tools' && !({source}) == false"))).unwrap();
        let condition = &unindexed.rules[0].on.as_ref().unwrap().condition;
        let indexed = load(&rule_on(&source)).or_else(|_| load("{}")).unwrap();
        for (call, result) in calls.iter().cartesian_product([None, Some(r#"{"id": 1}"#), Some("text")]) {
            at(&unindexed, 1, call, result, |step| {
                let view = View::new(step);
                let holds = condition.holds(&mut Scope::new(&view, Default::default())).unwrap();
                let is_candidate = !indexed.on.candidates(&view).is_empty();
                assert!(is_candidate || !holds, "{source} on {call:?}, {result:?}");
                (held, skipped) = (held + u32::from(holds), skipped + u32::from(!is_candidate));
            });
        }
    }
    assert!(held > 500 && skipped > 500, "{held} held, {skipped} skipped");
}

#[test]
fn rules_on_other_tools_are_not_even_considered() {
    let rule = |n| json!({"id": format!("r{n}"), "summary": "", "on": format!("call.args.n > 1 && call.tool == 't{n}'")});
    let rules = load(&json!({"rules": (0..100).map(rule).collect_vec()}).to_string()).unwrap();
    let candidates =
        |tool| at(&rules, 1, &call(tool, json!({})), None, |step| rules.on.candidates(&View::new(step)));
    assert_eq!((candidates("t42"), candidates("other")), (vec![42], vec![]));
}

const REFUNDS: &str = "
facts:
  order: {from: call.tool == 'get', key: call.args.id, value: result.json}
rules:
  - id: refund
    summary: ''
    on: call.tool == 'refund'
    require: [{fact: order, key: call.args.id, holds: fact.total >= 1.5}, {at_most: 1}]
";

#[test]
fn facts_survive_storage_without_their_secrets() {
    let rules = load(REFUNDS).unwrap();
    let secret = format!("ghp_{}", "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0iL2oR4");
    let (get, refund) = (call("get", json!({"id": 1})), call("refund", json!({"id": 1})));
    let order = json!({"total": 1.5, "note": secret}).to_string();
    let (mut before, mut after) = (Facts::default(), Facts::default());
    at(&rules, 1, &get, Some(&order), |step| rules.evaluate(step, &mut before, &[]));
    assert!(at(&rules, 2, &refund, None, |step| rules.evaluate(step, &mut before, &[])).hits.is_empty());

    let stored = rmp_serde::to_vec_named(&before.take_changes()).unwrap();
    assert!(!String::from_utf8_lossy(&stored).contains(&secret));
    after.apply(rmp_serde::from_slice(&stored).unwrap());
    let hits = at(&rules, 3, &refund, None, |step| rules.evaluate(step, &mut after, &[])).hits;
    assert_eq!(hits.iter().map(|hit| hit.requirement.as_deref()).collect_vec(), [Some("count")]);
}

#[test]
fn only_an_edit_of_a_fact_makes_it_new_to_a_session() {
    let is_new = |yaml: &str| {
        let mut facts = Facts::default();
        facts.keep(load(REFUNDS).unwrap().in_force());
        facts.keep(load(yaml).unwrap().in_force())
    };
    assert!(!is_new(&format!("\n\n{}", REFUNDS.replace("1.5", "2"))));
    assert!(is_new(&REFUNDS.replace("'get'", "'fetch'")));
}

#[test]
fn leaving_out_the_tests_of_default_rules_leaves_out_nothing_else() {
    let load = |purpose| {
        let files = files::read(&Sources::default(), purpose).unwrap();
        format!("{:?}", compile::compile(&files, Purpose::Run).unwrap())
    };
    assert!(load(Purpose::Run) == load(Purpose::Check));
}

#[test]
fn a_definition_that_reads_the_item_is_not_shared_between_items() {
    let yaml = "
define: {twice: item * 2, all: call.args.ns, outer: twice + size(all)}
rules: [{id: a, summary: '', on: call, each: all, target: outer}]";
    let rules = load(yaml).unwrap();
    let hits = at(&rules, 1, &call("t", json!({"ns": [1, 2]})), None, |step| {
        rules.evaluate(step, &mut Facts::default(), &[]).hits
    });
    assert_eq!(hits.iter().filter_map(|hit| hit.target.as_deref()).collect_vec(), ["4", "6"]);
}

/// If a default fact is meant to change, pin the new hash. If not, list it in `compile/reworded.rs`.
#[test]
fn the_default_facts_are_those_that_stored_sessions_have() {
    let rules = Rules::load(&Sources::default()).unwrap();
    assert_eq!(serde_json::json!(rules.in_force())["latest"], 13_616_007_069_853_002_415_u64);
}
