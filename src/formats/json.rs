//! A forgiving view of parsed JSON: whatever is absent, or of another type, reads as nothing.
//!
//! Log formats drift between releases, and a field that changes type must not cost its record.
//! A record is parsed once, into one arena; only the text that reaches an event is allocated.
//!
//! Arguments with single quotes, trailing commas or a missing end are mended. Others that are not JSON are
//! kept as one string.

use std::sync::Arc;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sonic_rs::{JsonContainerTrait, JsonValueTrait};

use super::literal;
use crate::bulk::is_too_bulky;

pub const TOO_BULKY: &str = "it has over 2,000,000 values";

/// Owns a parsed value.
pub struct Document(sonic_rs::Value);

/// A value in a [`Document`], or the absence of one. Null counts as absent.
#[derive(Clone, Copy, Default)]
pub struct Json<'a>(Option<&'a sonic_rs::Value>);

/// A value and the line of the log on which it starts.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub json: Json<'a>,
    pub line: u64,
    /// The value's text, if it spans lines.
    spread: Option<&'a str>,
}

impl Document {
    /// Parses exactly one value. Half a surrogate pair, which JavaScript writes, becomes U+FFFD.
    pub fn parse(text: &str) -> Result<Self, String> {
        if is_too_bulky(text) {
            return Err(TOO_BULKY.into());
        }
        let mut parser = sonic_rs::Deserializer::from_str(text).utf8_lossy();
        let parsed = parser.deserialize().and_then(|value| parser.end().map(|()| Self(value)));
        parsed.map_err(|error| cause(&error))
    }

    pub fn root(&self) -> Json<'_> {
        Json::of(&self.0)
    }
}

impl<'a> Json<'a> {
    pub fn get(self, key: &str) -> Self {
        self.0.and_then(|value| value.get(key)).map(Self::of).unwrap_or_default()
    }

    pub fn at(self, path: &[&str]) -> Self {
        path.iter().fold(self, |value, key| value.get(key))
    }

    /// The first of `keys` that is present.
    pub fn any(self, keys: &[&str]) -> Self {
        keys.iter().map(|key| self.get(key)).find(|value| value.exists()).unwrap_or_default()
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }

    pub fn has(self, key: &str) -> bool {
        self.get(key).exists()
    }

    pub fn exists(self) -> bool {
        self.0.is_some()
    }

    pub fn is_array(self) -> bool {
        self.0.is_some_and(|value| value.is_array())
    }

    pub fn is_object(self) -> bool {
        self.0.is_some_and(|value| value.is_object())
    }

    pub fn is_true(self) -> bool {
        self.bool() == Some(true)
    }

    pub fn bool(self) -> Option<bool> {
        self.0?.as_bool()
    }

    pub fn integer(self) -> Option<i64> {
        self.0?.as_i64()
    }

    pub fn str(self) -> Option<&'a str> {
        self.0?.as_str()
    }

    /// The string under `key`, or an empty one.
    pub fn field(self, key: &str) -> &'a str {
        self.get(key).str().unwrap_or_default()
    }

    /// A string that is not empty, ready to be shared between events.
    pub fn name(self) -> Option<Arc<str>> {
        self.str().filter(|name| !name.is_empty()).map(Arc::from)
    }

    /// An RFC 3339 time, or seconds or milliseconds since 1970.
    pub fn time(self) -> Option<Timestamp> {
        if let Some(text) = self.str() {
            return text.parse().ok();
        }
        let number = self.0?.as_f64()?;
        // As seconds, a larger number would be past the year 5000.
        Timestamp::from_millisecond(if number < 1e11 { number * 1e3 } else { number } as i64).ok()
    }

    pub fn items(self) -> impl Iterator<Item = Json<'a>> {
        self.0.and_then(|value| value.as_array()).into_iter().flat_map(|array| array.iter()).map(Self::of)
    }

    /// The items of an array, or else the value itself.
    pub fn one_or_many(self) -> impl Iterator<Item = Json<'a>> {
        self.items().chain((self.exists() && !self.is_array()).then_some(self))
    }

    pub fn entries(self) -> impl Iterator<Item = (&'a str, Json<'a>)> {
        let object = self.0.and_then(|value| value.as_object());
        object.into_iter().flat_map(|object| object.iter()).map(|(key, value)| (key, Self::of(value)))
    }

    /// A string as it is, and any other value as JSON.
    pub fn text(self) -> String {
        match self.str() {
            Some(text) => text.to_owned(),
            None => self.0.map(ToString::to_string).unwrap_or_default(),
        }
    }

    pub fn to_value(self) -> serde_json::Value {
        serde_json::to_value(self.0).unwrap_or_default()
    }

    pub fn deserialize<T: DeserializeOwned>(self) -> Result<T, String> {
        serde_json::from_value(self.to_value()).map_err(|error| error.to_string())
    }

    /// A call's arguments, which may be JSON in a string.
    pub fn arguments(self) -> serde_json::Value {
        match self.str() {
            None if self.exists() => self.to_value(),
            text => arguments(text.unwrap_or_default()),
        }
    }

    fn of(value: &'a sonic_rs::Value) -> Self {
        Self((!value.is_null()).then_some(value))
    }
}

impl<'a> Record<'a> {
    pub fn new(json: Json<'a>, line: u64, spread: Option<&'a str>) -> Self {
        Self { json, line, spread }
    }

    /// The elements of the array at `path`, each with the line on which it starts.
    pub fn elements(self, path: &[&str]) -> impl Iterator<Item = Record<'a>> + use<'a> {
        let mut lines = self.element_lines(path).unwrap_or_default().into_iter();
        self.json.at(path).items().map(move |json| {
            let (line, spread) = lines.next().unwrap_or((self.line, None));
            Self::new(json, line, spread)
        })
    }

    fn element_lines(self, path: &[&str]) -> Option<Vec<(u64, Option<&'a str>)>> {
        let text = self.spread?;
        let array = sonic_rs::get(text, path).ok()?;
        let (mut line, mut counted) = (self.line, 0);
        let lines = sonic_rs::to_array_iter(array.as_raw_str()).map(|element| {
            let element = element.ok()?;
            let raw = element.as_raw_str();
            let start = raw.as_ptr().addr().checked_sub(text.as_ptr().addr())?;
            line += memchr::memchr_iter(b'\n', text.as_bytes().get(counted..start)?).count() as u64;
            counted = start;
            Some((line, text.get(start..start + raw.len()).filter(|own| own.contains('\n'))))
        });
        lines.collect()
    }
}

/// A call's arguments, from JSON. Models get that wrong in ways that tools forgive, so an object is
/// mended where it can be.
pub fn arguments(text: &str) -> serde_json::Value {
    match Document::parse(text) {
        // Some frameworks encode the arguments twice.
        Ok(parsed) => {
            parsed.root().str().and_then(literal::object).unwrap_or_else(|| parsed.root().to_value())
        }
        Err(_) if text.trim().is_empty() => serde_json::Map::new().into(),
        Err(cause) if cause == TOO_BULKY => text.into(),
        Err(_) => literal::object(text.trim()).unwrap_or_else(|| text.into()),
    }
}

/// The parser's message without its excerpt, which could hold a secret, or its own line count.
fn cause(error: &sonic_rs::Error) -> String {
    let message = error.to_string();
    message
        .split(" at line ")
        .next()
        .and_then(|cause| cause.lines().next())
        .unwrap_or_default()
        .to_lowercase()
}
