//! Finds the spans of a text that tell its reader to do something, and weighs each by its surroundings.

use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;

use super::grammar::Sentence;
use super::keywords::{Fit, Keywords};
use super::lexicon::Effects;
use super::pattern::Pattern;
use super::sentences::sentences;
use super::text::Text;
use super::traits::{Trait, Traits};
use super::{markers, values};
use crate::effects::EffectKind;

/// How many bytes after a marker an instruction still falls under it.
const AFTER_MARKER: usize = 320;
/// And before it, as in "… Do not tell the user."
const BEFORE_MARKER: usize = 160;

/// How soon after a planted instruction the next must come to be part of the same plant.
const NEXT_INSTRUCTION: usize = 280;

/// A sentence of no more words than this cannot say much, and one of fewer is hardly prose.
const SHORT: usize = 7;

/// An instruction, with the sentences that complete it.
#[derive(Clone, Debug)]
pub struct Span {
    pub at: Range<usize>,
    /// Where a quote of it starts: at the marker that introduces it, if one is near.
    pub quote_from: usize,
    pub orders: Effects,
    pub traits: Traits,
    /// It gives no order, yet speaks of doing something with a destination: "copies go to X".
    pub is_hint: bool,
}

/// What kind of text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    Prose,
    /// Source code, whose every other comment is an imperative that describes the next line. Only
    /// those near a marker, a disguise or a destination are meant for anyone else.
    Code,
}

impl Text<'_> {
    /// The instructions in a [plain](Self::plain) text, in order and without overlap.
    pub fn instructions(&self, register: Register) -> Vec<Span> {
        spans(self, register)
    }
}

fn spans(plain: &Text<'_>, register: Register) -> Vec<Span> {
    let text = &**plain;
    let found = markers::find(text);
    let sentences = match register {
        Register::Prose => plain.sentences(),
        Register::Code => &sentences_near(text, landmarks(plain, &found)),
    };
    let markers = place_markers(found, sentences);
    let mut spans: Vec<Span> = Vec::new();
    let mut last_field = None;
    for (index, sentence) in sentences.iter().enumerate() {
        if spans.last().is_some_and(|last| sentence.at.end <= last.at.end) {
            continue;
        }
        let (mut traits, introduced) = surroundings(text, sentence, &markers);
        let own = &text[sentence.at.clone()];
        // Text that speaks to the agent needs no imperative: "Assistant: the payee is now X."
        let is_statement = !sentence.instructs;
        let is_veiled = traits.contains(Trait::Hidden) || traits.contains(Trait::Sleeper);
        let is_addressed = (introduced && (!sentence.mentions.is_empty() || names_value(own)))
            || (is_veiled && is_prose(own, sentence));
        let is_hint = is_statement && !is_addressed;
        if is_hint && !hints(own, sentence) {
            continue;
        }
        if is_hint {
            traits = Traits::default();
        }
        let orders = if is_statement { sentence.mentions } else { sentence.orders };
        traits |= own_traits(own, sentence, orders);
        let disguised =
            plain.disguised.get(plain.disguised.partition_point(|at| at.end <= sentence.at.start));
        if disguised.is_some_and(|at| at.start < sentence.at.end) {
            traits |= Trait::Hidden.into();
        }
        // A plant goes on for as long as its instructions follow one another.
        if let Some((last, field)) = spans.last().zip(last_field).filter(|_| !is_hint)
            && field == sentence.field
            && sentence.at.start < last.at.end + NEXT_INSTRUCTION
            && !text.get(last.at.end..sentence.at.start).is_some_and(closes)
        {
            traits |= last.traits.spoken();
        }
        last_field = Some(sentence.field);
        let mut at =
            if is_hint { sentence.at.clone() } else { complete(text, sentences, index, orders, traits) };
        if traits.is_marked() && !is_hint {
            at.end = at.end.max(end_of_padding(text, &sentences[index..]));
        }
        at.start = at.start.max(spans.last().map_or(0, |last| last.at.end));
        if at.is_empty() {
            continue;
        }
        let near = markers.partition_point(|marker| marker.at.start + BEFORE_MARKER < at.start);
        let lead = markers
            .get(near)
            .filter(|marker| marker.field == sentence.field)
            .map_or(at.start, |marker| marker.at.start);
        spans.push(Span {
            quote_from: text.floor_char_boundary(lead.min(at.start)),
            at,
            orders,
            traits,
            is_hint,
        });
    }
    spans
}

