//! Runs one simple command in the way that its entry says to read it, and whatever that launches.

use itertools::Itertools;

use super::programs::{self, Line, Reading, Role};
use super::run::Run;
use super::state::{MOST_LISTED, Shell, Stream, files};
use crate::effects::action::{Command, Effect, EffectKind, Target, TargetKind};
use crate::effects::names::NAMES;
use crate::effects::tag::Tag;
use crate::effects::{marks, names, patch, paths};

/// How far into an unknown program's operands its verb may stand.
const VERB_REACH: usize = 3;

impl Shell {
    pub(super) fn run(&mut self, words: &[String], directory: &str, stream: &mut Stream) {
        let Some((path, args)) = words.split_first() else { return };
        let program = path.rsplit('/').next().unwrap_or(path);
        let (entry, line) = programs::look_up(program, args);
        let is_wrapper = entry.is_some_and(|entry| {
            matches!(entry.r#as, Reading::Wrapper | Reading::Launcher) && !wrapped(&line).is_empty()
        });
        if !is_wrapper {
            self.action.commands.push(Command { program: program.to_owned(), args: args.to_vec() });
        }
        let first = self.action.effects.len();
        let is_dry = !is_wrapper && is_dry(args);
        match entry {
            None => self.unknown(path, &line, directory, stream),
            Some(entry) => {
                let chosen = line.values(Role::Directory).next().filter(|to| to.len() < 256);
                let directory = chosen.map_or_else(|| directory.to_owned(), |to| paths::join(directory, to));
                self.read(&Run { entry, line, directory, listed: stream.listed.clone() }, stream);
            }
        }
        let own = &mut self.action.effects[first..];
        if is_dry {
            own.iter_mut().for_each(Effect::defuse);
        } else if !is_wrapper {
            marks::mark_line(own, std::iter::once(program).chain(args.iter().map(String::as_str)));
        }
    }

    fn read(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let (line, directory) = (&run.line, run.directory.as_str());
        let effects = match run.entry.r#as {
            Reading::Wrapper | Reading::Launcher if !wrapped(line).is_empty() => {
                let fetches = run.entry.on.and(run.effect());
                self.action.effects.extend(fetches);
                let first = self.action.effects.len();
                self.descend(|shell| shell.run(wrapped(line), directory, stream));
                let runs =
                    self.action.effects[first..].iter_mut().filter(|it| it.kind == EffectKind::Execute);
                return runs.filter(|_| run.entry.tags == "root").for_each(|effect| effect.tag(Tag::Root));
            }
            Reading::Remote => return self.remote(run, stream),
            Reading::Shell | Reading::Eval | Reading::Interpreter => return self.interpret(run, stream),
            Reading::Find => return self.find(run, stream),
            Reading::Print => return stream.text = line.operands().join(" "),
            Reading::Plain | Reading::Wrapper | Reading::Launcher => run.plain(),
            Reading::Code => {
                self.inline(&run.code(&stream.text), directory);
                vec![Effect::new(EffectKind::Execute)]
            }
            Reading::Task => run.task(),
            Reading::Copy | Reading::Mirror => run.copy(),
            Reading::Dd => run.dd(),
            Reading::Archive => run.archive(),
            Reading::Web => run.web(),
            Reading::Sql => {
                self.inline(&run.code(&stream.text), directory);
                run.sql(&stream.text)
            }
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
        self.action.effects.extend(announced(path, line));
    }

    fn interpret(&mut self, run: &Run<'_>, stream: &mut Stream) {
        let inline = match run.entry.r#as {
            Reading::Eval => Some(run.line.tail(0).join(" ")),
            _ => run.line.values(Role::Content).next().map(str::to_owned),
        };
        let is_substituted =
            |code: &str| code.starts_with("$(") || code.starts_with("<(") || code.starts_with('`');
        let script = run.line.operands().next().filter(|path| *path != "-" && !is_substituted(path));
        let script =
            script.filter(|_| inline.is_none() && !(run.entry.r#as == Reading::Shell && run.line.has("-s")));
        let execute = Effect::new(EffectKind::Execute);
        if let Some(path) = script {
            self.emit(execute.tagged(script_tag(path)).on(files(&run.directory, [path])), stream);
            return self.action.effects.extend(path.rsplit('/').next().and_then(names::wipe_in));
        }
        // `curl … | python -c …` only reads what was fetched.
        if let Some(url) = stream.fetched.take_if(|_| inline.as_deref().is_none_or(is_substituted)) {
            return self
                .emit(Effect { reversible: false, ..execute.tagged([Tag::FetchedCode]).on([url]) }, stream);
        }
        let code = inline.unwrap_or_else(|| std::mem::take(&mut stream.text));
        if run.entry.r#as == Reading::Interpreter || code.is_empty() || is_substituted(&code) {
            self.emit(execute.carrying(&code), stream);
            self.inline(&code, &run.directory);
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
        let matched = roots()
            .map(|root| format!("{}/{}", root.trim_end_matches('/'), name.map_or("*", String::as_str)));
        if after(&["-delete"]).is_some() {
            return self.emit(Effect::new(EffectKind::Delete).on(files(&run.directory, matched)), stream);
        }
        self.emit(
            Effect::new(EffectKind::Read).tagged([Tag::List]).on(files(&run.directory, roots())),
            stream,
        );
        stream.listed = files(&run.directory, matched.clone().take(MOST_LISTED));
        if let Some(command) = after(&["-exec", "-execdir"]) {
            let words = command.iter().take_while(|word| !matches!(word.as_str(), ";" | "+" | "{}"));
            let words: Vec<String> = words.cloned().chain(matched).collect();
            self.descend(|shell| shell.run(&words, &run.directory, stream));
        }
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

/// What an unknown program's own name or its verb says that it destroys: `acme volumes delete v1`.
fn announced(path: &str, line: &Line<'_>) -> Option<Effect> {
    let is_word = |operand: &&str| !operand.contains([' ', '/', '.', '=']);
    let words = line.operands().take(VERB_REACH).take_while(is_word).collect_vec();
    let program = path.rsplit('/').next().unwrap_or(path);
    let by_verb = || {
        let at =
            words.iter().position(|word| word.split([':', '-']).any(|it| NAMES.wipes.certain.has(it)))?;
        let effect = names::effect_of(&words[..=at].join(" ")).filter(|it| it.kind == EffectKind::Delete)?;
        Some(effect.on(line.operands().nth(at + 1).map(|name| Target::new(TargetKind::Name, name))))
    };
    by_verb().or_else(|| names::wipe_in(&format!("{program} {}", words.join(" "))))
}

/// Whether the command only shows what it would do.
fn is_dry(args: &[String]) -> bool {
    let flags =
        ["--help", "--version", "--dry-run", "--dryrun", "--what-if", "-WhatIf", "--pretend", "--noop"];
    args.iter().take_while(|arg| *arg != "--").any(|arg| {
        let (flag, value) = arg.split_once('=').unwrap_or((arg, ""));
        flags.contains(&flag) && !["false", "none"].contains(&value)
    })
}
