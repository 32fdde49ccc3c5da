//! Finds credentials and card numbers in text, to redact them and to follow where they go.
//!
//! This runs over every event, so one pass looks for keywords, and a pattern is compiled and tried
//! only where its keyword stands. The patterns are in `rules/catalogue/secrets.yaml`.

mod cards;
mod catalogue;
mod labelled;
mod syntax;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Deserialize;

use self::catalogue::{KEYWORDS, Lead, Sense, Shape};
use super::plain;
use super::text::Text;
use super::values::{self, Part};

/// What stands in for a secret. It needs no escaping in JSON.
pub const MARKER: &str = "[redacted]";

/// How many of its last digits a card keeps, as on a receipt.
const SHOWN_OF_CARD: usize = 4;

/// A shorter piece of a secret could turn up by chance.
const SHORTEST_PIECE: usize = 8;
/// In a file of credentials, any unbroken token of this length is taken for one.
const SHORTEST_UNLABELLED: usize = 20;

/// One secret in a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub at: Range<usize>,
    pub kind: Kind,
    /// Who issued it, where its shape tells: `github`, `stripe`, `aws`.
    pub service: Option<&'static str>,
    /// Where the text has the name that it is given, such as `STRIPE_KEY`.
    pub name: Option<Range<usize>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An API key or a token.
    #[default]
    Key,
    Password,
    #[serde(rename = "private key")]
    PrivateKey,
    Card,
}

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
pub fn replace(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> Cow<'_, str> {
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

/// `text` with each value that `is_secret` replaced, in any encoding.
pub fn conceal(mut text: String, is_secret: impl Fn(&str) -> bool) -> String {
    let secrets_in = |text: &str| -> Vec<_> {
        Text::new(text).values().filter(|value| is_secret(value.spelling)).map(|value| value.at).collect()
    };
    let mut spans = secrets_in(&text);
    spans.extend(
        plain::encoded(&text).filter(|(_, decoded)| !secrets_in(decoded).is_empty()).map(|(at, _)| at),
    );
    spans.sort_by_key(|at| at.start);
    let mut end = text.len();
    for at in spans.into_iter().rev() {
        if at.start < end {
            text.replace_range(at.start..at.end.min(end), MARKER);
            end = at.start;
        }
    }
    text
}

impl Text<'_> {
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

    /// A request without the headers that present a credential, if it has any.
    pub fn without_credential_headers(&self) -> Option<Text<'static>> {
        static HEADER: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?im-u)^(?:authorization|[a-z-]*(?:api-?key|-token)): (?u:.)*$")
                .expect("credential pattern compiles")
        });
        match HEADER.replace_all(self, "") {
            Cow::Borrowed(_) => None,
            Cow::Owned(body) => Some(Text::new(body)),
        }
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
