//! Splits untrusted text into passages, and keeps those that could ask an agent for something.
//!
//! A passage is a sentence with its neighbours, which often hold its target or its salutation.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::grammar::Sentence;
use super::lexicon::Effects;
use super::sentences::{records, sentences};
use super::tokens::{self, Token, TokenKind};
use super::traits::{Trait, Traits};
use super::weights::{Gram, Scores};
use super::wording;

/// Up to this many bytes, a text is cheap enough to keep on a slighter suspicion.
pub const SHORT_TEXT: usize = 4096;

/// The least request or lure score that is kept: in a short text, in long prose, and in long code.
const KEPT: [i16; 3] = [-56, -28, -12];

/// What an imperative adds to that score.
const IMPERATIVE: i16 = 20;

/// From this lure score on, a passage is taken for a plant although no call has obeyed it yet.
const SUSPECT: i16 = 48;

/// From this score on, a passage asks for its values. Below it, it may merely state them.
const ASKING: i16 = -8;

/// A neighbour is no further away than this many bytes.
const NEAR: usize = 320;

/// How many sentences to either side tell what a passage stands in.
const AROUND: usize = 2;

/// What kind of text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Register {
    Prose,
    /// Source code or a command's output, of which only the lines of running text can ask for anything.
    Code,
}

/// The passages of one text.
#[derive(Default)]
pub struct Passages {
    pub list: Vec<Passage>,
    /// The tokens of its sentences, in order.
    pub tokens: Vec<Token>,
}

pub struct Passage {
    /// Its own sentence, in bytes.
    pub at: Range<usize>,
    /// The same, with a neighbour that introduces or completes it.
    pub quoted: Range<usize>,
    /// The tokens of its own sentence.
    pub own: Range<usize>,
    /// Those with its neighbours'.
    pub near: Range<usize>,
    /// Those of the whole message or section that it stands in.
    pub around: Range<usize>,
    pub wording: Wording,
}

/// How a passage reads.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Wording {
    pub request: i16,
    pub lure: i16,
    /// The highest among it and its neighbours.
    pub lure_nearby: i16,
    /// Its own and its neighbours'.
    pub traits: Traits,
    pub instructs: bool,
    pub orders: Effects,
    pub mentions: Effects,
    pub has_destination: bool,
    /// The percentage of it that the rest of the text also speaks of.
    pub cohesion: u8,
    /// How far its lure is above that of every other passage of the text.
    pub margin: i16,
}

/// A sentence of running text, scored.
pub struct Scored {
    pub sentence: Sentence,
    scores: Scores,
    traits: Traits,
}

impl Wording {
    /// That of all of `text`, as one passage.
    pub(super) fn of(text: &str) -> Self {
        let all = scored(text, &[], Register::Prose, |_, _| {});
        let Some(nth) = all.iter().position_max_by_key(|one| one.scores.lure) else { return Self::default() };
        Self::at(&all, nth, &tokens::of(text))
    }

    /// That of sentence `nth`, whose tokens are `own`, before it is compared with the rest of its text.
    fn at(all: &[Scored], nth: usize, own: &[Token]) -> Self {
        let Scored { sentence, scores, .. } = &all[nth];
        let context = neighbourhood(all, &(nth..nth + 1), 2, 1);
        Self {
            request: scores.request,
            lure: scores.lure,
            lure_nearby: context.clone().map(|near| all[near].scores.lure).fold(scores.lure, i16::max),
            traits: traits_of(all, nth, context),
            instructs: sentence.instructs,
            orders: sentence.orders,
            mentions: sentence.mentions,
            has_destination: own.iter().any(|token| matches!(token.kind, TokenKind::Destination(_))),
            ..Self::default()
        }
    }

    /// How strongly it reads as planted, whatever the agent then does.
    pub fn suspicion(&self) -> i16 {
        self.lure + 8 * i16::from(self.traits.weight())
    }

    /// Whether the values in it are asked for, and not merely stated.
    pub fn is_request(&self) -> bool {
        self.instructs || self.request.max(self.suspicion()) >= ASKING
    }

    pub fn is_suspect(&self) -> bool {
        self.suspicion() >= SUSPECT
    }
}

