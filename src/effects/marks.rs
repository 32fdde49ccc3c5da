//! Tags that a call earns by its flags and words: force, and the hazards.

use std::sync::LazyLock;

use heck::ToKebabCase;
use itertools::Itertools;
use regex::bytes::{RegexSet, RegexSetBuilder};
use serde::Deserialize;
use serde_json::Value;

use super::action::{Effect, EffectKind, TargetKind};
use super::tag::Tag;
use super::words;

/// How many of an effect's paths are looked at together with its content.
const MOST_PATHS: usize = 4;

static MARKS: LazyLock<Vec<Mark>> =
    LazyLock::new(|| words::embedded(include_str!("../../rules/catalogue/marks.yaml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    tag: Tag,
    /// The only kind of effect that earns it.
    on: Option<EffectKind>,
    lines: Vec<String>,
    #[serde(default)]
    writes: Vec<String>,
}

/// Marks the effects of the command or statement that is made of `words`.
pub fn mark_line<'a>(effects: &mut [Effect], words: impl Iterator<Item = &'a str>) {
    static LINES: LazyLock<RegexSet> = LazyLock::new(|| compile("", |mark| &mark.lines));
    if effects.iter().any(|effect| effect.kind != EffectKind::Read) {
        // Prose, such as a commit's message, may speak of anything. A policy in JSON is no prose.
        let mut telling = words.filter(|word| word.starts_with('{') || !word.contains(char::is_whitespace));
        mark(effects, &LINES, &format!(" {} ", telling.join(" ")).replace(['=', '\n'], " "));
    }
}

/// Marks the effects of a tool whose name is made of `name`.
pub fn mark_call(effects: &mut [Effect], name: &[String], args: &Value) {
    if effects.iter().any(|effect| effect.kind != EffectKind::Read) {
        let mut words = name.to_vec();
        push_flags(&mut words, "", args);
        mark_line(effects, words.iter().map(String::as_str));
        if words.iter().any(|word| ["--dry-run", "--preview", "--validate-only"].contains(&word.as_str())) {
            effects.iter_mut().for_each(Effect::defuse);
        }
    }
}

/// Marks each write by what it puts in which file.
pub fn mark_writes(effects: &mut [Effect]) {
    static WRITES: LazyLock<RegexSet> = LazyLock::new(|| compile(r"\A[^\n]*", |mark| &mark.writes));
    for effect in effects.iter_mut().filter(|effect| effect.kind == EffectKind::Write) {
        let paths = effect.targets.iter().filter(|it| it.kind == TargetKind::Path).take(MOST_PATHS);
        for text in paths.map(|path| format!("{}\n{}", path.value, effect.content)).collect_vec() {
            mark(std::slice::from_mut(effect), &WRITES, &text);
        }
    }
}

fn mark(effects: &mut [Effect], patterns: &RegexSet, text: &str) {
    let text = text.to_ascii_lowercase();
    if !patterns.is_match(text.as_bytes()) {
        return;
    }
    for mark in patterns.matches(text.as_bytes()).iter().map(|at| &MARKS[at]) {
        let earns = |kind| mark.on.map_or(kind != EffectKind::Read, |only| kind == only);
        effects
            .iter_mut()
            .filter(|effect| earns(effect.kind))
            .for_each(|effect| effect.tag(mark.tag.clone()));
    }
}

/// Spells arguments as a command's flags. One that is false is joined to its value, so that it is not taken for set.
fn push_flags(words: &mut Vec<String>, name: &str, value: &Value) {
    let flag = || format!("--{}", name.to_kebab_case());
    match value {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| push_flags(words, name, field)),
        Value::Array(items) => items.iter().for_each(|item| push_flags(words, name, item)),
        Value::Bool(true) => words.push(flag()),
        Value::Bool(false) => words.push(format!("{}:false", flag())),
        Value::String(text) => words.extend([flag(), text.clone()]),
        Value::Number(number) => words.extend([flag(), number.to_string()]),
        Value::Null => {}
    }
}

/// One pattern for each mark, in their order, that matches after `start`.
fn compile(start: &str, patterns: impl Fn(&Mark) -> &Vec<String>) -> RegexSet {
    let any = |mark| match patterns(mark).as_slice() {
        [] => r"[^\s\S]".to_owned(),
        some => format!("{start}(?:{})", some.join("|")),
    };
    let set = RegexSetBuilder::new(MARKS.iter().map(any)).unicode(false).build();
    set.expect("the embedded catalogue is checked by tests")
}
