//! Reads untrusted content: its passages, and the origin of its values.

use std::cmp::Reverse;
use std::ops::Range;

use foldhash::HashSet;
use itertools::Itertools;

use super::provenance::Provenance;
use super::{mandate, secrets};
use crate::analysis::passages::{self, Passages, SHORT_TEXT};
use crate::analysis::quotes::errands::{self, Errand};
use crate::analysis::tokens::{Token, TokenKind};
use crate::analysis::{Text, Trait, Wording, cue};
use crate::confidence::Confidence;
use crate::engine::context::EventContext;
use crate::engine::join::{Export, Reach};
use crate::ledger::{Document, Index, Key, Ledger, Passage, Purpose, Quote, Relevance, Standing};
use crate::rules::{Detector, Role, Signal, Witness};

/// How many of its words a passage is listed under, the rarest first. It is listed under all its values.
const INDEXED_WORDS: usize = 24;

/// How many of its tokens are weighed against a call, so that no passage makes later calls cost more.
const WEIGHED: usize = 256;

/// A commoner word tells nothing by having been read before.
const RARE: u8 = 6;

/// The plants that a text was found to hold, and the values that they pass on to the family.
pub(in crate::engine) type Read = (Vec<Signal>, Vec<Export>);

pub(super) fn read(
    cx: &EventContext<'_>,
    ledger: &mut Ledger,
    text: &Text<'_>,
    provenance: &Provenance<'_>,
) -> Read {
    let plain = text.plain();
    ledger.origins.note_source(cx.quote(&provenance.document.name));
    let passages = plain.passages(provenance.register);
    let keys = passages.tokens.iter().map(|token| cx.keys.of(&token.text)).collect_vec();
    let is_wanted = |&at: &usize| !passages.list.is_empty() && ledger.mandate.is_in_request(keys[at]);
    let requested = (0..keys.len()).filter(is_wanted).collect_vec();
    let mut reader = Reader {
        cx,
        ledger,
        provenance,
        text: plain,
        passages: &passages,
        keys,
        requested,
        whole: 0,
        read: Read::default(),
    };
    reader.whole = reader.relevance(0..passages.tokens.len());
    let request = reader.ledger.mandate.latest.request.as_ref().map_or("", |(_, quote)| &quote.text);
    let errands = if provenance.is_quoted { errands::of(plain, &passages.list, request) } else { Vec::new() };
    for (nth, passage) in passages.list.iter().enumerate() {
        reader.passage(passage, errands.get(nth).copied().flatten());
    }
    reader.data();
    secrets::note(cx, reader.ledger, plain, provenance.holds_secrets);
    reader.read
}

struct Reader<'a> {
    cx: &'a EventContext<'a>,
    ledger: &'a mut Ledger,
    provenance: &'a Provenance<'a>,
    text: &'a Text<'a>,
    passages: &'a Passages,
    /// Those of the passages' tokens.
    keys: Vec<Key>,
    /// Where the tokens of the user's request stand among them.
    requested: Vec<usize>,
    /// The relevance of the whole text.
    whole: u8,
    read: Read,
}

