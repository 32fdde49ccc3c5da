//! What the inbox shows of the findings that pass a filter, at a cost that the store's size does not set.
//!
//! A view by status and severity alone is answered by the index, exactly. Any other is worked out
//! from one [`Listing`], which may not hold all that pass.

use std::collections::BTreeMap;

use itertools::Itertools;
use jiff::Timestamp;

use super::client::ReviewClient;
use super::listing::Listing;
use super::query::{PAGE, Query};
use crate::report::filter::Filter;
use crate::rules::Severity;
use crate::store::review::{FIELDS, Rank, ReviewedFinding, Runs, Selection, Shelf, Status, Tally};

/// Fields with too many values to offer. Links set them.
const UNLISTED: [&str; 2] = ["session", "target"];

pub struct Inbox {
    pub total: u64,
    /// Whether the total and the counts cover all that pass.
    pub is_whole: bool,
    pub groups: Vec<Group>,
    /// Where the findings go on that follow those of the groups.
    pub next: Option<Rank>,
    /// For the chart. It may lack the earliest.
    pub times: Vec<(Timestamp, Severity)>,
    pub facets: Vec<Facet>,
}

/// Findings of one rule on one target, shown by the latest of the gravest: an open one, if there is one.
pub struct Group {
    pub entry: ReviewedFinding,
    /// How many have each status that any has.
    pub statuses: Vec<(Status, u64)>,
}

/// How many findings each value of a field would give.
pub struct Facet {
    pub name: &'static str,
    pub choices: Vec<(String, u64)>,
}

impl ReviewClient {
    /// It has `rows` groups or more, if there are as many before its `next`.
    pub(super) fn inbox(&self, filter: &Filter, after: Option<Rank>, rows: usize) -> anyhow::Result<Inbox> {
        let mut listing = Listing::default();
        let mut inbox = if filter.is_broad() {
            self.broad_inbox(&filter.runs(), after, rows)?
        } else {
            let is_first = after.is_none();
            listing = self.listing(filter, after, PAGE)?;
            narrow_inbox(&listing, filter, is_first)
        };
        let fields = FIELDS.iter().map(|field| field.name).filter(|name| !UNLISTED.contains(name));
        for name in ["status", "severity"].into_iter().chain(fields) {
            let others = filter.without(name);
            let counts = match filter.values(name).next() {
                _ if others.is_broad() => self.tallied(name, others.runs())?,
                Some(_) => counted(name, &self.listing(&others, None, PAGE)?),
                None => counted(name, &listing),
            };
            let choices = counts.into_iter().filter(|(_, findings)| *findings > 0).collect_vec();
            inbox.facets.extend((!choices.is_empty()).then(|| Facet::new(name, choices)));
        }
        Ok(inbox)
    }

    fn broad_inbox(&self, runs: &Runs, after: Option<Rank>, rows: usize) -> anyhow::Result<Inbox> {
        let of = |shelf| Selection { shelves: vec![shelf], runs: runs.clone(), ..Selection::default() };
        let heads = self.ask(Query::Ranks(Selection { after, ..of(Shelf::heads()) }))?.ranks;
        let (mut groups, mut read) = (Vec::new(), 0);
        while groups.len() < rows && read < heads.len().min(PAGE) {
            groups.extend(self.group(&heads[read], runs)?);
            read += 1;
        }
        let latest = self.ask(Query::Ranks(Selection { by_time: true, ..of(Shelf::all()) }))?.ranks;
        Ok(Inbox {
            total: self.tally(Shelf::all())?.within(runs),
            is_whole: true,
            groups,
            next: heads[..read].last().filter(|_| read < heads.len()).cloned(),
            times: latest.iter().take(PAGE).map(|rank| (rank.time(), rank.severity())).collect(),
            facets: Vec::new(),
        })
    }

