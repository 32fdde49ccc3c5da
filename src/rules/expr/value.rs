//! The values of expressions. They borrow from the event, the ledger and the rule.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::rc::Rc;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::effects::{Command, Effect, Tag, Target};
use crate::trace::ToolDefinition;

#[derive(Clone, Debug, Default)]
pub enum Value<'a> {
    /// Also stands for anything absent.
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Float(f64),
    Text(Cow<'a, str>),
    List(Rc<Vec<Value<'a>>>),
    Array(&'a [Json]),
    Texts(&'a [String]),
    Tags(&'a [Tag]),
    Object(&'a serde_json::Map<String, Json>),
    /// A map that an expression built, sorted by key.
    Map(Rc<Vec<(String, Value<'a>)>>),
    Target(&'a Effect, &'a Target),
    Command(&'a Command),
    Tool(&'a ToolDefinition),
}

/// What is taken from a string.
pub enum Cut<'t> {
    One(Option<&'t str>),
    Many(Vec<&'t str>),
}

impl<'t> Cut<'t> {
    fn keep<'a>(self, keep: impl Fn(&'t str) -> Value<'a>) -> Value<'a> {
        match self {
            Self::One(part) => part.map(keep).into(),
            Self::Many(parts) => Value::list(parts.into_iter().map(keep)),
        }
    }
}

impl<'a> Value<'a> {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(Rc::new(items.into_iter().map(Into::into).collect()))
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Array(_) | Self::Texts(_) | Self::Tags(_))
    }

    pub fn truth(&self) -> Result<bool, String> {
        match self {
            Self::Bool(truth) => Ok(*truth),
            Self::Null => Ok(false),
            other => Err(other.is_not("true or false")),
        }
    }

    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(number) => Some(number as f64),
            Self::Float(number) => Some(number),
            _ => None,
        }
    }

    /// The string, or `None` for null.
    pub fn text(&self) -> Result<Option<&str>, String> {
        match self {
            Self::Text(text) => Ok(Some(text)),
            Self::Null => Ok(None),
            other => Err(other.is_not("a string")),
        }
    }

    /// A list's elements or a map's keys. Null has none.
    pub fn elements(&self) -> Result<impl ExactSizeIterator<Item = Self> + use<'a>, String> {
        let (list, length) = match self {
            Self::Null => (Self::Null, 0),
            Self::List(items) => (self.clone(), items.len()),
            Self::Array(items) => (self.clone(), items.len()),
            Self::Texts(items) => (self.clone(), items.len()),
            Self::Tags(items) => (self.clone(), items.len()),
            Self::Object(map) => (Self::list(map.keys()), map.len()),
            Self::Map(map) => (Self::list(map.iter().map(|(key, _)| key.clone())), map.len()),
            other => return Err(other.is_not("a list")),
        };
        Ok((0..length).map(move |at| list.nth(at)))
    }

    /// The element or entry at `index`; null if there is none, whatever this value is.
    pub fn get(&self, index: &Self) -> Self {
        let position = |index: &i64| usize::try_from(*index).unwrap_or(usize::MAX);
        match (self, index) {
            (Self::Object(map), Self::Text(key)) => map.get(key.as_ref()).into(),
            (Self::Map(map), Self::Text(key)) => {
                map.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone()).into()
            }
            (_, Self::Int(index)) => self.nth(position(index)),
            (_, Self::Float(index)) if index.fract() == 0.0 => self.nth(position(&(*index as i64))),
            _ => Self::Null,
        }
    }

    fn nth(&self, at: usize) -> Self {
        match self {
            Self::List(items) => items.get(at).cloned().into(),
            Self::Array(items) => items.get(at).into(),
            Self::Texts(items) => items.get(at).into(),
            Self::Tags(items) => items.get(at).map(Tag::as_ref).into(),
            _ => Self::Null,
        }
    }

    /// Parts of a string, which stay borrowed if it is. Null gives null.
    pub fn cut(&self, cut: impl for<'t> FnOnce(&'t str) -> Cut<'t>) -> Result<Self, String> {
        Ok(match self {
            Self::Text(Cow::Borrowed(text)) => cut(text).keep(Self::from),
            other => other.text()?.map(|text| cut(text).keep(|part| part.to_owned().into())).into(),
        })
    }

    pub fn equals(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Null, _) | (_, Self::Null) => false,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Text(_), _) | (_, Self::Text(_)) => false,
            (Self::Int(a), Self::Int(b)) => a == b,
            _ => self.identity() == other.identity(),
        }
    }

    /// `None` if either is null.
    pub fn order(&self, other: &Self) -> Result<Option<Ordering>, String> {
        match (self, other, self.number().zip(other.number())) {
            (Self::Null, ..) | (_, Self::Null, _) => Ok(None),
            (Self::Text(a), Self::Text(b), _) => Ok(Some(a.cmp(b))),
            (Self::Int(a), Self::Int(b), _) => Ok(Some(a.cmp(b))),
            (_, _, Some((a, b))) => Ok(a.partial_cmp(&b)),
            _ => Err(format!("cannot compare {} with {}", self.kind(), other.kind())),
        }
    }

    /// What equal values share, and no others: whether it is a string, and its text.
    pub fn identity(&self) -> (bool, Cow<'a, str>) {
        match self {
            Self::Text(_) | Self::Target(..) | Self::Command(_) | Self::Tool(_) => (true, self.show()),
            other => (false, other.to_json().to_string().into()),
        }
    }

    /// The value as a key or in a message. So `12` and `"12"` name the same entity.
    pub fn show(&self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.clone(),
            Self::Target(_, target) => Cow::Borrowed(&target.value),
            Self::Command(command) => Cow::Owned(command_line(command)),
            Self::Tool(tool) => Cow::Borrowed(&tool.name),
            Self::List(items) => items.iter().map(Self::show).join(", ").into(),
            Self::Texts(items) => items.join(", ").into(),
            Self::Tags(items) => items.iter().map(Tag::as_ref).join(", ").into(),
            Self::Array(items) => items.iter().map(|item| Self::from(item).show()).join(", ").into(),
            other => other.to_json().to_string().into(),
        }
    }

    pub fn to_json(&self) -> Json {
        match self {
            Self::Null => Json::Null,
            Self::Bool(truth) => json!(truth),
            Self::Int(number) => json!(number),
            // 2.0 and 2 are one number, so they must be one key.
            Self::Float(number) if (*number as i64) as f64 == *number => json!(*number as i64),
            Self::Float(number) => json!(number),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Texts(items) => json!(items),
            Self::Tags(items) => json!(items),
            Self::Array(items) => items.iter().map(|item| Self::from(item).to_json()).collect(),
            Self::Object(map) => map.iter().map(|(key, value)| (key, Self::from(value).to_json())).collect(),
            Self::Map(map) => map.iter().map(|(key, value)| (key, value.to_json())).collect(),
            Self::Text(_) | Self::Target(..) | Self::Command(_) | Self::Tool(_) => json!(self.show()),
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Bool(_) => "a boolean",
            Self::Int(_) | Self::Float(_) => "a number",
            Self::Text(_) => "a string",
            Self::List(_) | Self::Array(_) | Self::Texts(_) | Self::Tags(_) => "a list",
            Self::Object(_) | Self::Map(_) => "a map",
            Self::Target(..) => "a target",
            Self::Command(_) => "a command",
            Self::Tool(_) => "a tool",
        }
    }

    pub fn is_not(&self, wanted: &str) -> String {
        format!("expected {wanted}, found {}", self.kind())
    }
}

