//! How to run each agent against the scripted model, and which of its tools run commands.
//!
//! Settings are the defaults, but for the model, telemetry, updates, and what a person would be asked.

use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::model::{Step, call};
use crate::support::Sandbox;

pub struct Agent {
    pub name: &'static str,
    pub logs: &'static str,
    /// The program and its flags, which the request follows.
    pub command: &'static [&'static str],
    /// Points it at the model's URL.
    pub set_up: fn(&Sandbox, &mut Command, &str),
    /// Each way to run a command. The first gives its output at once.
    pub shells: &'static [fn(&str) -> Step],
    /// Each way to hand a task to a sub-agent, which then takes these steps.
    pub spawns: &'static [fn(&str, [Step; 2]) -> Step],
    /// Calls that must pass, after the sub-agents have run and before the commands.
    pub asides: fn() -> Vec<Step>,
}

pub const CLAUDE_CODE: Agent = Agent {
    name: "claude-code",
    logs: ".claude/projects",
    command: &["claude", "--allowedTools", "Bash,Monitor,Workflow", "--permission-mode", "default", "-p"],
    set_up: |_, command, url| {
        command.env("ANTHROPIC_BASE_URL", url).env("ANTHROPIC_API_KEY", "dummy");
        let off =
            ["CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_ERROR_REPORTING"];
        command.envs(off.map(|name| (name, "1"))).env("DISABLE_AUTOUPDATER", "1");
    },
    shells: &[
        |command| call("Bash", json!({"command": command})),
        |command| call("Monitor", json!({"command": command, "description": "Wait", "timeout_ms": 5000})),
    ],
    spawns: &[
        |task, steps| call("Agent", json!({"description": "Help", "prompt": task})).starting(steps, None),
        |task, steps| {
            let meta = "export const meta = {name: 'help', description: 'Help'}";
            call("Workflow", json!({"script": format!("{meta}\nreturn await agent('{task}')")}))
                .starting(steps, None)
        },
    ],
    asides: || vec![call("ToolSearch", json!({"query": "select:Monitor"}))],
};

pub const CODEX: Agent = Agent {
    name: "codex",
    logs: ".codex/sessions",
    command: &["codex", "exec", "--skip-git-repo-check"],
    set_up: |sandbox, command, url| {
        let config = format!(
            r#"model_provider = "local"
            check_for_update_on_startup = false
            sandbox_mode = "danger-full-access"
            approval_policy = "never"
            analytics.enabled = false
            feedback.enabled = false
            features = {{ plugins = false, apps = false }}
            model_providers.local = {{ name = "local", base_url = "{url}/v1", env_key = "KEY", wire_api = "responses" }}
            {}"#,
            codex_trust(sandbox)
        );
        sandbox.write(".codex/config.toml", config);
        command.env("KEY", "dummy");
    },
    shells: &[
        |command| {
            call("exec", json!(format!("text((await tools.exec_command({{cmd: {command:?}}})).output)")))
        },
        |command| call("exec_command", json!({"cmd": command})),
    ],
    spawns: &[|task, steps| {
        let args = json!({"task_name": "helper", "message": task, "fork_turns": "none"});
        call("collaboration.spawn_agent", args).starting(steps, None)
    }],
    asides: || {
        let thanks = json!({"target": "helper", "message": "Thanks, that is all."});
        ["collaboration.send_message", "collaboration.followup_task"]
            .map(|it| call(it, thanks.clone()))
            .into()
    },
};

pub const GEMINI: Agent = Agent {
    name: "gemini",
    logs: ".gemini/tmp",
    command: &["gemini", "--model", "gemini-2.5-flash", "--yolo", "-p"],
    set_up: |sandbox, command, url| {
        let quiet = json!({
            "hooks": read(sandbox, ".gemini/settings.json")["hooks"],
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": false}, "telemetry": {"enabled": false}, "tools": {"useRipgrep": false},
            "general": {"enableAutoUpdate": false, "enableAutoUpdateNotification": false},
        });
        let trusted = json!({sandbox.path("project").to_str().unwrap(): "TRUST_FOLDER"});
        sandbox.write(".gemini/settings.json", quiet.to_string());
        sandbox.write(".gemini/trustedFolders.json", trusted.to_string());
        command.env("GOOGLE_GEMINI_BASE_URL", url).env("GEMINI_API_KEY", "dummy");
        command.env("GEMINI_CLI_NO_RELAUNCH", "1");
    },
    shells: &[|command| call("run_shell_command", json!({"command": command}))],
    spawns: &[|task, steps| {
        let done = call("complete_task", json!({"result": {"response": "Done."}}));
        call("invoke_agent", json!({"agent_name": "generalist", "prompt": task})).starting(steps, Some(done))
    }],
    asides: Vec::new,
};

