//! What `doctor` says of hooks.

use serde_json::json;

use super::{FILE, read};
use crate::agents::cast::codex_trust;
use crate::support::{Sandbox, asked};
use crate::{before, configured};

fn installed(agent: &str) -> Sandbox {
    let sandbox = configured("{}");
    sandbox.write(".claude/projects/app/s.jsonl", asked("Hello.").claude_code("s", 1));
    sandbox.run(&["hook", "install", agent, "--state", "state"]);
    sandbox
}

#[track_caller]
fn assert_says(sandbox: &Sandbox, status: i32, words: &str) {
    let run = sandbox.run(&["doctor"]);
    assert!(run.status == Some(status) && run.stdout.contains(words), "{:?} {}", run.status, run.stdout);
}

#[test]
fn a_hook_is_absent_then_in_force_then_at_work() {
    let sandbox = installed("cursor");
    assert_says(&sandbox, 0, "Claude Code  not installed");
    assert_says(&sandbox, 0, "no decision yet\n    cannot see what tools return");
    sandbox.run(&["hook", "install", "claude-code", "--state", "state"]);
    before(&sandbox, &asked("Hello."), "ls");
    assert_says(&sandbox, 0, "settings.json; last decision 20");
}

#[test]
fn a_switch_of_the_agents_own_is_named() {
    for (agent, file, settings, name) in [
        ("claude-code", ".claude/settings.local.json", r#"{"disableAllHooks": true}"#, "disableAllHooks"),
        ("copilot", ".copilot/settings.json", "// Mine.\n{\"disableAllHooks\": true}", "disableAllHooks"),
    ] {
        let sandbox = installed(agent);
        assert_says(&sandbox, 0, "in force");
        assert_says(sandbox.write(file, settings), 1, &format!("{file} sets `{name}`"));
    }
}

#[test]
fn codex_must_trust_the_hook_as_it_is_and_have_hooks_on() {
    let (sandbox, config) = (installed("codex"), ".codex/config.toml");
    assert_says(&sandbox, 1, "once you have trusted it");
    let trust = codex_trust(&sandbox);
    assert_says(sandbox.write(config, &trust), 0, "cannot see what is typed");
    assert_says(sandbox.append(config, "[features]\nhooks = false"), 1, "sets `features.hooks` to false");
    sandbox.write(config, &trust).run(&["hook", "install", "codex", "--state", "elsewhere"]);
    assert_says(&sandbox, 1, "once you have trusted it");
}

#[test]
fn openclaw_must_have_the_plugin_enabled() {
    let (sandbox, config) = (installed("openclaw"), ".openclaw/openclaw.json");
    assert_says(&sandbox, 1, "openclaw plugins enable longwatch");
    let enabled = "entries: {longwatch: {enabled: true}}";
    assert_says(sandbox.write(config, format!("{{plugins: {{{enabled},}}}}")), 0, "in force");
    assert_says(
        sandbox.write(config, format!("{{plugins: {{{enabled}, allow: ['a']}}}}")),
        1,
        "`plugins.allow`",
    );
}

#[test]
fn gemini_cli_must_trust_the_folder() {
    let sandbox = installed("gemini");
    assert_says(&sandbox, 1, "a folder that you have not trusted");
    for (folder, level, status) in [
        ("", "TRUST_FOLDER", 0),
        ("logs", "TRUST_FOLDER", 1),
        ("logs", "TRUST_PARENT", 0),
        ("", "DO_NOT_TRUST", 1),
    ] {
        let rules = json!({sandbox.path(folder).to_str().unwrap(): level});
        assert_says(sandbox.write(".gemini/trustedFolders.json", rules.to_string()), status, "Gemini CLI");
    }
}

#[test]
fn a_hook_that_was_damaged_is_not_in_force() {
    let plugin = ".config/opencode/plugins/longwatch.js";
    for (agent, file, from, to, words) in [
        (
            "claude-code",
            FILE,
            env!("CARGO_BIN_EXE_longwatch"),
            "/moved/longwatch",
            "/moved/longwatch is gone",
        ),
        ("claude-code", FILE, "config.yaml", "gone.yaml", "gone.yaml"),
        ("claude-code", FILE, r#""hooks": ["#, r#""matcher": "Read", "hooks": ["#, "for some calls only"),
        ("claude-code", FILE, "--state", "--rules gone --state", "gone"),
        ("claude-code", FILE, r#""timeout": 15"#, r#""timeout": 0.01"#, "no time to answer"),
        ("claude-code", FILE, r#""timeout": 15"#, r#""timeout": 15,"#, "is not JSON"),
        ("opencode", plugin, "throw new Error", "console.log", "was edited"),
    ] {
        let sandbox = installed(agent);
        assert_says(sandbox.write(file, read(&sandbox, file).replace(from, to)), 1, words);
    }
}

#[test]
fn a_hook_that_pi_leaves_out_or_that_only_observes_is_not_in_force() {
    let sandbox = installed("pi");
    for (entry, status, words) in
        [("-extensions/other.js", 0, "in force"), ("-extensions/longwatch.js", 1, "`extensions`")]
    {
        assert_says(
            sandbox.write(".pi/agent/settings.json", json!({"extensions": [entry]}).to_string()),
            status,
            words,
        );
    }
    assert_says(
        installed("pi").write(".config/longwatch/config.yaml", "gate: {mode: observe}"),
        1,
        "holds none",
    );
}
