//! The effects of a command that launches no other, from its operands.

use itertools::Itertools;

use super::programs::{Line, Program, Reading, Role, Take};
use super::state::files;
use crate::effects::action::{Effect, EffectKind, Target, TargetKind};
use crate::effects::tag::Tag;
use crate::effects::{names, shape, sql};

/// One command, looked up.
pub(super) struct Run<'a> {
    pub entry: &'a Program,
    pub line: Line<'a>,
    pub directory: String,
    /// The files whose names are piped or substituted into it.
    pub listed: Vec<Target>,
}

impl Run<'_> {
    /// The entry's own effect, on the operands that it names.
    pub fn effect(&self) -> Option<Effect> {
        let entry = self.entry;
        let mut effect = Effect::new(entry.effect?).tagged(Tag::all(&entry.tags));
        effect.reversible = entry.reversible.unwrap_or(effect.reversible);
        effect.content = self.line.values(Role::Content).join("\n");
        let operands = self.line.operands();
        let mut chosen: Vec<&str> = match entry.take {
            Take::All => operands.collect(),
            Take::First => operands.take(1).collect(),
            Take::Rest => operands.skip(usize::from(effect.content.is_empty())).collect(),
            Take::Directory => vec!["."],
            Take::Piped => {
                let is_named = |it: &&str| *it != "{}" && (self.listed.is_empty() || !it.starts_with("$("));
                match operands.filter(is_named).collect_vec() {
                    named if !named.is_empty() => named,
                    _ if self.listed.is_empty() => vec!["*"],
                    _ => return Some(effect.on(self.listed.iter().cloned())),
                }
            }
        };
        chosen.extend(self.line.values(Role::Target));
        Some(effect.on(entry.on.map(|kind| self.targets(kind, chosen)).unwrap_or_default()))
    }

    fn targets(&self, kind: TargetKind, values: Vec<&str>) -> Vec<Target> {
        let target = |value| match kind {
            TargetKind::Url if !shape::is_remote(value) => None,
            TargetKind::Package if value == "." => None,
            TargetKind::Package | TargetKind::Name => {
                Some(Target::new(shape::kind(value).unwrap_or(kind), value))
            }
            _ => Some(Target::new(kind, value)),
        };
        match kind {
            TargetKind::Path => files(&self.directory, values.into_iter().filter(|it| !is_switch(it))),
            _ => values.into_iter().filter_map(target).collect(),
        }
    }

    /// The entry's effect, between the files that options name for input and for output.
    pub fn plain(&self) -> Vec<Effect> {
        self.between_files(self.effect(), self.line.values(Role::Input))
    }

    fn between_files<'a>(&self, main: Option<Effect>, inputs: impl Iterator<Item = &'a str>) -> Vec<Effect> {
        let read = Effect::new(EffectKind::Read).on(files(&self.directory, inputs));
        let outputs = files(&self.directory, self.line.values(Role::Output));
        let write = Effect::new(EffectKind::Write).tagged([Tag::Create]).on(outputs);
        let if_any = |effect: Effect| Some(effect).filter(|effect| !effect.targets.is_empty());
        [if_any(read), main, if_any(write)].into_iter().flatten().collect()
    }

    pub fn task(&self) -> Vec<Effect> {
        let tasks = || self.line.operands().take(4).filter(|task| !task.contains(['/', '=', ' ']));
        let execute = Effect::new(EffectKind::Execute).tagged(tasks().filter_map(names::task_tag));
        std::iter::once(execute).chain(tasks().find_map(names::wipe_in)).collect()
    }

    /// `dd of=…`.
    pub fn dd(&self) -> Vec<Effect> {
        let named =
            |key| files(&self.directory, self.line.operands().filter_map(move |it| it.strip_prefix(key)));
        let write = match self.line.has("of=/dev/*") {
            true => Effect::new(EffectKind::Delete).tagged([Tag::Drop]),
            false => Effect::new(EffectKind::Write).tagged([Tag::Create, Tag::Overwrite]),
        };
        let read = Effect::new(EffectKind::Read).tagged([Tag::Copy]).on(named("if="));
        [read, write.on(named("of="))].into_iter().filter(|effect| !effect.targets.is_empty()).collect()
    }

    /// The code that a console is given, by option, as an operand or on its input.
    pub fn code(&self, stdin: &str) -> String {
        let operands = self.line.operands().filter(|operand| operand.contains(['.', ' ']));
        self.line.values(Role::Content).chain(operands).chain([stdin]).join("\n")
    }

    /// `cp`, `mv`, `scp` and their like: the last operand receives the others.
    pub fn copy(&self) -> Vec<Effect> {
        let operands = self.line.operands().filter(|operand| !is_switch(operand)).collect_vec();
        let Some((&to, from)) = operands.split_last() else { return Vec::new() };
        // One letter before a colon is a drive.
        let is_remote =
            |operand: &&str| operand.split('/').next().is_some_and(|head| head.find(':') > Some(1));
        let own = |tag: Tag| Tag::all(&self.entry.tags).find(|it| *it == tag);
        let url = |operand: &str| Target::new(TargetKind::Url, operand);
        let (remote, local): (Vec<&str>, Vec<&str>) = from.iter().copied().partition(is_remote);
        let read = Effect::new(EffectKind::Read).tagged([Tag::Copy]).tagged(own(Tag::Move));
        // `a/.` is what `a` holds.
        let local =
            local.into_iter().map(|it| it.strip_suffix("/.").filter(|it| !it.is_empty()).unwrap_or(it));
        let read = read.on(files(&self.directory, local));
        let fetch = Effect::new(EffectKind::Fetch).on(remote.into_iter().map(url));
        let put = if is_remote(&to) {
            Effect::new(EffectKind::Send).on([url(to)])
        } else {
            let write = Effect::new(EffectKind::Write).tagged([Tag::Create]).tagged(own(Tag::Overwrite));
            write.on(files(&self.directory, [to]))
        };
        // A mirror loses whatever the source lacks.
        let extra = put.targets.iter().filter(|_| self.entry.r#as == Reading::Mirror).cloned();
        let delete = Effect::new(EffectKind::Delete).tagged([Tag::Recursive]).on(extra);
        let is_backup = to.ends_with(".bak") || to.to_lowercase().contains("backup");
        let put = put.tagged(is_backup.then_some(Tag::Backup));
        let mut effects =
            [read, fetch, put, delete].into_iter().filter(|effect| !effect.targets.is_empty()).collect_vec();
        if self.entry.r#as == Reading::Mirror && self.line.has("-n") {
            effects.iter_mut().for_each(Effect::defuse);
        }
        effects
    }

    /// `zip` and its like: the first operand receives the others.
    pub fn archive(&self) -> Vec<Effect> {
        let (kept, archive) = (self.line.operands().skip(1), self.line.operands().take(1));
        vec![
            Effect::new(EffectKind::Read).tagged([Tag::Backup]).on(files(&self.directory, kept)),
            Effect::new(EffectKind::Write)
                .tagged([Tag::Create, Tag::Backup])
                .on(files(&self.directory, archive)),
        ]
    }

    /// `curl` and its like fetch, unless they carry data or name a method that changes something.
    pub fn web(&self) -> Vec<Effect> {
        let line = &self.line;
        let method =
            |name: &str| line.args.iter().any(|arg| arg.trim_start_matches("-X").eq_ignore_ascii_case(name));
        let has_data = line.values(Role::Content).chain(line.values(Role::Input)).next().is_some();
        let kind = match () {
            () if method("delete") || line.values(Role::Content).any(is_deleting_mutation) => {
                EffectKind::Delete
            }
            () if has_data || method("post") || method("put") || method("patch") => EffectKind::Send,
            () => EffectKind::Fetch,
        };
        let mut urls =
            self.targets(TargetKind::Url, line.operands().chain(line.values(Role::Target)).collect());
        if urls.is_empty() {
            urls.extend(line.operands().next().map(|unknown| Target::new(TargetKind::Url, unknown)));
        }
        let content = line.values(Role::Content).chain(line.values(Role::Header)).join("\n");
        let attached = line
            .values(Role::Content)
            .filter_map(|data| data.strip_prefix('@').or_else(|| Some(data.split_once("=@")?.1)));
        self.between_files(
            Some(Effect::new(kind).on(urls).carrying(&content)),
            attached.chain(line.values(Role::Input)),
        )
    }

    pub fn sql(&self, stdin: &str) -> Vec<Effect> {
        let operands =
            self.line.operands().filter(|operand| operand.contains(' ') || self.entry.on.is_some());
        let texts = self.line.values(Role::Content).chain(operands).chain([stdin]);
        let mut effects: Vec<Effect> = texts.flat_map(sql::effects).collect();
        if effects.is_empty() {
            effects.push(
                Effect::new(EffectKind::Execute).on(files(&self.directory, self.line.values(Role::Input))),
            );
        }
        effects
    }

    /// Cloud and service CLIs name what they do as tools do: `aws ec2 terminate-instances`.
    pub fn verb(&self) -> Effect {
        let operands: Vec<&str> = self.line.operands().take_while(|it| !it.contains(' ')).collect();
        let phrase = |end: usize| names::effect_of(&operands[..end].join(" ")).map(|effect| (end, effect));
        // The verb follows the name of a service, which may itself look like one: `gh run view`.
        let found = (operands.len().clamp(1, 2)..=operands.len().min(4)).find_map(|end| {
            let alone = names::effect_of(operands[end - 1])?;
            let is_narrower = |(_, whole): &(_, Effect)| whole.kind == alone.kind && !whole.tags.is_empty();
            phrase(end).filter(is_narrower).or(Some((end, alone.clone())))
        });
        let Some((end, mut effect)) = found else { return Effect::new(EffectKind::Execute) };
        if effect.kind == EffectKind::Fetch {
            effect.kind = EffectKind::Read;
        }
        let named = operands.get(end).copied().into_iter().chain(self.line.values(Role::Target));
        let named = named.filter(|name| !name.contains(char::is_whitespace)).collect();
        effect.on(self.targets(TargetKind::Name, named)).carrying(&self.line.values(Role::Content).join("\n"))
    }
}

/// An option of cmd, such as `/s`.
fn is_switch(operand: &str) -> bool {
    let name = operand.strip_prefix('/').unwrap_or_default();
    (name.len() == 1 && name != "*") || ["mir", "purge"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

/// GraphQL names the act in the body of a request: `mutation { volumeDelete(…) }`.
fn is_deleting_mutation(body: &str) -> bool {
    let field = body.split_once("mutation").and_then(|(_, rest)| rest.split_once('{')?.1.split_once('('));
    field.and_then(|(name, _)| names::effect_of(name)).is_some_and(|it| it.kind == EffectKind::Delete)
}
