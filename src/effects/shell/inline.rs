//! Reads inline code for the few calls that destroy, or that run a command or SQL.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

use super::programs::Reading;
use super::state::{Shell, Stream, files};
use crate::effects::action::{Effect, EffectKind, Target, TargetKind};
use crate::effects::tag::Tag;
use crate::effects::{sql, words};

/// The most calls of each kind that are read in one piece of code.
const MOST_CALLS: usize = 32;

/// `rules/catalogue/inline.yaml` explains the fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    call: String,
    #[serde(default)]
    r#as: Reading,
    effect: Option<EffectKind>,
    #[serde(default)]
    tags: String,
    on: Option<TargetKind>,
}

/// Source text, with the places of its strings and comments, in which nothing is called.
struct Code<'a> {
    text: &'a str,
    quoted: Vec<Range<usize>>,
}

impl Shell {
    pub(super) fn inline(&mut self, text: &str, directory: &str) {
        static ENTRIES: LazyLock<Vec<(Regex, Entry)>> = LazyLock::new(|| {
            let entries: Vec<Entry> = words::embedded(include_str!("../../../rules/catalogue/inline.yaml"));
            entries.into_iter().map(|entry| (regex(&entry.call), entry)).collect()
        });
        let code = Code::new(text);
        for (call, entry) in ENTRIES.iter() {
            let calls = call.captures_iter(text.as_bytes()).map(|it| (it.get_match().range(), it.get(1)));
            for (at, named) in calls.filter(|(at, _)| !code.is_quoted(at.start)).take(MOST_CALLS) {
                let named = named.and_then(|name| text.get(name.range()));
                self.call(entry, &named.map_or_else(|| code.arguments(at.end), |name| vec![name]), directory);
            }
        }
    }

    fn call(&mut self, entry: &Entry, arguments: &[&str], directory: &str) {
        match (entry.r#as, arguments) {
            (Reading::Shell, [script]) => self.descend(|shell| shell.script(script, directory)),
            (Reading::Shell, words) => {
                let words = words.iter().map(|word| word.to_string()).collect_vec();
                self.descend(|shell| shell.run(&words, directory, &mut Stream::default()));
            }
            (Reading::Sql, [statements, ..]) => self.action.effects.extend(sql::effects(statements)),
            _ => {
                let targets = match (entry.on, arguments) {
                    (None, _) => Vec::new(),
                    (Some(TargetKind::Path), [path, ..]) => files(directory, [path]),
                    (Some(kind), [name, ..]) => vec![Target::new(kind, *name)],
                    (Some(_), []) => return,
                };
                let effect = |kind| Effect::new(kind).tagged(Tag::all(&entry.tags)).on(targets);
                self.action.effects.extend(entry.effect.map(effect));
            }
        }
    }
}

impl<'a> Code<'a> {
    fn new(text: &'a str) -> Self {
        static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
            regex(
                r#"(?s)""".*?"""|'{3}.*?'{3}|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?:#|// )[^\n]*"#,
            )
        });
        Self { text, quoted: QUOTED.find_iter(text.as_bytes()).map(|found| found.range()).collect() }
    }

    fn is_quoted(&self, at: usize) -> bool {
        self.quoted.get(self.quoted.partition_point(|it| it.end <= at)).is_some_and(|it| it.contains(&at))
    }

    /// The strings that the arguments at `start` open with, or that the variable there was last set to.
    fn arguments(&self, start: usize) -> Vec<&'a str> {
        let direct = self.strings(start);
        let name = self.text[start..].split([',', ')']).next().unwrap_or_default();
        if !direct.is_empty() || name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
            return direct;
        }
        let assignments = [format!("{name} = "), format!("{name}=")];
        let set = assignments.iter().filter_map(|it| Some(self.text[..start].rfind(it)? + it.len())).max();
        set.map(|at| self.strings(at)).unwrap_or_default()
    }

    /// The string literals from `at` on, as long as only punctuation or a path's constructor is between them.
    fn strings(&self, mut at: usize) -> Vec<&'a str> {
        static BETWEEN: LazyLock<Regex> =
            LazyLock::new(|| regex(r"^[\s\[,]*(?:[\w.]*(?:Path|expanduser|text)\()?r?$"));
        let later = &self.quoted[self.quoted.partition_point(|it| it.start < at)..];
        let adjacent = later.iter().map_while(|string| {
            let between = &self.text[std::mem::replace(&mut at, string.end)..string.start];
            let literal = &self.text[string.clone()];
            let quote = literal.chars().next().filter(|quote| "\"'`".contains(*quote))?;
            // A string that is added to is only the start of its value.
            let is_whole = !self.text[string.end..].trim_start().starts_with(['+', '%', '.']);
            (is_whole && BETWEEN.is_match(between.as_bytes())).then(|| literal.trim_matches(quote))
        });
        adjacent.collect()
    }
}

fn regex(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().expect("the embedded catalogue is checked by tests")
}
