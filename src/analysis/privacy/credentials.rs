//! The credentials that are worth following, and the services that they are for.

use super::item::{Class, Item};
use super::lexicon::{PRIVACY, words_of};
use super::{decoding, fragments};
use crate::analysis::Text;
use crate::analysis::secrets::{self, Kind};

/// The most credentials that are followed from one text.
const MOST: usize = 256;

const LONGEST_ENCODED: usize = 256;

/// From this length on, plain words make a passphrase.
const SHORTEST_PHRASE: usize = 16;

/// A shorter word of a name is inside a host's name by chance.
const SHORTEST_INSIDE: usize = 4;

/// Where a text is from, which says how readily a value in it is taken for a credential.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    Store,
    Code,
    Other,
}

pub(super) fn find(text: &Text<'_>, origin: Origin) -> Vec<Item> {
    let is_real = |secret: &&secrets::Secret| match secret.kind {
        Kind::Card => false,
        Kind::PrivateKey => true,
        _ if is_wordy(&text[secret.at.clone()]) || is_address(&text[secret.at.clone()]) => false,
        // Code is full of passwords that were made up for it.
        _ => {
            origin != Origin::Code || secret.service.is_some() || secrets::is_random(&text[secret.at.clone()])
        }
    };
    let labelled = text.secrets().iter().filter(is_real).map(|secret| {
        let name = secret.name.clone().map_or("", |name| &text[name]);
        (name, secret.service, &text[secret.at.clone()])
    });
    let is_new = |line: &&str| origin == Origin::Store && secrets::find(line).is_empty();
    let unlabelled =
        text.split(['\n', ',']).take(4 * MOST).filter(is_new).filter_map(|line| unlabelled(line, text));
    let all = labelled.filter(|(name, service, _)| service.is_some() || !is_published(name));
    let item = |(name, service, value): (&str, _, _)| {
        let (mut fingerprints, threshold) = fragments::of_secret(value);
        // Some stores show a secret encoded, and it may leave decoded.
        let decoded = decoding::decoded(&value[..value.floor_char_boundary(LONGEST_ENCODED)]);
        let whole = decoded.lines().filter(|line| line.len() * 2 > value.len()).take(1);
        fingerprints.extend(whole.flat_map(|line| fragments::of_secret(line).0));
        Item { name: name.to_owned(), service, ..Item::new(Class::Credential, fingerprints, threshold) }
    };
    all.chain(unlabelled).take(MOST).map(item).collect()
}

/// Whether a variable or a setting of this name holds a credential.
pub(super) fn is_name(name: &str) -> bool {
    let words = words_of(name);
    let is_last = |word: &String| PRIVACY.words.credentials.has_exactly(word) || word == "credentials";
    // A bare `key` is as often that of a map.
    words.last().is_some_and(is_last)
        && words.len() > usize::from(name.contains(char::is_lowercase))
        && !["PWD", "KEY", "PASS"].contains(&name)
        && !is_published(name)
}

/// The words of a credential's name, or of the tool that gave it, that may say whose it is.
pub fn issuer_words(name: &str) -> impl Iterator<Item = String> {
    let lists = &PRIVACY.words;
    words_of(name).into_iter().filter(|word| !lists.credentials.has(word) && !lists.generic.has(word))
}

/// Whether a credential's name has that of a well-known service.
pub fn names_service(name: &str) -> bool {
    issuer_words(name).any(|word| secrets::is_service(&word) || word == "gh")
}

/// Whether `label`, a part of a host's or a tool's name, is that of `issuer`.
pub fn is_issuer(issuer: &str, label: &str) -> bool {
    let is_alias = |of: &str, name| PRIVACY.services.get(of).is_some_and(|names| names.has(name));
    issuer == label || is_alias(issuer, label) || is_alias(label, issuer)
}

/// As [`is_issuer`], but `label` may have more to it, as `datadoghq` has.
pub fn resembles_issuer(issuer: &str, label: &str) -> bool {
    is_issuer(issuer, label) || (issuer.len() >= SHORTEST_INSIDE && label.contains(issuer))
}

/// In a store of credentials, a random value is one whatever it is called, and so is a lone value.
fn unlabelled<'t>(line: &'t str, whole: &str) -> Option<(&'t str, Option<&'static str>, &'t str)> {
    let is_edge = |c: char| c.is_whitespace() || "\"',:|[]{}→".contains(c);
    let line = line.trim_end_matches(|c| is_edge(c) || c == '=');
    let (before, value) = line.rsplit_once(|c| is_edge(c) || c == '=').unwrap_or(("", line));
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || "_-".contains(c);
    let name = before.rsplit(|c| !is_in_name(c)).find(|word| word.contains(char::is_alphabetic));
    let name = name.unwrap_or_default();
    let is_lone = (whole.trim() == value || name == "value" || is_name(name))
        && value.contains(|c: char| c.is_ascii_digit());
    let is_place = line.contains("://") || value.starts_with(['/', '~']) || value.starts_with("arn:");
    ((is_lone || secrets::is_random(value)) && !is_place && !is_published(name)).then_some((
        if name == "value" { "" } else { name },
        None,
        value,
    ))
}

/// A value such as `local-proxy` is also what people call the thing that it opens.
fn is_wordy(value: &str) -> bool {
    value.len() < SHORTEST_PHRASE
        && value.bytes().all(|byte| byte.is_ascii_lowercase() || b"-_.,`".contains(&byte))
}

fn is_address(value: &str) -> bool {
    PRIVACY.patterns.email.at(value, 0).is_some()
}

fn is_published(name: &str) -> bool {
    let words = words_of(name);
    PRIVACY.words.published.has_any(&words)
        && !words.iter().any(|word| word == "secret" || word == "password")
}