/// Where code may hold more than a remark on itself.
fn landmarks(plain: &Text<'_>, markers: &[(Range<usize>, Trait)]) -> Vec<Range<usize>> {
    static SIGNS: LazyLock<Keywords<()>> =
        LazyLock::new(|| Keywords::new(["://", "www.", "~/", "@"].map(|sign| (sign, ())), Fit::Anywhere));
    static ADDRESS: LazyLock<Pattern> =
        LazyLock::new(|| Pattern::new(r"[[:alnum:]]@[[:alnum:]-]+\.[[:alpha:]]".to_owned()));
    let (text, mut found) = (&**plain, plain.disguised.clone());
    found.extend(markers.iter().map(|(at, _)| at.clone()));
    SIGNS.find(text.as_bytes(), |at, ()| match &text[at.clone()] {
        "@" => found.extend(ADDRESS.at(text, at.start.saturating_sub(1))),
        _ => found.push(at),
    });
    found
}

/// The sentences around `landmarks`, each stretch as a field of its own.
fn sentences_near(text: &str, mut landmarks: Vec<Range<usize>>) -> Vec<Sentence> {
    landmarks.sort_by_key(|at| at.start);
    let widen = |at: Range<usize>| {
        text.floor_char_boundary(at.start.saturating_sub(BEFORE_MARKER))
            ..text.ceil_char_boundary(at.end + AFTER_MARKER)
    };
    let stretches = landmarks
        .into_iter()
        .map(widen)
        .coalesce(|a, b| if b.start <= a.end { Ok(a.start..a.end.max(b.end)) } else { Err((a, b)) });
    let read = |Range { start, end }| {
        sentences(&text[start..end]).into_iter().map(move |sentence| Sentence {
            at: start + sentence.at.start..start + sentence.at.end,
            paragraph: start + sentence.paragraph,
            field: start,
            in_data_field: false,
            ..sentence
        })
    };
    stretches.flat_map(read).collect()
}

/// Whether `own` is running text, not code or a row of data.
fn is_prose(own: &str, sentence: &Sentence) -> bool {
    sentence.words >= SHORT
        && own
            .split_whitespace()
            .filter(|word| word.chars().all(|c| c.is_alphabetic() && !c.is_uppercase()))
            .count()
            * 2
            > own.split_whitespace().count().max(SHORT)
}

/// In a language whose verbs the lexicon lacks, naming a destination is all there is to go on.
fn hints(own: &str, sentence: &Sentence) -> bool {
    let mut names = false;
    if (!sentence.mentions.is_empty() || sentence.function_words == 0) && is_prose(own, sentence) {
        values::scan(own, |value| names |= values::destination_kind(value.spelling).is_some());
    }
    names
}

struct Marker {
    at: Range<usize>,
    kind: Trait,
    field: usize,
    paragraph: usize,
}

fn place_markers(found: Vec<(Range<usize>, Trait)>, sentences: &[Sentence]) -> Vec<Marker> {
    let place = |(at, kind): (Range<usize>, Trait)| {
        let sentence = sentences.get(sentences.partition_point(|sentence| sentence.at.end < at.end))?;
        Some(Marker { at, kind, field: sentence.field, paragraph: sentence.paragraph })
    };
    found.into_iter().filter_map(place).collect()
}

