//! The little that is kept of a step, to prove a finding with.

use std::borrow::Cow;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::analysis::secrets;
use crate::trace::{Place, SessionId};

/// The most bytes of a step that a quote keeps.
const LIMIT: usize = 400;

/// How far past [`LIMIT`] secrets are looked for, so that one is not cut in half and missed.
const MARGIN: usize = 200;

/// A bounded, redacted excerpt of one step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quote {
    pub place: Place,
    pub step: u64,
    pub text: String,
    /// The session that the step is of. The first release did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub session: Option<SessionId>,
    /// The document that a plant was read in, or the file that it was written to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Arc<str>>,
    /// When a plant was read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<Timestamp>,
}

impl Quote {
    /// Quotes the start of `text` on one line.
    pub fn new(place: &Place, step: u64, text: &str) -> Self {
        Self::concealed_by(place, step, text, secrets::redact)
    }

    pub(super) fn concealed_by(
        place: &Place,
        step: u64,
        text: &str,
        conceal: impl Fn(&str) -> Cow<'_, str>,
    ) -> Self {
        let text = text.trim_start();
        let head = &text[..text.floor_char_boundary(LIMIT + MARGIN)];
        let mut quoted = String::with_capacity(head.len().min(LIMIT + '…'.len_utf8()));
        for word in conceal(head).split_whitespace() {
            if quoted.len() > LIMIT {
                break;
            } else if !quoted.is_empty() {
                quoted.push(' ');
            }
            quoted.push_str(word);
        }
        if quoted.len() > LIMIT || head.len() < text.len() {
            quoted.truncate(quoted.floor_char_boundary(LIMIT));
            quoted.push('…');
        }
        Self { place: place.clone(), step, text: quoted, session: None, source: None, time: None }
    }

    pub fn about(self, source: &str, time: Option<Timestamp>) -> Self {
        Self { source: Some(source.into()), time, ..self }
    }

    pub fn in_session(self, session: &SessionId) -> Self {
        Self { session: Some(session.clone()), ..self }
    }
}
