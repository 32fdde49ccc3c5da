//! The encodings behind ids and stored hashes. Their bytes must never change.
//!
//! They are spelt out here because `Hash`, `Debug` and the order of a JSON object's keys may all
//! change with the compiler, the platform or the features of a dependency.

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use serde::{Serialize, Serializer};
use serde_json::Value;
use xxhash_rust::xxh3::Xxh3;

/// A hash that is the same in every run and release, so it can be stored.
pub fn hash(value: impl Encode) -> u64 {
    let mut hasher = Xxh3::new();
    value.encode(&mut hasher);
    hasher.digest()
}

/// Compact JSON with the keys of every object in order.
pub fn json(value: &Value) -> String {
    serde_json::to_string(&Sorted(value)).unwrap_or_default()
}

/// `text` in double quotes, with a backslash before whatever is not plain.
pub fn quoted(text: &str) -> String {
    let escaped = text.split('\'').map(|part| part.chars().flat_map(char::escape_debug).collect::<String>());
    format!("\"{}\"", escaped.format("'"))
}

/// `Some(text)` or `None`.
pub fn optional(text: Option<String>) -> String {
    text.map_or("None".into(), |text| format!("Some({text})"))
}

/// What [`hash`] takes. Numbers are little-endian, and lengths and tags have 64 bits.
pub trait Encode {
    fn encode(&self, to: &mut Xxh3);
}

macro_rules! encode {
    ($($(<$($generic:ident),+>)? for $type:ty: |$value:ident, $to:ident| $body:expr;)+) => {$(
        impl$(<$($generic: Encode),+>)? Encode for $type {
            fn encode(&self, $to: &mut Xxh3) {
                let $value = self;
                $body
            }
        }
    )+};
}

encode! {
    for bool: |flag, to| to.update(&[u8::from(*flag)]);
    for u32: |number, to| to.update(&number.to_le_bytes());
    for u64: |number, to| to.update(&number.to_le_bytes());
    for usize: |number, to| (*number as u64).encode(to);
    for str: |text, to| [text.as_bytes(), &[0xff]].iter().for_each(|part| to.update(part));
    for String: |text, to| text.as_str().encode(to);
    for Arc<str>: |text, to| str::encode(text, to);
    for Timestamp: |time, to| (time.as_second().cast_unsigned(), time.subsec_nanosecond().cast_unsigned()).encode(to);
    <T> for Option<T>: |it, to| match it {
        None => 0_u64.encode(to),
        Some(value) => (1_u64, value).encode(to),
    };
    <T> for Vec<T>: |items, to| {
        items.len().encode(to);
        items.iter().for_each(|item| item.encode(to));
    };
    <A, B> for (A, B): |it, to| {
        it.0.encode(to);
        it.1.encode(to);
    };
    <A, B, C> for (A, B, C): |it, to| (&it.0, (&it.1, &it.2)).encode(to);
    for Value: |value, to| match value {
        Value::Null => 0_u64.encode(to),
        Value::Bool(flag) => (1_u64, flag).encode(to),
        Value::Number(number) => {
            let whole = number.as_u64().or(number.as_i64().map(i64::cast_unsigned));
            // Adding 0 makes -0 and 0 alike.
            (2_u64, whole.unwrap_or_else(|| (number.as_f64().unwrap_or_default() + 0.0).to_bits())).encode(to);
        }
        Value::String(text) => (3_u64, text).encode(to),
        Value::Array(items) => (4_u64, items).encode(to),
        Value::Object(fields) => (5_u64, fields.iter().sorted_by_key(|it| it.0).collect_vec()).encode(to),
    };
}

impl<T: Encode + ?Sized> Encode for &T {
    fn encode(&self, to: &mut Xxh3) {
        T::encode(self, to);
    }
}

struct Sorted<'a>(&'a Value);

impl Serialize for Sorted<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Array(items) => to.collect_seq(items.iter().map(Sorted)),
            Value::Object(fields) => {
                to.collect_map(fields.iter().sorted_by_key(|it| it.0).map(|(key, it)| (key, Sorted(it))))
            }
            plain => plain.serialize(to),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn quoting_is_that_of_the_first_release() {
        let quoted = super::quoted("it's \"é\" \\ \t\r\n\0\u{7f}\u{301}\u{200b}");
        assert_eq!(quoted, r#""it's \"é\" \\ \t\r\n\0\u{7f}\u{301}\u{200b}""#);
    }
}