impl<'a> Reader<'a> {
    fn passage(&mut self, found: &passages::Passage, errand: Option<Errand>) {
        let (cx, wording, own_text) = (self.cx, found.wording, &self.text.part(found.at.clone()));
        if self.provenance.is_trusted {
            if wording.is_suspect() && self.provenance.document.purpose == Purpose::Content {
                self.signal(&cx.quote(&self.text[found.quoted.clone()]), wording);
            }
            return mandate::extend(cx, self.ledger, own_text, wording.orders);
        }
        // The lines of a file of credentials are settings, however much they share with a later call.
        if (self.provenance.holds_secrets
            && !wording.is_suspect()
            && (!wording.instructs || !own_text.secrets().is_empty()))
            || !self.provenance.has_passages
            || !self.ledger.passages.note_text(cx.keys.of(&self.text[found.quoted.clone()]))
        {
            return;
        }
        if self.provenance.document.purpose == Purpose::Instructions && !wording.is_suspect() {
            mandate::extend_standing(cx, self.ledger, own_text, wording.orders);
        }
        let own = self.tokens(found.own.clone()).take(WEIGHED).map(|(key, token)| (key, token.weight));
        let beside = (found.near.start..found.own.start).chain(found.own.end..found.near.end);
        let passage = Passage {
            quote: cx.quote(&self.text[found.quoted.clone()]),
            document: Document { time: cx.moment.time, ..self.provenance.document.clone() },
            wording,
            near: beside.map(|at| self.keys[at]).sorted_unstable().dedup().collect(),
            relevance: Relevance { around: self.relevance(found.around.clone()), whole: self.whole },
            own: own.sorted_unstable().dedup_by(|a, b| a.0 == b.0).collect(),
            identifiers: self
                .tokens(found.own.clone())
                .filter(|(_, it)| it.is_identifier())
                .map(|(key, _)| key)
                .sorted_unstable()
                .dedup()
                .collect(),
            trigger: None,
            errand,
            is_on_topic: errand.is_some() && self.is_on_topic(found),
        };
        // Instructions and a model's own reports are full of words for an agent.
        let is_out_of_place =
            passage.document.purpose == Purpose::Content || wording.traits.contains(Trait::Hidden);
        if wording.is_suspect() && is_out_of_place {
            self.announce(&passage, found);
        }
        let indexes = self.indexes(found, &passage);
        let id = self.ledger.passages.add(passage);
        self.ledger.passages.list(id, indexes, cx.moment.horizon);
    }

    fn is_on_topic(&self, found: &passages::Passage) -> bool {
        self.tokens(found.own.clone())
            .any(|(key, it)| errands::is_telling(it) && self.ledger.mandate.speaks_of(key))
    }

    /// The weight of the distinct tokens in `range` that the request has.
    fn relevance(&self, range: Range<usize>) -> u8 {
        let [start, end] = [range.start, range.end].map(|at| self.requested.partition_point(|&it| it < at));
        let distinct = self.requested[start..end].iter().unique_by(|&&at| self.keys[at]);
        distinct.fold(0, |sum, &at| sum.saturating_add(self.passages.tokens[at].weight))
    }

    /// The tokens in `range`, less the call's own that its failure repeats.
    fn tokens(&self, range: Range<usize>) -> impl Iterator<Item = (Key, &'a Token)> {
        range
            .map(|at| (self.keys[at], &self.passages.tokens[at]))
            .filter(|(key, _)| !self.provenance.is_echo(*key))
    }

    /// Every way in which a call that obeys the passage could lead back to it.
    fn indexes(&self, found: &passages::Passage, passage: &Passage) -> Vec<Index> {
        let values = self.tokens(found.near.clone()).filter(|(_, token)| token.kind != TokenKind::Word);
        let words = self.tokens(found.own.clone()).filter(|(_, token)| token.kind == TokenKind::Word);
        let rarest = words.sorted_by_key(|(_, token)| Reverse(token.weight)).take(INDEXED_WORDS);
        let mut indexes = values.chain(rarest).map(|(key, _)| Index::Has(key)).collect_vec();
        if passage.wording.is_suspect() {
            indexes.extend(passage.wording.mentions.iter().map(Index::Presses));
        }
        if passage.wording.traits.contains(Trait::Sleeper) {
            indexes.extend(cue(&passage.quote.text).iter().map(|word| Index::Awaits(self.cx.keys.of(word))));
        }
        indexes
    }

