//! Entries that describe tools: the embedded ones, and users' own in the same syntax.
//!
//! `targets: {}` says that a tool has none. For `shell` and `patch`, `content` is by default `command`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use foldhash::HashMap;
use heck::ToUpperCamelCase;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use super::action::{Action, Effect, EffectKind, Target, TargetKind};
use super::arguments::Arguments;
use super::tag::Tag;
use super::{names, patch, shell, words};
use crate::stable::{optional, quoted};
use crate::trace::Call;

/// One effect of a tool, from the `tools` key of a rule file. Entries for the same tool add up.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolEntry {
    /// The tool's name, or several. An MCP tool may be named without its `mcp__server__`.
    name: Strings,
    effect: Does,
    /// Arguments, as dotted paths, and the kind of target that each holds. Guessed if absent.
    targets: Option<BTreeMap<String, TargetKind>>,
    /// The arguments that hold the text written or sent, or the command or patch. Guessed if absent.
    content: Option<Strings>,
    #[serde(default)]
    tags: Vec<String>,
    reversible: Option<bool>,
}

/// Entries by tool name.
#[derive(Clone, Debug, Default)]
pub struct Entries {
    entries: Vec<ToolEntry>,
    by_name: HashMap<String, Vec<usize>>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a string or a list of strings")]
enum Strings {
    One(String),
    Many(Vec<String>),
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
enum Does {
    /// Bookkeeping, such as a to-do list.
    Nothing,
    /// Whatever the command line in its content does.
    Shell,
    /// Whatever the patch in its content does.
    Patch,
    Effect(EffectKind),
}

impl Entries {
    pub fn new(entries: Vec<ToolEntry>) -> Self {
        let mut by_name = HashMap::<String, Vec<usize>>::default();
        for (index, entry) in entries.iter().enumerate() {
            for name in entry.name.all() {
                by_name.entry(name.clone()).or_default().push(index);
            }
        }
        Self { entries, by_name }
    }

    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Entries> =
            LazyLock::new(|| Entries::new(words::embedded(include_str!("../../rules/catalogue/tools.yaml"))));
        &EMBEDDED
    }

    /// What the call does, if its tool has entries and its arguments fit them.
    pub fn action(&self, call: &Call) -> Option<Action> {
        let indices =
            self.by_name.get(&call.tool).or_else(|| self.by_name.get(names::split_server(&call.tool).1))?;
        let mut whole = Action::default();
        for &index in indices {
            let part = self.entries[index].action(&call.args)?;
            whole.effects.extend(part.effects);
            whole.commands.extend(part.commands);
        }
        Some(whole)
    }
}

impl ToolEntry {
    /// Every tag that an effect can have, given the user's own `entries`.
    pub fn known_tags<'a>(entries: impl Iterator<Item = &'a Self>) -> Vec<String> {
        let embedded: Vec<String> = words::embedded(include_str!("../../rules/catalogue/tags.yaml"));
        embedded.into_iter().chain(entries.flat_map(|entry| entry.tags.clone())).collect()
    }

    /// The entry's part in the stored fingerprint of the rules, so its spelling must not change.
    pub fn identity(&self) -> String {
        let list = |texts: &[String]| format!("[{}]", texts.iter().map(|text| quoted(text)).join(", "));
        let strings = |strings: &Strings| match strings {
            Strings::One(one) => format!("One({})", quoted(one)),
            Strings::Many(many) => format!("Many({})", list(many)),
        };
        let effect = match self.effect {
            Does::Nothing => "Nothing".into(),
            Does::Shell => "Shell".into(),
            Does::Patch => "Patch".into(),
            Does::Effect(kind) => format!("Effect({})", <&str>::from(kind).to_upper_camel_case()),
        };
        let target = |(path, kind): (&String, &TargetKind)| {
            format!("{}: {}", quoted(path), <&str>::from(kind).to_upper_camel_case())
        };
        format!(
            "ToolEntry {{ name: {}, effect: {effect}, targets: {}, content: {}, tags: {}, reversible: {} }}",
            strings(&self.name),
            optional(self.targets.as_ref().map(|all| format!("{{{}}}", all.iter().map(target).join(", ")))),
            optional(self.content.as_ref().map(strings)),
            list(&self.tags),
            optional(self.reversible.map(|it| it.to_string())),
        )
    }

    fn action(&self, args: &Value) -> Option<Action> {
        let mut action = match self.effect {
            Does::Nothing => Action::default(),
            Does::Shell => shell::action(self.source(args)?, directory(args)),
            Does::Patch => patch::effects(self.source(args)?.as_str()?, "").into(),
            Does::Effect(kind) => vec![self.effect(kind, args)].into(),
        };
        for effect in &mut action.effects {
            effect.tags.extend(self.tags.iter().cloned().map(Tag::from));
            effect.reversible = self.reversible.unwrap_or(effect.reversible);
        }
        Some(action)
    }

    /// The argument that holds the command or patch.
    fn source<'a>(&self, args: &'a Value) -> Option<&'a Value> {
        let named = |path: &str| path.split('.').try_fold(args, |value, key| value.get(key));
        match &self.content {
            _ if args.is_string() => Some(args),
            Some(paths) => paths.all().iter().find_map(|path| named(path)),
            None => named("command"),
        }
    }

    fn effect(&self, kind: EffectKind, args: &Value) -> Effect {
        let guessed = match (&self.targets, &self.content) {
            (Some(_), Some(_)) => Arguments::default(),
            _ => Arguments::of(args),
        };
        let targets = match &self.targets {
            Some(paths) => paths
                .iter()
                .flat_map(|(path, kind)| {
                    select(args, path).into_iter().map(|value| Target::new(*kind, value))
                })
                .collect(),
            None => guessed.targets.into_iter().map(|found| found.target).collect(),
        };
        let content = match &self.content {
            Some(paths) => {
                paths.all().iter().flat_map(|path| select(args, path)).collect::<Vec<_>>().join("\n")
            }
            None => guessed.content,
        };
        Effect { targets, content, ..Effect::new(kind) }
    }
}

impl Strings {
    fn all(&self) -> &[String] {
        match self {
            Self::One(one) => std::slice::from_ref(one),
            Self::Many(many) => many,
        }
    }
}

impl TryFrom<String> for Does {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match name.as_str() {
            "none" => Ok(Self::Nothing),
            "shell" => Ok(Self::Shell),
            "patch" => Ok(Self::Patch),
            _ => serde_json::from_value(Value::String(name))
                .map(Self::Effect)
                .map_err(|error| format!("{error}, `shell`, `patch`, `none`")),
        }
    }
}

/// Where a shell tool is told to run.
pub(super) fn directory(args: &Value) -> &str {
    ["workdir", "cwd", "directory", "dir_path", "working_directory"]
        .iter()
        .find_map(|key| args.get(key)?.as_str())
        .unwrap_or("")
}

/// The strings and numbers at a dotted path, through any lists on the way.
fn select(value: &Value, path: &str) -> Vec<String> {
    let (key, rest) = path.split_once('.').unwrap_or((path, ""));
    match value {
        Value::Array(items) => items.iter().flat_map(|item| select(item, path)).collect(),
        Value::Object(fields) if path.is_empty() => {
            fields.values().flat_map(|field| select(field, "")).collect()
        }
        Value::Object(fields) => fields.get(key).map(|field| select(field, rest)).unwrap_or_default(),
        Value::String(text) if path.is_empty() && !text.is_empty() => vec![text.clone()],
        Value::Number(number) if path.is_empty() => vec![number.to_string()],
        _ => Vec::new(),
    }
}
