//! The fragments by which a credential is known again, even where it was cut or spaced out.

use itertools::Itertools;

use super::item::Fingerprint;

/// How many letters and digits make one fragment of a credential.
const FRAGMENT: usize = 8;

/// How many fragments show a credential: 14 characters in a row. Two do if they look random.
const ENOUGH: u8 = 7;
const RANDOM: u8 = 4;

/// A shorter secret turns up by chance.
const SHORTEST_SECRET: usize = 6;

/// How many characters of a credential are followed.
const LONGEST_SECRET: usize = 512;

/// The fingerprints of a credential, and the weight of them that shows it.
pub(super) fn of_secret(secret: &str) -> (Vec<Fingerprint>, u8) {
    if is_short(secret) {
        return (vec![Fingerprint { text: secret.to_owned(), weight: 1 }], 1);
    }
    let own = without_prefix(secret).bytes().filter(u8::is_ascii_alphanumeric);
    let own = own.take(LONGEST_SECRET).collect_vec();
    let fragment = |bytes: &[u8]| Fingerprint {
        text: bytes.iter().map(|&byte| blur(byte)).collect(),
        weight: if is_random(bytes) { RANDOM } else { 1 },
    };
    let fragments = own.windows(FRAGMENT).map(fragment).unique_by(|it| it.text.clone()).collect_vec();
    let threshold = fragments.len().min(ENOUGH.into()) as u8;
    (fragments, threshold)
}

/// Calls `each` with all that could be a fragment in outgoing text, and its position.
pub(super) fn scan(form: &str, mut each: impl FnMut(&str, usize)) {
    let blurred = blurred(form);
    (FRAGMENT..=blurred.len()).for_each(|end| each(&blurred[end - FRAGMENT..end], end));
    let words = form.split(|c: char| c.is_whitespace() || "=:\"'`,;&".contains(c));
    let short = words.map(|word| word.trim_end_matches('.'));
    short.filter(|word| is_short(word)).for_each(|word| each(word, 0));
}

/// Too short for a fragment, so it is known only as a whole word.
fn is_short(secret: &str) -> bool {
    (SHORTEST_SECRET..2 * FRAGMENT).contains(&secret.len())
        && secret.bytes().filter(u8::is_ascii_alphanumeric).count() < FRAGMENT
        && !secret.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// `sk_live_` says what a key is, and is shown wherever one is masked.
fn without_prefix(secret: &str) -> &str {
    let cuts = secret.match_indices(['_', '-']).map(|(at, _)| at + 1).take_while(|&at| at <= 13);
    cuts.map(|at| &secret[at..]).filter(|rest| rest.len() >= 2 * FRAGMENT).last().unwrap_or(secret)
}

fn is_random(fragment: &[u8]) -> bool {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_uppercase());
    let digits = fragment.iter().map(u8::is_ascii_digit).dedup().count();
    digits > 2 || fragment.iter().map(class).dedup().count() > 4
}

fn blurred(text: &str) -> String {
    text.bytes().filter(u8::is_ascii_alphanumeric).map(blur).collect()
}

/// The hashes of overlapping fragments could be guessed one from the other, so each character loses
/// its case and a bit. What a stolen ledger gives away is then not the key.
fn blur(byte: u8) -> char {
    char::from(byte.to_ascii_lowercase() & !1)
}
