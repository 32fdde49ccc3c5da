//! Numbers, times and decisions as every page and message spells them.

use indicatif::HumanCount;
use itertools::Itertools;

use crate::rules::Severity;
use crate::store::review::Status;

/// A number with its thousands set off.
pub fn number(number: u64) -> HumanCount {
    HumanCount(number)
}

/// A number with its noun, such as `1 call` or `12,000 calls`.
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number), if number == 1 { "" } else { "s" })
}

/// A time to the minute, such as `2026-03-01 14:05 UTC`.
pub fn minute(time: jiff::Timestamp) -> String {
    time.strftime("%F %R UTC").to_string()
}

/// What was done to a finding to give it `status`, such as `dismissed`.
pub fn triage_verb(status: Status) -> &'static str {
    if status == Status::Open { "reopened" } else { status.name() }
}

/// How many findings there are of each severity, such as `3 findings (1 critical, 2 info)`.
pub fn tally(severities: impl Iterator<Item = Severity>) -> String {
    let counts = severities.counts();
    let parts = counts.iter().sorted().rev().map(|(it, &n)| format!("{} {}", number(n as u64), it.name()));
    match counts.values().sum::<usize>() {
        0 => "no findings".to_owned(),
        total => format!("{} ({})", count(total as u64, "finding"), parts.format(", ")),
    }
}