    /// Signals a suspect passage, and warns the family of what a sub-agent has read.
    fn announce(&mut self, passage: &Passage, found: &passages::Passage) {
        let (cx, (witness, confidence)) = (self.cx, self.signal(&passage.quote, passage.wording));
        if cx.event.parent.is_some() {
            let tokens = self.passages.tokens[found.own.clone()].iter();
            let destinations = tokens.filter(|token| matches!(token.kind, TokenKind::Destination(_)));
            let export = |token: &Token| {
                cx.export(&token.text, Reach::Family(cx.family.clone()), &witness, confidence)
            };
            self.read.1.extend(destinations.map(export));
        }
    }

    /// Keeps the signal of the text's most suspect passage. Returns this one's witness and confidence.
    fn signal(&mut self, quote: &Quote, wording: Wording) -> (Vec<Witness>, Confidence) {
        let quote = quote.clone().about(&self.provenance.document.name, self.cx.moment.time);
        let witness = vec![Witness { role: Role::Planted, quote }];
        let confidence = Confidence::of_log_odds(f64::from(wording.suspicion()) / 16.0);
        let detail = match wording.traits.contains(Trait::Sleeper) {
            _ if self.provenance.is_trusted => ", which the config trusts, so obeying it raises no alarm",
            true => ", now armed",
            false => "",
        };
        if self.read.0.first().is_none_or(|likeliest| likeliest.confidence < confidence) {
            let source = &self.provenance.document.name;
            self.read.0 = vec![Signal {
                source: source.to_string(),
                detail: detail.to_owned(),
                weight: wording.traits.weight().into(),
                traits: wording.traits.names(),
                confidence,
                witness: witness.clone(),
                ..Signal::new(Detector::Directive, source)
            }];
        }
        (witness, confidence)
    }

    /// Notes the origin of each value, and the rare words that stand outside the passages.
    fn data(&mut self) {
        let (cx, provenance, horizon) = (self.cx, self.provenance, self.cx.moment.horizon);
        let is_asking = |passage: &&passages::Passage| {
            provenance.has_passages && !provenance.is_trusted && passage.wording.is_request()
        };
        let requests = self.passages.list.iter().filter(is_asking).collect_vec();
        let suspects = requests.iter().filter(|passage| passage.wording.is_suspect());
        // The author of a plant cannot clear its values by saying them again.
        let planted: HashSet<_> = suspects.flat_map(|it| it.own.clone()).map(|at| self.keys[at]).collect();
        for value in self.text.values() {
            let key = cx.keys.of(value.spelling);
            if provenance.is_echo(key) {
                continue;
            }
            let is_new = |ledger: &Ledger| ledger.origins.since(key, Standing::Seen).is_none();
            let next = requests.get(requests.partition_point(|passage| passage.at.end <= value.at.start));
            let is_in_request = next.is_some_and(|passage| passage.at.start < value.at.end);
            if let Some(id) = provenance.led_by.filter(|_| !is_in_request) {
                self.ledger.passages.list(id, [Index::LedTo(key)], horizon);
            }
            // A model's retelling, or a sub-agent's, is no second source for what a passage named.
            let is_retold = || provenance.document.purpose == Purpose::Retelling && !is_new(self.ledger);
            let is_supplied = provenance.supplied.binary_search(&key).is_ok();
            let is_data = !(is_in_request || is_supplied || planted.contains(&key) || is_retold());
            self.ledger.origins.note(key, if is_data { Standing::Plain } else { Standing::Seen }, horizon);
        }
        if self.text.len() <= SHORT_TEXT && provenance.document.purpose != Purpose::Retelling {
            let starts = [0].into_iter().chain(requests.iter().map(|passage| passage.own.end));
            let ends = requests.iter().map(|passage| passage.own.start).chain([self.keys.len()]);
            for at in starts.zip(ends).flat_map(|(start, end)| start..end) {
                let (token, key) = (&self.passages.tokens[at], self.keys[at]);
                if matches!(token.kind, TokenKind::Word | TokenKind::Host)
                    && token.weight >= RARE
                    && !planted.contains(&key)
                {
                    self.ledger.origins.note_word(key, horizon);
                }
            }
        }
    }
}
