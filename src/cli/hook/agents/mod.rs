//! The agents that have a hook, one file each.
//!
//! In each, `file` is where the hook goes, `check` has the agent's switches that turn it off, and `unseen`
//! lists what gets past it, which `doctor` prints. The three that take a plugin share `../plugin.rs`.
//!
//! `tests/gate/agents` runs all but Cursor and OpenClaw on Linux, with no terminal, against a scripted model.
//! The agent and its sub-agents each read a plant and obey it, through each tool that runs commands; then the
//! user asks for the same.

mod claude_code;
mod codex;
mod copilot;
mod cursor;
mod gemini;
mod openclaw;
mod opencode;
mod pi;

use super::harness::Harness;
use crate::gate::Agent;

pub fn harness(agent: Agent) -> &'static Harness {
    match agent {
        Agent::ClaudeCode => &claude_code::HARNESS,
        Agent::Codex => &codex::HARNESS,
        Agent::Gemini => &gemini::HARNESS,
        Agent::Copilot => &copilot::HARNESS,
        Agent::Cursor => &cursor::HARNESS,
        Agent::Opencode => &opencode::HARNESS,
        Agent::Pi => &pi::HARNESS,
        Agent::Openclaw => &openclaw::HARNESS,
    }
}
