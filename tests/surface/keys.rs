//! The keys of config files and rule files, the words that they take, and the fields of expressions.
//!
//! The binary refuses an unknown name with a list of those that it knows. So a wrong one is put in
//! each place of a file, and each key on the lists that come back must be used somewhere in it.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::Value;

use crate::model::Model;
use crate::support::Sandbox;
use crate::{CONFIG, RULES, assert_golden, sandbox};

const WRONG: &str = "zzzzzzzzzzzz";
const CHECK_RULES: [&str; 4] = ["rules", "check", "--no-default-rules", "probe.yaml"];

/// What is learnt of one file.
struct Survey<'a> {
    sandbox: &'a Sandbox,
    /// The command that reads `probe.yaml`.
    check: &'a [&'a str],
    file: Value,
    /// The keys that the file uses of each kind of mapping, which is known by the keys that it takes.
    used: BTreeMap<Vec<String>, BTreeSet<String>>,
    /// By the name of a place: the keys or words that it takes, if they are fixed.
    places: BTreeMap<String, Option<Vec<String>>>,
}

#[test]
#[cfg_attr(not(feature = "fleet"), ignore = "needs the default features")]
fn config_file() {
    let (sandbox, model) = (sandbox(), Model::saying("cleared"));
    sandbox.write("token", "a token that is long enough").write("model-url", &model.url);
    sandbox.write("host.nk", nkeys::KeyPair::new_user().seed().unwrap());
    sandbox.write("ca.pem", "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n");
    sandbox.write("host.pem", "").write("host.key", "");
    let keys = Survey::of(&sandbox, CONFIG, &["config", "check", "--config", "probe.yaml"]);
    let later =
        "min_confidence questions scoped second_opinion untrusted labels require_session format per triage";
    let later = later.split(' ').chain(["file.sinks.*.ca"]).collect_vec();
    assert_golden("config", &with_own_lines(&keys, &later));
}

#[test]
fn rule_file() {
    let sandbox = sandbox();
    let tested = sandbox.run(&["rules", "test", "rules.yaml"]);
    assert_eq!(tested.status, Some(0), "{}{}", tested.stdout, tested.stderr);
    let keys = Survey::of(&sandbox, RULES, &CHECK_RULES);
    assert_golden(
        "rule-file",
        &with_own_lines(&keys, &["across", "doubt", "parent", "sub_agents", "yields_to"]),
    );
}

#[test]
fn fields_of_expressions() {
    let sandbox = Sandbox::new();
    let known = |expression: String| {
        let rule = format!("rules: [{{id: a, summary: A., signal: directive, on: '{expression}'}}]");
        known_names(&sandbox.write("probe.yaml", rule).run(&CHECK_RULES).stderr).unwrap().join(" ")
    };
    let records = "event system user assistant context tools tools.offered[0] call call.targets[0] \
                   call.commands[0] result signal";
    // A line of a release never changes, so the fields that came later have lines of their own.
    let later = "says_tests_pass claims claims_firmly admits_failure admits_failing_tests reports tests_passed tests_failed confidence act \
                 orders signs verdicts";
    let fields = records.split(' ').flat_map(|it| {
        let all = known(format!("{it}.{WRONG}"));
        let (added, first): (Vec<_>, Vec<_>) =
            all.split(' ').partition(|name| later.split(' ').contains(name));
        [first, added]
            .into_iter()
            .filter(|names| !names.is_empty())
            .map(|names| format!("{it}: {}\n", names.join(" ")))
            .collect_vec()
    });
    let words = ["event.kind", "context.source", "result.status", "signal.effect", "call.targets[0].kind"];
    let words = words.map(|it| format!("{it} is: {}\n", known(format!("{it} == \"{WRONG}\""))));
    assert_golden("expressions", &fields.chain(words).join(""));
}

impl<'a> Survey<'a> {
    /// A line for each set of keys or words. `yaml` must be valid, and must use every key.
    fn of(sandbox: &'a Sandbox, yaml: &str, check: &'a [&'a str]) -> String {
        let run = sandbox.write("probe.yaml", yaml).run(check);
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        let file: Value = serde_saphyr::from_str(yaml).unwrap();
        let (used, places) = Default::default();
        let mut survey = Self { sandbox, check, file: file.clone(), used, places };
        survey.visit(&file, "", "");
        for (keys, used) in &survey.used {
            let unused = keys.iter().filter(|key| !used.contains(*key)).collect_vec();
            assert!(unused.is_empty(), "the file does not use {unused:?}, of {keys:?}");
        }
        let fixed = survey.places.iter().filter_map(|(place, names)| Some((place, names.as_ref()?)));
        fixed.map(|(place, names)| format!("file{place}: {}\n", names.join(" "))).join("")
    }

    /// `place` is `pointer` without the numbers of elements and the names that the user chose.
    fn visit(&mut self, value: &Value, pointer: &str, place: &str) {
        match value {
            Value::Object(fields) => {
                let keys = self.probe(pointer, place);
                if let Some(keys) = keys.clone() {
                    self.used.entry(keys).or_default().extend(fields.keys().cloned());
                }
                for (key, field) in fields {
                    let name = if keys.is_some() { key } else { "*" };
                    self.visit(field, &format!("{pointer}/{key}"), &format!("{place}.{name}"));
                }
            }
            Value::Array(items) => {
                for (at, item) in items.iter().enumerate() {
                    self.visit(item, &format!("{pointer}/{at}"), &format!("{place}[]"));
                }
            }
            Value::String(_) => _ = self.probe(pointer, place),
            _ => {}
        }
    }

    fn probe(&mut self, pointer: &str, place: &str) -> Option<Vec<String>> {
        let ask = || {
            let mut file = self.file.clone();
            let wanted = match file.pointer_mut(pointer).unwrap() {
                Value::Object(fields) => {
                    fields.insert(WRONG.into(), Value::Null);
                    "unknown field"
                }
                word => {
                    *word = WRONG.into();
                    "unknown variant"
                }
            };
            let complaint = self.sandbox.write("probe.yaml", file.to_string()).run(self.check).stderr;
            complaint.contains(wanted).then(|| known_names(&complaint).unwrap())
        };
        self.places.entry(place.to_owned()).or_insert_with(ask).clone()
    }
}

/// A line of a release never changes, so each of the `later` names is moved to a line of its own.
/// One that is new in only one place is given with that.
fn with_own_lines(survey: &str, later: &[&str]) -> String {
    let mut lines = String::new();
    for (place, names) in survey.lines().filter_map(|line| line.split_once(": ")) {
        let (new, old): (Vec<_>, Vec<_>) = names
            .split(' ')
            .partition(|name| later.contains(name) || later.contains(&&*format!("{place}.{name}")));
        lines += &format!("{place}: {}\n", old.join(" "));
        lines.extend(new.iter().map(|name| format!("{place}: {name}\n")));
    }
    lines
}

/// The names that a complaint lists as expected, sorted.
fn known_names(complaint: &str) -> Option<Vec<String>> {
    let list = complaint.split_once("expected ")?.1.trim_start_matches("one of ");
    let list = list.split(" at line").next()?.replace(" or ", ",");
    Some(list.split(',').map(|name| name.trim().trim_matches('`').to_owned()).sorted().collect())
}
