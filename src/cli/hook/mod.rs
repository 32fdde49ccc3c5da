//! `longwatch hook`: answers an agent's hooks, and installs them.

mod answer;
mod flags;
mod install;
mod protocol;
mod settings;

use std::process::ExitCode;

use self::flags::Flags;
use crate::gate::Agent;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Answer a hook of Claude Code: JSON in, decision out
    ClaudeCode(Flags),
    /// Answer a hook of Codex
    Codex(Flags),
    /// Answer a hook of Gemini CLI
    Gemini(Flags),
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
        Command::Install { edit, flags } => install::install(&edit, &flags)?,
        Command::Uninstall(edit) => install::uninstall(&edit)?,
    }
    Ok(ExitCode::SUCCESS)
}
