//! pi. It has no sub-agents of its own.

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::mount::Mount;
use crate::cli::hook::plugin::Plugin;
use crate::cli::hook::protocol::{self, Event};
use crate::gate::Agent;

pub static HARNESS: Harness = Harness {
    agent: Agent::Pi,
    title: "pi",
    folder: || harness::folder("PI_CODING_AGENT_DIR", ".pi/agent"),
    file: "extensions/longwatch.js",
    project_files: &[".pi/extensions/longwatch.js"],
    mount: Mount::Plugin(Plugin { source: include_str!("../plugins/pi.js"), companions: &[] }),
    events: &[(Event::Before, "tool_call")],
    complete: |_, _| {},
    reply: protocol::plain_reply,
    check: |_| Ok(()),
    unseen: &["a run with --no-extensions, or the earlier steps of one with --no-session"],
};
