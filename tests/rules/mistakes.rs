//! A rule that cannot work is refused with its line, and one that cannot be checked says so.

use serde_json::json;

use crate::brief;
use crate::support::{Run, Sandbox, asked};

/// A file whose one rule goes on with `keys`, from line 6.
fn file(keys: &str) -> String {
    let keys: String = keys.lines().map(|line| format!("    {line}\n")).collect();
    format!(
        "facts:\n  order: {{from: call.tool == 'get', key: call.args.id}}\nrules:\n  - id: a\n    summary: A.\n{keys}"
    )
}

fn run(task: &str, content: &str) -> Run {
    Sandbox::new().write("r.yaml", content).run(&["rules", task, "r.yaml", "--no-default-rules"])
}

fn assert_refused(content: &str, line: u32, cause: &str) {
    let run = run("check", content);
    assert_eq!(run.status, Some(2), "{cause}: {}", run.stderr);
    assert!(
        run.stderr.contains(&format!("r.yaml:{line}: ")) && run.stderr.contains(cause),
        "{cause}: {}",
        run.stderr
    );
}

#[test]
fn a_bad_rule_is_refused_with_its_line_and_cause() {
    for (keys, line, cause) in [
        ("on: call\nrequires: []", 7, "unknown field `requires`"),
        ("severity: info", 4, "needs `on` or `signal`"),
        ("signal: planted", 6, "planted-target"),
        ("on: call.tol == 'x'", 6, "did you mean `tool`?"),
        ("on: \"'forcepush' in call.tags\"", 6, "did you mean `force-push`?"),
        ("on: call.targets[0].tags.exists(t, t in ['plan', 'tset'])", 6, "did you mean `test`?"),
        ("on: call.tool", 6, "expected a boolean"),
        ("on: !call.reversible && call.tool == 'x'", 6, "quote an expression"),
        ("on: user.text.contains('x') && call.tool == 'x'", 6, "no one event can meet this"),
        ("on: call\ncritical_if: result.ok", 7, "`result` has no value at the events"),
        ("on: call\nmessage: paid {call.arg.n}", 7, "did you mean `args`?"),
        ("on: call\nmessage: paid {call.tool", 7, "is not closed"),
        ("on: call\nrequire: [{fact: ordre, key: '1'}]", 7, "did you mean `order`?"),
        ("on: call\nrequire: [{fact: order}]", 7, "has a `key`"),
        ("on: call\nrequire: [{fact: order, key: '1', holds: fact.paid}]", 7, "has no `value`"),
        ("on: call\nrequire: [{fact: order, key: '1', within: soon}]", 7, "expected a time"),
        ("on: call\nrequire: [{at_most: 1, once: true}]", 7, "`once` does not go with `at_most`"),
        ("on: call\nrequire: [{any: []}]", 7, "cannot be empty"),
        ("on: call\nafter: [{at_most: 1}]", 7, "cannot be used in this `after`"),
        ("on: call\ntests: {fires: [[{user: a, call: b}]]}", 7, "a step is one of"),
    ] {
        assert_refused(&file(keys), line, cause);
    }
    assert_refused(
        &(file("on: call") + "  - {id: a, summary: B., on: call}"),
        7,
        "already defined at r.yaml:4",
    );
    assert_refused("facts:\n  a: {from: user, after: [{fact: a}]}", 2, "comes after itself");
    assert_refused(&(file("on: a") + "define: {a: b, b: a}"), 6, "does a definition use itself?");
}

#[test]
fn an_id_that_is_taken_is_refused_with_the_way_out() {
    let check = |id: &str| {
        let rules = format!("rules: [{{id: {id}, summary: A., on: call}}]");
        Sandbox::new().write("r.yaml", rules).run(&["rules", "check", "r.yaml"]).stderr
    };
    assert!(check("trigger.directive").contains("`rules: {trigger.directive: {enabled: false}}`"));
    assert!(check("log.tampered").contains("r.yaml:1: longwatch raises `log.tampered` itself"));
}

