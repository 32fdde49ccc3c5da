//! `/findings`: what needs a look, the gravest first, with repeats as one row.

use std::cmp::Reverse;
use std::collections::HashMap;

use askama::Template;
use axum::extract::{Query, State};
use axum::response::Html;
use itertools::Itertools;
use jiff::Timestamp;

use super::chart::Histogram;
use super::link::Link;
use super::respond::{Problem, render, with_client};
use crate::report::filter::{FIELDS, Filter};
use crate::report::{count, minute, number};
use crate::review::backend::Handles;
use crate::rules::Severity;
use crate::store::review::ReviewedFinding;

const ROWS: usize = 50;

/// How many values of a field are offered.
const CHOICES: usize = 10;

/// Fields with too many values to offer. Links set them.
const UNLISTED: [&str; 2] = ["session", "target"];

const AGES: [(&str, &str); 4] =
    [("1h", "last hour"), ("24h", "last day"), ("7d", "last week"), ("30d", "last 30 days")];

#[derive(Template)]
#[template(path = "inbox.html")]
struct Inbox {
    view: Link,
    facets: Vec<Facet>,
    histogram: Option<Histogram>,
    total: u64,
    groups: Vec<Group>,
    previous: Option<Link>,
    next: Option<Link>,
}

struct Facet {
    name: &'static str,
    choices: Vec<(String, u64)>,
}

/// Findings of one rule on one target, shown by the gravest and latest.
struct Group {
    entry: ReviewedFinding,
    size: u64,
}

/// What one pass over the findings keeps.
#[derive(Default)]
struct Summary {
    /// By the name of a field and its value.
    counts: HashMap<(&'static str, String), u64>,
    times: Vec<(Timestamp, Severity)>,
    groups: HashMap<(String, Option<String>), Group>,
}

pub async fn page(
    State(daemon): State<Handles>,
    Query(pairs): Query<Vec<(String, String)>>,
) -> Result<Html<String>, Problem> {
    let view = Link(pairs);
    let filter = filter_of(&view)?;
    let page: usize = view.get("page").map_or(Ok(1), str::parse).map_err(Problem::bad_request)?;
    with_client(daemon, move |client| {
        let mut summary = Summary::default();
        client.each_entry(|entry| summary.add(entry, &filter, view.get("target").is_none()))?;
        render(&summary.inbox(view, page.max(1)))
    })
    .await
}

impl Summary {
    fn add(&mut self, entry: ReviewedFinding, filter: &Filter, is_grouped: bool) {
        for field in FIELDS.iter().filter(|field| !UNLISTED.contains(&field.name)) {
            if let Some(value) = (field.of)(&entry).filter(|_| filter.admits_ignoring(field.name, &entry)) {
                *self.counts.entry((field.name, value.to_string())).or_default() += 1;
            }
        }
        if !filter.admits(&entry) {
            return;
        }
        let finding = entry.finding();
        self.times.push((entry.time(), finding.counts_as()));
        let key = if is_grouped {
            (finding.rule.clone(), finding.target.clone())
        } else {
            (finding.id.clone(), None)
        };
        let group = match self.groups.remove(&key) {
            Some(known) if rank(&known.entry) <= rank(&entry) => Group { size: known.size + 1, ..known },
            known => Group { size: known.map_or(1, |known| known.size + 1), entry },
        };
        self.groups.insert(key, group);
    }

    fn inbox(self, view: Link, page: usize) -> Inbox {
        let facets = FIELDS.iter().map(|field| {
            let counts = self.counts.iter().filter(|((name, _), _)| *name == field.name);
            let choices = counts.map(|((_, value), count)| (value.clone(), *count));
            let order = |(value, count): &(String, u64)| {
                let severity =
                    Severity::ALL.iter().position(|it| field.name == "severity" && it.name() == value);
                (Reverse(severity), Reverse(*count), value.clone())
            };
            Facet { name: field.name, choices: choices.sorted_by_key(order).take(CHOICES).collect() }
        });
        let (facets, rows) = (facets.filter(|it| !it.choices.is_empty()).collect(), self.groups.len());
        let groups = self.groups.into_values().sorted_by(|a, b| rank(&a.entry).cmp(&rank(&b.entry)));
        let turn = |page: usize| view.with("page", &page.to_string());
        Inbox {
            facets,
            histogram: Histogram::new(&self.times, &view),
            total: self.times.len() as u64,
            groups: groups.skip((page - 1).saturating_mul(ROWS)).take(ROWS).collect(),
            previous: (page > 1).then(|| turn(page - 1)),
            next: (page.saturating_mul(ROWS) < rows).then(|| turn(page + 1)),
            view,
        }
    }
}

fn rank(entry: &ReviewedFinding) -> (Reverse<(Severity, Timestamp)>, &str) {
    (Reverse((entry.finding().counts_as(), entry.time())), &entry.finding().id)
}

/// A misspelt filter must not pass for one that found everything.
fn filter_of(view: &Link) -> Result<Filter, Problem> {
    let is_known =
        |name: &str| ["since", "until", "page"].contains(&name) || FIELDS.iter().any(|it| it.name == name);
    if let Some((name, _)) = view.0.iter().find(|(name, _)| !is_known(name)) {
        return Err(Problem::bad_request(format!("Findings have no field `{name}` to filter by.")));
    }
    let time = |name| view.get(name).map(str::parse).transpose().map_err(Problem::bad_request);
    Ok(Filter { terms: view.0.clone(), risks: Vec::new(), since: time("since")?, until: time("until")? })
}
