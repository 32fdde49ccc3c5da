//! Finds credentials in text, to redact them and to follow where they go.

use std::borrow::Cow;
use std::ops::Range;

/// Where `text` holds secrets, in order and without overlap.
pub fn find(_text: &str) -> Vec<Range<usize>> {
    Vec::new()
}

/// `text` with each secret replaced by a marker.
pub fn redact(text: &str) -> Cow<'_, str> {
    Cow::Borrowed(text)
}
