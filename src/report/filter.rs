//! Picks stored findings by their fields. The inbox, `/v1/findings`, `findings` and `export` share it.

use std::str::FromStr;

use itertools::Itertools;
use jiff::Timestamp;

use crate::rules::{Category, Severity};
use crate::store::review::{FIELDS, ReviewedFinding, Runs, Status};

/// The fields whose values hold no comma, so that one parameter can list several.
const LISTS: [&str; 8] = ["status", "severity", "opinion", "class", "rule", "source", "mode", "harm"];

/// A finding passes if each field that is named has one of the values given for it.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// The names of fields, with values.
    pub terms: Vec<(String, String)>,
    /// It must be in all of them.
    pub risks: Vec<Category>,
    pub since: Option<When>,
    pub until: Option<When>,
}

/// A time, given as an age (`24h`), a day in UTC (`2026-03-01`) or in RFC 3339.
#[derive(Clone, Copy, Debug)]
pub struct When(pub Timestamp);

impl Filter {
    /// Adds one parameter of a query string, or says what is wrong with it. A misspelt filter must
    /// pass neither for one that found everything nor for one that found nothing.
    pub fn add(&mut self, name: &str, value: &str) -> Result<(), String> {
        let wrong = |why: &str| format!("`{name}={value}` is no filter: {why}");
        match name {
            "since" => self.since = Some(value.parse().map_err(wrong)?),
            "until" => self.until = Some(value.parse().map_err(wrong)?),
            "risk" => self.risks.push(value.parse().map_err(|why: String| wrong(&why))?),
            _ if LISTS.contains(&name) => {
                for one in value.split(',').map(str::trim) {
                    check(name, one).map_err(|why| wrong(&why))?;
                    self.terms.push((name.to_owned(), one.to_owned()));
                }
            }
            _ if FIELDS.iter().any(|field| field.name == name) => {
                self.terms.push((name.into(), value.into()))
            }
            _ => {
                let names = ["status", "severity"].into_iter().chain(FIELDS.iter().map(|field| field.name));
                return Err(wrong(&format!("the fields are {}, risk, since and until", names.format(", "))));
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty() && self.is_broad()
    }

    /// Whether it asks for nothing but statuses and severities.
    pub fn is_broad(&self) -> bool {
        let is_of_runs = self.terms.iter().all(|(name, _)| name == "status" || name == "severity");
        is_of_runs && self.risks.is_empty() && self.since.is_none() && self.until.is_none()
    }

    /// The values that are given for a field, each once.
    pub fn values<'a>(&'a self, field: &'a str) -> impl Iterator<Item = &'a str> {
        self.terms.iter().filter(move |(name, _)| name == field).map(|(_, value)| value.as_str()).unique()
    }

    /// The statuses and severities that pass.
    pub fn runs(&self) -> Runs {
        Runs {
            statuses: Status::ALL.into_iter().filter(|it| self.takes("status", it.name())).collect(),
            severities: Severity::ALL.into_iter().filter(|it| self.takes("severity", it.name())).collect(),
        }
    }

    /// As if nothing were asked of `field`.
    pub fn without(&self, field: &str) -> Self {
        Self { terms: self.terms.iter().filter(|(name, _)| name != field).cloned().collect(), ..self.clone() }
    }

    pub fn admits(&self, entry: &ReviewedFinding) -> bool {
        self.since.is_none_or(|When(since)| entry.time() >= since)
            && self.until.is_none_or(|When(until)| entry.time() < until)
            && self.risks.iter().all(|it| it.covers(entry.finding().risk.as_ref()))
            && self
                .terms
                .iter()
                .map(|(name, _)| name)
                .unique()
                .all(|it| entry.values(it).iter().any(|value| self.takes(it, value)))
    }

    fn takes(&self, field: &str, value: &str) -> bool {
        let mut wanted = self.terms.iter().filter(|(name, _)| name == field).peekable();
        wanted.peek().is_none() || wanted.any(|(_, wanted)| wanted == value)
    }
}

impl FromStr for When {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let ago = || Timestamp::now().checked_sub(humantime::parse_duration(text).ok()?).ok();
        let day = || format!("{text}T00:00:00Z").parse().ok();
        let time = text.parse().ok().or_else(day).or_else(ago);
        time.map(Self).ok_or("expected an age such as 24h, a day such as 2026-03-01, or an RFC 3339 time")
    }
}

/// Refuses a value that the field can never have.
fn check(field: &str, value: &str) -> Result<(), String> {
    let one_of = |names: &[&str]| match names.contains(&value) {
        true => Ok(()),
        false => Err(format!("give one or more of {}", names.join(", "))),
    };
    match field {
        "status" => one_of(&Status::ALL.map(Status::name)),
        "severity" => one_of(&Severity::ALL.map(Severity::name)),
        "source" | "mode" | "harm" => value.parse::<Category>().map(drop),
        _ => Ok(()),
    }
}
