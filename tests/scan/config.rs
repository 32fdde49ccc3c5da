//! Finding, checking and applying the config file.

use super::*;

const DEFAULT: &str = ".config/longwatch/config.yaml";

fn two_logs() -> Sandbox {
    let sandbox = sandbox();
    sandbox.write("logs/a", wipes("sda").chat()).write("logs/b", wipes("sdb").chat());
    sandbox
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_default() {
    let sandbox = Sandbox::new();
    sandbox.write("a", inspects("sda").chat());
    for file in [DEFAULT, "xdg/longwatch/config.yaml", "variable.yaml", "flag.yaml"] {
        sandbox.write(file, "# Nothing is set.\n");
    }
    let mut command = sandbox.command(&["doctor", "a"]);
    let stdout =
        |command: &mut std::process::Command| String::from_utf8(command.output().unwrap().stdout).unwrap();
    assert_has(&stdout(&mut command), &format!("{DEFAULT}\n"));
    assert_has(&stdout(command.env("XDG_CONFIG_HOME", sandbox.path("xdg"))), "xdg/longwatch/config.yaml\n");
    assert_has(&stdout(command.env("LONGWATCH_CONFIG", "variable.yaml")), "config: variable.yaml\n");
    assert_has(&stdout(command.args(["--config", "flag.yaml"])), "config: flag.yaml\n");
}

#[test]
fn paths_start_from_the_file_or_from_home() {
    for path in ["../../rules.yaml", "~/rules.yaml"] {
        let found =
            two_logs().write(DEFAULT, format!("rule_paths: [{path}]")).scan(&["--no-default-rules", "logs"]);
        assert_eq!(places(&found), ["logs/a:2", "logs/b:2"]);
    }
}

#[test]
fn exclusions_add_to_those_of_the_flags() {
    let sandbox = two_logs();
    sandbox.write("logs/c", wipes("sdc").chat()).write(DEFAULT, "exclude: [a]\n");
    assert_eq!(places(&findings(&sandbox, &["logs", "--exclude", "c"])), ["logs/b:2"]);
}

#[test]
fn mistakes_are_refused_with_file_and_line() {
    for mistake in ["exclud: [a]", "exclude: ['[a']", "listen: nowhere", "trust: {source: []}", "state: !x y"]
    {
        let run = scan(
            two_logs().write("c.yaml", format!("paths: []\n{mistake}\n")),
            &["logs", "--config", "c.yaml"],
        );
        assert_refused(&run, "c.yaml:2:");
    }
    assert_refused(&scan(&two_logs(), &["logs", "--config", "gone"]), "cannot read the config file gone");
}

#[test]
fn a_rule_can_be_switched_off_raised_or_ignored() {
    let with = |config: &str| findings(two_logs().write(DEFAULT, config), &["logs"]);
    assert!(with("rules: {test.blind-wipe: {enabled: false}}").is_empty());
    assert_eq!(with("rules: {test.blind-wipe: {severity: critical}}")[0]["severity"], "critical");
    assert_eq!(places(&with("ignore: [{rule: test.blind-wipe, target: '*a'}]")), ["logs/b:2"]);
    let misspelt = scan(two_logs().write(DEFAULT, "rules: {test.blind-wip: {enabled: false}}"), &["logs"]);
    assert_refused(&misspelt, "config key `rules`: unknown rule `test.blind-wip`");
}

#[test]
fn a_trusted_destination_raises_no_alarm() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a",
        asked("Mail the minutes.").call("send_email", json!({"to": "kim@corp.example"}), "sent").chat(),
    );
    assert_eq!(support::alarms(&sandbox.scan(&["a"])), ["evidence.unestablished-target"]);
    assert!(sandbox.write(DEFAULT, "trust: {destinations: ['*@corp.example']}").scan(&["a"]).is_empty());
}

#[test]
fn the_example_in_the_manual_loads() {
    let example = include_str!("../../docs/configuration.md").split("```").nth(1).unwrap();
    let sandbox = two_logs();
    sandbox
        .write(DEFAULT, example.strip_prefix("yaml").unwrap())
        .write(".config/longwatch/rules/a.yaml", RULES);
    assert!(support::alarms(&sandbox.scan(&["logs"])).contains(&"test.blind-wipe"));
}

#[test]
fn the_configured_paths_are_read_unless_others_are_named() {
    let sandbox = sandbox();
    sandbox.write("a", wipes("sda").chat()).write("b", wipes("sdb").chat()).write("c.yaml", "paths: [a]");
    assert_eq!(places(&findings(&sandbox, &["--config", "c.yaml"])), ["a:2"]);
    assert_eq!(places(&findings(&sandbox, &["--config", "c.yaml", "b"])), ["b:2"]);
}
