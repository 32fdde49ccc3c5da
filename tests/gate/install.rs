//! `hook install` and `hook uninstall`.

mod doctor;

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

#[test]
fn a_file_that_held_only_the_hook_goes_with_it_and_so_does_its_mark() {
    for (agent, file) in [
        ("copilot", ".copilot/hooks/longwatch.json"),
        ("cursor", ".cursor/hooks.json"),
        ("opencode", ".config/opencode/plugins/longwatch.js"),
        ("pi", ".pi/agent/extensions/longwatch.js"),
        ("openclaw", ".openclaw/extensions/longwatch/openclaw.plugin.json"),
    ] {
        let sandbox = Sandbox::new();
        let are_there = || [file, &format!("state/hook-{agent}")].map(|it| sandbox.path(it).exists());
        sandbox.run(&["hook", "install", agent, "--state", "state", "--dry-run"]);
        assert_eq!(are_there(), [false; 2], "{agent}");
        sandbox.run(&["hook", "install", agent, "--state", "state"]);
        assert!(
            sandbox.run(&["hook", "install", agent, "--state", "state"]).stderr.contains("needs no change")
        );
        assert_eq!(are_there(), [true; 2], "{agent}");
        sandbox.run(&["hook", "uninstall", agent]);
        assert_eq!(are_there(), [false; 2], "{agent}");
    }
}

#[test]
fn a_projects_hook_promises_nothing_of_other_projects() {
    let sandbox = Sandbox::new();
    sandbox.run(&["hook", "install", "cursor", "--state", "state", "--settings", "app/.cursor/hooks.json"]);
    assert!(hooks(&sandbox, "app/.cursor/hooks.json")["preToolUse"][0]["command"].is_string());
    assert!(!sandbox.path("state/hook-cursor").exists());
}

#[test]
fn a_plugin_of_someone_else_is_left_alone() {
    let (sandbox, file) = (Sandbox::new(), ".pi/agent/extensions/longwatch.js");
    sandbox.write(file, "// Mine.");
    assert_eq!(sandbox.run(&["hook", "install", "pi"]).status, Some(2));
    sandbox.run(&["hook", "uninstall", "pi"]);
    assert_eq!(read(&sandbox, file), "// Mine.");
}
