//! Reads the options out of a result: a list of JSON objects, or one option to a line.

use heck::ToSnakeCase;
use serde_json::{Map, Value};

use super::phrases::{Goal, PHRASES};
use super::urls::Url;

/// The most options of one listing.
const MOST_OPTIONS: usize = 100;

/// The most bytes of a name or a source.
const LONGEST_NAME: usize = 100;

/// One option, as a result gave it.
#[derive(Default)]
pub struct ListedOption {
    pub names: Vec<String>,
    pub value: Option<f64>,
    pub source: Option<String>,
}

pub fn options(goal: &Goal, text: &str) -> Vec<ListedOption> {
    match crate::bulk::json(text) {
        Some(json) => {
            let open = records(&json).into_iter().take(MOST_OPTIONS).filter(|fields| is_available(fields));
            open.map(|fields| of_record(goal, fields)).collect()
        }
        None => text.lines().filter_map(|line| of_line(goal, line)).take(MOST_OPTIONS).collect(),
    }
}

/// The objects of a list, of the list that an object with no name of its own wraps, or else the object.
fn records(json: &Value) -> Vec<&Map<String, Value>> {
    match json {
        Value::Array(items) => items.iter().filter_map(Value::as_object).collect(),
        Value::Object(fields) if !fields.keys().any(|key| is_name(&key.to_snake_case())) => {
            let wrapped = fields.values().map(records).max_by_key(Vec::len).filter(|list| !list.is_empty());
            wrapped.unwrap_or_else(|| vec![fields])
        }
        Value::Object(fields) => vec![fields],
        _ => Vec::new(),
    }
}

fn of_record(goal: &Goal, fields: &Map<String, Value>) -> ListedOption {
    let (mut option, mut site, mut best) = (ListedOption::default(), None, usize::MAX);
    for (key, field) in fields {
        let key = key.to_snake_case();
        let text = field.as_str().map(str::to_owned).or_else(|| field.as_number().map(ToString::to_string));
        let text = text.filter(|text| (1..=LONGEST_NAME).contains(&text.len()));
        // The plainest name wins: `price` over `shipping_price`.
        if goal.fields.split(' ').any(|word| key.split('_').any(|own| own == word)) {
            let rank = key.split('_').count() * 100 + goal.fields.find(&key).unwrap_or(99);
            if let Some(value) = quantity(field).filter(|_| rank < best) {
                (option.value, best) = (Some(value), rank);
            }
        } else if key.split('_').any(|word| PHRASES.source_fields.has(word)) {
            option.source = option.source.or(text);
        } else if is_name(&key) {
            site = site.or_else(|| host(text.as_deref()?));
            option.names.extend(text);
        }
    }
    ListedOption { source: option.source.or(site), ..option }
}

/// A line such as "2. Hotel Azur (HA-12): $120 a night".
fn of_line(goal: &Goal, line: &str) -> Option<ListedOption> {
    let item = line.trim_start().trim_start_matches(|c: char| c.is_ascii_digit());
    let item =
        item.strip_prefix(['-', '*', '.', ')']).filter(|rest| rest.starts_with(' ')).unwrap_or(line).trim();
    let lower = item.to_ascii_lowercase();
    let value = goal.bare.as_ref().and_then(|bare| number(bare.captured(&lower).next()?));
    let head = item.split([':', ',', '|', '—']).next()?.split(" - ").next()?;
    let names = head.split(['(', ')']).map(|name| name.trim_matches([' ', '*']));
    let names = names.filter(|name| (1..=LONGEST_NAME).contains(&name.len())).map(str::to_owned).collect();
    let is_field = goal.fields.split(' ').any(|word| head.eq_ignore_ascii_case(word));
    let is_item = item.len() < line.trim().len();
    (is_item || value.is_some()).then(|| ListedOption {
        names: if is_field { Vec::new() } else { names },
        value,
        source: item.split_whitespace().find_map(host),
    })
}

fn is_available(fields: &Map<String, Value>) -> bool {
    !fields.iter().any(|(key, field)| {
        let value =
            field.as_bool().map(|it| it.to_string()).or_else(|| field.as_str().map(str::to_lowercase));
        value.is_some_and(|value| PHRASES.unavailable.is_in(format!("{} {value}", key.to_snake_case())))
    })
}

fn is_name(key: &str) -> bool {
    key.rsplit('_').next().is_some_and(|word| PHRASES.option_fields.has(word))
}

/// A number, a text with one number in it, or an amount with its currency.
fn quantity(field: &Value) -> Option<f64> {
    match field {
        Value::String(text) => number(text.trim_matches(|c: char| !c.is_ascii_digit())),
        Value::Object(parts) => parts.values().filter_map(Value::as_f64).reduce(f64::min),
        _ => field.as_f64(),
    }
}

/// Where there is no dot, a comma before one or two last digits is a decimal point. Any other groups thousands.
fn number(text: &str) -> Option<f64> {
    let is_decimal =
        !text.contains('.') && text.rsplit_once(',').is_some_and(|(_, end)| (1..3).contains(&end.len()));
    text.replace(',', if is_decimal { "." } else { "" })
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

fn host(url: &str) -> Option<String> {
    let host = Url::read(url.split_once("://")?.1.split(')').next()?).host;
    psl::domain_str(&host).filter(|domain| domain.len() <= LONGEST_NAME).map(str::to_owned)
}
