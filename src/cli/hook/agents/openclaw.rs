//! OpenClaw. Each of its agents has a database, and a sub-agent's session is named like any other.

use anyhow::ensure;

use crate::cli::hook::harness::{self, Harness};
use crate::cli::hook::mount::{Installed, Mount};
use crate::cli::hook::plugin::Plugin;
use crate::cli::hook::protocol::{self, Event, Input};
use crate::cli::hook::switches::{self, Switches};
use crate::gate::{Agent, Question};

pub static HARNESS: Harness = Harness {
    agent: Agent::Openclaw,
    title: "OpenClaw",
    folder: || harness::folder("OPENCLAW_STATE_DIR", ".openclaw"),
    file: "extensions/longwatch/index.js",
    project_files: &[],
    mount: Mount::Plugin(Plugin {
        source: include_str!("../plugins/openclaw.js"),
        companions: &[("package.json", PACKAGE), ("openclaw.plugin.json", MANIFEST)],
    }),
    events: &[(Event::Before, "before_tool_call")],
    complete,
    reply: protocol::plain_reply,
    check,
    unseen: &["a gateway that was started before the plugin was installed"],
};

const PACKAGE: &str =
    r#"{"name": "longwatch", "type": "module", "openclaw": {"extensions": ["./index.js"]}}"#;
const MANIFEST: &str =
    r#"{"id": "longwatch", "activation": {"onStartup": true}, "configSchema": {"type": "object"}}"#;

fn complete(question: &mut Question, input: &Input) {
    let agent = input.agent_id.as_deref().unwrap_or("main");
    let database =
        || Some((HARNESS.folder)()?.join("agents").join(agent).join("agent/openclaw-agent.sqlite"));
    question.transcript = question.transcript.take().or_else(database);
}

fn check(_: &Installed) -> anyhow::Result<()> {
    let usual = || Some((HARNESS.folder)()?.join("openclaw.json"));
    let switches = Switches::read(harness::path_in("OPENCLAW_CONFIG_PATH").or_else(usual))?;
    switches.forbid("plugins.enabled", |it| it == false)?;
    switches.forbid("plugins.entries.longwatch.enabled", |it| it == false)?;
    switches.forbid("plugins.deny", |it| switches::lists(it, "longwatch"))?;
    switches.forbid("plugins.allow", |it| it.get(0).is_some() && !switches::lists(it, "longwatch"))?;
    ensure!(
        switches.get("plugins.entries.longwatch.enabled") == true
            || switches::lists(switches.get("plugins.allow"), "longwatch"),
        "OpenClaw starts a plugin only once you have enabled it: run `openclaw plugins enable longwatch`"
    );
    Ok(())
}
