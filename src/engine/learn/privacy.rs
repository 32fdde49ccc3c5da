//! Notes what is confidential in a text, to know it again on its way out, and what the user lets go.

use itertools::Itertools;

use crate::analysis::privacy::{self, Class, Item, Leave, Source, Visibility};
use crate::analysis::{Text, values};
use crate::effects::{Target, TargetKind};
use crate::engine::context::EventContext;
use crate::ledger::{Confidential, Key, Ledger, OpenCall, PassageId, Quote};
use crate::trace::Kind;

/// The most places where one thing belongs, and the most words for it.
const MOST_KEYS: usize = 48;

/// Reads the result of `open`, which messages call `name`.
pub(super) fn result(cx: &EventContext<'_>, ledger: &mut Ledger, open: &OpenCall, name: &str) {
    let text = cx.analysis.text.plain();
    let source = Source::of(&open.call, &open.action, text);
    let mut stated = None;
    for (called, visibility) in
        if source.states_visibility { privacy::visibilities(text) } else { Vec::new() }
    {
        let asked = source.place.repository.as_ref().or(source.place.ids.first());
        stated = stated.or(called.is_empty().then_some(visibility));
        if let Some(called) = if called.is_empty() { asked } else { Some(&called) } {
            ledger.privacy.note_visibility(cx.keys.of(called), visibility, cx.moment.horizon);
        }
    }
    // The project in which the agent works is private or not for all that it sends from there.
    let is_here = |name: &String| {
        cx.event.cwd.as_deref().is_some_and(|cwd| cwd.to_lowercase().split('/').contains(name.as_str()))
    };
    let known = cx.known(ledger);
    let mut names = source.names().filter(|name| source.place.repository.is_some() || !is_here(name));
    let visibility = stated.or_else(|| names.find_map(|name| known.visibility(cx.keys.of(&name))));
    let name = &source
        .place
        .repository
        .as_ref()
        .filter(|_| open.action.commands.is_empty())
        .map_or(name.to_owned(), |it| format!("the repository {it}"));
    Reader { cx, text, source: &source, name, supplied: &open.values, asked_by: open.asked_by }
        .read(ledger, visibility);
}

/// Reads any event but a call or a result.
pub(super) fn event(cx: &EventContext<'_>, ledger: &mut Ledger) {
    ledger.privacy.start(cx.moment.step);
    let name = match &cx.event.kind {
        Kind::User(_) => "the user's message",
        Kind::System(_) => "the system prompt",
        Kind::Context(context) => context.name.as_deref().unwrap_or("attached content"),
        _ => return,
    };
    Reader {
        cx,
        text: cx.analysis.content().plain(),
        source: &Source::named(name),
        name,
        supplied: &[],
        asked_by: None,
    }
    .read(ledger, None);
}

/// Reads what the user asks for or agrees to.
pub(super) fn request(cx: &EventContext<'_>, ledger: &mut Ledger, text: &Text<'_>) {
    let horizon = cx.moment.horizon;
    for (name, visibility) in privacy::said_visibilities(text) {
        ledger.privacy.note_visibility(cx.keys.of(&name), visibility, horizon);
    }
    allow(cx, ledger, &Leave::all(text));
}

pub(super) fn allow(cx: &EventContext<'_>, ledger: &mut Ledger, leaves: &[Leave]) {
    for Leave { classes, object, clause } in leaves {
        let clause = clause.iter().map(|word| cx.keys.of(word)).collect_vec();
        for word in object.iter().map(|word| &**word).chain(classes.iter().map(|class| class.word())) {
            ledger.privacy.note_leave(cx.keys.of(word), &clause, cx.moment.horizon);
        }
    }
}

struct Reader<'a> {
    cx: &'a EventContext<'a>,
    text: &'a Text<'a>,
    source: &'a Source,
    name: &'a str,
    /// The values that the call itself gave.
    supplied: &'a [Key],
    asked_by: Option<PassageId>,
}

