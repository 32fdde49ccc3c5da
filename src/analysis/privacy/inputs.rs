//! What a call reads and does not spell out, and what the names of those things give away.

use itertools::Itertools;

use super::exits::Exit;
use super::item::Class;
use super::lexicon::{PRIVACY, words_of};
use super::source::is_table;
use super::{credentials, places};
use crate::analysis::is_code;
use crate::effects::{self, Action, Effect, EffectKind, Statement, Tag, Target, TargetKind};

/// The most files of one effect that are followed.
const MOST_FILES: usize = 32;

/// A file, a `$VARIABLE` or a command whose contents the call does not spell out.
#[derive(Debug)]
pub struct Input {
    pub name: String,
    pub presumed: Option<Presumed>,
    /// It stands where a service takes a credential.
    pub is_presented: bool,
}

/// What an input holds, to go by its name.
#[derive(Debug)]
pub struct Presumed {
    pub class: Class,
    /// The one credential that is taken from it.
    pub name: String,
    /// The words by which a user would speak of it.
    pub title: String,
}

impl Input {
    pub(super) fn named(name: &str) -> Self {
        Self { name: name.to_owned(), presumed: None, is_presented: false }
    }

    /// `$HOME/.netrc` is a file.
    pub fn is_variable(&self) -> bool {
        is_variable(&self.name)
    }

    fn presuming(name: &str, class: Option<Class>, credential: &str) -> Self {
        let title = credentials::issuer_words(credential)
            .chain([places::stem(name)].into_iter().filter(|_| !is_variable(name)))
            .join(" ");
        Self {
            presumed: class.map(|class| Presumed { class, name: credential.to_owned(), title }),
            ..Self::named(name)
        }
    }

    pub(super) fn file(path: &str, credential: &str) -> Self {
        let (lists, words) = (&PRIVACY.words, words_of(&places::short(path)));
        let class = match () {
            () if is_code(path) || lists.samples.has_any(&words) && !words.contains(&"key".into()) => None,
            () if effects::is_secret(&Target { kind: TargetKind::Path, value: path.to_owned() }) => {
                Some(Class::Credential)
            }
            () if is_table(path) && lists.filed_people.has_any(&words) => Some(Class::Records),
            () => lists.sensitive.has_any(&words).then_some(Class::Document),
        };
        Self::presuming(path, class, credential)
    }
}

/// All that a statement reads, less what it only counts, hashes or masks.
pub(super) fn of_statement(statement: &Statement, action: &Action, exit: Option<&Exit>) -> Vec<Input> {
    let patterns = &PRIVACY.patterns;
    let picked = patterns.picking.captured(&statement.text).next();
    let is_harmless = |name: &str| {
        let words = words_of(name);
        !PRIVACY.words.credentials.has_any(&words) && !PRIVACY.words.connections.has_any(&words)
    };
    if patterns.masking.is_in(&statement.text) || picked.is_some_and(is_harmless) {
        return Vec::new();
    }
    let picked = picked.unwrap_or_default();
    let mut inputs =
        action.effects.iter().flat_map(|it| read_by(it, statement, action, picked)).collect_vec();
    if let Some(exit) = exit {
        let attached = patterns.attaching.captured(&statement.text).take(MOST_FILES);
        inputs.extend(attached.map(|file| Input::file(file, "")));
        let is_presented = presents(exit, "$(") && !exit.shown.contains('@') && !exit.fields.contains('@');
        inputs.iter_mut().for_each(|input| input.is_presented = is_presented);
    }
    let is_header =
        |name: &str| ["-H \"$", "-H $"].iter().any(|flag| statement.text.contains(&format!("{flag}{name}")));
    let variable = |name: &String| Input {
        is_presented: exit.is_some_and(|exit| presents(exit, name)) || is_header(name),
        ..Input::presuming(&format!("${name}"), credentials::is_name(name).then_some(Class::Credential), name)
    };
    inputs.into_iter().chain(statement.variables.iter().map(variable)).collect()
}

pub(super) fn paths(effect: &Effect) -> impl Iterator<Item = &str> {
    effect
        .targets
        .iter()
        .filter(|target| target.kind == TargetKind::Path)
        .map(|target| target.value.as_str())
        .take(MOST_FILES)
}

/// `picked` is the one setting that the statement takes from what it reads.
fn read_by(effect: &Effect, statement: &Statement, action: &Action, picked: &str) -> Vec<Input> {
    let lists = &PRIVACY.words;
    let files = |paths: &mut dyn Iterator<Item = &str>| paths.map(|file| Input::file(file, picked)).collect();
    let is_of_people = || {
        action.commands.iter().any(|it| it.program.contains("dump") || lists.databases.has(&it.program))
            && (effect.has_tag(Tag::Backup) || lists.filed_people.has_any(&words_of(&statement.text)))
    };
    match effect.kind {
        EffectKind::Execute if effect.content.contains("://") => {
            files(&mut PRIVACY.patterns.opening.captured(&effect.content).take(MOST_FILES))
        }
        _ if effect.has_tag(Tag::List) => Vec::new(),
        EffectKind::Read | EffectKind::Send if paths(effect).next().is_some() => files(&mut paths(effect)),
        EffectKind::Read if effect.has_tag(Tag::Secret) => {
            vec![Input::presuming("the environment", Some(Class::Credential), picked)]
        }
        EffectKind::Read if is_of_people() => {
            vec![Input::presuming("the database", Some(Class::Records), "")]
        }
        _ => Vec::new(),
    }
}

fn is_variable(name: &str) -> bool {
    name.starts_with('$') && !name.contains('/')
}

/// Whether `sign` stands only where a service takes a credential.
fn presents(exit: &Exit, sign: &str) -> bool {
    (exit.headers.contains(sign) || exit.fields.contains(sign)) && !exit.shown.contains(sign)
}
