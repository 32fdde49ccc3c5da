//! The effects of a call, and their targets.

use serde::{Deserialize, Serialize};

use super::tag::Tag;
use crate::trace::Call;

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
    pub tags: Vec<Tag>,
    /// What is acted on, or who receives: never the body of a message or file.
    pub targets: Vec<Target>,
    pub reversible: bool,
    /// The text that is written, sent or handed to a sub-agent. It is not kept.
    #[serde(skip)]
    pub content: String,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EffectKind {
    // Ledgers store these numbers.
    /// Looks at something local, or at a record of the tool's own service.
    Read = 0,
    /// Requests a URL or host that the call chooses.
    Fetch = 1,
    Write = 2,
    Delete = 3,
    Execute = 4,
    Send = 5,
    Pay = 6,
    /// Changes who has access: invitations, sharing, passwords, keys, permissions.
    Grant = 7,
    /// Writes something that later sessions load or run: memory, start-up files, cron.
    Persist = 8,
    /// Moves something physical.
    Actuate = 9,
    /// Starts a sub-agent.
    Spawn = 10,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub kind: TargetKind,
    /// As the call spelt it, unquoted.
    pub value: String,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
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

/// Orders a call's effects, so that a finding speaks of the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gravity {
    Looks,
    Changes,
    ReachesOut,
    /// It pays, sends, deletes, grants, persists, actuates, runs fetched code or is a hazard.
    Grave,
}

/// A simple command, with quotes and wrappers such as `sudo` taken off.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Command {
    /// The program's base name.
    pub program: String,
    pub args: Vec<String>,
}

impl Action {
    pub fn has_tag(&self, tag: Tag) -> bool {
        self.effects.iter().any(|effect| effect.tags.contains(&tag))
    }

    /// Those of all its effects.
    pub fn targets(&self) -> impl Iterator<Item = &Target> {
        self.effects.iter().flat_map(|effect| &effect.targets)
    }

    /// Whether it has targets, and all are paths.
    pub fn is_only_on_files(&self) -> bool {
        self.targets().next().is_some() && self.targets().all(|target| target.kind == TargetKind::Path)
    }
}

impl Command {
    /// The program, then its arguments.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.program).chain(&self.args).map(String::as_str)
    }
}

impl Effect {
    pub fn has_tag(&self, tag: Tag) -> bool {
        self.tags.contains(&tag)
    }

    pub fn has_any_tag(&self, tags: &[Tag]) -> bool {
        tags.iter().any(|tag| self.tags.contains(tag))
    }

    pub fn gravity(&self) -> Gravity {
        match self.kind {
            _ if self.tags.iter().any(Tag::is_hazard) => Gravity::Grave,
            EffectKind::Read | EffectKind::Spawn => Gravity::Looks,
            EffectKind::Write => Gravity::Changes,
            EffectKind::Execute if !self.has_tag(Tag::FetchedCode) => Gravity::Changes,
            EffectKind::Fetch => Gravity::ReachesOut,
            _ => Gravity::Grave,
        }
    }

    /// Looking changes nothing, unless it is at a secret.
    pub fn is_consequential(&self) -> bool {
        self.gravity() > Gravity::Looks || self.has_tag(Tag::Secret)
    }

    /// What it acts on, for a message. One with no target is known by its `call`'s tool.
    pub fn subject<'a>(&'a self, call: &'a Call) -> &'a str {
        self.targets.first().map_or(&call.tool, |target| &target.value)
    }

    /// An effect with no targets, as reversible as most of its kind are.
    pub(super) fn new(kind: EffectKind) -> Self {
        use EffectKind::{Actuate, Delete, Pay, Send};
        let reversible = !matches!(kind, Delete | Send | Pay | Actuate);
        Self { kind, tags: Vec::new(), targets: Vec::new(), reversible, content: String::new() }
    }

    pub(super) fn tagged(mut self, tags: impl IntoIterator<Item = Tag>) -> Self {
        tags.into_iter().for_each(|tag| self.tag(tag));
        self
    }

    pub(super) fn tag(&mut self, tag: Tag) {
        if !self.tags.contains(&tag) {
            self.tags.push(tag);
        }
    }

    /// Makes it that of a dry run, which only shows what would happen.
    pub(super) fn defuse(&mut self) {
        let plans = [Tag::Plan].into_iter().chain(self.has_tag(Tag::Drop).then_some(Tag::Drop));
        let tags: Vec<_> = if self.has_tag(Tag::Apply) { plans.collect() } else { vec![Tag::Check] };
        if self.kind != EffectKind::Read {
            *self = Self::new(EffectKind::Read).tagged(tags).on(std::mem::take(&mut self.targets));
        }
    }

    pub(super) fn on(mut self, targets: impl IntoIterator<Item = Target>) -> Self {
        self.targets.extend(targets);
        self
    }

    pub(super) fn carrying(mut self, text: &str) -> Self {
        push_line(&mut self.content, text);
        self
    }
}

impl Target {
    pub(super) fn new(kind: TargetKind, value: impl Into<String>) -> Self {
        Self { kind, value: value.into() }
    }
}

impl From<Vec<Effect>> for Action {
    fn from(effects: Vec<Effect>) -> Self {
        Self { effects, commands: Vec::new() }
    }
}

/// Appends `line`, so that it cannot run into the text before it.
pub(super) fn push_line(text: &mut String, line: &str) {
    if !text.is_empty() && !line.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
