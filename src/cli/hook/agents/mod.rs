//! The agents that have a hook, one file each.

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
