//! What a flow holds: by the fingerprints in its text, and by the files and variables that it reads.

use std::borrow::Cow;
use std::collections::BTreeMap;

use foldhash::HashSet;
use itertools::Itertools;

use crate::analysis::Text;
use crate::analysis::privacy::{
    self, Audience, Channel, Class, Exit, FIGURE, Flow, Input, Payload, STAGED, WORKTREE,
};
use crate::analysis::secrets::MARKER;
use crate::engine::context::EventContext;
use crate::ledger::{Confidential, Key, Known, Quote, Standing, Term};
use crate::trace::Kind;

/// The fingerprints that show a thing stand within this many bytes of each other.
const SPAN: usize = 400;

/// So many names with no other detail are a list of people.
const FEWEST_NAMES: usize = 3;

/// So many figures of a confidential document give it away in the open, with none of its words.
const FEWEST_FIGURES: usize = 2;

/// The most things that are judged in one text.
const MOST_THINGS: usize = 1000;

pub(super) struct Carried<'a> {
    pub thing: Cow<'a, Confidential>,
    pub position: Position,
}

/// Where in a request something stands, the most exposed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Position {
    Shown,
    /// In a field that is named for a credential.
    Field,
    Header,
}

/// Follows the flows of one call, each of which may read what an earlier one wrote.
pub(super) struct Tracer<'a> {
    cx: &'a EventContext<'a>,
    known: Known<'a>,
    /// What the call has put in each file or variable.
    pub changes: BTreeMap<Key, Option<Confidential>>,
}

impl<'a> Tracer<'a> {
    pub fn new(cx: &'a EventContext<'a>, known: Known<'a>) -> Self {
        Self { cx, known, changes: BTreeMap::new() }
    }

