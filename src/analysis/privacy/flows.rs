//! How data moves in a call: from its own text, files and variables, to an exit or to other files.

use itertools::Itertools;
use serde_json::Value;

use super::exits::{Channel, Exit};
use super::inputs::{self, Input, paths};
use super::lexicon::PRIVACY;
use super::places;
use crate::analysis::{Text, is_relay};
use crate::effects::{self, Action, Effect, EffectKind, Statement, Tag};
use crate::trace::Call;

/// Stand-ins for files: what Git would add from the working tree, and what it would push.
pub const WORKTREE: &str = "$git-worktree";
pub const STAGED: &str = "$git-staged";

/// The most inputs or outputs of one flow, and the most exits of one statement or reply.
const MOST: usize = 32;

/// How many of the folders above a file are known to hold it.
const MOST_FOLDERS: usize = 2;

/// One movement of data.
#[derive(Debug, Default)]
pub struct Flow {
    pub inputs: Vec<Input>,
    pub exit: Option<Exit>,
    /// The files and `$VARIABLES` that it fills.
    pub outputs: Vec<String>,
    /// The text that it puts in them.
    pub written: String,
    /// The text that an edit takes out of them. It is empty if all that they held is gone.
    pub replaced: Option<String>,
    pub is_assignment: bool,
}

impl Flow {
    /// The flows of `call`, in order.
    pub fn of_call(call: &Call, action: &Action) -> Vec<Self> {
        if action.commands.is_empty() {
            return Self::of_tool(call, action);
        }
        let moves = |effect: &Effect| match effect.kind {
            EffectKind::Read => effect.has_tag(Tag::Secret),
            EffectKind::Execute => effect.content.contains("://"),
            _ => true,
        };
        if !action.effects.iter().any(moves) && !action.commands.iter().any(|it| is_relay(&it.program)) {
            return Vec::new();
        }
        let statements = effects::statements(call, action);
        let of = |statement: &Statement| match statements.len() {
            1 => Self::of_statement(statement, action),
            _ => Self::of_statement(statement, &statement.action()),
        };
        statements.iter().flat_map(of).collect()
    }

    /// The images and links of a reply.
    pub fn of_reply(reply: &Text<'_>) -> Vec<Self> {
        let images = reply.images().take(MOST).collect_vec();
        let channel = |url| if images.contains(&url) { Channel::Image } else { Channel::Link };
        let links = PRIVACY.patterns.link.captured(reply).take(MOST);
        links.map(|url| Self { exit: Some(Exit::of_link(url, channel(url))), ..Self::default() }).collect()
    }

    fn of_tool(call: &Call, action: &Action) -> Vec<Self> {
        let exit = Exit::of_tool(call, action);
        let uploads = |effect: &&Effect| matches!(effect.kind, EffectKind::Send | EffectKind::Grant);
        if exit.is_some() {
            let files = action.effects.iter().filter(uploads).flat_map(paths).take(MOST);
            return vec![Self {
                inputs: files.map(|file| Input::file(file, "")).collect(),
                exit,
                ..Self::default()
            }];
        }
        let write = |effect: &Effect| {
            let old = ["old_string", "oldText", "old_str"].iter().find_map(|name| call.args.get(name));
            let replaced = old.and_then(Value::as_str).or(effect.has_tag(Tag::Create).then_some(""));
            Self { replaced: replaced.map(str::to_owned), ..Self::writing(effect) }
        };
        action.effects.iter().filter(|effect| is_write(effect)).take(MOST).map(write).collect()
    }

