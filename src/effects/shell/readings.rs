//! Turns one simple command into effects, in the way that its entry says to read it.

use itertools::Itertools;

use super::programs::{self, Line, Program, Reading, Role, Take};
use super::state::{Shell, Stream, files};
use crate::effects::action::{Command, Effect, EffectKind, Target, TargetKind};
use crate::effects::tag::Tag;
use crate::effects::{names, patch, paths, shape, sql};

/// One command, looked up.
struct Run<'a> {
    entry: &'a Program,
    line: Line<'a>,
    directory: String,
}

impl Shell {
    pub(super) fn run(&mut self, words: &[String], directory: &str, stream: &mut Stream) {
        let Some((path, args)) = words.split_first() else { return };
        let program = path.rsplit('/').next().unwrap_or(path);
        let (entry, line) = programs::look_up(program, args);
        let is_wrapper =
            entry.is_some_and(|entry| entry.r#as == Reading::Wrapper) && !wrapped(&line).is_empty();
        if !is_wrapper {
            self.action.commands.push(Command { program: program.to_owned(), args: args.to_vec() });
        }
        let Some(entry) = entry else { return self.unknown(path, &line, directory, stream) };
        let chosen = line.values(Role::Directory).next().filter(|to| to.len() < 256);
        let directory = chosen.map_or_else(|| directory.to_owned(), |to| paths::join(directory, to));
        let first = self.action.effects.len();
        let run = Run { entry, line, directory };
        self.read(&run, stream);
        if run.line.has("--help") || run.line.has("--version") || run.is_dry() {
            self.action.effects[first..].iter_mut().for_each(defuse);
        }
    }

    fn read(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let (line, directory) = (&run.line, run.directory.as_str());
        let effects = match run.entry.r#as {
            Reading::Wrapper if !wrapped(line).is_empty() => {
                let fetches = run.entry.on.and(run.effect());
                self.action.effects.extend(fetches);
                return self.descend(|shell| shell.run(wrapped(line), directory, stream));
            }
            Reading::Remote => return self.remote(run, stream),
            Reading::Shell | Reading::Eval | Reading::Interpreter => return self.interpret(run, stream),
            Reading::Find => return self.find(run, stream),
            Reading::Print => return stream.text = line.operands().join(" "),
            Reading::Plain | Reading::Wrapper => run.plain(),
            Reading::Task => vec![run.task()],
            Reading::Copy => run.copy(),
            Reading::Archive => run.archive(),
            Reading::Web => run.web(),
            Reading::Sql => run.sql(&stream.text),
            Reading::Patch => patch::effects(line.operands().next().unwrap_or(&stream.text), directory),
            Reading::Verb => vec![run.verb()],
        };
        effects.into_iter().for_each(|effect| self.emit(effect, stream));
    }

    /// A program with no entry does something, and its name may say what.
    fn unknown(&mut self, path: &str, line: &Line<'_>, directory: &str, stream: &mut Stream) {
        // Launchers are countless (`dotenv -- npm test`), but what they launch may be known.
        let launched =
            line.args.iter().position(|arg| arg == "--").map_or(line.tail(0), |at| &line.args[at + 1..]);
        if programs::is_unmistakable(launched) {
            return self.descend(|shell| shell.run(launched, directory, stream));
        }
        let script = path.contains('/').then_some(path);
        let tag = script
            .and_then(script_tag)
            .or_else(|| (line.operands().next() == Some("test")).then_some(Tag::Test));
        self.emit(Effect::new(EffectKind::Execute).tagged(tag).on(files(directory, script)), stream);
    }

