//! The values of expressions. They borrow from the event, the ledger and the rule.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::rc::Rc;

use itertools::Itertools;
use serde_json::{Value as Json, json};

use crate::effects::{Command, Effect, Target};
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
    Object(&'a serde_json::Map<String, Json>),
    /// A map that an expression built, sorted by key.
    Map(Rc<Vec<(String, Value<'a>)>>),
    Target(&'a Effect, &'a Target),
    Command(&'a Command),
    Tool(&'a ToolDefinition),
}

impl<'a> Value<'a> {
    pub fn list<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        Self::List(Rc::new(items.into_iter().map(Into::into).collect()))
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_list(&self) -> bool {
        matches!(self, Self::List(_) | Self::Array(_))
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
    pub fn elements(&self) -> Result<Rc<Vec<Self>>, String> {
        Ok(match self {
            Self::List(items) => items.clone(),
            Self::Null => Rc::default(),
            Self::Array(items) => Rc::new(items.iter().map(Self::from).collect()),
            Self::Object(map) => Rc::new(map.keys().map(Self::from).collect()),
            Self::Map(map) => Rc::new(map.iter().map(|(key, _)| key.clone().into()).collect()),
            other => return Err(other.is_not("a list")),
        })
    }

    /// The element or entry at `index`; null if there is none, whatever this value is.
    pub fn get(&self, index: &Self) -> Self {
        let position = |index: &i64| usize::try_from(*index).unwrap_or(usize::MAX);
        match (self, index) {
            (Self::Object(map), Self::Text(key)) => map.get(key.as_ref()).into(),
            (Self::Map(map), Self::Text(key)) => {
                map.iter().find(|(name, _)| name == key).map(|(_, value)| value.clone()).into()
            }
            (Self::Array(items), Self::Int(index)) => items.get(position(index)).into(),
            (Self::List(items), Self::Int(index)) => items.get(position(index)).cloned().into(),
            _ => Self::Null,
        }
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

    /// A string that equal values share, and no others.
    pub fn identity(&self) -> String {
        self.to_json().to_string()
    }

    /// The value as a key or in a message. So `12` and `"12"` name the same entity.
    pub fn show(&self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.clone(),
            Self::Target(_, target) => Cow::Borrowed(&target.value),
            Self::Command(command) => Cow::Owned(command_line(command)),
            Self::Tool(tool) => Cow::Borrowed(&tool.name),
            Self::List(items) => items.iter().map(Self::show).join(", ").into(),
            Self::Array(items) => items.iter().map(|item| Self::from(item).show()).join(", ").into(),
            other => other.identity().into(),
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
            Self::List(_) | Self::Array(_) => "a list",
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
    String => |text| Self::Text(Cow::Owned(text)),
}
