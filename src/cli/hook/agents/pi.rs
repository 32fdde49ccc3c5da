//! pi. It has no sub-agents of its own.

use globset::Glob;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::mount::{Installed, Mount};
use crate::cli::hook::plugin::Plugin;
use crate::cli::hook::protocol::{self, Event};
use crate::cli::hook::switches::Switches;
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
    check,
    unseen: &["a run with --no-extensions; under --no-session every call follows `on_failure`"],
};

/// The settings beside its folder of extensions leave one out with `-PATH` or `!PATTERN`.
fn check(hook: &Installed) -> anyhow::Result<()> {
    let excludes = |entry: &serde_json::Value| {
        let Some(pattern) = entry.as_str().and_then(|it| it.strip_prefix(['-', '!'])) else { return false };
        let matcher = Glob::new(&format!("**/{}", pattern.trim_start_matches(['.', '/', '~'])));
        matcher.is_ok_and(|it| it.compile_matcher().is_match(&hook.file))
    };
    let switches = Switches::read(hook.file.ancestors().nth(2).map(|folder| folder.join("settings.json")))?;
    switches.forbid("extensions", |list| list.as_array().is_some_and(|all| all.iter().any(excludes)))
}