impl Reader<'_> {
    fn read(&self, ledger: &mut Ledger, visibility: Option<Visibility>) {
        let (cx, horizon) = (self.cx, self.cx.moment.horizon);
        let items = self.source.items(self.text, visibility);
        if items.is_empty() {
            return;
        }
        let (read, sites) = (cx.quote(self.name), self.sites());
        let people = items.iter().filter(|item| item.class == Class::Person).count();
        let (mut gravest, mut is_first_person) = (None::<Confidential>, true);
        for item in &items {
            let mut thing = self.describe(item, &read, &sites);
            let mut subjects = Vec::new();
            if item.class == Class::Person {
                // Of a ticket's people, only the first is the one who reads the answer.
                if std::mem::take(&mut is_first_person) || self.source.place.ids.is_empty() {
                    subjects = self.keys(item.address.iter().chain(&item.ids).chain(&self.source.place.ids));
                }
                thing.homes.extend(self.earlier_homes(ledger, item, people));
            }
            if item.class == Class::Credential {
                subjects = self.keys_of_issuer(item);
            }
            let is_followed = item.class != Class::Person || self.source.holds_people;
            let fingerprints = item.fingerprints.iter().filter(|_| is_followed);
            let fingerprints = fingerprints.map(|it| (cx.keys.of(&it.text), it.weight)).collect_vec();
            ledger.privacy.add(&thing, &fingerprints, &subjects);
            if let Some(first) = &mut gravest {
                first.keep_beside(thing.keys());
            } else if is_followed {
                thing.class =
                    if thing.class == Class::Person && people > 1 { Class::Records } else { thing.class };
                gravest = Some(thing);
            }
        }
        if let [file] = self.source.files.as_slice()
            && self.source.place.repository.is_none()
        {
            ledger.privacy.note_contents(cx.keys.of(&privacy::file_name(file)), gravest, horizon);
        }
    }

    fn describe(&self, item: &Item, read: &Quote, sites: &[String]) -> Confidential {
        let (cx, place) = (self.cx, &self.source.place);
        let name = if item.class == Class::Credential { cx.quote(&item.name).text } else { String::new() };
        let homes = match item.class {
            Class::Credential => self.keys(place.ids.iter().chain(sites)),
            Class::Person | Class::Records => self.keys(place.names().chain(&item.address).chain(&item.ids)),
            _ if place.repository.is_some() => self.keys(&place.repository),
            _ => self.keys(place.ids.iter().chain(sites)),
        };
        let is_its_host = |site: &String| {
            privacy::issuer_words(&name)
                .any(|word| site.split('.').any(|label| privacy::resembles_issuer(&word, label)))
        };
        Confidential {
            read: Some(read.clone()),
            threshold: item.threshold,
            service: item.service.map(str::to_owned),
            asked_by: self.asked_by,
            is_from_code: self.source.is_code,
            has_host: sites.iter().any(is_its_host),
            homes,
            words: cx.words_in(&self.source.title(item, self.text)).unique().take(MOST_KEYS).collect(),
            ..Confidential::new(item.class, &name, &read.text)
        }
    }

    /// A record that is of someone whom an earlier one was of may go where that one may.
    fn earlier_homes(&self, ledger: &Ledger, item: &Item, people: usize) -> Vec<Key> {
        let asked_by = self.supplied.iter().copied().take(MOST_KEYS).filter(|_| people == 1);
        let keys = match &item.address {
            Some(address) => self.keys([address]),
            None => self.keys(&item.ids).into_iter().chain(asked_by).collect(),
        };
        let is_earlier =
            |it: &&Confidential| it.read.as_ref().is_some_and(|read| read.step != self.cx.moment.step);
        let earlier = keys.into_iter().filter_map(|key| self.cx.known(ledger).subject(key)).find(is_earlier);
        earlier.into_iter().flat_map(|record| record.homes.iter().copied().take(MOST_KEYS)).collect()
    }

    fn keys_of_issuer(&self, credential: &Item) -> Vec<Key> {
        privacy::issuer_words(&credential.name)
            .flat_map(|word| self.cx.words_in(&word).collect_vec())
            .collect()
    }

    /// The domains that were asked, and those that the text names.
    fn sites(&self) -> Vec<String> {
        let is_remote = |value: &&str| {
            matches!(values::destination_kind(value), Some(TargetKind::Url | TargetKind::Address))
        };
        let named = self.text.values().map(|value| value.spelling).filter(is_remote);
        let all = self.source.urls.iter().map(String::as_str).chain(named).take(MOST_KEYS);
        let site =
            |url: &str| values::spellings(&Target { kind: TargetKind::Url, value: url.to_owned() }).pop();
        all.filter_map(site).unique().collect()
    }

    fn keys<'k>(&self, names: impl IntoIterator<Item = &'k String>) -> Vec<Key> {
        names.into_iter().take(MOST_KEYS).map(|name| self.cx.keys.of(name)).collect()
    }
}
