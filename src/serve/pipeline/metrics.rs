//! What the pipeline counts: calls, findings and alerts.

use crate::metrics::{Counter, Gauge, Metrics};
use crate::rules::{About, Rules, Severity};
use crate::store::Series;

pub const FINDINGS: Counter = Counter::new(
    "longwatch_findings_total",
    "Findings, without those in the backfill.",
    &["rule", "class", "severity"],
);
pub const BACKFILL_FINDINGS: Counter = Counter::new(
    "longwatch_backfill_findings_total",
    "Findings in bytes that were there when their folder was first watched.",
    &["rule", "class", "severity"],
);
pub const ALERTS: Counter = Counter::new(
    "longwatch_alerts_total",
    "Pages: incidents that began, grew graver, reached a new service or were reopened.",
    &["rule", "class", "severity"],
);
pub const CALLS: Counter = Counter::new("longwatch_calls_total", "Tool calls judged.", &["model", "tool"]);
pub const CALL_FINDINGS: Counter = Counter::new(
    "longwatch_call_findings_total",
    "Warnings and critical findings on tool calls, with the backfill.",
    &["model", "tool"],
);

pub const LAST_ALERT: Gauge = Gauge::new(
    "longwatch_last_alert_timestamp_seconds",
    "When longwatch_alerts_total last rose, for at least an hour afterwards.",
    &["rule", "class", "severity"],
);
const RULES: Gauge = Gauge::new("longwatch_rules", "Rules in force.", &[]);
const BUILD: Gauge = Gauge::new("longwatch_build_info", "Always 1.", &["version"]);

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    let counters = [FINDINGS, BACKFILL_FINDINGS, ALERTS, CALLS, CALL_FINDINGS, crate::driver::GAPS];
    metrics.register(&counters, &[LAST_ALERT, RULES, BUILD])?;
    metrics.set(&BUILD, &[env!("CARGO_PKG_VERSION")], 1.0);
    Ok(())
}

/// Shows what has been committed. A tool with calls has a series of findings too, so that a ratio exists.
pub fn add(metrics: &Metrics, series: &Series, amount: u64) {
    metrics.add(series, amount);
    if let (true, [model, tool]) = (CALLS.has(series), &series.labels[..]) {
        metrics.add(&CALL_FINDINGS.series(&[model, tool]), 0);
    }
}

/// Starts each rule's counters at zero, since `increase()` cannot see a series go from absent to 1.
pub fn show_rules(metrics: &Metrics, rules: &Rules) {
    metrics.set(&RULES, &[], rules.list().count() as f64);
    for About { id, class, .. } in rules.list_with_undeclared() {
        for (counter, severity) in itertools::iproduct!([FINDINGS, BACKFILL_FINDINGS, ALERTS], Severity::ALL)
        {
            metrics.add(&counter.series(&[&id, &class, severity.name()]), 0);
        }
    }
}
