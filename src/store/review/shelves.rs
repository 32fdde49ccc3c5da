//! The terms of the index of findings.
//!
//! A *shelf* holds the findings that share a value, such as a rule. It has a *run* for each status and
//! severity, in which findings stand by their *rank*, and a *tally* of how long each run is.

use std::str::FromStr;

use itertools::iproduct;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::status::Status;
use crate::rules::Severity;
use crate::store::keys::digest;

const REPEATS: &str = "repeats";

/// The digits of a rank's time.
const TIME: usize = 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shelf {
    pub(super) field: String,
    pub(super) value: String,
}

/// Sorts the gravest first, and then the latest. It ends in the finding's id, and serves as a cursor.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(String);

/// Some of a shelf's runs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Runs {
    pub statuses: Vec<Status>,
    pub severities: Vec<Severity>,
}

/// What to read of the index.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Selection {
    pub shelves: Vec<Shelf>,
    pub runs: Runs,
    pub since: Option<Timestamp>,
    pub until: Option<Timestamp>,
    pub after: Option<Rank>,
    /// The latest first, however grave.
    pub by_time: bool,
}

/// How many findings a shelf holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    /// What they share.
    pub value: String,
    /// By status, and then by severity.
    counts: [[u64; 3]; 4],
    /// On a shelf of repeats, the first of each run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) heads: Vec<(Status, Rank)>,
}

impl Shelf {
    pub fn all() -> Self {
        Self::of("all", "")
    }

    pub fn of(field: &str, value: &str) -> Self {
        Self { field: field.to_owned(), value: value.to_owned() }
    }

    /// The findings of one rule on one target.
    pub fn repeats(rule: &str, target: Option<&str>) -> Self {
        Self::of(REPEATS, &format!("{rule}\0{}", target.unwrap_or_default()))
    }

    /// The first finding of each run of each shelf of repeats, so that no flood hides what follows it.
    /// It has no tally.
    pub fn heads() -> Self {
        Self::of("heads", "")
    }

    pub(super) fn is_of_repeats(&self) -> bool {
        self.field == REPEATS
    }

    /// Its part of a key.
    pub(super) fn name(&self) -> Vec<u8> {
        [self.field.as_bytes(), b"\0", &digest(self.value.as_bytes())].concat()
    }
}

impl Rank {
    pub fn new(severity: Severity, time: Timestamp, id: &str) -> Self {
        let age = i64::MAX.abs_diff(time.as_microsecond());
        Self(format!("{}{age:0TIME$x}{id}", Severity::Critical as u8 - severity as u8))
    }

    pub fn severity(&self) -> Severity {
        match self.0.as_bytes().first() {
            Some(b'0') => Severity::Critical,
            Some(b'1') => Severity::Warning,
            _ => Severity::Info,
        }
    }

    pub fn time(&self) -> Timestamp {
        let age = self.0.get(1..=TIME).and_then(|age| u64::from_str_radix(age, 16).ok());
        let time = age.and_then(|age| Timestamp::from_microsecond(i64::MAX.checked_sub_unsigned(age)?).ok());
        time.unwrap_or_default()
    }

    pub fn id(&self) -> &str {
        self.0.get(1 + TIME..).unwrap_or_default()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn from_key(end: &[u8]) -> Self {
        Self(String::from_utf8_lossy(end).into_owned())
    }
}

impl FromStr for Rank {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let has_time = text.get(1..=TIME).is_some_and(|age| age.bytes().all(|it| it.is_ascii_hexdigit()));
        let is_rank = has_time && text.starts_with(['0', '1', '2']);
        is_rank.then(|| Self(text.to_owned())).ok_or("expected what the page before gave as `next`")
    }
}

impl Default for Runs {
    fn default() -> Self {
        Self { statuses: Status::ALL.into(), severities: Severity::ALL.into() }
    }
}

impl Runs {
    pub fn iter(&self) -> impl Iterator<Item = (Status, Severity)> {
        iproduct!(self.statuses.iter().copied(), self.severities.iter().copied())
    }

    pub fn has(&self, status: Status, severity: Severity) -> bool {
        self.statuses.contains(&status) && self.severities.contains(&severity)
    }
}

impl Tally {
    pub fn of(&self, status: Status, severity: Severity) -> u64 {
        self.counts[status as usize][severity as usize]
    }

    pub fn within(&self, runs: &Runs) -> u64 {
        runs.iter().map(|(status, severity)| self.of(status, severity)).sum()
    }

    pub fn total(&self) -> u64 {
        self.counts.as_flattened().iter().sum()
    }

    pub fn with_status(&self, status: Status) -> u64 {
        self.counts[status as usize].iter().sum()
    }

    /// The severities that it has any of, the gravest first.
    pub fn by_severity(&self) -> Vec<(Severity, u64)> {
        let count = |severity: Severity| (severity, self.counts.iter().map(|it| it[severity as usize]).sum());
        Severity::ALL.into_iter().rev().map(count).filter(|&(_, findings)| findings > 0).collect()
    }

    /// Of a shelf of repeats, the first finding of each of `runs`.
    pub fn heads(&self, runs: &Runs) -> impl Iterator<Item = &(Status, Rank)> {
        self.heads.iter().filter(|(status, rank)| runs.has(*status, rank.severity()))
    }

    pub fn add(&mut self, status: Status, severity: Severity, amount: i64) {
        let count = &mut self.counts[status as usize][severity as usize];
        *count = count.saturating_add_signed(amount);
    }

    pub fn merge(&mut self, other: &Self) {
        let pairs = self.counts.as_flattened_mut().iter_mut().zip(other.counts.as_flattened());
        pairs.for_each(|(own, theirs)| *own += theirs);
    }
}