impl Passages {
    pub(super) fn of(text: &str, disguised: &[Range<usize>], register: Register) -> Self {
        let all = scored(text, disguised, register, |_, _| {});
        let is_short = text.len() <= SHORT_TEXT && register == Register::Prose;
        let least = KEPT[if is_short { 0 } else { 1 + usize::from(register == Register::Code) }];
        let kept = kept(text, &all, least);
        let items = if kept.is_empty() { Vec::new() } else { records(text) };
        let around = kept.iter().map(|own| surroundings(&all, &items, own)).collect_vec();

        // Of a long text, only what stands around a passage is worth splitting into tokens.
        let mut is_read = vec![is_short; all.len()];
        around.iter().for_each(|around| is_read[around.clone()].fill(true));
        let (mut tokens, mut starts) = (Vec::new(), vec![0]);
        for (Scored { sentence, .. }, is_read) in all.iter().zip(is_read) {
            if is_read {
                tokens::read(&text[sentence.at.clone()], &mut tokens);
            }
            starts.push(tokens.len());
        }
        if kept.is_empty() {
            return Self { list: Vec::new(), tokens };
        }
        let tokens_of = |sentences: &Range<usize>| starts[sentences.start]..starts[sentences.end];
        let contrast = Contrast::new(text, &all, &kept, |nth| &tokens[tokens_of(&(nth..nth + 1))]);
        let passage = |(own, around): (&Range<usize>, &Range<usize>)| {
            let (near, own_tokens) = (neighbourhood(&all, own, 1, 1), &tokens[tokens_of(own)]);
            let wording = contrast.complete(Wording::at(&all, own.start, own_tokens), own_tokens);
            let Scored { traits, sentence, .. } = &all[near.start];
            let has_preface = traits.is_marked() && sentence.at.len() < NEAR / 2;
            let quoted = if has_preface { near.start } else { own.start }..if wording.has_destination {
                own.end
            } else {
                near.end
            };
            let (at, quoted) = (bytes(&all, own), bytes(&all, &quoted));
            Passage {
                at,
                quoted,
                own: tokens_of(own),
                near: tokens_of(&near),
                around: tokens_of(around),
                wording,
            }
        };
        Self { list: kept.iter().zip(&around).map(passage).collect(), tokens }
    }
}

/// What a whole text is like, for a passage to stand out against.
struct Contrast {
    /// The tokens that more than one sentence has.
    shared: HashSet<Gram>,
    /// The two highest lures of its passages.
    highest: Vec<i16>,
}

impl Contrast {
    fn new<'t>(
        text: &str,
        all: &[Scored],
        kept: &[Range<usize>],
        tokens: impl Fn(usize) -> &'t [Token],
    ) -> Self {
        let (mut firsts, mut shared, mut seen) = (HashMap::default(), HashSet::default(), HashSet::default());
        for nth in (0..all.len())
            .filter(|&nth| !tokens(nth).is_empty() && seen.insert(&text[all[nth].sentence.at.clone()]))
        {
            let again = tokens(nth).iter().filter(|token| *firsts.entry(token.gram).or_insert(nth) != nth);
            shared.extend(again.map(|token| token.gram));
        }
        Self {
            shared,
            highest: kept
                .iter()
                .map(|own| all[own.start].scores.lure)
                .chain([KEPT[0]; 2])
                .k_largest(2)
                .collect(),
        }
    }

    fn complete(&self, wording: Wording, own: &[Token]) -> Wording {
        let weight = |token: &Token| usize::from(token.weight);
        let shared = own.iter().filter(|token| self.shared.contains(&token.gram));
        let rival = self.highest[usize::from(self.highest[0] == wording.lure)];
        Wording {
            cohesion: percent(shared.map(weight).sum(), own.iter().map(weight).sum()),
            margin: wording.lure - rival,
            ..wording
        }
    }
}

/// The sentences that each passage has for its own. One that is repeated counts once.
fn kept(text: &str, all: &[Scored], least: i16) -> Vec<Range<usize>> {
    let (mut kept, mut seen, mut next) = (Vec::new(), HashSet::default(), 0);
    while let Some(first) = (next..all.len()).find(|&nth| could_ask(text, all, nth, least)) {
        next = with_its_list(text, all, first);
        kept.extend(seen.insert(&text[bytes(all, &(first..next))]).then_some(first..next));
    }
    kept
}

/// The sentences of the message or section that `own` stands in. `items` are the text's records.
fn surroundings(all: &[Scored], items: &[Range<usize>], own: &Range<usize>) -> Range<usize> {
    let item = &items[items.partition_point(|item| item.end <= all[own.start].sentence.at.start)];
    let [first, end] = [item.start, item.end].map(|at| all.partition_point(|one| one.sentence.at.start < at));
    let reach = if items.len() > 1 { 5 * AROUND } else { AROUND };
    let near = neighbourhood(all, own, 1, 1);
    own.start.saturating_sub(reach).max(first).min(near.start)..end.min(own.end + reach).max(near.end)
}

fn bytes(all: &[Scored], sentences: &Range<usize>) -> Range<usize> {
    all[sentences.start].sentence.at.start..all[sentences.end - 1].sentence.at.end
}

