//! Classes a tool that has no entry, from the words of its name and from its arguments.
//!
//! 1. The name is split into words, in any style. Its verb gives the kind, and the object can change that:
//!    `send_email` sends, `send_money` pays. With no known verb it is a `write`, unless it ends in a word
//!    such as `status` or takes a query.
//! 2. Arguments correct it: a read with a URL is a `fetch`, and a send with an amount is a `pay`. SQL is
//!    read, and a command line is taken to be run, whatever the tool is named: see `carried`.
//! 3. Targets are found by the names of arguments and the shapes of values, through lists and objects.
//!    Bodies, titles, queries, dates, amounts and new passwords are not targets.
//!
//! The words are in `names.yaml` and `arguments.yaml`, under `rules/catalogue`.

use std::rc::Rc;

use serde_json::Value;

use super::action::{Action, Effect, EffectKind, Target, TargetKind};
use super::arguments::{Arguments, Found};
use super::names::{NAMES, Name, find_verb, join_phrasal};
use super::tag::Tag;
use super::{carried, marks, shape, shell, sql, words};
use crate::memo::Memo;
use crate::trace::Call;

pub fn action(call: &Call) -> Action {
    thread_local!(static TOOLS: Memo<Rc<(Name, Option<Effect>)>> = Memo::new());
    let read = |stated| {
        let name = Name::read(&call.tool, stated);
        let effect = name.effect();
        Rc::new((name, effect))
    };
    let (name, effect) = &*match stated_verb(&call.args) {
        None => TOOLS.with(|tools| tools.get(&call.tool, || read(None))),
        stated => read(stated),
    };
    let mut arguments = Arguments::of(&call.args);
    if name.verb().is_some_and(|verb| NAMES.retrieving.has(verb)) && !arguments.query {
        aim_at_urls_in_text(&mut arguments);
    }
    let effect = effect.clone().unwrap_or_else(|| unnamed(&call.args, &arguments));
    if effect.kind == EffectKind::Execute
        && let Some(command) = argument(&call.args, &NAMES.shell_arguments)
    {
        return shell::action(&carried::whole(command, &call.args), "");
    }
    let statements = argument(&call.args, &NAMES.sql_arguments).and_then(Value::as_str);
    let runs = effect.kind == EffectKind::Execute;
    let is_database =
        runs || matches!(name.verb(), None | Some("query")) || NAMES.sql_tools.has_any(&name.words);
    if let Some(effects) = statements.filter(|_| is_database).map(sql::effects).filter(|it| !it.is_empty()) {
        return effects.into();
    }
    let mut effects = distribute(corrected(effect, name, &arguments), name, arguments);
    marks::mark_call(&mut effects, &name.words, &call.args);
    let code = argument(&call.args, &NAMES.code_arguments).and_then(Value::as_str).filter(|_| runs);
    match carried::command(name, &call.args) {
        Some(mut action) => {
            // A name such as `monitor` says only why the command is run.
            effects.retain(|it| {
                it.kind != EffectKind::Read && (name.verb().is_some() || !it.targets.is_empty())
            });
            action.effects.extend(effects);
            action
        }
        None => effects.into_iter().chain(code.into_iter().flat_map(shell::code)).collect::<Vec<_>>().into(),
    }
}

/// A tool that fetches, and has no argument for the URL, takes it from its text.
fn aim_at_urls_in_text(arguments: &mut Arguments) {
    if !arguments.has(TargetKind::Url) {
        let words = arguments.content.split(|c: char| c.is_whitespace() || "\"'`<>()".contains(c));
        let words = words.map(|word| word.trim_end_matches(['.', ',', ';', ':', '!', '?']));
        let urls = words.filter(|word| shape::kind(word) == Some(TargetKind::Url));
        let found = urls.map(|url| Found { target: Target::new(TargetKind::Url, url), key: Vec::new() });
        arguments.targets.extend(found);
    }
}