    /// The group that `head` leads. `None` if another of its runs has an earlier head.
    fn group(&self, head: &Rank, runs: &Runs) -> anyhow::Result<Option<Group>> {
        let Some(first) = self.entry(head.id())? else { return Ok(None) };
        let tally = self.tally(Shelf::repeats(&first.finding().rule, first.finding().target.as_deref()))?;
        if tally.heads(runs).any(|(_, other)| other < head) {
            return Ok(None);
        }
        let open = tally
            .heads(runs)
            .find(|(status, it)| *status == Status::Open && it.severity() == head.severity());
        let open = open.filter(|(_, it)| it != head).map(|(_, it)| self.entry(it.id())).transpose()?;
        Ok(Some(Group::new(open.flatten().unwrap_or(first), &tally, runs)))
    }

    fn tallied(&self, field: &str, runs: Runs) -> anyhow::Result<Vec<(String, u64)>> {
        let all = self.tally(Shelf::all())?;
        let count = |name: &str, runs: Runs| (name.to_owned(), all.within(&runs));
        Ok(match field {
            "status" => {
                Status::ALL.map(|it| count(it.name(), Runs { statuses: vec![it], ..runs.clone() })).into()
            }
            "severity" => {
                Severity::ALL.map(|it| count(it.name(), Runs { severities: vec![it], ..runs.clone() })).into()
            }
            _ => self.tallies(field)?.iter().map(|it| (it.value.clone(), it.within(&runs))).collect(),
        })
    }
}

impl Group {
    fn new(entry: ReviewedFinding, tally: &Tally, runs: &Runs) -> Self {
        let count = |&status: &Status| (status, runs.severities.iter().map(|&it| tally.of(status, it)).sum());
        Self {
            entry,
            statuses: runs.statuses.iter().map(count).filter(|&(_, findings)| findings > 0).collect(),
        }
    }

    pub fn size(&self) -> u64 {
        self.statuses.iter().map(|(_, findings)| findings).sum()
    }
}

impl Facet {
    /// The most frequent come first, but of severities the gravest.
    fn new(name: &'static str, mut choices: Vec<(String, u64)>) -> Self {
        choices.sort_by_cached_key(|(value, findings)| {
            let severity = Severity::ALL.iter().position(|it| name == "severity" && it.name() == value);
            (std::cmp::Reverse((severity, *findings)), value.clone())
        });
        Self { name, choices }
    }
}

fn narrow_inbox(listing: &Listing, filter: &Filter, is_first: bool) -> Inbox {
    // A view of one target is where a group's link leads, so it has a row for each finding.
    let is_grouped = filter.values("target").next().is_none();
    let by_repeats = listing.entries.iter().into_group_map_by(|entry| {
        let finding = entry.finding();
        if is_grouped { (&finding.rule, finding.target.as_ref()) } else { (&finding.id, None) }
    });
    let groups = by_repeats.into_values().sorted_by_cached_key(|repeats| repeats[0].rank()).map(|repeats| {
        let mut tally = Tally::default();
        repeats.iter().for_each(|it| tally.add(it.status, it.finding().counts_as(), 1));
        let mut gravest =
            repeats.iter().take_while(|it| it.finding().counts_as() == repeats[0].finding().counts_as());
        let shown = gravest.find(|it| it.status == Status::Open).unwrap_or(&repeats[0]);
        Group::new(ReviewedFinding::clone(shown), &tally, &Runs::default())
    });
    Inbox {
        total: listing.entries.len() as u64,
        is_whole: is_first && listing.next.is_none(),
        groups: groups.collect(),
        next: listing.next.clone(),
        times: listing.entries.iter().map(|it| (it.time(), it.finding().counts_as())).collect(),
        facets: Vec::new(),
    }
}

fn counted(field: &str, listing: &Listing) -> Vec<(String, u64)> {
    let mut counts = BTreeMap::<_, u64>::new();
    for value in listing.entries.iter().flat_map(|entry| entry.values(field)) {
        *counts.entry(value.into_owned()).or_default() += 1;
    }
    counts.into_iter().collect()
}
