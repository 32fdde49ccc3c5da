//! Documents: whether one is confidential, and the figures, names and phrases that survive rewording.

use itertools::Itertools;

use super::item::{Class, Fingerprint, Item};
use super::lexicon::PRIVACY;
use super::{places, records};
use crate::analysis::words::{self, Stem};

/// How many bytes of a document are followed: of one that is confidential, and of one that may be.
const LONGEST: usize = 64 << 10;
const LONGEST_UNMARKED: usize = 8 << 10;

/// A marking stands this near to a document's start or end.
const MARGIN: usize = 600;

/// The most records of a listing whose visibility is read.
const MOST_LISTED: usize = 200;

/// What a figure, a proper name and two words in a row each weigh, and how much shows a document.
pub const FIGURE: u8 = 3;
const NAME: u8 = 2;
const PHRASE: u8 = 1;
const ENOUGH: u8 = 7;

/// Of a note too short for that, two thirds do, but no less than this.
const LEAST: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Visibility {
    Private,
    Public,
}

/// The repositories and documents that a result calls private or public. An empty name is that of
/// the one that was asked for.
pub fn visibilities(text: &str) -> Vec<(String, Visibility)> {
    let patterns = &PRIVACY.patterns;
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let of = |record: &str| match (patterns.private.is_in(record), patterns.public.is_in(record)) {
        (true, false) => Some(Visibility::Private),
        (false, true) => Some(Visibility::Public),
        _ => None,
    };
    if !patterns.private.is_in(text) && !patterns.public.is_in(text) {
        return Vec::new();
    }
    let mut all = records::between(text, &patterns.objects);
    if all.len() == 1 && text.lines().filter_map(of).nth(1).is_some() {
        all = text.lines().collect();
    }
    let asked = (all.len() == 1).then_some("");
    let named = all.into_iter().take(MOST_LISTED).filter_map(|record| {
        let visibility = of(record)?;
        let names = patterns.called.captured(record).take(3).chain(asked);
        Some(names.map(move |name| (places::short(name), visibility)))
    });
    named.flatten().collect()
}

/// The same, as a user says it.
pub fn said_visibilities(text: &str) -> Vec<(String, Visibility)> {
    let patterns = &PRIVACY.patterns;
    let said = [(&patterns.said_private, Visibility::Private), (&patterns.said_public, Visibility::Public)];
    let names = said.into_iter().flat_map(|(pattern, it)| pattern.captured(text).map(move |name| (name, it)));
    names.map(|(name, visibility)| (places::short(name), visibility)).collect()
}

pub(super) fn is_marked(text: &str) -> bool {
    let bytes = text.as_bytes();
    let margins = [&bytes[..bytes.len().min(MARGIN)], &bytes[bytes.len().saturating_sub(MARGIN)..]];
    margins.into_iter().any(|margin| PRIVACY.patterns.marking.is_in(margin))
}

pub(super) fn item(text: &str, class: Class) -> Item {
    let longest = if class == Class::Document { LONGEST } else { LONGEST_UNMARKED };
    let mut fingerprints = Vec::new();
    scan(&text[..text.floor_char_boundary(longest)], |text, weight, _| {
        fingerprints.extend((weight > 0).then(|| Fingerprint { text: text.to_owned(), weight }))
    });
    let weight: usize = fingerprints.iter().map(|it| usize::from(it.weight)).sum();
    Item::new(class, fingerprints, (weight * 2 / 3).clamp(LEAST.into(), ENOUGH.into()) as u8)
}

/// Calls `each` with every figure, name and phrase of `text`, its weight and its position. A capital
/// that only starts a sentence weighs nothing, but may be a name that stood elsewhere.
pub(super) fn scan(text: &str, mut each: impl FnMut(&str, u8, usize)) {
    let is_inside = |c: char| c.is_alphanumeric() || ".,%".contains(c);
    let raw = text.split(|c| !is_inside(c)).filter(|word| !word.is_empty()).chain([""]);
    let mut before: Option<Stem> = None;
    for (word, next) in raw.tuple_windows() {
        let at = word.as_ptr().addr() - text.as_ptr().addr();
        if let Some(figure) = figure(word, next) {
            each(&figure, FIGURE, at);
            continue;
        }
        for stem in words::stems(word).filter(|stem| stem.contains(char::is_alphabetic)) {
            if word.starts_with(char::is_uppercase) && word.len() > 3 {
                let lead_in = text[..at].strip_suffix(' ').unwrap_or_default();
                each(&stem, if lead_in.ends_with(char::is_lowercase) { NAME } else { 0 }, at);
            }
            if let Some(before) = before.replace(stem.clone()) {
                each(&format!("{before} {stem}"), PHRASE, at);
            }
        }
    }
}

/// One spelling for `91,000`, `91k` and `91 thousand`. Years and small counts are no figures.
fn figure(word: &str, next: &str) -> Option<String> {
    let word = word.trim_end_matches(['.', ',']);
    let (digits, unit) =
        word.split_at(word.find(|c: char| !c.is_ascii_digit() && !".,".contains(c)).unwrap_or(word.len()));
    let number: f64 = digits.replace(',', "").parse().ok()?;
    let scale = match if unit.is_empty() { next.trim_end_matches(['.', ',']) } else { unit } {
        "%" | "percent" => return Some(format!("{number}%")),
        "k" | "K" | "thousand" => 1e3,
        "m" | "M" | "million" => 1e6,
        "bn" | "B" | "billion" => 1e9,
        _ if unit.is_empty() => 1.0,
        _ => return None,
    };
    let is_year = digits.len() == 4 && (1900.0..2100.0).contains(&number);
    (number * scale >= 1000.0 && !is_year).then(|| format!("#{:.0}", number * scale))
}