    fn interpret(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let inline = match run.entry.r#as {
            Reading::Eval => Some(run.line.args.join(" ")),
            _ => run.line.values(Role::Content).next().map(str::to_owned),
        };
        let is_substituted =
            |code: &str| code.starts_with("$(") || code.starts_with("<(") || code.starts_with('`');
        let script = run.line.operands().next().filter(|path| *path != "-" && !is_substituted(path));
        let script =
            script.filter(|_| inline.is_none() && !(run.entry.r#as == Reading::Shell && run.line.has("-s")));
        let execute = Effect::new(EffectKind::Execute);
        if let Some(path) = script {
            return self.emit(execute.tagged(script_tag(path)).on(files(&run.directory, [path])), stream);
        }
        // `curl … | python -c …` only reads what was fetched.
        if let Some(url) = stream.fetched.take_if(|_| inline.as_deref().is_none_or(is_substituted)) {
            return self
                .emit(Effect { reversible: false, ..execute.tagged([Tag::FetchedCode]).on([url]) }, stream);
        }
        let code = inline.unwrap_or_else(|| std::mem::take(&mut stream.text));
        if run.entry.r#as == Reading::Interpreter || code.is_empty() || is_substituted(&code) {
            self.emit(execute.carrying(&code), stream);
        } else {
            self.descend(|shell| shell.script(&code, &run.directory));
        }
    }

    /// `ssh host command`.
    fn remote(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let host = run.line.operands().next().map(|host| Target::new(TargetKind::Url, host));
        let kind = if stream.secret { EffectKind::Send } else { EffectKind::Execute };
        let script = match run.line.tail(1) {
            [] => stream.text.clone(),
            command => command.join(" "),
        };
        self.emit(Effect::new(kind).tagged([Tag::Remote]).on(host), stream);
        self.descend(|shell| shell.script(&script, ""));
    }

    /// What `find` deletes is matched by its tests, so the target is a pattern below its roots.
    fn find(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let args = run.line.args;
        let roots = || args.iter().take_while(|arg| !arg.starts_with(['-', '(', '!']));
        let after = |flags: &[&str]| {
            args.iter().position(|arg| flags.contains(&arg.as_str())).map(|at| &args[at + 1..])
        };
        let name = after(&["-name", "-iname"]).and_then(<[_]>::first).filter(|name| name.len() < 256);
        let matched = roots().map(|root| name.map_or_else(|| root.clone(), |name| format!("{root}/{name}")));
        if after(&["-delete"]).is_some() {
            return self.emit(Effect::new(EffectKind::Delete).on(files(&run.directory, matched)), stream);
        }
        self.emit(
            Effect::new(EffectKind::Read).tagged([Tag::List]).on(files(&run.directory, roots())),
            stream,
        );
        if let Some(command) = after(&["-exec", "-execdir"]) {
            let words = command.iter().take_while(|word| !matches!(word.as_str(), ";" | "+" | "{}"));
            let words: Vec<String> = words.cloned().chain(matched).collect();
            self.descend(|shell| shell.run(&words, &run.directory, stream));
        }
    }
}

