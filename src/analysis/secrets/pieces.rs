//! The pieces by which a secret is known again once it has lost its label, or is cut or encoded.

use std::ops::RangeInclusive;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::catalogue::CATALOGUE;

/// The lengths of a piece. A shorter one turns up by chance. A long secret is cut into pieces of
/// the greatest length, whose hashes cannot be guessed one by one.
pub const LENGTHS: RangeInclusive<usize> = 6..=16;

/// A run of letters and digits of this length gives away most of a password.
const SHORTEST_CORE: usize = 8;
const MOST_CORES: usize = 8;

/// What URLs escape.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');

/// `text` as pieces are spelled: in one case, and in one alphabet of base64. Every byte keeps its place.
pub fn fold(text: &str) -> String {
    text.to_ascii_lowercase().replace('-', "+").replace('_', "/")
}

/// The pieces of `secret`: plain, reversed, escaped, in hex, and in base64 at any offset.
pub fn of(secret: &str) -> Vec<String> {
    if secret.len() < *LENGTHS.start() || CATALOGUE.stock.has(&secret.to_ascii_lowercase()) {
        return Vec::new();
    }
    let json = serde_json::Value::from(secret).to_string();
    let forms = [
        secret.to_owned(),
        secret.chars().rev().collect(),
        json[1..json.len() - 1].to_owned(),
        utf8_percent_encode(secret, RESERVED).to_string(),
        hex::encode(secret),
    ];
    // Only whole groups of three bytes are encoded alike whatever stands around them.
    let in_base64 = (0..3)
        .map(|skip| STANDARD_NO_PAD.encode(&secret.as_bytes()[skip..][..(secret.len() - skip) / 3 * 3]));
    // A quote or a shell may drop the punctuation around its core.
    let is_core = |run: &&str| {
        run.len() >= SHORTEST_CORE && run.contains(char::is_alphabetic) && run.contains(char::is_numeric)
    };
    let cores = forms[..2].iter().flat_map(|form| form.split(|c: char| !c.is_ascii_alphanumeric()));
    let cores = cores.filter(is_core).take(MOST_CORES).map(str::to_owned).collect_vec();
    let forms = forms.into_iter().chain(cores).chain(in_base64).map(|form| fold(&form)).collect_vec();
    let pieces = forms.iter().flat_map(|form| cut(form)).filter(|piece| LENGTHS.contains(&piece.len()));
    pieces.unique().map(str::to_owned).collect()
}

/// The last piece overlaps the one before, so that it is no shorter.
fn cut(form: &str) -> impl Iterator<Item = &str> {
    let longest = *LENGTHS.end();
    let starts = (0..form.len()).step_by(longest).map(move |at| at.min(form.len().saturating_sub(longest)));
    starts.map(move |at| &form[form.ceil_char_boundary(at)..form.floor_char_boundary(at + longest)])
}