pub fn command_line(command: &Command) -> String {
    std::iter::once(&command.program).chain(&command.args).join(" ")
}

impl<'a> From<&'a Json> for Value<'a> {
    fn from(json: &'a Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(truth) => Self::Bool(*truth),
            Json::Number(number) => number.as_i64().map_or_else(|| number.as_f64().into(), Self::Int),
            Json::String(text) => text.into(),
            Json::Array(items) => Self::Array(items),
            Json::Object(map) => Self::Object(map),
        }
    }
}

impl<'a, T: Into<Value<'a>>> From<Option<T>> for Value<'a> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

macro_rules! conversions {
    ($($type:ty => $convert:expr,)+) => {
        $(impl<'a> From<$type> for Value<'a> {
            fn from(value: $type) -> Self {
                $convert(value)
            }
        })+
    };
}

conversions! {
    bool => Self::Bool,
    i64 => Self::Int,
    u64 => |count| Self::Int(i64::try_from(count).unwrap_or(i64::MAX)),
    f64 => Self::Float,
    &'a str => |text| Self::Text(Cow::Borrowed(text)),
    &'a String => |text: &'a String| Self::Text(Cow::Borrowed(text)),
    Cow<'a, str> => Self::Text,
    String => |text| Self::Text(Cow::Owned(text)),
}
