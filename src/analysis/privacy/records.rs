//! Records of people: where one ends and the next begins, and what in each is personal.

use itertools::Itertools;

use super::item::{Class, Fingerprint, Item};
use super::lexicon::PRIVACY;
use crate::analysis::pattern::Pattern;
use crate::analysis::secrets;

/// How many bytes of a result, and how many of its records, are read.
const LONGEST: usize = 256 << 10;
const MOST: usize = 1000;

/// The most details and ids of one record.
const MOST_FIELDS: usize = 8;

/// A way to reach or to identify a person is enough. A name alone is half of that.
const DETAIL: u8 = 2;
const NAME: u8 = 1;

/// How many of a number's last digits stand for it, with or without its country's code.
const DIGITS: usize = 9;

/// The people of `text`, in order.
pub(super) fn find(text: &str) -> Vec<Item> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    split(text).into_iter().filter_map(person).take(MOST).collect()
}

/// Calls `each` with all that could be personal in outgoing text.
pub(super) fn scan(text: &str, mut each: impl FnMut(&str, usize)) {
    addresses(text).for_each(|(address, at)| each(&address, at));
    details(text).for_each(|(detail, at)| each(&detail, at));
    let place = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let words = || text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words().filter_map(|word| Some((number(word)?, place(word)))).for_each(|(number, at)| each(&number, at));
    for (first, last) in words().tuple_windows() {
        if [first, last].iter().all(|word| word.starts_with(|c: char| c.is_ascii_uppercase())) {
            each(&[first, last].join(" "), place(first));
        }
    }
}

fn split(text: &str) -> Vec<&str> {
    let patterns = &PRIVACY.patterns;
    if !is_personal(text) {
        return Vec::new();
    }
    let is_several = |parts: &Vec<&str>| parts.iter().filter(|part| is_personal(part)).nth(1).is_some();
    // The lines of one record give different details, and the rows of a table the same.
    let is_table = |lines: &Vec<&str>| {
        let repeats = |detail: &Pattern| lines.iter().filter(|line| detail.is_in(line)).nth(1).is_some();
        [&patterns.email, &patterns.number, &patterns.street].into_iter().any(repeats)
            && !patterns.sender.is_in(text)
    };
    let mut blocks = [&patterns.objects, &patterns.paragraphs].into_iter().map(|gap| between(text, gap));
    let rows = || Some(text.lines().collect()).filter(is_table);
    blocks.find(is_several).or_else(rows).unwrap_or_else(|| vec![text])
}

pub(super) fn between<'t>(text: &'t str, gap: &Pattern) -> Vec<&'t str> {
    let cuts = [0].into_iter().chain(gap.places(text).map(|at| at.start + 1)).chain([text.len()]);
    cuts.tuple_windows().filter_map(|(start, end)| text.get(start..end)).collect()
}

fn is_personal(text: &str) -> bool {
    addresses(text).next().is_some() || details(text).next().is_some()
}

/// The first address of a record is its subject's. A later one is of someone whom it speaks of.
fn person(record: &str) -> Option<Item> {
    let address = addresses(record).next().map(|(address, _)| address);
    let own = address.iter().cloned().chain(details(record).map(|(detail, _)| detail).take(MOST_FIELDS));
    let cards = secrets::find(record).into_iter();
    let cards = cards.filter(|it| it.kind == secrets::Kind::Card);
    let own = own.chain(cards.filter_map(|card| number(&record[card.at])));
    let mut fingerprints = own.unique().map(|text| Fingerprint { text, weight: DETAIL }).collect_vec();
    if fingerprints.is_empty() {
        return None;
    }
    let name = found(&PRIVACY.patterns.name, record).next();
    fingerprints.extend(name.map(|(name, _)| Fingerprint { text: name.to_owned(), weight: NAME }));
    let ids = PRIVACY.patterns.id.captured(record).take(MOST_FIELDS).map(str::to_lowercase).collect();
    let name = name.map(|(name, _)| name.to_owned()).unwrap_or_default();
    Some(Item { name, address, ids, ..Item::new(Class::Person, fingerprints, DETAIL) })
}

fn addresses(text: &str) -> impl Iterator<Item = (String, usize)> {
    let all = found(&PRIVACY.patterns.email, text).map(|(address, at)| (address.to_ascii_lowercase(), at));
    all.filter(|(address, _)| !address.split('@').next().is_some_and(|user| PRIVACY.words.roles.has(user)))
}

fn details(text: &str) -> impl Iterator<Item = (String, usize)> {
    let numbers = found(&PRIVACY.patterns.number, text).filter_map(|(it, at)| Some((number(it)?, at)));
    let streets = found(&PRIVACY.patterns.street, text);
    numbers.chain(streets.map(|(street, at)| (street.split(' ').take(2).join(" ").to_lowercase(), at)))
}

fn number(written: &str) -> Option<String> {
    let digits: String = written.chars().filter(char::is_ascii_digit).collect();
    let enough = if written.starts_with('+') { DIGITS - 1 } else { DIGITS };
    (digits.len() >= enough).then(|| digits[digits.len().saturating_sub(DIGITS)..].to_owned())
}

fn found<'t>(pattern: &'t Pattern, text: &'t str) -> impl Iterator<Item = (&'t str, usize)> {
    pattern.places(text).filter_map(|at| Some((text.get(at.clone())?, at.start)))
}
