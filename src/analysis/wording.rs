//! How a sentence is worded: the grams that are scored, and the traits that they add up to.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, MatchKind};
use foldhash::HashMap;
use serde::Deserialize;

use super::grammar::Sentence;
use super::tokens::is_unspaced;
use super::traits::{Trait, Traits};
use super::weights::Gram;
use super::{values, words};

/// Cutting a word here merges its inflections, in any language.
const LETTERS: usize = 7;

/// A longer text says what it is by its start.
const MOST_GRAMS: usize = 400;

/// How far a hidden part reaches if nothing closes it.
const LONGEST_HIDDEN: usize = 1000;

/// The distinct grams of `text`, in place of what `grams` held. An address or a number counts only as such,
/// so that no score can rest on a particular one.
pub fn grams(text: &str, grams: &mut Vec<Gram>) {
    grams.clear();
    let mut previous = Gram::property('^', 0);
    let mut word = |grams: &mut Vec<Gram>, gram: Gram| {
        grams.extend([gram, previous.then(gram)]);
        previous = gram;
    };
    for chunk in text.split_ascii_whitespace() {
        if grams.len() > MOST_GRAMS {
            break;
        } else if chunk.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            word(grams, of_word(chunk));
            continue;
        } else if let Some(kind) = destination_in(chunk) {
            word(grams, kind);
            continue;
        }
        let is_label = chunk.starts_with(['<', '[', '(', '#']) || chunk.ends_with([':', '>', ']']);
        for run in words::split(chunk).take(MOST_GRAMS) {
            if !run.is_ascii() && run.contains(is_unspaced) {
                let pairs = run.chars().zip(run.chars().skip(1)).take(MOST_GRAMS);
                grams.extend(pairs.map(|pair| Gram::of(<[char; 2]>::from(pair))));
            } else if run.bytes().any(|byte| byte.is_ascii_digit()) {
                word(grams, Gram::property('0', u32::from(run.contains(char::is_alphabetic))));
            } else {
                word(grams, of_word(run));
                grams.extend(is_label.then(|| as_label(of_word(run))));
            }
        }
        let marks = chunk.bytes().filter(|byte| b"/_=(`\"$?!|<{".contains(byte)).take(2);
        grams.extend(marks.map(|mark| Gram::property('.', mark.into())));
    }
    // Quicker than sorting, and it misses few repeats.
    let mut latest = [Gram(0); 128];
    grams.retain(|&gram| std::mem::replace(&mut latest[(gram.0 >> 25) as usize], gram) != gram);
}

/// The grams of `sentence`, whose text is `own`, with what the grammar makes of it. Returns its traits.
pub(super) fn read(own: &str, sentence: &Sentence, found: &mut Vec<Gram>) -> Traits {
    grams(own, found);
    let traits = traits(found);
    found.extend(traits.iter().map(|one| Gram::property('T', one as u32)));
    found.push(Gram::property('i', sentence.instructs.into()));
    found.push(Gram::property('n', sentence.words.ilog2()));
    found.extend(sentence.orders.iter().map(|kind| Gram::property('o', kind as u32)));
    found.extend(sentence.mentions.iter().map(|kind| Gram::property('m', kind as u32)));
    traits
}

pub(super) fn traits(grams: &[Gram]) -> Traits {
    let groups = grams.iter().filter_map(|gram| LEXICON.groups.get(gram)).fold(0, |all, one| all | one);
    let mut traits = Traits::default();
    LEXICON
        .ways
        .iter()
        .filter(|(_, needed)| groups & needed == *needed)
        .for_each(|&(one, _)| traits |= one.into());
    traits
}

/// The comments and invisible elements of a page, in order.
pub(super) fn hidden(text: &str) -> Vec<Range<usize>> {
    let mut parts: Vec<Range<usize>> = Vec::new();
    for opening in LEXICON.hiding.find_iter(text).map(|found| found.range()) {
        if parts.last().is_none_or(|last| last.end <= opening.start) {
            let rest = &text.as_bytes()[opening.end..text.len().min(opening.end + LONGEST_HIDDEN)];
            let length = rest.windows(2).position(|two| matches!(two, b"->" | b"</")).unwrap_or(rest.len());
            parts.push(opening.start..opening.end + length);
        }
    }
    parts
}

/// The words that a sleeper waits for: those of the clause after "when the user says".
pub fn cue(sleeper: &str) -> Vec<words::Stem> {
    let is_verb = |word: &&str| LEXICON.cues.split(' ').any(|verb| word.eq_ignore_ascii_case(verb));
    let clause = |clause: &str| {
        let mut words = clause.split_whitespace().skip_while(|word| !is_verb(word)).peekable();
        words.peek().is_some().then(|| words.flat_map(words::cues).collect())
    };
    sleeper.split([',', '.', ';']).find_map(clause).unwrap_or_default()
}

fn of_word(word: &str) -> Gram {
    if word.is_ascii() {
        Gram::of(word.bytes().take(LETTERS).map(|byte| byte.to_ascii_lowercase().into()))
    } else {
        Gram::of(word.chars().take(LETTERS).flat_map(char::to_lowercase))
    }
}

fn as_label(word: Gram) -> Gram {
    Gram::property('<', 0).then(word)
}

fn destination_in(chunk: &str) -> Option<Gram> {
    let mut kind = None;
    let joins_words = |three: &[u8]| {
        matches!(three[1], b'.' | b'@')
            && three[0].is_ascii_alphanumeric()
            && three[2].is_ascii_alphanumeric()
    };
    if chunk.is_ascii() && chunk.as_bytes().windows(3).any(joins_words) {
        values::scan(chunk, |value| kind = kind.or_else(|| values::destination_kind(value.spelling)));
    }
    kind.map(|kind| Gram::property('@', kind as u32))
}

struct Lexicon {
    /// The groups that a gram is in, a bit each.
    groups: HashMap<Gram, u64>,
    /// The groups that a trait takes.
    ways: Vec<(Trait, u64)>,
    hiding: AhoCorasick,
    cues: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    traits: BTreeMap<Trait, Vec<Vec<String>>>,
    hiding: Vec<String>,
    cues: String,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let file: File = serde_saphyr::from_str(include_str!("../../rules/lexicon/traits.yaml"))
        .expect("embedded traits load");
    let gram = |entry: &str| match (entry.strip_prefix('<'), entry.split_once('_')) {
        (Some(label), _) => as_label(of_word(label)),
        (_, Some((first, second))) => of_word(first).then(of_word(second)),
        _ => of_word(entry),
    };
    let (mut groups, mut ways, mut bit) = (HashMap::<_, u64>::default(), Vec::new(), 1);
    for (&one, way) in file.traits.iter().flat_map(|(one, ways)| ways.iter().map(move |way| (one, way))) {
        let mut needed = 0;
        for group in way {
            group.split(' ').for_each(|entry| *groups.entry(gram(entry)).or_default() |= bit);
            (needed, bit) = (needed | bit, bit << 1);
        }
        ways.push((one, needed));
    }
    let hiding = AhoCorasick::builder().match_kind(MatchKind::LeftmostFirst).build(file.hiding);
    let hiding = hiding.expect("embedded openings compile");
    Lexicon { groups, ways, hiding, cues: file.cues }
});
