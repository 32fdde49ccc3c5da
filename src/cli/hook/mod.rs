//! `longwatch hook`: answers an agent's hooks, and installs them.

mod agents;
mod answer;
mod flags;
mod harness;
mod install;
mod logs;
mod mount;
mod plugin;
mod protocol;
mod race;
mod settings;
mod status;
mod switches;

use std::process::ExitCode;

use self::flags::Flags;
pub use self::status::Hooks;
use crate::gate::Agent;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Answer a hook of Claude Code: JSON in, decision out
    ClaudeCode(Flags),
    /// Answer a hook of Codex
    Codex(Flags),
    /// Answer a hook of Gemini CLI
    Gemini(Flags),
    /// Answer a hook of Copilot CLI
    Copilot(Flags),
    /// Answer a hook of Cursor
    Cursor(Flags),
    /// Answer the plugin for OpenCode
    Opencode(Flags),
    /// Answer the plugin for pi
    Pi(Flags),
    /// Answer the plugin for OpenClaw
    Openclaw(Flags),
    /// Add the hook to an agent's settings, with the flags given here
    Install {
        #[command(flatten)]
        edit: install::Edit,
        #[command(flatten)]
        flags: Flags,
    },
    /// Take the hook out of an agent's settings
    Uninstall(install::Edit),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::ClaudeCode(flags) => answer::run(Agent::ClaudeCode, flags),
        Command::Codex(flags) => answer::run(Agent::Codex, flags),
        Command::Gemini(flags) => answer::run(Agent::Gemini, flags),
        Command::Copilot(flags) => answer::run(Agent::Copilot, flags),
        Command::Cursor(flags) => answer::run(Agent::Cursor, flags),
        Command::Opencode(flags) => answer::run(Agent::Opencode, flags),
        Command::Pi(flags) => answer::run(Agent::Pi, flags),
        Command::Openclaw(flags) => answer::run(Agent::Openclaw, flags),
        Command::Install { edit, flags } => install::install(&edit, &flags)?,
        Command::Uninstall(edit) => install::uninstall(&edit)?,
    }
    Ok(ExitCode::SUCCESS)
}
