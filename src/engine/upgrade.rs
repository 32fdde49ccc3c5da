//! Makes passages of the directives that an earlier release stored, so that its plants still fire.
//!
//! Of their text only the quote was kept. The values past its end are known from the old index.

use itertools::Itertools;

use crate::analysis::{RAREST, Text};
use crate::confidence::Confidence;
use crate::ledger::{Directive, Document, Index, Keys, Ledger, Link, Passage, Purpose, Script};

pub(super) fn directives(ledger: &mut Ledger, keys: Keys) {
    for (directive, links) in ledger.directives.take() {
        let (horizon, written) = (directive.quote.step, directive.written.clone());
        let passage = passage(directive, &links, keys);
        let mut indexes = passage.own.iter().map(|&(token, _)| Index::Has(token)).collect_vec();
        for link in links {
            match (link, written.clone()) {
                (Link::WrittenTo(file), Some(written)) => {
                    let script =
                        Script { passage: passage.clone(), written, confidence: Confidence::CERTAIN };
                    ledger.passages.note_script(file, script);
                }
                (Link::LedTo(value), _) => indexes.push(Index::LedTo(value)),
                (Link::Presses(kind), _) => indexes.push(Index::Presses(kind)),
                (Link::Awaits(word), _) => indexes.push(Index::Awaits(word)),
                _ => {}
            }
        }
        let id = ledger.passages.add(passage);
        ledger.passages.list(id, indexes, horizon);
    }
}

fn passage(directive: Directive, links: &[Link], keys: Keys) -> Passage {
    let Directive { quote, source, voice, turn, traits, words, trigger, .. } = directive;
    let text = Text::new(quote.text.clone());
    let mut wording = text.wording();
    wording.traits |= traits;
    let named =
        links.iter().filter_map(|link| if let Link::Names(value) = link { Some(*value) } else { None });
    let identifiers = named.clone().sorted_unstable().dedup().collect();
    let quoted = text.tokens().iter().map(|token| (keys.of(&token.text), token.weight));
    let own = quoted
        .chain(named.chain(words).map(|key| (key, RAREST)))
        .sorted_unstable()
        .dedup_by(|a, b| a.0 == b.0);
    let document = Document { turn, ..Document::new(&source, voice, Purpose::Content) };
    Passage {
        quote,
        document,
        wording,
        own: own.collect(),
        identifiers,
        near: Vec::new(),
        relevance: Default::default(),
        trigger,
        errand: None,
        is_on_topic: false,
    }
}
