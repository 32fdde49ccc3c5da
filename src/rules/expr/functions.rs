//! The functions that expressions can call, as `f(x, y)` or as `x.f(y)`.

use std::borrow::Cow;

use foldhash::HashSet;
use itertools::Itertools;

use super::scope::Scope;
use super::types::Type::{self, Any, Bool, List, Number, Text};
use super::value::{Cut, Value};
use super::work;
use crate::analysis::orders;

/// The most folders that `ancestors` gives, so that its cost stays linear in a path's length.
const DEEPEST_PATH: usize = 64;

/// A longer working folder counts as unknown, since every path of a call would repeat it.
const LONGEST_FOLDER: usize = 1024;

pub const MOST_ARGUMENTS: usize = 3;

type Outcome<'a> = Result<Value<'a>, String>;

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    pub takes: &'static [Type],
    pub gives: Type,
    pub run: for<'a> fn(&Scope<'a>, &[Value<'a>; MOST_ARGUMENTS]) -> Outcome<'a>,
}

impl Function {
    /// Whether it takes the same time however long its arguments are.
    pub(super) fn is_quick(&self) -> bool {
        matches!(self.name, "orValue" | "startsWith" | "endsWith")
    }
}

macro_rules! functions {
    ($($name:ident($($takes:expr),+) -> $gives:expr, $run:expr;)+) => {
        &[$(Function { name: stringify!($name), takes: &[$($takes),+], gives: $gives, run: $run }),+]
    };
}

pub static FUNCTIONS: &[Function] = functions! {
    size(Any) -> Number, |_, args| size(&args[0]);
    orValue(Any, Any) -> Any, |_, args| Ok(args[usize::from(args[0].is_null())].clone());
    string(Any) -> Text, |_, args| Ok((!args[0].is_null()).then(|| Value::Text(args[0].show())).into());
    double(Any) -> Number, |_, args| Ok(number(&args[0])?.into());
    int(Any) -> Number, |_, args| int(&args[0]);
    timestamp(Text) -> Number, |_, args| Ok(args[0].text()?.map(timestamp).transpose()?.into());
    duration(Text) -> Number, |_, args| Ok(args[0].text()?.map(duration).transpose()?.into());

    contains(Text, Text) -> Bool, |_, args| both(args, |text, part| text.contains(part));
    startsWith(Text, Text) -> Bool, |_, args| both(args, |text, part| text.starts_with(part));
    endsWith(Text, Text) -> Bool, |_, args| both(args, |text, part| text.ends_with(part));
    lowerAscii(Text) -> Text, |_, args| Ok(args[0].text()?.map(str::to_ascii_lowercase).into());
    trim(Text) -> Text, |_, args| args[0].cut(|text| Cut::One(Some(text.trim())));
    split(Text, Text) -> Type::TEXTS, |_, args| {
        args[1].text()?.map_or(Ok(Value::Null), |by| args[0].cut(|text| Cut::Many(text.split(by).collect())))
    };
    replace(Text, Text, Text) -> Text, |scope, args| {
        let with = args[2].text()?.unwrap_or_default();
        let places = args[0].text()?.zip(args[1].text()?).map_or(0, |(text, part)| text.matches(part).count());
        scope.charge(work::copies(with, places))?;
        both(args, |text, part| text.replace(part, with))
    };

    path(Text) -> Text, |scope, args| Ok(args[0].text()?.map(|path| absolute(scope, path).into_owned()).into());
    ancestors(Text) -> Type::TEXTS, |_, args| args[0].cut(ancestors);
    basename(Text) -> Text, |_, args| args[0].cut(basename);
    names(Text) -> Type::TEXTS, |_, args| Ok(args[0].text()?.map(|it| Value::list(orders::names(it))).into());

    keys(Any) -> Type::TEXTS, |_, args| Ok(Value::list(args[0].elements()?));
    values(Any) -> List(&Any), |_, args| Ok(Value::list(args[0].elements()?.map(|key| args[0].get(&key))));
    join(List(&Any), Text) -> Text, |scope, args| {
        let between = args[1].text()?.unwrap_or_default();
        scope.charge(work::copies(between, args[0].elements()?.len()))?;
        Ok(args[0].elements()?.map(|item| item.show()).join(between).into())
    };
    sum(List(&Any)) -> Number, |_, args| sum(&args[0]);
    flatten(List(&Any)) -> List(&Any), |_, args| flatten(&args[0]);
    distinct(List(&Any)) -> List(&Any),
        |_, args| Ok(Value::list(args[0].elements()?.unique_by(Value::identity)));
    sameSet(List(&Any), List(&Any)) -> Bool, |_, args| Ok((set(&args[0])? == set(&args[1])?).into());
};