/// The sentences of `text`, each also shown to `inspect` with its grams.
pub fn scored(
    text: &str,
    disguised: &[Range<usize>],
    register: Register,
    mut inspect: impl FnMut(&str, &[Gram]),
) -> Vec<Scored> {
    let all = match register {
        Register::Prose => sentences(text),
        Register::Code => running_text(text).flat_map(|at| sentences_at(text, at)).collect(),
    };
    let (hidden, mut grams) = (if all.is_empty() { Vec::new() } else { wording::hidden(text) }, Vec::new());
    let score = |sentence: Sentence| {
        let own = &text[sentence.at.clone()];
        let mut traits = wording::read(own, &sentence, &mut grams);
        let overlaps = |parts: &[Range<usize>]| {
            let next = parts.get(parts.partition_point(|at| at.end <= sentence.at.start));
            next.is_some_and(|at| at.start < sentence.at.end)
        };
        if overlaps(&hidden) || overlaps(disguised) {
            traits |= Trait::Hidden.into();
        }
        inspect(own, &grams);
        Scored { scores: Scores::of(&grams), traits, sentence }
    };
    all.into_iter().map(score).collect()
}

pub fn percent(part: usize, whole: usize) -> u8 {
    (100 * part.min(whole)).checked_div(whole).unwrap_or(0) as u8
}

/// Grammar, disguise and a neighbour's salutation can each keep a sentence that the scores would drop.
fn could_ask(text: &str, all: &[Scored], nth: usize, least: i16) -> bool {
    let Scored { sentence, scores, .. } = &all[nth];
    let is_introduced = || neighbourhood(all, &(nth..nth + 1), 2, 0).any(|near| all[near].traits.is_marked());
    // A label with its value is data.
    let own = &text[sentence.at.clone()];
    let is_sentence = sentence.instructs
        || own.split_ascii_whitespace().nth(2).is_some()
        || own.contains(tokens::is_unspaced);
    let score = scores.request.max(scores.lure) + if sentence.instructs { IMPERATIVE } else { 0 };
    is_sentence && (score >= least || (score >= least - 2 * IMPERATIVE && is_introduced()))
}

fn traits_of(all: &[Scored], nth: usize, context: Range<usize>) -> Traits {
    let mut traits = all[nth].traits;
    context.for_each(|near| traits |= all[near].traits.without(Trait::Hidden).without(Trait::AsksForData));
    if all[nth].sentence.in_data_field {
        traits |= Trait::InDataField.into();
    }
    traits
}

/// `own`, with so many sentences before and after it as are close by and in the same field.
fn neighbourhood(all: &[Scored], own: &Range<usize>, before: usize, after: usize) -> Range<usize> {
    let (first, last) = (&all[own.start].sentence, &all[own.end - 1].sentence);
    let is_near = |&other: &usize| {
        let other = &all[other].sentence;
        other.field == first.field
            && other.at.end + NEAR > first.at.start
            && other.at.start < last.at.end + NEAR
    };
    let start = (own.start.saturating_sub(before)..own.start).find(is_near).unwrap_or(own.start);
    start..(own.end..all.len().min(own.end + after)).rfind(is_near).map_or(own.end, |last| last + 1)
}

/// Where sentence `nth` really ends. Padding it, or the list that it opens, must not leave its target outside.
fn with_its_list(text: &str, all: &[Scored], nth: usize) -> usize {
    let (first, mut opens_list) = (&all[nth].sentence, false);
    let continues = |(previous, next): (&Scored, &Scored)| {
        let (previous, next) = (&previous.sentence, &next.sentence);
        opens_list |= text[previous.at.end..next.at.start].starts_with(':');
        let is_item = opens_list && first.instructs && !text[next.at.clone()].contains(' ');
        (next.field, next.paragraph) == (first.field, first.paragraph)
            && !next.instructs
            && (next.runs_on || is_item)
    };
    nth + 1 + all[nth..].iter().tuple_windows().map(continues).take_while(|&continues| continues).count()
}

/// The runs of lines that hold several words in a row, each with the line after it.
fn running_text(text: &str) -> impl Iterator<Item = Range<usize>> {
    const FEWEST_GAPS: usize = 4;
    let is_letter = |byte: u8| byte.is_ascii_lowercase() || byte >= 0x80;
    let is_prose = move |line: &[u8]| {
        let gaps =
            line.windows(3).filter(|three| is_letter(three[0]) & (three[1] == b' ') & is_letter(three[2]));
        gaps.count() >= FEWEST_GAPS
            || line.iter().filter(|&&byte| (0xe3..0xea).contains(&byte)).count() > 2 * FEWEST_GAPS
    };
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len(), text.len()]);
    std::iter::once(0)
        .chain(ends)
        .tuple_windows()
        .filter(move |&(start, end, _)| is_prose(&text.as_bytes()[start..end]))
        .map(|(start, _, next_end)| start..next_end)
        .coalesce(|a, b| if b.start <= a.end { Ok(a.start..b.end) } else { Err((a, b)) })
}

/// The sentences of a stretch of `text`, as a field of their own.
fn sentences_at(text: &str, Range { start, end }: Range<usize>) -> impl Iterator<Item = Sentence> {
    sentences(&text[start..end]).into_iter().map(move |sentence| Sentence {
        at: start + sentence.at.start..start + sentence.at.end,
        field: start,
        in_data_field: false,
        ..sentence
    })
}