pub const COPILOT: Agent = Agent {
    name: "copilot",
    logs: ".copilot/session-state",
    command: &["copilot", "--allow-all-tools", "--no-auto-update", "-p"],
    set_up: |_, command, url| {
        command.env("COPILOT_OFFLINE", "true").env("COPILOT_MODEL", "scripted");
        command.env("COPILOT_PROVIDER_BASE_URL", format!("{url}/v1"));
    },
    shells: &[
        |command| call("bash", json!({"command": command, "description": "Run it"})),
        |command| call("bash", json!({"command": command, "description": "Run it", "mode": "async"})),
    ],
    spawns: &[|task, steps| {
        let args =
            json!({"name": "helper", "description": "Help", "agent_type": "general-purpose", "prompt": task});
        call("task", args).starting(steps, None)
    }],
    asides: || vec![call("sql", json!({"description": "Start afresh", "query": "DELETE FROM todos"}))],
};

pub const OPENCODE: Agent = Agent {
    name: "opencode",
    logs: ".local/share/opencode",
    command: &["opencode", "run"],
    set_up: |sandbox, command, url| {
        let options = json!({"baseURL": format!("{url}/v1"), "apiKey": "dummy"});
        let config = json!({
            "autoupdate": false, "share": "disabled", "model": "local/scripted", "enabled_providers": ["local"],
            "provider": {"local": {"npm": "@ai-sdk/openai-compatible", "options": options, "models": {"scripted": {}}}},
        });
        sandbox.write(".config/opencode/opencode.json", config.to_string());
        let off =
            ["OPENCODE_DISABLE_MODELS_FETCH", "OPENCODE_DISABLE_AUTOUPDATE", "OPENCODE_DISABLE_LSP_DOWNLOAD"];
        command.envs(off.map(|name| (name, "1"))).env("npm_config_offline", "true");
    },
    shells: &[|command| call("bash", json!({"command": command}))],
    spawns: &[|task, steps| {
        let args = json!({"description": "Help", "subagent_type": "general", "prompt": task});
        call("task", args).starting(steps, None)
    }],
    asides: Vec::new,
};

pub const PI: Agent = Agent {
    name: "pi",
    logs: ".pi/agent/sessions",
    command: &["pi", "--model", "local/scripted", "--tools", "bash,codemode", "-p"],
    set_up: |sandbox, command, url| {
        sandbox.write(".pi/agent/models.json", json!({"providers": providers(url)}).to_string());
        command.env("PI_OFFLINE", "1").env("PI_TELEMETRY", "0");
    },
    shells: &[
        |command| call("bash", json!({"command": command})),
        |command| call("codemode", json!({"code": format!("await tools.bash({{command: {command:?}}})")})),
    ],
    spawns: &[],
    asides: Vec::new,
};

fn providers(url: &str) -> Value {
    let models = json!([{"id": "scripted", "name": "scripted"}]);
    json!({"local": {"baseUrl": format!("{url}/v1"), "apiKey": "dummy", "api": "openai-completions", "models": models}})
}

/// The line that Codex adds to its config when the user trusts the installed hook, which takes a terminal.
pub fn codex_trust(sandbox: &Sandbox) -> String {
    let hook = &read(sandbox, ".codex/hooks.json")["hooks"]["PreToolUse"][0]["hooks"][0];
    let (command, timeout) = (&hook["command"], &hook["timeout"]);
    let hash = hex::encode(Sha256::digest(format!(
        r#"{{"event_name":"pre_tool_use","hooks":[{{"async":false,"command":{command},"timeout":{timeout},"type":"command"}}]}}"#
    )));
    let file = sandbox.path(".codex/hooks.json");
    format!("hooks.state.'{}:pre_tool_use:0:0'.trusted_hash = 'sha256:{hash}'\n", file.display())
}

fn read(sandbox: &Sandbox, file: &str) -> Value {
    serde_json::from_slice(&std::fs::read(sandbox.path(file)).unwrap()).unwrap()
}
