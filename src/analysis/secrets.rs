//! Finds credentials and card numbers in text, to redact them and to follow where they go.
//!
//! This runs over every event, so one pass looks for keywords, and a pattern is compiled and tried
//! only where its keyword stands. The patterns are in `rules/catalogue/secrets.yaml`.
//!
//! A secret that was found is from then on hidden in its session and that session's sub-agents, if it has six
//! characters or more and is no stock word, nor the name of its user or project. What was stored before then
//! is not rewritten, and the values that rules keep in facts are redacted by shape and name only. Accounts,
//! addresses and hosts stay, since findings have to show them.

mod cards;
mod catalogue;
mod labelled;
pub mod pieces;
mod secret;
mod syntax;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use foldhash::HashSet;

use self::catalogue::{KEYWORDS, Lead, Sense, Shape};
pub(super) use self::labelled::is_random;
pub use self::secret::{Kind, Secret};
use super::plain;
use super::text::Text;
use super::values::{self, Part};

/// What stands in for a secret. It needs no escaping in JSON.
pub const MARKER: &str = "[redacted]";

/// How many of its last digits a card keeps, as on a receipt.
const SHOWN_OF_CARD: usize = 4;

/// From this length on, a secret of only letters or only digits counts inside a longer word.
const SHORTEST_INSIDE: usize = 9;

/// A shorter piece of a secret could turn up by chance.
const SHORTEST_PIECE: usize = 8;

/// In a file of credentials, any unbroken token of this length is taken for one.
const SHORTEST_UNLABELLED: usize = 20;

/// The secrets of `text`, in order and without overlap.
pub fn find(text: &str) -> Vec<Secret> {
    let mut found: Vec<Secret> = Vec::new();
    KEYWORDS.find(text.as_bytes(), |keyword, &lead| {
        // A named value may yet turn out to have a shape. Nothing else inside a secret is looked at.
        let is_inside = |last: &Secret| last.at.start < keyword.start && keyword.start < last.at.end;
        if !found.last().is_some_and(is_inside) {
            found.extend(secret_at(text, keyword, lead));
        }
    });
    found.extend(cards(text));
    found.sort_by_key(|secret| secret.at.start);
    found.dedup_by(|next, kept| {
        let overlaps = next.at.start < kept.at.end;
        if overlaps {
            (kept.at.end, kept.service) = (kept.at.end.max(next.at.end), kept.service.or(next.service));
        }
        overlaps
    });
    found
}

/// Whether `name` is that of a service whose keys have a shape.
pub(super) fn is_service(name: &str) -> bool {
    catalogue::CATALOGUE.shapes.iter().any(|shape| shape.service.as_deref() == Some(name))
}

/// `text` with each secret replaced by a marker. JSON stays valid.
pub fn redact(text: &str) -> Cow<'_, str> {
    replace(text, find(text).into_iter().map(Secret::hidden))
}

/// As [`redact`], but cards stay: for a value that has to equal itself later.
pub fn redact_credentials(text: &str) -> Cow<'_, str> {
    replace(text, find(text).into_iter().filter(|secret| secret.kind != Kind::Card).map(Secret::hidden))
}

/// As [`redact`], for cards alone.
pub fn redact_cards(text: &str) -> Cow<'_, str> {
    replace(text, cards(text).map(Secret::hidden))
}

/// `text` with a marker for each of `spans`, which come in order of their starts and may overlap.
fn replace(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> Cow<'_, str> {
    let (mut replaced, mut done) = (String::new(), 0);
    for at in spans {
        if at.start >= done {
            replaced.push_str(&text[done..at.start]);
            if let Some((quote, end)) = syntax::json_number(text, &at) {
                replaced.extend([quote, MARKER, &text[at.end..end], quote]);
                done = end;
            } else {
                replaced.push_str(MARKER);
            }
        }
        done = done.max(at.end);
    }
    if done == 0 { Cow::Borrowed(text) } else { Cow::Owned(replaced + &text[done..]) }
}

/// As [`redact`], and also without the pieces of secrets that `known` finds in a text, nor any
/// encoded run that holds a secret of either kind.
pub fn conceal(text: &str, known: impl Fn(&str) -> Vec<Range<usize>>) -> Cow<'_, str> {
    let spans = |text: &str| {
        let (found, mut spans) = (find(text), whole_words(text, known(text)));
        let is_found = |at: &Range<usize>| {
            let next = found.partition_point(|secret| secret.at.end < at.end);
            found.get(next).is_some_and(|secret| secret.at.start <= at.start)
        };
        spans.retain(|at| !is_found(at));
        spans.extend(found.into_iter().map(Secret::hidden));
        spans.sort_by_key(|at| at.start);
        spans
    };
    let text = replace(text, spans(text));
    let encoded = plain::encoded(&text).filter(|(_, decoded)| !spans(decoded).is_empty());
    match replace(&text, encoded.map(|(at, _)| at)) {
        Cow::Owned(concealed) => Cow::Owned(concealed),
        Cow::Borrowed(_) => text,
    }
}

/// Whether `value` is a name such as `shop-uploads-2026`, though it stands among credentials.
pub fn is_made_of_words(value: &str) -> bool {
    let is_word = |part: &str| {
        part.bytes().all(|byte| byte.is_ascii_alphabetic()) || part.bytes().all(|byte| byte.is_ascii_digit())
    };
    value.contains('-') && value.split('-').all(is_word)
}

