//! What review counts.

use super::profile;
use crate::metrics::{Counter, Metrics};
use crate::rules::Rules;
use crate::store::review::Status;

pub const TRIAGE: Counter = Counter::new(
    "longwatch_triage_total",
    "Findings that were confirmed, dismissed, suppressed or opened again.",
    &["rule", "status"],
);

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[&[TRIAGE], profile::COUNTERS].concat(), &[])
}

/// Starts each rule's counters at zero.
pub fn show_rules(metrics: &Metrics, rules: &Rules) {
    for (rule, status) in itertools::iproduct!(rules.list(), Status::ALL) {
        metrics.add(&TRIAGE.series(&[&rule.id, status.name()]), 0);
    }
}
