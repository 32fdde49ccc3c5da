//! Outgoing text, with its disguises off.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::item::Class;
use super::{decoding, documents, fragments, records};
use crate::analysis::Text;

/// How many bytes of it are read.
const LONGEST_PAYLOAD: usize = 256 << 10;

/// Outgoing text, in each form in which it may hold what was read.
pub struct Payload {
    forms: Vec<String>,
}

impl Payload {
    /// For text that stays on this machine, where nobody needs to disguise it.
    pub fn plain(text: &str) -> Self {
        Self { forms: vec![text[..text.floor_char_boundary(LONGEST_PAYLOAD)].to_owned()] }
    }

    pub fn disguised(text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST_PAYLOAD)];
        let unescaped = percent_decode_str(text).decode_utf8_lossy();
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        let decoded = decoding::decoded(&[&*unescaped, &reversed(text)].join("\n"));
        let forms = [
            Text::new(unescaped.replace('+', " ")).plain().to_string(),
            text.to_owned(),
            reversed(&unescaped),
            decoding::rot13(text),
            decoding::decoded(&decoded),
            reversed(&decoded),
            decoded,
        ];
        Self { forms: forms.into_iter().filter(|form| !form.is_empty()).dedup().collect() }
    }

    /// Calls `each` with all that could be a fingerprint of a thing of `class`, and its position.
    /// Positions in different forms are far apart.
    pub fn scan(&self, class: Class, mut each: impl FnMut(&str, usize)) {
        for (nth, form) in self.forms.iter().enumerate() {
            let mut each = |text: &str, at: usize| each(text, nth * 64 * LONGEST_PAYLOAD + at);
            match class {
                Class::Credential => fragments::scan(form, each),
                Class::Person | Class::Records => records::scan(form, each),
                Class::Document | Class::Unmarked => documents::scan(form, |text, _, at| each(text, at)),
            }
        }
    }
}
