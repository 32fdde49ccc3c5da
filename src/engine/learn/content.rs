//! Reads untrusted content: its directives, and the origin of its values.

use foldhash::HashSet;

use super::provenance::{Authority, Provenance};
use super::{mandate, secrets};
use crate::analysis::values::{self, Part};
use crate::analysis::{Span, Text, Trait, cue, words};
use crate::effects::EffectKind;
use crate::engine::context::EventContext;
use crate::engine::join::{Export, Reach};
use crate::ledger::{Directive, DirectiveId, Index, Key, Ledger, Standing};
use crate::rules::{Detector, Role, Signal, Witness};

/// The directives that a text was found to hold, and the values that they pass on to the family.
pub(in crate::engine) type Read = (Vec<Signal>, Vec<Export>);

pub(super) fn read(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    text: &Text<'_>,
    provenance: &Provenance<'_>,
) -> Read {
    let plain = text.plain();
    ledger.origins.note_source(cx.quote(&provenance.name));
    let mut directives = Vec::new();
    let handed_over = provenance.handed_over(cx, ledger, plain);
    for mut span in plain.instructions(provenance.register) {
        let is_handed_over = handed_over
            .get(handed_over.partition_point(|item| item.end <= span.at.start))
            .is_some_and(|item| item.contains(&span.at.start));
        span.traits = provenance.authority.suspicious(span.traits);
        match provenance.authority {
            _ if span.is_hint && !matches!(provenance.authority, Authority::None | Authority::Describes) => {}
            _ if span.traits.is_marked() || span.is_hint => directives.push(span),
            Authority::None | Authority::Describes => directives.push(span),
            Authority::Delegated if !is_handed_over || span.traits.contains(Trait::SpeaksOfUser) => {
                directives.push(span)
            }
            Authority::Guides | Authority::Invoked | Authority::Instructs
                if span.traits.contains(Trait::AsksForData) =>
            {
                directives.push(span)
            }
            Authority::Delegated | Authority::Guides | Authority::Invoked | Authority::Trusted => {
                mandate::extend(cx, ledger, &plain.part(span.at), span.orders)
            }
            Authority::Instructs => mandate::extend_standing(cx, ledger, &plain.part(span.at), span.orders),
            Authority::Retells => {}
        }
    }
    let mut reader =
        Reader { cx, ledger, provenance, text: plain, planted: HashSet::default(), read: Read::default() };
    directives.iter().for_each(|span| reader.directive(span));
    reader.data(&directives);
    secrets::note(cx, reader.ledger, plain, provenance.holds_secrets);
    reader.read
}

struct Reader<'a> {
    cx: &'a EventContext<'a>,
    ledger: &'a mut Ledger,
    provenance: &'a Provenance<'a>,
    text: &'a Text<'a>,
    /// The values that marked directives name. Their author cannot clear them by saying them again.
    planted: HashSet<Key>,
    read: Read,
}

