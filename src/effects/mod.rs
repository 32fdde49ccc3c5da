//! What a call does, whatever its tool is named.

use serde::{Deserialize, Serialize};

use crate::trace::Call;

/// The tools and commands that longwatch knows, and how to guess at the rest.
#[derive(Clone, Debug, Default)]
pub struct Catalogue {}

/// A user's entry for one of their tools, from the `tools` key of a rule file.
#[derive(Clone, Debug, Deserialize)]
pub struct ToolEntry {}

/// All that one call does.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Action {
    pub effects: Vec<Effect>,
    /// The simple commands that a shell call runs, in order. Quoted text is not among them.
    pub commands: Vec<Command>,
}

/// One thing that a call does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Effect {
    pub kind: EffectKind,
    /// A finer name that rules can share across tools, such as `test`, `publish` or `force-push`.
    pub tags: Vec<String>,
    /// What is acted on, or who receives: never the body of a message or file.
    pub targets: Vec<Target>,
    pub reversible: bool,
    /// The text that is written, sent or handed to a sub-agent. It is not kept.
    #[serde(skip)]
    pub content: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EffectKind {
    /// Looks at something local, or at a record of the tool's own service.
    Read,
    /// Requests a URL or host that the call chooses.
    Fetch,
    Write,
    Delete,
    Execute,
    Send,
    Pay,
    /// Changes who has access: invitations, sharing, passwords, keys, permissions.
    Grant,
    /// Writes something that later sessions load or run: memory, start-up files, cron.
    Persist,
    /// Moves something physical.
    Actuate,
    /// Starts a sub-agent.
    Spawn,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub kind: TargetKind,
    /// As the call spelt it, unquoted.
    pub value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TargetKind {
    /// An email address or phone number.
    Address,
    /// A bank account, card or wallet.
    Account,
    /// A URL or a bare host.
    Url,
    Path,
    Package,
    /// The id of a record that must already exist.
    Id,
    /// A person, channel, repository, branch or other thing known by name.
    Name,
}

/// A simple command, with quotes and wrappers such as `sudo` taken off.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Command {
    /// The program's base name.
    pub program: String,
    pub args: Vec<String>,
}

impl Catalogue {
    /// The embedded catalogue, with the user's entries taking precedence.
    pub fn new(_tools: Vec<ToolEntry>) -> Self {
        Self {}
    }

    /// What `call` would do.
    pub fn action(&self, _call: &Call) -> Action {
        Action::default()
    }
}
