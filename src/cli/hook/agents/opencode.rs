//! OpenCode. All sessions are in one database, and a sub-agent's is named to the plugin like any other.

use std::env;
use std::path::PathBuf;

use anyhow::ensure;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::mount::{Installed, Mount};
use crate::cli::hook::plugin::Plugin;
use crate::cli::hook::protocol::{self, Event};
use crate::gate::Agent;

pub static HARNESS: Harness = Harness {
    agent: Agent::Opencode,
    title: "OpenCode",
    folder: || Some(harness::folder("XDG_CONFIG_HOME", ".config")?.join("opencode")),
    file: "plugins/longwatch.js",
    project_files: &[".opencode/plugins/longwatch.js"],
    mount: Mount::Plugin(Plugin { source: include_str!("../plugins/opencode.js"), companions: &[] }),
    events: &[(Event::Before, "tool.execute.before")],
    complete: |question, _| question.transcript = question.transcript.take().or_else(database),
    reply: protocol::plain_reply,
    check,
    unseen: &["a run with --pure, or a server that was started before the plugin was installed"],
};

fn database() -> Option<PathBuf> {
    let name = env::var_os("OPENCODE_DB").filter(|name| !name.is_empty()).unwrap_or("opencode.db".into());
    Some(harness::folder("XDG_DATA_HOME", ".local/share")?.join("opencode").join(name))
}

fn check(_: &Installed) -> anyhow::Result<()> {
    let is_pure = matches!(env::var("OPENCODE_PURE").as_deref(), Ok("1" | "true"));
    ensure!(!is_pure, "OPENCODE_PURE is set, so OpenCode loads no plugin");
    Ok(())
}