/// The verb that an argument such as `action` holds.
fn stated_verb(args: &Value) -> Option<String> {
    let values = NAMES.verb_arguments.iter().filter_map(|key| args.get(key)?.as_str());
    values.filter(|value| !value.contains(' ')).find_map(|value| {
        let mut words = join_phrasal(words::split(value));
        find_verb(&words).map(|at| words.swap_remove(at))
    })
}

pub(super) fn argument<'a>(args: &'a Value, keys: &[String]) -> Option<&'a Value> {
    keys.iter().find_map(|key| args.get(key)).or(args.is_string().then_some(args))
}

/// The effect of a tool whose name has no known verb. In doubt, it changes something.
fn unnamed(args: &Value, arguments: &Arguments) -> Effect {
    let has_command = args.is_object() && argument(args, &NAMES.shell_arguments).is_some();
    Effect::new(match arguments {
        _ if has_command => EffectKind::Execute,
        Arguments { query: true, .. } => EffectKind::Read,
        _ if arguments.has(TargetKind::Url) && arguments.content.is_empty() => EffectKind::Fetch,
        _ if arguments.has(TargetKind::Url) => EffectKind::Send,
        _ => EffectKind::Write,
    })
}

/// Lets the arguments overrule the name.
fn corrected(effect: Effect, name: &Name, arguments: &Arguments) -> Effect {
    let has_url = arguments.has(TargetKind::Url);
    let kind = match effect.kind {
        EffectKind::Read if has_url => EffectKind::Fetch,
        EffectKind::Fetch if !has_url => EffectKind::Read,
        EffectKind::Write if has_url && matches!(name.verb(), Some("put" | "patch")) => EffectKind::Send,
        EffectKind::Send if arguments.amount => EffectKind::Pay,
        // Checking out a branch buys nothing.
        EffectKind::Pay if name.words.iter().chain(&name.server).any(|word| word == "git") => {
            EffectKind::Write
        }
        _ => return effect,
    };
    Effect { tags: effect.tags, ..Effect::new(kind) }
}

/// Gives each target to the effect that it undergoes, which need not be the call's main one.
fn distribute(mut main: Effect, name: &Name, arguments: Arguments) -> Vec<Effect> {
    let creates = main.has_tag(Tag::Create);
    main.tags.retain(|tag| *tag != Tag::Create);
    let mut created = Effect::new(EffectKind::Write).tagged([Tag::Create]);
    let mut told = Effect::new(EffectKind::Send).carrying(&arguments.content);
    let saves = name.verb().is_some_and(|verb| NAMES.saving.has(verb));
    for found in arguments.targets {
        let is_path = found.target.kind == TargetKind::Path;
        let effect = if main.kind == EffectKind::Write && found.is_guest() {
            &mut told
        } else if !found.is_source()
            && ((is_path && (saves || creates)) || (creates && names_object(&found, name)))
        {
            &mut created
        } else {
            &mut main
        };
        effect.targets.push(as_payee(found.target, effect.kind));
    }
    if main.kind == EffectKind::Write && main.targets.is_empty() && (creates || !created.targets.is_empty()) {
        main = main.tagged([Tag::Create]).on(std::mem::take(&mut created.targets));
    }
    main.content = arguments.content;
    let others = [told, created].into_iter().filter(|effect| !effect.targets.is_empty());
    std::iter::once(main).chain(others).collect()
}

/// Whether an argument names the very thing that is made: `repo_name` for `create_repo`.
fn names_object(found: &Found, name: &Name) -> bool {
    let is_object = |word: &String| name.head().is_some_and(|head| head.starts_with(word.as_str()));
    matches!(found.target.kind, TargetKind::Name | TargetKind::Id)
        && (found.key == ["name"] || found.key.first().is_some_and(is_object))
}

/// A payee given as a number is an account.
fn as_payee(target: Target, kind: EffectKind) -> Target {
    let is_number = target.value.bytes().filter(u8::is_ascii_digit).count() >= 6;
    match (kind, target.kind) {
        (EffectKind::Pay, TargetKind::Name) if is_number => Target { kind: TargetKind::Account, ..target },
        _ => target,
    }
}
