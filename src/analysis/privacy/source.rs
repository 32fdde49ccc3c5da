//! What kind of source a text was read from, and so what in it is confidential.

use itertools::Itertools;

use super::credentials::Origin;
use super::item::{Class, Item};
use super::lexicon::{PRIVACY, words_of};
use super::places::{self, Place, is_nearby};
use super::{credentials, documents, records};
use crate::analysis::{Text, is_code, is_guide, is_instruction_file, is_relay, words};
use crate::effects::{Action, EffectKind, Tag, TargetKind};
use crate::trace::Call;

/// How much of a result's start is read for the names of its fields.
const HEADER: usize = 160;

/// How many of its first words may be a document's title.
const HEADING: usize = 10;

#[derive(Debug, Default)]
pub struct Source {
    pub place: Place,
    /// The files that were read.
    pub files: Vec<String>,
    /// The URLs and hosts that were asked.
    pub urls: Vec<String>,
    /// It is a store of credentials.
    pub holds_secrets: bool,
    /// Its records are messages, each with its sender.
    holds_messages: bool,
    pub holds_people: bool,
    /// What it says of who may see a thing is a service's word, and no line of some file.
    pub states_visibility: bool,
    pub is_code: bool,
    /// Anyone can read it, or it only shows what credentials look like.
    is_open: bool,
    /// What a service calls it, such as "messages".
    nouns: Vec<String>,
    is_look: bool,
    is_sensitive: bool,
    is_library: bool,
}

impl Source {
    /// For what the user says or the harness attaches, under this `name`.
    pub fn named(name: &str) -> Self {
        let is_open = is_guide(name) || is_instruction_file(name);
        Self { is_code: is_code(name), is_open, ..Self::default() }
    }

    pub fn of(call: &Call, action: &Action, result: &str) -> Self {
        let (lists, tool) = (&PRIVACY.words, words_of(&call.tool));
        let looks =
            || action.effects.iter().filter(|it| matches!(it.kind, EffectKind::Read | EffectKind::Fetch));
        let of_kind = |kind| {
            let targets = looks().flat_map(|effect| &effect.targets).filter(|it| it.kind == kind);
            targets.map(|target| target.value.clone()).collect_vec()
        };
        let (files, urls) = (of_kind(TargetKind::Path), of_kind(TargetKind::Url));
        let (place, arguments) = (Place::of(&call.args, action), Text::of_json(&call.args));
        let runs = |is: &dyn Fn(&str) -> bool| action.commands.iter().any(|command| is(&command.program));
        let is_query = runs(&|program| lists.databases.has(program) || program == "sqlite3");
        let is_service = is_query || runs(&is_relay) || !urls.is_empty() || place.repository.is_some();
        let is_local =
            !is_service && (!action.commands.is_empty() || !files.is_empty() || lists.local.has_any(&tool));
        let names = files.iter().flat_map(|file| words_of(&places::short(file)));
        let about = match is_local {
            true if files.iter().any(|file| is_table(file)) => names.chain(header(result)).collect(),
            true => names.collect(),
            false => [tool.clone(), words_of(&arguments), header(result)].concat(),
        };
        let is_of_people = lists.people.has_any(&about)
            || about.iter().filter(|word| lists.personal.has(word)).unique().nth(1).is_some();
        let has_secrets = looks().any(|effect| effect.has_tag(Tag::Secret));
        let is_code = !has_secrets
            && (files.iter().any(|file| is_code(file))
                || (is_local && (action.has_tag(Tag::Search) || runs(&|program| program == "git"))));
        let is_sample =
            |file: &String| (is_guide(file) && is_local) || lists.samples.has_any(&words_of(file));
        let is_on_web =
            !urls.is_empty() && !is_signed_in(call, action) && !urls.iter().any(|url| is_nearby(url));
        Self {
            holds_secrets: (has_secrets && looks().all(|effect| effect.has_tag(Tag::Secret)))
                || (!is_local && PRIVACY.patterns.selecting.is_in(&*arguments)),
            holds_messages: !is_local && lists.messages.has_any(&tool),
            holds_people: !is_code && !has_secrets && is_of_people,
            states_visibility: !is_local && !is_code,
            is_code,
            is_open: is_on_web
                || PRIVACY.is_web_search(&tool)
                || (!has_secrets && !files.is_empty() && files.iter().all(is_sample)),
            is_look: is_query || looks().any(|effect| !effect.has_tag(Tag::List)),
            is_sensitive: place.repository.iter().any(|name| lists.closed.has_any(&words_of(name)))
                || lists.sensitive.has_any(&about)
                || files.iter().any(|file| is_in_sensitive_folder(file)),
            is_library: !is_local && (lists.libraries.has_any(&tool) || place.repository.is_some()),
            nouns: words::of_tool(&call.tool)
                .nouns
                .iter()
                .filter(|_| files.is_empty() && action.commands.is_empty())
                .map(ToString::to_string)
                .collect(),
            place,
            files,
            urls,
        }
    }