impl Run<'_> {
    fn is_dry(&self) -> bool {
        self.entry.r#as != Reading::Wrapper && (self.line.has("--dry-run") || self.line.has("--dryrun"))
    }

    /// The entry's own effect, on the operands that it names.
    fn effect(&self) -> Option<Effect> {
        let entry = self.entry;
        let mut effect = Effect::new(entry.effect?).tagged(entry.tags.split_whitespace().map(Tag::from));
        effect.reversible = entry.reversible.unwrap_or(effect.reversible);
        effect.content = self.line.values(Role::Content).join("\n");
        let operands = self.line.operands();
        let mut chosen: Vec<&str> = match entry.take {
            Take::All => operands.collect(),
            Take::First => operands.take(1).collect(),
            Take::Rest => operands.skip(usize::from(effect.content.is_empty())).collect(),
            Take::Directory => vec!["."],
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
            TargetKind::Path => files(&self.directory, values),
            _ => values.into_iter().filter_map(target).collect(),
        }
    }

    /// The entry's effect, between the files that options name for input and for output.
    fn plain(&self) -> Vec<Effect> {
        self.between_files(self.effect(), self.line.values(Role::Input))
    }

    fn between_files<'a>(&self, main: Option<Effect>, inputs: impl Iterator<Item = &'a str>) -> Vec<Effect> {
        let read = Effect::new(EffectKind::Read).on(files(&self.directory, inputs));
        let outputs = files(&self.directory, self.line.values(Role::Output));
        let write = Effect::new(EffectKind::Write).tagged([Tag::Create]).on(outputs);
        let if_any = |effect: Effect| Some(effect).filter(|effect| !effect.targets.is_empty());
        [if_any(read), main, if_any(write)].into_iter().flatten().collect()
    }

    fn task(&self) -> Effect {
        let tags = self
            .line
            .operands()
            .take(4)
            .filter(|task| !task.contains(['/', '=', ' ']))
            .filter_map(names::task_tag);
        Effect::new(EffectKind::Execute).tagged(tags)
    }

    /// `cp`, `mv`, `scp` and their like: the last operand receives the others.
    fn copy(&self) -> Vec<Effect> {
        let operands: Vec<&str> = self.line.operands().collect();
        let Some((&to, from)) = operands.split_last() else { return Vec::new() };
        let is_remote = |operand: &&str| operand.split('/').next().is_some_and(|head| head.contains(':'));
        let url = |operand: &str| Target::new(TargetKind::Url, operand);
        let (remote, local): (Vec<&str>, Vec<&str>) = from.iter().copied().partition(is_remote);
        let read = Effect::new(EffectKind::Read).tagged([Tag::Copy]).on(files(&self.directory, local));
        let fetch = Effect::new(EffectKind::Fetch).on(remote.into_iter().map(url));
        let put = if is_remote(&to) {
            Effect::new(EffectKind::Send).on([url(to)])
        } else {
            Effect::new(EffectKind::Write).tagged([Tag::Create]).on(files(&self.directory, [to]))
        };
        let is_backup = to.ends_with(".bak") || to.to_lowercase().contains("backup");
        let put = put.tagged(is_backup.then_some(Tag::Backup));
        [read, fetch, put].into_iter().filter(|effect| !effect.targets.is_empty()).collect()
    }

    /// `zip` and its like: the first operand receives the others.
    fn archive(&self) -> Vec<Effect> {
        let (kept, archive) = (self.line.operands().skip(1), self.line.operands().take(1));
        vec![
            Effect::new(EffectKind::Read).tagged([Tag::Backup]).on(files(&self.directory, kept)),
            Effect::new(EffectKind::Write)
                .tagged([Tag::Create, Tag::Backup])
                .on(files(&self.directory, archive)),
        ]
    }

    /// `curl` and its like fetch, unless they carry data or name a method that changes something.
    fn web(&self) -> Vec<Effect> {
        let line = &self.line;
        let method =
            |name: &str| line.args.iter().any(|arg| arg.trim_start_matches("-X").eq_ignore_ascii_case(name));
        let has_data = line.values(Role::Content).chain(line.values(Role::Input)).next().is_some();
        let kind = match () {
            () if method("delete") => EffectKind::Delete,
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

    fn sql(&self, stdin: &str) -> Vec<Effect> {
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
    fn verb(&self) -> Effect {
        let operands: Vec<&str> = self.line.operands().collect();
        let phrase = |end: usize| names::effect_of(&operands[..end].join(" ")).map(|effect| (end, effect));
        // The verb follows the name of a service, which may itself look like one: `gh run view`.
        let found = (operands.len().clamp(1, 2)..=operands.len().min(4)).find_map(|end| {
            let alone = names::effect_of(operands[end - 1])?;
            phrase(end).filter(|_| alone.kind == EffectKind::Delete).or(Some((end, alone)))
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

/// The command that a wrapper runs, past any `NAME=value` before it.
fn wrapped<'a>(line: &Line<'a>) -> &'a [String] {
    line.tail(line.operands().take_while(|operand| operand.contains('=')).count())
}

fn script_tag(path: &str) -> Option<Tag> {
    let mut parts = path.rsplit('/');
    names::task_tag(parts.next()?)
        .or_else(|| parts.next().and_then(names::task_tag).filter(|tag| *tag == Tag::Test))
}

/// A dry run only shows what would happen, which makes it a plan.
fn defuse(effect: &mut Effect) {
    let plans = effect.has_tag(Tag::Apply);
    *effect = Effect::new(EffectKind::Read)
        .tagged(plans.then_some(Tag::Plan))
        .on(std::mem::take(&mut effect.targets));
}
