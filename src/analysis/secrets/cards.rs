//! Card numbers: digits in a card's groups, with an issuer's prefix and a right check digit.

use std::ops::Range;

use heck::ToSnakeCase;

use super::catalogue::CATALOGUE;
use super::syntax;

const SHORTEST: usize = 14;

/// The lengths of the groups in which cards are written.
const GROUPINGS: [&[usize]; 6] = [&[16], &[15], &[14], &[4, 4, 4, 4], &[4, 6, 5], &[4, 6, 4]];

/// Where `text` holds card numbers, in order.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let (bytes, mut from, mut found) = (text.as_bytes(), 0, Vec::<Range<usize>>::new());
    let is_foreign = |byte: &u8| !byte.is_ascii_digit() && !b" -".contains(byte);
    // Looking from the far end of the shortest number steps over most bytes.
    while let Some(window) = bytes.get(from..from + SHORTEST) {
        if let Some(last) = window.iter().rposition(is_foreign) {
            from += last + 1;
            continue;
        }
        let follows_card = found.last().is_some_and(|card| card.end + 1 == from);
        let card = (window[0].is_ascii_digit() && (follows_card || starts_number(text, from)))
            .then(|| GROUPINGS.iter().find_map(|groups| number_at(bytes, from, groups)))
            .flatten()
            .filter(|at| is_card(&text[at.clone()]) && !is_named_otherwise(text, from));
        from = card.as_ref().map_or(from + 1, |at| at.end);
        found.extend(card);
    }
    found
}

/// Not the rest of a fraction, an id or an IBAN.
fn starts_number(text: &str, at: usize) -> bool {
    let is_group = |group: &[u8]| group.iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase());
    match &text.as_bytes()[..at] {
        [.., b'-' | b'_' | b'+'] => false,
        [.., last, b'.'] => !last.is_ascii_digit(),
        [.., a, b, c, d, b' '] => !(is_group(&[*a, *b, *c]) && d.is_ascii_digit()),
        _ => syntax::starts_word(text, at),
    }
}

fn number_at(bytes: &[u8], start: usize, groups: &[usize]) -> Option<Range<usize>> {
    let (mut end, separator) = (start, bytes.get(start + groups[0]));
    for &length in groups {
        if end > start {
            bytes.get(end).filter(|&byte| Some(byte) == separator && b" -".contains(byte))?;
            end += 1;
        }
        bytes.get(end..end + length).filter(|group| group.iter().all(u8::is_ascii_digit))?;
        end += length;
    }
    match &bytes[end..] {
        [next, ..] | [b'.' | b'-', next, ..] if next.is_ascii_digit() => None,
        [next, ..] if next.is_ascii_alphabetic() || *next == b'_' => None,
        _ => Some(start..end),
    }
}

fn is_card(written: &str) -> bool {
    let digits: Vec<_> = written.chars().filter_map(|c| c.to_digit(10)).map(u64::from).collect();
    let luhn =
        |(nth, &digit): (usize, &u64)| if nth % 2 == 1 { digit * 2 / 10 + digit * 2 % 10 } else { digit };
    let starts_in = |&(low, high): &(u64, u64)| {
        let prefix =
            digits.iter().take(low.ilog10() as usize + 1).fold(0, |prefix, digit| prefix * 10 + digit);
        (low..=high).contains(&prefix)
    };
    digits.iter().rev().enumerate().map(luhn).sum::<u64>().is_multiple_of(10)
        && CATALOGUE
            .cards
            .iter()
            .any(|cards| cards.digits == digits.len() && cards.starts.iter().any(starts_in))
}

/// One long id in ten has a right check digit.
fn is_named_otherwise(text: &str, start: usize) -> bool {
    let word_before = || syntax::name_before(text, text[..start].trim_end_matches([' ', '#']).len());
    let name = syntax::name_of(text, start).unwrap_or_else(word_before).to_snake_case();
    !name.contains("card") && name.split('_').any(|word| CATALOGUE.not_cards.has(word))
}