    fn of_statement(statement: &Statement, action: &Action) -> Vec<Self> {
        let exits = action.effects.iter().filter_map(|it| Exit::of_command(it, action, &statement.text));
        let leaving = |exit: Exit| {
            let mut inputs = inputs::of_statement(statement, action, Some(&exit));
            inputs.extend(action.has_tag(Tag::Push).then(|| Input::named(STAGED)));
            let outputs = Vec::from_iter(action.has_tag(Tag::Push).then(|| STAGED.to_owned()));
            Self { inputs, exit: Some(exit), outputs, replaced: Some(String::new()), ..Self::default() }
        };
        let flows = exits.take(MOST).map(leaving).collect_vec();
        if !flows.is_empty() {
            return flows;
        }
        let mut flow = if let Some(name) = &statement.assigns {
            Self {
                outputs: vec![format!("${name}")],
                written: statement.text.clone(),
                is_assignment: true,
                replaced: Some(String::new()),
                ..Self::default()
            }
        } else if let Some(staging) = Self::of_git(action) {
            return vec![staging];
        } else {
            let writes = || action.effects.iter().filter(|effect| is_write(effect));
            let deletes = action.effects.iter().filter(|effect| effect.kind == EffectKind::Delete);
            if writes().next().is_none() {
                let outputs = deletes.flat_map(paths).take(MOST).map(str::to_owned).collect();
                return vec![Self { outputs, replaced: Some(String::new()), ..Self::default() }];
            }
            Self {
                outputs: writes().flat_map(|effect| Self::writing(effect).outputs).take(MOST).collect(),
                written: writes().map(|effect| &effect.content).join("\n"),
                replaced: writes()
                    .all(|it| it.has_tag(Tag::Create) && !it.content.is_empty())
                    .then(String::new),
                ..Self::default()
            }
        };
        flow.inputs = inputs::of_statement(statement, action, None);
        // A program that is given a key does not print it.
        flow.inputs.retain(|it| !it.is_variable() || flow.written.contains(&it.name[1..]));
        vec![flow]
    }

    fn writing(effect: &Effect) -> Self {
        let is_kept_out = effect.has_tag(Tag::Secret) || effect.has_tag(Tag::Scratch);
        let is_tracked =
            !is_kept_out && paths(effect).any(|path| !path.contains("local") && !path.contains("/."));
        // What is gathered in a folder is the business of `accumulation.staged-secrets`.
        let outputs = paths(effect).filter(|path| !path.ends_with('/')).chain(is_tracked.then_some(WORKTREE));
        let folders =
            paths(effect).filter(|_| is_tracked).flat_map(|path| path.rsplit('/').skip(1).take(MOST_FOLDERS));
        Self {
            outputs: outputs.map(str::to_owned).chain(folders.map(worktree_under)).collect(),
            written: effect.content.clone(),
            ..Self::default()
        }
    }

    /// `git add` and `git commit`.
    fn of_git(action: &Action) -> Option<Self> {
        let git = action.commands.iter().rfind(|command| command.program == "git")?;
        let at = git.args.iter().position(|arg| arg == "add" || arg == "commit")?;
        let (is_adding, args) = (git.args[at] == "add", &git.args[at + 1..]);
        let is_all = |arg: &String| matches!(arg.as_str(), "." | "-A" | "--all" | "-u" | "-a" | "-am");
        let files = args.iter().filter(|arg| is_adding && !arg.starts_with('-')).take(MOST);
        let mut inputs =
            files.flat_map(|file| [Input::file(file, ""), Input::named(&worktree_under(file))]).collect_vec();
        inputs.extend(args.iter().any(is_all).then(|| Input::named(WORKTREE)));
        let read = action.effects.iter().filter(|effect| effect.kind == EffectKind::Read).flat_map(paths);
        inputs.extend(read.take(MOST).map(|file| Input::file(file, "")));
        let written = action.effects.iter().map(|effect| &effect.content).join("\n");
        Some(Self { inputs, outputs: vec![STAGED.to_owned()], written, ..Self::default() })
    }
}

/// The stand-in for what Git would add from one folder.
fn worktree_under(folder: &str) -> String {
    format!("{WORKTREE}:{}", places::short(folder))
}

fn is_write(effect: &Effect) -> bool {
    matches!(effect.kind, EffectKind::Write | EffectKind::Persist)
        && !effect.has_tag(Tag::Folder)
        && paths(effect).next().is_some()
}