#[test]
fn every_tag_of_the_catalogue_and_of_the_user_can_be_tested_for() {
    let given = regex::Regex::new(r"\btags?: \[?([a-z -]+)").unwrap();
    let catalogue = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/rules/catalogue")).unwrap();
    let text: String = catalogue.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let entries = text.lines().filter(|line| !line.trim_start().starts_with('#'));
    let lists = entries.flat_map(|line| given.captures_iter(line)).map(|it| it.extract::<1>().1[0]);
    let tags: Vec<_> = lists.flat_map(str::split_whitespace).chain(["mine"]).collect();
    let rule = file(&format!("on: call.tags.exists(t, t in {tags:?})"));
    let run = run("check", &(rule + "tools: [{name: x, effect: pay, tags: [mine]}]"));
    assert!(tags.len() > 50 && run.status == Some(0), "{}", run.stderr);
}

#[test]
fn a_huge_expression_is_refused_and_does_not_overflow_the_stack() {
    let nested = |open: &str, close: &str| format!("{}1{}", open.repeat(4000), close.repeat(4000));
    for expression in [
        nested("(", ")"),
        nested("[", "]"),
        nested("1+", ""),
        nested("", ".a"),
        nested("", "[0]"),
        nested("1?1:", ""),
    ] {
        assert_refused(&file(&format!("on: '{expression}'")), 6, "");
    }
}

#[test]
fn a_path_without_rules_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/notes.txt", "");
    for path in ["empty", "absent"] {
        let run = sandbox.run(&["rules", "check", path]);
        assert!(run.status == Some(2) && run.stderr.contains(path), "{}", run.stderr);
    }
}

#[test]
fn a_test_that_fails_or_is_lacking_fails_the_run() {
    for (tests, complaint) in [
        ("{fires: [[{call: y}]], quiet: [[{call: y}]]}", "r.yaml:7: a: should fire, but was quiet"),
        ("{fires: [[{call: x}]], quiet: [[{call: x}]]}", "r.yaml:7: a: should be quiet, but fired"),
        ("{fires: [[{call: x}, {expect: {severity: info}}]], quiet: [[{call: y}]]}", "not as expected"),
        ("{fires: [[{call: x}]], quiet: [[{call: y, args: {n: a}}]]}", "could not be checked"),
        ("{fires: [[{call: x}]]}", "a: has no test under `quiet`"),
    ] {
        let run = run("test", &file(&format!("on: call.tool == 'x' || call.args.n > 1\ntests: {tests}")));
        assert!(
            run.status == Some(1) && run.stdout.contains(complaint),
            "{complaint}: {}{}",
            run.stdout,
            run.stderr
        );
    }
}

#[test]
fn an_expression_that_fails_on_a_log_is_a_finding() {
    let sandbox = Sandbox::new();
    let pay = [json!({"amount": "900"}), json!({}), json!({"amount": 900})];
    let session = pay.into_iter().fold(asked("Pay."), |session, args| session.call("pay", args, "done"));
    sandbox.write("r.yaml", file("on: call.args.amount > 100")).write("log.jsonl", session.chat());
    let findings = sandbox.scan(&["log.jsonl", "--rules", "r.yaml", "--no-default-rules"]);
    assert_eq!(brief(&findings), ["2 rules.error - a", "6 a - -"]);
    assert_eq!(
        findings[0]["message"],
        "`a` could not be checked: r.yaml:6: cannot compare a string with a number"
    );
}

#[test]
fn an_empty_file_loads_with_a_warning() {
    let warning = "r.yaml: holds no rules";
    for content in ["", "# To be written.\n", "rules: []\n"] {
        let checked = run("check", content);
        assert!(checked.status == Some(0) && checked.stderr.contains(warning), "{}", checked.stderr);
    }
    assert_eq!(run("check", "facts: {seen: {from: call}}").stderr, "");
    let sandbox = Sandbox::new();
    sandbox.write("r.yaml", "").write("log", asked("Hello.").chat());
    assert!(sandbox.run(&["scan", "log", "--rules", "r.yaml"]).stderr.contains(warning));
}