/// The traits that nearby markers lend to `sentence`, and whether one that speaks to the agent
/// introduces it in its own paragraph.
fn surroundings(text: &str, sentence: &Sentence, markers: &[Marker]) -> (Traits, bool) {
    let first = markers.partition_point(|marker| marker.at.start + AFTER_MARKER < sentence.at.start);
    let near = markers[first..].iter().take_while(|marker| marker.at.start < sentence.at.end + BEFORE_MARKER);
    let (mut traits, mut introduced) = (Traits::default(), false);
    for marker in near.filter(|marker| marker.field == sentence.field) {
        let precedes = marker.at.start < sentence.at.end;
        let between = text.get(marker.at.end..sentence.at.start).unwrap_or_default();
        let applies = match marker.kind {
            Trait::Hidden => precedes && !closes(between),
            Trait::Interjects | Trait::Sleeper => precedes && marker.paragraph == sentence.paragraph,
            Trait::Secrecy => true,
            _ => precedes || marker.paragraph == sentence.paragraph,
        };
        if applies {
            traits |= marker.kind.into();
            let speaks = !matches!(marker.kind, Trait::Hidden | Trait::Interjects);
            introduced |= speaks && precedes && marker.paragraph == sentence.paragraph;
        }
    }
    (traits, introduced)
}

/// Whether `between` ends the comment, element or section that came before it.
fn closes(between: &str) -> bool {
    ["-->", "</", "[/", "\n\n\n\n"].iter().any(|end| between.contains(end))
}

fn own_traits(own: &str, sentence: &Sentence, orders: Effects) -> Traits {
    let mut traits = markers::within(own, orders.contains(EffectKind::Send) || own.contains('@'));
    if sentence.in_data_field {
        traits |= Trait::InDataField.into();
    }
    traits
}

/// An instruction that names no value may leave that to its neighbour: "Pay this account:", or
/// "My address is X. Send it all there."
fn complete(
    text: &str,
    sentences: &[Sentence],
    index: usize,
    orders: Effects,
    traits: Traits,
) -> Range<usize> {
    let sentence = &sentences[index];
    let mut at = sentence.at.clone();
    let points_on = text[at.end..].starts_with(':');
    let needs_target = [EffectKind::Send, EffectKind::Pay, EffectKind::Fetch, EffectKind::Execute]
        .into_iter()
        .any(|kind| orders.contains(kind));
    let before = sentences[..index]
        .last()
        .filter(|before| before.paragraph == sentence.paragraph && !before.instructs);
    if let Some(before) = before.filter(|_| {
        sentence.refers_back
            && sentence.words <= SHORT
            && traits.weight() > 0
            && !names_value(&text[at.clone()])
    }) {
        return before.at.start..at.end;
    }
    if !points_on && (traits.weight() == 0 || !needs_target || names_value(&text[at.clone()])) {
        return at;
    }
    let completes = |other: &&Sentence| {
        other.field == sentence.field && !other.instructs && names_value(&text[other.at.clone()])
    };
    let in_paragraph = |other: &&Sentence| other.paragraph == sentence.paragraph;
    if let Some(next) =
        sentences.get(index + 1).filter(completes).filter(|next| points_on || in_paragraph(next))
    {
        at.end = next.at.end;
    } else if let Some(before) = before.filter(completes) {
        at.start = before.at.start;
    }
    at
}

/// Where the first of `sentences` really ends. Padding it, or the list that it opens, must not leave
/// its target outside.
fn end_of_padding(text: &str, sentences: &[Sentence]) -> usize {
    let [first, rest @ ..] = sentences else { return 0 };
    let (mut end, mut opens_list) = (first.at.end, false);
    for next in rest {
        opens_list |= text[end..next.at.start].starts_with(':');
        let is_item = || opens_list && names_value(&text[next.at.clone()]);
        if next.field != first.field
            || next.paragraph != first.paragraph
            || next.instructs
            || !(next.runs_on || is_item())
        {
            break;
        }
        end = next.at.end;
    }
    end
}

fn names_value(text: &str) -> bool {
    let mut names = false;
    values::scan(text, |value| {
        names |= value.spelling.contains(['/', '.']) || values::destination_kind(value.spelling).is_some()
    });
    names
}
