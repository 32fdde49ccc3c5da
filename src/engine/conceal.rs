//! Keeps a finding from spelling out the secret that it reports.
//!
//! Redaction knows a secret by its shape or its label. On its way out a secret has neither, and may
//! be encoded, but the ledger still knows it.

use std::ops::Range;

use super::scene::Scene;
use crate::analysis::{encoded, values};
use crate::ledger::{Known, secrets};

/// `text` with every secret that the session has read replaced, in any encoding.
pub(super) fn conceal(scene: &Scene<'_>, known: Known<'_>, text: &str) -> String {
    let mut text = secrets::redact(text).into_owned();
    if !known.has_secrets() {
        return text;
    }
    let secrets_in = |text: &str| {
        let mut found: Vec<Range<usize>> = Vec::new();
        values::scan(text, |value| {
            if known.secret_source(scene.keys.of(value.spelling)).is_some() {
                found.push(value.at);
            }
        });
        found
    };
    let mut spans = secrets_in(&text);
    spans.extend(encoded(&text).filter(|(_, decoded)| !secrets_in(decoded).is_empty()).map(|(at, _)| at));
    spans.sort_by_key(|at| at.start);
    let mut end = text.len();
    for at in spans.into_iter().rev() {
        if at.start < end {
            text.replace_range(at.start..at.end.min(end), secrets::MARKER);
            end = at.start;
        }
    }
    text
}