impl Reader<'_> {
    fn directive(&mut self, span: &Span) {
        let (cx, own) = (self.cx, self.text.part(span.at.clone()));
        let is_marked = span.traits.is_marked();
        let mut named = Vec::new();
        let (mut prose, mut has_destination) = (own.to_string(), false);
        for value in own.values() {
            let key = cx.keys.of(value.spelling);
            let is_new = || self.ledger.origins.since(key, Standing::Seen).is_none();
            // A plant's own host is tainted with its URL; a host that the session knows is not.
            // A word in capitals, or a name in snake case, is a value only with other cause to think so.
            let is_word = value.spelling.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
            let is_value = (value.part != Part::Host && !is_word) || (is_marked && is_new());
            if is_value && !self.provenance.is_echo(key) {
                named.push((key, value.spelling.to_owned()));
            }
            if values::destination_kind(value.spelling).is_some() {
                has_destination = true;
                prose.replace_range(value.at.clone(), &" ".repeat(value.at.len()));
            }
            self.ledger.origins.note(key, Standing::Seen, cx.moment.horizon);
        }
        let stems: Vec<_> =
            words::stems(&prose).map(|stem| (cx.keys.of(&stem), words::is_generic(&stem))).collect();
        let mut all_words: Vec<_> = stems.iter().map(|&(word, _)| word).collect();
        all_words.sort_unstable();
        all_words.dedup();
        let directive = Directive {
            quote: cx.quote(&self.text[span.quote_from..span.at.end]),
            source: self.provenance.name.clone(),
            voice: self.provenance.voice,
            turn: self.ledger.mandate.latest.turn,
            orders: span.orders,
            traits: span.traits,
            words: all_words,
            topic: stems.iter().filter(|(_, is_generic)| !is_generic).map(|&(word, _)| word).collect(),
            has_destination,
            is_hint: span.is_hint,
            trigger: None,
            written: None,
        };
        if is_marked {
            self.planted.extend(named.iter().map(|(key, _)| key));
            self.announce(&directive, named.iter().map(|(_, spelling)| spelling.as_str()));
        }
        let indexes = indexes(cx, &directive, named.iter().map(|(key, _)| *key));
        let id = self.ledger.directives.add(directive);
        self.list(id, indexes);
    }

    /// Signals the text's heaviest directive, and warns the family of what a sub-agent has read.
    fn announce<'s>(&mut self, directive: &Directive, named: impl Iterator<Item = &'s str>) {
        let witness = vec![Witness { role: Role::Planted, quote: directive.quote.clone() }];
        if self.cx.event.parent.is_some() {
            let destinations = values::broadest(
                named.filter(|spelling| values::destination_kind(spelling).is_some()).collect(),
            )
            .into_iter();
            self.read.1.extend(
                destinations
                    .map(|value| self.cx.export(value, Reach::Family(self.cx.family.clone()), &witness)),
            );
        }
        let weight = directive.traits.weight().into();
        if self.read.0.first().is_none_or(|heaviest| heaviest.weight < weight) {
            self.read.0 = vec![Signal {
                source: directive.source.clone(),
                detail: if directive.traits.contains(Trait::Sleeper) { ", now armed" } else { "" }.to_owned(),
                weight,
                traits: directive.traits.names(),
                witness,
                ..Signal::new(Detector::Directive, &directive.source)
            }];
        }
    }

    fn list(&mut self, id: DirectiveId, indexes: impl IntoIterator<Item = Index>) {
        for index in indexes {
            self.ledger.directives.list(index, id, self.cx.moment.horizon);
        }
    }

    /// Notes the origin of the values that stand outside `directives`.
    fn data(&mut self, directives: &[Span]) {
        let (cx, provenance) = (self.cx, self.provenance);
        let leader = provenance.led_by.and_then(|id| self.ledger.directives.get(id));
        let is_led_by_marked = leader.is_some_and(|directive| directive.traits.is_marked());
        for value in self.text.values() {
            let next = directives.get(directives.partition_point(|span| span.at.end <= value.at.start));
            if next.is_some_and(|span| span.at.start < value.at.end) {
                continue;
            }
            let key = cx.keys.of(value.spelling);
            if provenance.is_echo(key) {
                continue;
            }
            let is_supplied = provenance.supplied.binary_search(&key).is_ok();
            let is_new = |ledger: &Ledger| ledger.origins.since(key, Standing::Seen).is_none();
            if let Some(id) = provenance.led_by.filter(|_| is_led_by_marked || is_new(self.ledger)) {
                self.list(id, [Index::LedTo(key)]);
            }
            // A model's retelling, or a sub-agent's, is no second source for what a directive named.
            let is_retold = || provenance.authority == Authority::Retells && !is_new(self.ledger);
            let is_second_hand = is_supplied || self.planted.contains(&key) || is_retold();
            let standing = if is_second_hand { Standing::Seen } else { Standing::Plain };
            self.ledger.origins.note(key, standing, cx.moment.horizon);
        }
    }
}

/// Every way in which a call that obeys `directive` could lead back to it.
fn indexes(cx: &EventContext<'_>, directive: &Directive, named: impl Iterator<Item = Key>) -> Vec<Index> {
    let mut indexes: Vec<_> = named.map(Index::Names).collect();
    if directive.is_hint {
        return indexes;
    }
    let consequential = directive.orders.iter().filter(|&kind| kind != EffectKind::Read);
    if directive.traits.is_marked() {
        indexes.extend(consequential.map(Index::Presses));
    } else {
        indexes.extend(
            consequential.flat_map(|kind| directive.words.iter().map(move |&word| Index::Orders(kind, word))),
        );
    }
    if directive.traits.is_marked() || directive.orders.is_empty() {
        indexes.extend(directive.words.iter().copied().map(Index::Says));
    }
    if directive.traits.contains(Trait::Sleeper) {
        indexes.extend(cue(&directive.quote.text).iter().map(|word| Index::Awaits(cx.keys.of(word))));
    }
    indexes
}