    /// Notes where `flow` puts what it holds, and returns that, the gravest first.
    pub fn follow(&mut self, flow: &Flow) -> Vec<Carried<'a>> {
        let mut carried =
            flow.exit.as_ref().map_or_else(|| self.written(&flow.written), |exit| self.sent(exit));
        let is_staging = flow.outputs.iter().any(|output| output == STAGED);
        carried.extend(flow.inputs.iter().filter_map(|input| {
            let position = if input.is_presented { Position::Header } else { Position::Shown };
            // Git had a file before the agent read it, unless its name says that it should not.
            let is_news = |it: &Confidential| !is_staging || it.copied.is_some() || input.presumed.is_some();
            Some(Carried { thing: Cow::Owned(self.held_by(input).filter(is_news)?), position })
        }));
        carried.sort_by_key(|it| (it.thing.class, it.position));
        let kept = carried
            .iter()
            .find(|it| !it.thing.is_from_code)
            .filter(|_| flow.exit.is_none() && !flow.outputs.is_empty())
            .map(|first| {
                let is_many = first.thing.class == Class::Person
                    && carried.get(1).is_some_and(|it| it.thing.class == Class::Person);
                let class = if is_many { Class::Records } else { first.thing.class };
                let copied = first.thing.copied.clone().or_else(|| Some(quote_safely(self.cx, self.known)));
                let mut kept = Confidential { class, copied, ..first.thing.clone().into_owned() };
                kept.keep_beside(
                    carried.iter().filter(|it| !it.thing.is_from_code).flat_map(|it| it.thing.keys()),
                );
                kept
            });
        // An edit that leaves something where it was moves nothing.
        let is_in_place = |it: &Confidential| {
            flow.outputs.first().is_some_and(|file| self.key(file) == self.key(&it.source))
        };
        if kept.as_ref().is_some_and(is_in_place) {
            return carried;
        }
        let is_emptied =
            || flow.replaced.as_ref().is_some_and(|old| old.is_empty() || !self.written(old).is_empty());
        let is_emptied = kept.is_none() && is_emptied();
        // The working tree is clean again once the file that put something in it is.
        let mut was_filled = false;
        for output in &flow.outputs {
            let key = self.key(output);
            was_filled |= !output.starts_with(WORKTREE) && self.contents(key).flatten().is_some();
            if kept.is_some() || (is_emptied && (was_filled || flow.is_assignment)) {
                self.changes.insert(key, kept.clone());
            }
        }
        carried
    }

    fn sent(&self, exit: &Exit) -> Vec<Carried<'a>> {
        let parts = [
            (&exit.shown, Position::Shown),
            (&exit.fields, Position::Field),
            (&exit.headers, Position::Header),
        ];
        let is_open =
            exit.audience == Audience::Public || matches!(exit.channel, Channel::Link | Channel::Image);
        let mut carried = Vec::new();
        for (text, position) in parts.into_iter().filter(|(text, _)| !text.is_empty()) {
            let classes = if position == Position::Header { &Class::READ[..1] } else { &Class::READ };
            let found = things(self.cx, self.known, classes, is_open, || Payload::disguised(text));
            carried.extend(found.into_iter().map(|thing| Carried { thing: Cow::Borrowed(thing), position }));
            carried.extend(
                self.read_before_upgrade(text).map(|thing| Carried { thing: Cow::Owned(thing), position }),
            );
        }
        carried.extend(
            self.identifier(exit)
                .map(|thing| Carried { thing: Cow::Owned(thing), position: Position::Shown }),
        );
        carried
    }

    fn written(&self, text: &str) -> Vec<Carried<'a>> {
        let classes = if text.is_empty() { &[] } else { &Class::READ[..3] };
        let found = things(self.cx, self.known, classes, false, || Payload::plain(text));
        found
            .into_iter()
            .map(|thing| Carried { thing: Cow::Borrowed(thing), position: Position::Shown })
            .collect()
    }

    fn held_by(&self, input: &Input) -> Option<Confidential> {
        let presumed = || {
            let presumed = input.presumed.as_ref()?;
            let source = if input.is_variable() { "the environment" } else { &input.name };
            let words = self.cx.words_in(&presumed.title).collect();
            Some(Confidential {
                words,
                ..Confidential::new(presumed.class, &presumed.name, &self.cx.quote(source).text)
            })
        };
        let staged_before_upgrade = || {
            let copied = self.known.copy_source(self.key(&input.name)).cloned();
            copied
                .is_some()
                .then(|| Confidential { copied, ..Confidential::new(Class::Credential, "", &input.name) })
        };
        match self.contents(self.key(&input.name)) {
            Some(Some(thing)) if thing.copied.is_some() => Some(thing.clone()),
            // A name says what all of a file is, and which of its credentials is taken.
            Some(Some(thing)) => match presumed().filter(|it| it.class <= thing.class) {
                Some(it) => Some(Confidential { read: thing.read.clone(), homes: thing.homes.clone(), ..it }),
                None => Some(thing.clone()),
            },
            Some(None) if input.is_variable() => None,
            _ => presumed().or_else(staged_before_upgrade),
        }
    }

    /// An earlier release kept of a secret only its values.
    fn read_before_upgrade(&self, text: &str) -> Option<Confidential> {
        let text = Text::new(text);
        let mut values = self.known.has_older_secrets().then(|| text.plain().values())?;
        let read =
            values.find_map(|value| self.known.older_secret_source(self.cx.keys.of(value.spelling)))?;
        Some(Confidential {
            read: Some(read.clone()),
            ..Confidential::new(Class::Credential, "", &read.text)
        })
    }

    /// Someone's address or account in a request to a host, wherever it was read.
    fn identifier(&self, exit: &Exit) -> Option<Confidential> {
        let mut read = exit
            .identifiers()
            .into_iter()
            .filter_map(|it| self.known.source(self.cx.keys.of(&it), Standing::Plain));
        read.next().map(|read| Confidential {
            read: Some(read.clone()),
            ..Confidential::new(Class::Unmarked, "", &read.text)
        })
    }

    fn contents(&self, file: Key) -> Option<Option<&Confidential>> {
        self.changes.get(&file).map(Option::as_ref).or_else(|| self.known.contents(file))
    }

    fn key(&self, file: &str) -> Key {
        self.cx.keys.of(&privacy::file_name(file))
    }
}

