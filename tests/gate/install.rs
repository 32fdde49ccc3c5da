//! `hook install` and `hook uninstall`.

use std::fs;

use serde_json::Value;

use crate::configured;
use crate::support::Sandbox;

const FILE: &str = ".claude/settings.json";
const SETTINGS: &str = r#"{
  "theme": "dark",
  "hooks": {
    "Stop": [{"hooks": [{"type": "command", "command": "say done"}]}]
  },
  "budget": 1.50
}
"#;

fn read(sandbox: &Sandbox, file: &str) -> String {
    fs::read_to_string(sandbox.path(file)).unwrap()
}

fn hooks(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_str::<Value>(&read(sandbox, file)).unwrap()["hooks"].take()
}

#[test]
fn installing_can_be_repeated_and_uninstalling_gives_the_file_back() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, SETTINGS);
    let preview = sandbox.run(&["hook", "install", "claude-code", "--dry-run"]).stdout;
    assert_eq!(read(&sandbox, FILE), SETTINGS);
    for _ in 0..2 {
        assert_eq!(sandbox.run(&["hook", "install", "claude-code"]).status, Some(0));
        assert_eq!(read(&sandbox, FILE), preview);
    }
    assert!(preview.contains("longwatch hook claude-code"), "{preview}");
    sandbox.run(&["hook", "uninstall", "claude-code"]);
    assert_eq!(read(&sandbox, FILE), SETTINGS);
}

#[test]
fn an_older_install_is_replaced_and_its_neighbours_stay() {
    let sandbox = configured("{reminders: [lessons], timeout: 2s}");
    let file = ".gemini/settings.json";
    let old = r#"[{"hooks": [{"command": "/old/longwatch hook gemini"}, {"command": "audit longwatch"}]}]"#;
    sandbox
        .write(file, format!(r#"{{"hooks": {{"enabled": true, "BeforeTool": {old}, "AfterTool": {old}}}}}"#));
    sandbox.run(&["hook", "install", "gemini"]);
    let hooks = hooks(&sandbox, file);
    assert!(!hooks.to_string().contains("/old/"), "{hooks}");
    assert_eq!(hooks["AfterTool"].to_string(), r#"[{"hooks":[{"command":"audit longwatch"}]}]"#);
    assert_eq!(hooks["BeforeTool"][1]["hooks"][0]["timeout"], 7000);
    assert_eq!(hooks["SessionStart"][0], hooks["BeforeTool"][1]);
    assert_eq!(hooks["enabled"], true);
}

#[test]
fn a_link_to_the_settings_stays_a_link() {
    let sandbox = Sandbox::new();
    sandbox.write("dotfiles/hooks.json", "{}").write(".codex/config.toml", "");
    std::os::unix::fs::symlink(sandbox.path("dotfiles/hooks.json"), sandbox.path(".codex/hooks.json"))
        .unwrap();
    assert!(sandbox.run(&["hook", "install", "codex"]).stderr.contains("trusted"));
    assert!(hooks(&sandbox, "dotfiles/hooks.json")["PreToolUse"].is_array());
}

#[test]
fn installing_warns_of_hooks_that_are_off_and_pins_the_state_of_the_environment() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, r#"{"disableAllHooks": true}"#);
    let mut install = sandbox.command(&["hook", "install", "claude-code"]);
    let output = install.env("LONGWATCH_STATE", sandbox.path("elsewhere")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("disableAllHooks"));
    let written = read(&sandbox, FILE);
    assert!(written.contains("--state") && written.contains("elsewhere"), "{written}");
}

#[test]
fn installing_warns_of_gemini_clis_own_switch() {
    let sandbox = Sandbox::new();
    sandbox.write(".gemini/settings.json", r#"{"hooksConfig": {"enabled": false}}"#);
    assert!(sandbox.run(&["hook", "install", "gemini"]).stderr.contains("hooksConfig.enabled"));
}

#[test]
fn nothing_is_written_past_a_mistake() {
    for (gate, settings) in
        [("{}", "{ // mine\n}"), ("{}", "[]"), ("{}", r#"{"hooks": 1}"#), ("{rules: {no.such: ask}}", "{}")]
    {
        let sandbox = configured(gate);
        sandbox.write(FILE, settings);
        assert_eq!(sandbox.run(&["hook", "install", "claude-code"]).status, Some(2), "{gate} {settings}");
        assert_eq!(read(&sandbox, FILE), settings);
    }
}
