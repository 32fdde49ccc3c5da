//! Subcommands and their flags, variables, exit codes, approvers' keys, and the ids of rules and findings.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use itertools::Itertools;
use serde_json::json;

use crate::support::{Sandbox, asked};
use crate::{CONFIG, assert_golden, blind_refund, declared, sandbox};

/// The help of `command` and of every command below it.
fn help(sandbox: &Sandbox, command: &[&str]) -> String {
    let text = sandbox.run(&[command, &["-h"]].concat()).stdout;
    let listed = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter_map(|line| line[2..].split(' ').next());
    let below = names.filter(|name| !["", "help"].contains(name));
    let below = below.map(|name| help(sandbox, &[command, &[name]].concat())).join("");
    format!("$ {} -h\n{text}\n{below}", ["longwatch"].iter().chain(command).join(" "))
}

#[test]
#[cfg_attr(not(feature = "fleet"), ignore = "needs the default features")]
fn help_of_every_command() {
    assert_golden("help", &help(&Sandbox::new(), &[]));
}

#[test]
fn environment_variables() {
    let names = declared("src/cli", r#""(LONGWATCH_\w+)""#);
    assert_golden("environment", &names.iter().map(|[name]| format!("{name}\n")).join(""));
}

/// The 1 of `profile --compare` is pinned in `tests/risks`, and that of `test-alert` in `tests/service`.
#[test]
fn exit_codes() {
    let (sandbox, _daemon) = crate::watching();
    sandbox.write("torn.jsonl", blind_refund().chat() + "torn\n").write("bad.yaml", "rules: 3");
    sandbox.write("untested.yaml", "rules: [{id: any, summary: A call., on: call}]");
    for (command, status) in [
        ("no-such-command", 2),
        ("scan logs torn.jsonl", 0),
        ("scan logs --fail-on critical", 1),
        ("scan logs absent --fail-on critical", 2),
        ("scan logs --rules bad.yaml", 2),
        ("scan torn.jsonl --strict", 2),
        ("events torn.jsonl", 0),
        ("events torn.jsonl --strict", 2),
        ("doctor logs", 0),
        ("doctor torn.jsonl", 1),
        ("doctor absent", 2),
        ("rules check untested.yaml", 0),
        ("rules test untested.yaml", 1),
        ("rules test bad.yaml", 2),
        ("backtest logs --rules rules.yaml --baseline rules.yaml", 0),
        ("backtest logs --rules untested.yaml", 1),
        ("backtest logs --rules untested.yaml --exclude *", 2),
        ("profile logs --compare model-a unknown", 0),
        ("profile logs --compare model-a model-b", 2),
        ("config check", 0),
        ("config check --config bad.yaml", 2),
        ("findings --state state --rule none", 0),
        ("findings --state absent", 2),
        ("explain none --state state", 2),
        ("search invoice --state state", 0),
        ("search nowhere --state state", 1),
        ("test-alert --state absent", 2),
    ] {
        let run = sandbox.run(&command.split(' ').collect_vec());
        assert_eq!(run.status, Some(status), "{command}: {}", run.stderr);
    }
}

#[test]
fn default_rules_and_their_classes() {
    let list = Sandbox::new().run(&["rules", "list"]).stdout;
    let rules = list.lines().map(|line| line.split_whitespace().take(2).join(" ") + "\n");
    assert_golden("rules", &rules.sorted().join(""));
}

/// Triage, links and the sinks' receivers know a finding by its id.
#[test]
fn ids_of_findings() {
    let findings = sandbox().scan(&["logs", "--rules", "rules.yaml"]);
    let pinned = ["trigger.planted-target", "shop.refund"].map(|rule| {
        let finding = findings.iter().find(|finding| finding["rule"] == rule).unwrap();
        format!("{} {rule}\n", finding["id"].as_str().unwrap())
    });
    assert_golden("ids", &pinned.concat());
}

#[test]
fn a_private_key_signs_for_its_public_key_in_the_config_file() {
    let sandbox = sandbox();
    sandbox.write("key", format!("longwatch-private-key:{}\n", "01".repeat(32)));
    sandbox.write("config.yaml", CONFIG.lines().find(|line| line.starts_with("approvers:")).unwrap());
    fs::set_permissions(sandbox.path("key"), Permissions::from_mode(0o600)).unwrap();
    let approve = "approve --key key --session s --rule shop.refund --target A1";
    let lacks_approval = |request: &str| {
        let log = asked(request).call("refund", json!({"order": "A1", "amount": 300}), "refunded");
        sandbox.write("log.jsonl", log.claude_code("s", 1).replace("2026-", "2020-"));
        let findings = sandbox.scan(&["log.jsonl", "--rules", "rules.yaml", "--config", "config.yaml"]);
        findings.iter().any(|finding| finding["requirement"] == "approval")
    };
    assert!(lacks_approval("Go ahead."));
    assert!(!lacks_approval(&sandbox.run(&approve.split(' ').collect_vec()).stdout));
}