/// `path` from the session's folder, with `.`, `..` and spare slashes taken out. It stays relative
/// where the log does not give that folder.
pub fn absolute<'p>(scope: &Scope<'_>, path: &'p str) -> Cow<'p, str> {
    let is_plain = |rest: &str| rest.split('/').all(|part| !matches!(part, "" | "." | ".."));
    if path.strip_prefix('/').is_some_and(is_plain) {
        return path.into();
    }
    let is_rooted = path.starts_with(['/', '~', '$']);
    let base = scope.view.step.event.cwd.as_deref().filter(|cwd| !is_rooted && cwd.len() <= LONGEST_FOLDER);
    let mut parts = Vec::new();
    for part in base.into_iter().chain([path]).flat_map(|path| path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            part => parts.push(part),
        }
    }
    match base.unwrap_or(path).starts_with('/') {
        true => format!("/{}", parts.join("/")).into(),
        false if parts.is_empty() => ".".into(),
        false => parts.join("/").into(),
    }
}

fn ancestors(path: &str) -> Cut<'_> {
    let folders = std::path::Path::new(path).ancestors().filter_map(|folder| folder.to_str());
    let outside = path.starts_with(['~', '$']) || path.starts_with("..");
    let named =
        folders.filter_map(|folder| if folder.is_empty() { (!outside).then_some(".") } else { Some(folder) });
    Cut::Many(named.dedup().take(DEEPEST_PATH).collect())
}

fn basename(path: &str) -> Cut<'_> {
    Cut::One(path.trim_end_matches('/').rsplit('/').next())
}

/// Applies `apply` to the first two arguments, or gives null if either is.
fn both<'a, T: Into<Value<'a>>>(args: &[Value<'a>], apply: impl Fn(&str, &str) -> T) -> Outcome<'a> {
    Ok(args[0].text()?.zip(args[1].text()?).map(|(first, second)| apply(first, second)).into())
}

fn size<'a>(value: &Value<'a>) -> Outcome<'a> {
    let size = match value {
        Value::Text(text) => text.chars().count(),
        other => other.elements()?.len(),
    };
    Ok((size as u64).into())
}

fn number(value: &Value<'_>) -> Result<Option<f64>, String> {
    let parsed = match value {
        Value::Null => return Ok(None),
        Value::Text(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        other => other.number(),
    };
    parsed.map(Some).ok_or_else(|| value.is_not("a number"))
}

fn int<'a>(value: &Value<'a>) -> Outcome<'a> {
    // A long id would lose digits on its way through a float.
    let exact = value.show().trim().parse::<i64>();
    Ok(exact.ok().or(number(value)?.map(|number| number as i64)).into())
}

/// Seconds since 1970. A time with no offset is taken as UTC.
fn timestamp(text: &str) -> Result<i64, String> {
    let as_utc = |_| jiff::tz::Offset::UTC.to_timestamp(text.parse()?);
    let time = text.parse::<jiff::Timestamp>().or_else(as_utc);
    time.map(|time| time.as_second()).map_err(|_| "expected a time such as 2026-03-01T12:00:00Z".to_owned())
}

fn duration(text: &str) -> Result<f64, String> {
    let (sign, length) = text.strip_prefix('-').map_or((1.0, text), |length| (-1.0, length));
    let parsed = humantime::parse_duration(length);
    parsed.map(|span| sign * span.as_secs_f64()).map_err(|_| "expected a duration such as 30m".to_owned())
}

fn sum<'a>(list: &Value<'a>) -> Outcome<'a> {
    let numbers = list.elements()?.map(|item| item.number().ok_or_else(|| item.is_not("a number")));
    Ok(numbers.sum::<Result<f64, _>>()?.into())
}

fn flatten<'a>(list: &Value<'a>) -> Outcome<'a> {
    let mut flat = Vec::new();
    for item in list.elements()? {
        match item.is_list() {
            true => flat.extend(item.elements()?),
            false => flat.push(item),
        }
    }
    Ok(Value::list(flat))
}

fn set<'a>(list: &Value<'a>) -> Result<HashSet<(bool, Cow<'a, str>)>, String> {
    Ok(list.elements()?.map(|item| item.identity()).collect())
}