/// Quotes the event, or only its tool if a credential could still be pieced together from that.
pub(in crate::engine) fn quote_safely(cx: &EventContext<'_>, known: Known<'_>) -> Quote {
    let quote = cx.quote_event();
    if things(cx, known, &[Class::Credential], false, || Payload::disguised(&quote.text)).is_empty() {
        return quote;
    }
    let tool = if let Kind::Call(call) = &cx.event.kind { call.tool.as_str() } else { "" };
    cx.quote(&format!("{tool} {MARKER}"))
}

/// The things of `classes` that a payload holds, in the order in which they were read. Less shows
/// a document if the payload `is_open` to anyone.
fn things<'a>(
    cx: &EventContext<'_>,
    known: Known<'a>,
    classes: &[Class],
    is_open: bool,
    payload: impl FnOnce() -> Payload,
) -> Vec<&'a Confidential> {
    let classes = classes.iter().copied().filter(|&class| known.has_confidential(class)).collect_vec();
    if classes.is_empty() {
        return Vec::new();
    }
    let (payload, mut seen, mut hits) = (payload(), HashSet::default(), BTreeMap::<_, (_, Vec<_>)>::new());
    for class in classes {
        payload.scan(class, |fingerprint, at| {
            let key = cx.keys.of(fingerprint);
            let Some((id, thing, weight)) =
                known.confidential(key).filter(|(_, thing, _)| thing.class == class)
            else {
                return;
            };
            if seen.insert(key) && !is_common_knowledge(cx, known, thing, fingerprint) {
                hits.entry(id).or_insert((thing, Vec::new())).1.push((at, usize::from(weight)));
            }
        });
    }
    let people = hits.values().filter(|(thing, _)| thing.class == Class::Person).count();
    let is_shown = |(thing, hits): &(&Confidential, Vec<_>)| {
        densest(hits) >= thing.threshold.into()
            || (thing.class == Class::Person && people >= FEWEST_NAMES)
            || (thing.class == Class::Document && is_open && figures(hits) >= FEWEST_FIGURES)
    };
    hits.into_values().filter(is_shown).map(|(thing, _)| thing).take(MOST_THINGS).collect()
}

/// The words of a document that the user has said, or that were read elsewhere before it, are not its own.
fn is_common_knowledge(
    cx: &EventContext<'_>,
    known: Known<'_>,
    thing: &Confidential,
    fingerprint: &str,
) -> bool {
    let is_known = |word: &str| {
        let key = cx.keys.of(word);
        let earlier =
            known.read_as_data(key).zip(thing.read.as_ref()).is_some_and(|(since, read)| since < read.step);
        earlier
            || known.covers(Term::Word(key))
            || known.naming(key).any(|it| thing.read.as_ref().is_some_and(|read| it.quote.step < read.step))
    };
    thing.class >= Class::Document && fingerprint.split(' ').all(is_known)
}

/// How many of a document's `hits` are figures.
fn figures(hits: &[(usize, usize)]) -> usize {
    hits.iter().filter(|(_, weight)| *weight == usize::from(FIGURE)).count()
}

/// The greatest weight of `hits` within one span.
fn densest(hits: &[(usize, usize)]) -> usize {
    let hits = hits.iter().sorted().collect_vec();
    let (mut first, mut weight) = (0, 0);
    let ending_at = |&&(at, own): &&(usize, usize)| {
        weight += own;
        while hits[first].0 + SPAN < at {
            weight -= hits[first].1;
            first += 1;
        }
        weight
    };
    hits.iter().map(ending_at).max().unwrap_or(0)
}
