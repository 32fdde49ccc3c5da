//! Classes a tool that has no entry, from the words of its name and from its arguments.

use std::rc::Rc;
use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use super::arguments::{Arguments, Found};
use super::words::{self, Words};
use super::{Action, Effect, EffectKind, Target, TargetKind, shell, sql};
use crate::effects::Tag;
use crate::memo::Memo;
use crate::trace::Call;

static NAMES: LazyLock<Names> =
    LazyLock::new(|| words::embedded(include_str!("../../rules/catalogue/names.yaml")));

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
    let arguments = Arguments::of(&call.args);
    let effect = effect.clone().unwrap_or_else(|| unnamed(&call.args, &arguments));
    if effect.kind == EffectKind::Execute
        && let Some(command) = argument(&call.args, &NAMES.shell_arguments)
    {
        return shell::action(command, "");
    }
    let statements = argument(&call.args, &NAMES.sql_arguments).and_then(Value::as_str);
    let is_database = effect.kind == EffectKind::Execute || matches!(name.verb(), None | Some("query"));
    match statements.filter(|_| is_database).map(sql::effects) {
        Some(effects) if !effects.is_empty() => effects.into(),
        _ => distribute(corrected(effect, name, &arguments), name, arguments).into(),
    }
}

/// The effect that a phrase names, such as the words after `aws` or `gh`.
pub fn effect_of(phrase: &str) -> Option<Effect> {
    Name::read(phrase, None).effect()
}

/// The tag that the name of a script or task earns it.
pub fn task_tag(name: &str) -> Option<Tag> {
    let words = words::split(name);
    // In `test:build`, the first word says what the task is for.
    let tag = |words: &[String]| NAMES.tasks.iter().find(|(_, list)| list.has_any(words));
    words
        .get(..1)
        .and_then(tag)
        .filter(|(tag, _)| *tag == Tag::Test)
        .or_else(|| tag(&words))
        .map(|(tag, _)| tag.clone())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Names {
    ambiguous: Words,
    transitive: Words,
    vague: Words,
    saving: Words,
    views: Words,
    prepositions: Words,
    verbs: Vec<Meaning>,
    objects: Vec<Meaning>,
    verb_arguments: Vec<String>,
    shell_arguments: Vec<String>,
    sql_arguments: Vec<String>,
    tasks: Vec<(Tag, Words)>,
}

/// The effect of some verbs, or of some verbs on some objects.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Meaning {
    effect: EffectKind,
    #[serde(default)]
    tags: String,
    reversible: Option<bool>,
    #[serde(alias = "after")]
    words: Words,
    #[serde(default)]
    head: Words,
    #[serde(default)]
    any: Words,
}

/// A tool's name, as a verb and its object.
struct Name {
    words: Vec<String>,
    verb: Option<usize>,
    /// The words of the MCP server's name. They can be nouns, but never the verb.
    server: Vec<String>,
}

impl Meaning {
    fn of(verb: &str) -> Option<&'static Self> {
        NAMES.verbs.iter().find(|meaning| meaning.words.has(verb))
    }

    fn effect(&self) -> Effect {
        let effect = Effect::new(self.effect).tagged(self.tags.split_whitespace().map(Tag::from));
        Effect { reversible: self.reversible.unwrap_or(effect.reversible), ..effect }
    }
}

impl Name {
    fn read(tool: &str, stated: Option<String>) -> Self {
        let (server, own) =
            tool.strip_prefix("mcp__").and_then(|rest| rest.split_once("__")).unwrap_or(("", tool));
        let mut words = join_phrasal(words::split(own));
        let mut verb = find_verb(&words);
        let is_vague = |word: &str| NAMES.vague.has(word);
        if let Some(stated) = stated.filter(|_| verb.is_none_or(|at| is_vague(&words[at]))) {
            words.retain(|word| !is_vague(word));
            words.insert(0, stated);
            verb = Some(0);
        }
        Self { words, verb, server: words::split(server) }
    }

    fn verb(&self) -> Option<&str> {
        self.verb.map(|at| self.words[at].as_str())
    }

    /// The last word of the object: `user` in `add_user_to_channel` and in `user.add`.
    fn head(&self) -> Option<&str> {
        let (before, after) = self.words.split_at(self.verb?);
        let object = after[1..].iter().take_while(|word| !NAMES.prepositions.has(word)).last();
        object.or(before.last()).map(String::as_str)
    }

    fn effect(&self) -> Option<Effect> {
        if self.verb().is_none_or(|verb| NAMES.ambiguous.has(verb) && !NAMES.transitive.has(verb))
            && self.words.last().is_some_and(|last| NAMES.views.has_noun(last))
        {
            return Some(Effect::new(EffectKind::Read));
        }
        let verb = self.verb()?;
        let plain = Meaning::of(verb)?;
        let class = format!("{:?}", plain.effect).to_uppercase();
        let fits = |object: &&Meaning| {
            (object.words.has(verb) || object.words.has(&class))
                && (self.head().is_some_and(|head| object.head.has_noun(head))
                    || object.any.has_any(&self.words)
                    || object.any.has_any(&self.server))
        };
        Some(NAMES.objects.iter().find(fits).unwrap_or(plain).effect())
    }
}

/// Makes one word of `check out` and its like.
fn join_phrasal(words: Vec<String>) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for word in words {
        match joined.last_mut() {
            Some(last) if word.len() <= 3 && Meaning::of(&format!("{last}{word}")).is_some() => {
                last.push_str(&word)
            }
            _ => joined.push(word),
        }
    }
    joined
}

fn find_verb(words: &[String]) -> Option<usize> {
    let is_verb = |at: &usize| Meaning::of(&words[*at]).is_some();
    let mut verbs = (0..words.len()).filter(is_verb);
    // In `find_and_delete`, the look is only a means.
    let conjoined = verbs.clone().find(|&at| at > 0 && matches!(&*words[at - 1], "and" | "or"));
    let acts = |at: &usize| Meaning::of(&words[*at]).is_some_and(|verb| verb.effect != EffectKind::Read);
    // In `mail_list_messages`, the verb is the word before the things that it acts on.
    let takes_plural = |at: &usize| words.get(at + 1).is_some_and(|object| object.ends_with('s'));
    conjoined
        .filter(acts)
        .or_else(|| verbs.clone().find(|&at| !NAMES.ambiguous.has(&words[at])))
        .or_else(|| verbs.clone().find(|&at| NAMES.transitive.has(&words[at])))
        .or_else(|| verbs.clone().find(takes_plural))
        .or_else(|| verbs.next())
}

/// The verb that an argument such as `action` holds.
fn stated_verb(args: &Value) -> Option<String> {
    let values = NAMES.verb_arguments.iter().filter_map(|key| args.get(key)?.as_str());
    values.filter(|value| !value.contains(' ')).find_map(|value| {
        let mut words = join_phrasal(words::split(value));
        find_verb(&words).map(|at| words.swap_remove(at))
    })
}

fn argument<'a>(args: &'a Value, keys: &[String]) -> Option<&'a Value> {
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
