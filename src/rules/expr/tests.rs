//! What expressions evaluate to, and which are refused.

use std::collections::BTreeMap;

use serde_json::{Value as Json, json};
use strum::VariantNames;

use super::*;
use crate::analysis::outputs::Sign;
use crate::effects::{Catalogue, EffectKind, ToolEntry};
use crate::ledger::Moment;
use crate::rules::step::{Answered, RuleInput};
use crate::trace::{Call, Event, Kind, Place, Status, ToolResult};

/// Evaluates `source` on the result of a shell call in `/srv/app`.
fn run(source: &str) -> Result<Json, String> {
    let definitions = Definitions::new(BTreeMap::from([("digits".to_owned(), r#"r"\d+""#.to_owned())]));
    let (expr, _) = compile(source, String::new(), &Names::new(&definitions, true), Type::Any)?;
    let call =
        Call { id: String::new(), tool: "Bash".into(), args: json!({"command": "sudo rm ../old/a.txt"}) };
    let text = json!({"n": 7, "s": "7", "big": u64::MAX, "rows": [{"id": 1}, {"id": 2.0}, {}]}).to_string();
    let result = Kind::Result(ToolResult { call_id: String::new(), text, status: Status::Ok });
    let event = Event::new("s".into(), Place { path: "log".into(), line: 1 }, result);
    let event = Event { cwd: Some("/srv/app".into()), ..event };
    let action = Catalogue::new(Vec::new()).action(&call);
    let answered = Some(Answered { call: &call, action: &action, status: Status::Ok });
    let claims = &Default::default();
    let step = RuleInput {
        proposal: "",
        event: &event,
        claims,
        moment: Moment::default(),
        action: &action,
        answered,
        sub_agents: &[],
        signals: &[],
        concealer: None,
    };
    let view = View::new(&step);
    expr.value(&mut Scope::new(&view, Default::default()))
        .map(|value| value.to_json())
        .map_err(|fault| fault.cause)
}

fn assert_true(sources: &[&str]) {
    for source in sources {
        assert_eq!(run(source), Ok(json!(true)), "{source}");
        assert_eq!(run(&format!("!({source})")), Ok(json!(false)), "{source}");
    }
}

#[test]
fn numbers_are_of_one_kind() {
    assert_true(&[
        "result.json.n + 1 == 8.0 && result.json.n / 2 == 3.5 && -result.json.n % 4 == -3",
        "result.json.big > 9223372036854775807 - 1000000 && 9223372036854775807 + 1 > 0",
        "result.json.rows[1] == {'id': 2} && 2 in result.json.rows.map(row, row.id)",
        "double(result.json.s) == 7 && int(7.9) == 7 && string(7.0) == '7'",
        "int('9007199254740993') != 9007199254740992",
        "result.json.s != result.json.n",
        "[5, 6][4 / 2 - 1] == 6 && [5, 6][1 / 2] == null && [5, 6][-2 / 2] == null",
        "duration('-1h') == -3600 && int('1.9') == 1 && timestamp('1970-01-01T00:00:01.9Z') == 1",
        "timestamp('1970-01-02') == duration('24h') && timestamp('1970-01-01T01:00:00+01:00') == 0",
    ]);
}

#[test]
fn what_is_absent_passes_no_test() {
    assert_true(&[
        "result.json.no.such[3].key == null && !has(result.json.no) && has(result.json.n)",
        "!(result.json.no < 1) && !(result.json.no >= 1) && !(result.json.no + 1 > 0) && !result.json.no",
        "!result.json.no.matches('') && !result.json.no.startsWith('') && !('a' in result.json.no)",
        "size(result.json.no) == 0 && !result.json.no.exists(x, true) && result.json.no.orValue(3) == 3",
        "!user && result && call && user.text == null",
    ]);
}

#[test]
fn strings_lists_and_paths() {
    assert_true(&[
        "'a1 b22'.findAll(digits) == ['1', '22'] && 'a1 b22'.find('b(' + digits + ')') == '22'",
        "' A,b '.trim().lowerAscii().split(',').join('+').replace('+', '-') == 'a-b' && size('é') == 1",
        "[1, 2].all(x, [2, 3].exists(y, y == x + 1)) && [1, 2].exists_one(x, x > 1) && ![2, 2].exists_one(x, x > 1)",
        "[1, 2, 3].filter(x, x > 1).sum() == 5 && [1, 2].map(x, x > 1, x * 2) == [4]",
        "[[1], [1.0, 2]].flatten().distinct() == [1, 2] && sameSet([1, 2, 2], [2, 1]) && !sameSet([1], ['1'])",
        "{'b': 1, 'a': 2}.keys() == ['a', 'b'] && {'a': 2}.values() == [2] && 'n' in result.json",
        "call.commands[0].text == 'rm ../old/a.txt' && call.targets[0].path == '/srv/old/a.txt'",
        "path('./a//b/') == '/srv/app/a/b' && path('~/a') == '~/a' && basename('a/b/') == 'b'",
        "ancestors('/a/b') == ['/a/b', '/a', '/'] && ancestors('a/b') == ['a/b', 'a', '.']",
    ]);
}

#[test]
fn the_shortcut_for_in_agrees_with_the_lists() {
    let tags = ToolEntry::known_tags(std::iter::empty());
    let tags: Vec<_> = tags.iter().map(String::as_str).collect();
    for (list, words) in
        [("call.effects", EffectKind::VARIANTS), ("call.tags", &tags[..]), ("result.signs", Sign::VARIANTS)]
    {
        for word in words {
            // Only a test takes the shortcut, and `!` makes one.
            assert_true(&[&format!("!('{word}' in {list}) != {list}.exists(it, it == '{word}')")]);
        }
    }
}

#[test]
fn a_value_of_the_wrong_type_is_an_error_unless_the_other_side_settles_it() {
    assert_eq!(run("result.json.s > 5"), Err("cannot compare a string with a number".into()));
    assert!(run("result.json.s > 5 && true").is_err());
    assert!(run("result.json.n / 0").is_err());
    assert!(run("result.json.rows.map(row, row.id).sum()").is_err());
    assert_true(&["[result.json.s, 9].exists(x, x > 5)", "![result.json.s, 1].all(x, x > 5)"]);
    for test in ["exists(x, x > 9)", "all(x, x > 5)", "exists_one(x, x > 5)"] {
        assert!(run(&format!("[result.json.s, 9].{test}")).is_err(), "{test}");
    }
    assert_true(&["result.json.s > 5 || true", "!(result.json.s > 5 && false)"]);
}

#[test]
fn mistakes_are_named() {
    for (source, cause) in [
        ("cal.tool", "unknown name `cal`; did you mean `call`?"),
        ("call.targets.exists(t, t.vaule == '')", "`target` has no field `vaule`; did you mean `value`?"),
        ("call.commands.filter(c, true)[0].prog", "`command` has no field `prog`"),
        ("call.tool.startswith('a')", "did you mean `startsWith`?"),
        ("'remove' in call.effects", "this is never \"remove\"; expected one of read,"),
        ("result.status in ['ok', 'faild']", "did you mean `failed`?"),
        ("call.tool == 3", "a string and a number do not go together"),
        ("'a' in call.tool", "expected a list, found a string"),
        ("call.tool && true", "expected a boolean, found a string"),
        ("call.tool.matches('(')", "unclosed group"),
        ("call.tool.matches(call.text)", "a regex must be a constant string"),
        ("call.tool.contains()", "`contains` takes a string and a string"),
        ("item", "`item` exists only after `each`"),
        ("call.tool ==", "column"),
    ] {
        let refusal = run(source).unwrap_err();
        assert!(refusal.contains(cause), "{source}: {refusal}");
    }
}