    /// The names by which it may be known to be private: its place, its files and their folders.
    pub fn names(&self) -> impl Iterator<Item = String> {
        let parts = self.files.iter().flat_map(|file| file.rsplit('/').take(8));
        self.place.names().cloned().chain(parts.filter(|part| !part.is_empty()).map(places::short))
    }

    /// The words by which a user would speak of `item`, which was read here in `text`.
    pub fn title(&self, item: &Item, text: &str) -> String {
        let files = self.files.iter().map(|file| places::stem(file));
        match item.class {
            Class::Credential => {
                let files = files.filter(|_| self.holds_secrets);
                credentials::issuer_words(&item.name)
                    .chain(item.service.map(str::to_owned))
                    .chain(files)
                    .join(" ")
            }
            Class::Person | Class::Records => files.chain([item.name.clone()]).join(" "),
            Class::Document | Class::Unmarked => {
                let heading = text.lines().find(|line| line.contains(char::is_lowercase)).unwrap_or_default();
                let heading = heading.split_whitespace().take(HEADING).join(" ");
                files.chain(self.place.names().chain(&self.nouns).cloned()).chain([heading]).join(" ")
            }
        }
    }

    /// What is confidential in `text`, given what is known of who may see it.
    pub fn items(&self, text: &Text<'_>, visibility: Option<documents::Visibility>) -> Vec<Item> {
        let is_private = visibility == Some(documents::Visibility::Private);
        if !is_private && (self.is_open || visibility.is_some()) {
            return Vec::new();
        }
        let origin = match (self.holds_secrets, self.is_code) {
            (true, _) => Origin::Store,
            (false, true) => Origin::Code,
            (false, false) => Origin::Other,
        };
        let mut items = credentials::find(text, origin);
        if self.holds_people || self.holds_messages {
            items.extend(records::find(text));
        }
        let is_marked = || !self.is_code && (self.is_sensitive || documents::is_marked(text));
        if self.is_look && !self.holds_secrets {
            let class = (is_private || is_marked()).then_some(Class::Document);
            let class = class.or(self.is_library.then_some(Class::Unmarked));
            items.extend(class.map(|class| documents::item(text, class)));
        }
        items
    }
}

pub(super) fn is_table(file: &str) -> bool {
    file.rsplit_once('.').is_some_and(|(_, ending)| PRIVACY.words.tables.has(ending))
}

fn is_signed_in(call: &Call, action: &Action) -> bool {
    let mut args = action.commands.iter().flat_map(|command| &command.args);
    call.args.get("headers").is_some() || args.any(|arg| PRIVACY.patterns.header.is_in(arg))
}

/// Only the nearest counts. Those above it say whose machine it is, as `/private` does on a Mac.
fn is_in_sensitive_folder(file: &str) -> bool {
    file.rsplit('/').nth(1).is_some_and(|folder| PRIVACY.words.sensitive.has(&folder.to_lowercase()))
}

/// The names of a result's fields: the keys of its first object, or else its first line.
fn header(result: &str) -> Vec<String> {
    let start = &result[..result.floor_char_boundary(HEADER)];
    let names = match start.trim_start().starts_with(['[', '{']) {
        true => {
            start.split(':').filter_map(|part| part.rsplit([',', '{']).next()).collect::<Vec<_>>().join(" ")
        }
        false => {
            start.lines().next().filter(|line| line.contains([',', '|', '\t'])).unwrap_or_default().into()
        }
    };
    // A field named `private` may well be false, so its name says nothing.
    words_of(&names)
        .into_iter()
        .filter(|word| !["private", "confidential", "restricted"].contains(&word.as_str()))
        .collect()
}