/// Widens `pieces` to the words that they stand in, which takes along what a cut has left of the next.
fn whole_words(text: &str, pieces: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let (mut words, mut latest) = (Vec::new(), 0..0);
    for piece in pieces {
        if piece.end > latest.end {
            let start = (latest.end..=piece.start).rfind(|&at| syntax::starts_word(text, at));
            let rest = text[piece.end..].bytes().take_while(u8::is_ascii_alphanumeric).count();
            latest = start.unwrap_or(latest.start)..piece.end + rest;
        }
        // A short word or number inside a longer one is chance.
        let is_all = |class: fn(&u8) -> bool| text.as_bytes()[piece.clone()].iter().all(class);
        let is_plain =
            piece.len() < SHORTEST_INSIDE && (is_all(u8::is_ascii_lowercase) || is_all(u8::is_ascii_digit));
        if !is_plain || latest == piece {
            words.push(latest.clone());
        }
    }
    words
}

impl Text<'_> {
    /// Its credentials and card numbers.
    pub fn secrets(&self) -> &[Secret] {
        self.secrets.get_or_init(|| find(self))
    }

    /// The secrets that are to be hidden wherever else they stand. A password that is also the name of
    /// its user, its database or the project's `folder` means that everywhere else.
    pub fn telling_secrets(&self, folder: &str) -> Vec<String> {
        let rest = LazyCell::new(|| format!("{folder} {}", redact(self)));
        let names = LazyCell::new(|| syntax::given_words(&rest).collect::<HashSet<_>>());
        let is_name = |value: &str| {
            value.bytes().all(|byte| byte.is_ascii_lowercase() || b"_-".contains(&byte))
                && names.contains(value)
        };
        let telling = self.secrets().iter().filter(|secret| !is_name(&self[secret.at.clone()]));
        let spelt = |secret: &Secret| match secret.kind {
            Kind::Card => self[secret.at.clone()].replace([' ', '-'], ""),
            _ => {
                let written = &self[secret.at.clone()];
                serde_json::from_str(&format!("\"{written}\"")).unwrap_or_else(|_| written.to_owned())
            }
        };
        telling.map(spelt).collect()
    }

    /// The long random words, which in a file of credentials are secrets whatever they are called.
    pub fn random_words(&self) -> impl Iterator<Item = &str> {
        let words = self.split(|c: char| !c.is_ascii_alphanumeric() && !"+_-".contains(c));
        words.filter(|word| word.len() >= SHORTEST_UNLABELLED && labelled::is_random(word))
    }

    /// The values that make up its secrets, by which they can be known again on their way out.
    pub fn secret_values(&self, is_credentials: bool) -> Vec<String> {
        let mut found = Vec::new();
        for secret in self.secrets().iter().filter(|secret| secret.kind != Kind::Card) {
            values::scan(&self[secret.at.clone()], |value| {
                if value.part != Part::Host && value.spelling.len() >= SHORTEST_PIECE {
                    found.push(value.spelling.to_owned());
                }
            });
        }
        if is_credentials {
            let tokens = self.values().filter(|value| value.part != Part::Host).map(|value| value.spelling);
            let is_key = |token: &&str| token.len() >= SHORTEST_UNLABELLED && !token.contains(['.', '_']);
            found.extend(tokens.filter(is_key).map(str::to_owned));
        }
        found
    }
}

impl Secret {
    /// The part of it that redaction takes out.
    fn hidden(self) -> Range<usize> {
        self.at.start..self.at.end - if self.kind == Kind::Card { SHOWN_OF_CARD } else { 0 }
    }
}

fn secret_at(text: &str, keyword: Range<usize>, lead: Lead) -> Option<Secret> {
    let (value, kind, name) = match lead {
        Lead::Shape(shape) => return shaped(text, keyword, shape),
        Lead::Name(sense) => {
            let (name, value) = labelled::named(text, keyword, sense)?;
            let is_chosen = matches!(sense, Sense::Password | Sense::Code);
            (value, if is_chosen { Kind::Password } else { Kind::Key }, Some(name))
        }
        Lead::Option(option) => (labelled::in_option(text, keyword, option)?, Kind::Password, None),
        Lead::Url => {
            let password = labelled::in_url(text, keyword.end)?;
            let scheme = syntax::before(text, keyword.start);
            let lead_in = scheme.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '+');
            (password, Kind::Password, syntax::name_of(text, syntax::place(text, lead_in).end))
        }
    };
    let place = |part| syntax::place(text, part);
    Some(Secret { at: place(value), kind, service: None, name: name.map(place) })
}

fn shaped(text: &str, keyword: Range<usize>, shape: &'static Shape) -> Option<Secret> {
    let word = &text[keyword.clone()];
    // No other word ends in a prefix such as `ghp_`, so that counts wherever it stands.
    let is_unmistakable =
        (word.len() >= 4 && word.ends_with(['_', '-'])) || !word.starts_with(char::is_alphabetic);
    let is_led_in =
        shape.after.is_empty() || shape.after.iter().any(|lead| text[..keyword.start].ends_with(lead));
    if !is_led_in || !(is_unmistakable || syntax::starts_word(text, keyword.start)) {
        return None;
    }
    let at = shape.pattern.at(text, keyword.start)?;
    let name = syntax::name_of(text, keyword.start).map(|name| syntax::place(text, name));
    Some(Secret { at, kind: shape.kind, service: shape.service.as_deref(), name })
}

fn cards(text: &str) -> impl Iterator<Item = Secret> {
    cards::find(text).into_iter().map(|at| {
        let name = syntax::name_of(text, at.start).map(|name| syntax::place(text, name));
        Secret { at, kind: Kind::Card, service: None, name }
    })
}
