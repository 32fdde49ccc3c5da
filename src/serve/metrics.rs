//! What `/metrics` shows. Labels come from fixed lists, the rules or the config file. The only ones
//! from logs are the names of models and tools, which the pipeline vets and caps.

use std::collections::HashMap;
use std::time::UNIX_EPOCH;

use prometheus::core::Collector;
use prometheus::{GaugeVec, IntCounterVec, Opts, Registry, TextEncoder};

use super::pipeline::retention;
use super::{otlp, reload, sinks};
use crate::formats::Reason;
use crate::ingest::tail::{Condition, Status};
use crate::rules::{About, Rules, Severity};
use crate::store::Series;
use crate::{gate, review};

/// A counter that the store keeps across restarts.
#[derive(Clone, Copy)]
pub struct Counter {
    name: &'static str,
    help: &'static str,
    labels: &'static [&'static str],
    known: &'static [&'static [&'static str]],
}

/// A value that is set from the state of the moment.
#[derive(Clone, Copy)]
pub struct Gauge {
    name: &'static str,
    help: &'static str,
    labels: &'static [&'static str],
}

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
pub const EVENTS: Counter = Counter::new("longwatch_events_total", "Events read from logs.", &[]);
pub const SKIPPED: Counter = Counter::new(
    "longwatch_records_skipped_total",
    "Records that were not understood, and so not judged.",
    &["reason"],
);
pub const REPLACED: Counter = Counter::new(
    "longwatch_logs_replaced_total",
    "Logs whose file was replaced with no whole copy in sight, so that its end may be unread.",
    &[],
);
pub const GAPS: Counter = Counter::new(
    "longwatch_session_gaps_total",
    "Sessions that went on after their ledger was lost or the rules changed.",
    &[],
);

pub const ALERTS: Counter = Counter::new(
    "longwatch_alerts_total",
    "Findings on what ran or may yet run, once for each cause, without the backfill and the muted.",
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
const LOGS: Gauge =
    Gauge::new("longwatch_logs", "Logs being followed, by what reading them has come to.", &["state"]);
const BEHIND: Gauge = Gauge::new("longwatch_behind_bytes", "Bytes of logs that are yet to be judged.", &[]);
const UNLISTED: Gauge =
    Gauge::new("longwatch_paths_unreadable", "Watched paths that are missing or cannot be listed.", &[]);
const LAST_WRITE: Gauge = Gauge::new(
    "longwatch_last_write_timestamp_seconds",
    "When a file under the nth watched path was last written; 0 if there is none.",
    &["nth_path"],
);
const RULES: Gauge = Gauge::new("longwatch_rules", "Rules in force.", &[]);
const BUILD: Gauge = Gauge::new("longwatch_build_info", "Always 1.", &["version"]);

const COUNTERS: &[&[Counter]] = &[
    &[FINDINGS, BACKFILL_FINDINGS, ALERTS, CALLS, CALL_FINDINGS, EVENTS, SKIPPED, REPLACED, GAPS],
    &[reload::RELOADS, retention::EVICTED, retention::COMPACTIONS, sinks::DELIVERED, sinks::FAILURES],
    gate::COUNTERS,
    otlp::COUNTERS,
    review::COUNTERS,
    super::profile::COUNTERS,
    #[cfg(feature = "fleet")]
    crate::fleet::metrics::COUNTERS,
];
const GAUGES: &[&[Gauge]] = &[
    &[LAST_ALERT, LOGS, BEHIND, UNLISTED, LAST_WRITE, RULES, BUILD],
    &[reload::REFUSED, retention::SIZE, retention::LIMIT, sinks::BACKLOG],
    otlp::GAUGES,
    #[cfg(feature = "fleet")]
    crate::fleet::metrics::GAUGES,
];

pub struct Metrics {
    registry: Registry,
    counters: HashMap<&'static str, IntCounterVec>,
    gauges: HashMap<&'static str, GaugeVec>,
}

impl Gauge {
    pub const fn new(name: &'static str, help: &'static str, labels: &'static [&'static str]) -> Self {
        Self { name, help, labels }
    }
}

impl Counter {
    pub const fn new(name: &'static str, help: &'static str, labels: &'static [&'static str]) -> Self {
        Self { name, help, labels, known: if labels.is_empty() { &[&[]] } else { &[] } }
    }

    /// Names the series that exist at zero from the start, each by the values of its labels.
    pub const fn with_series(self, known: &'static [&'static [&'static str]]) -> Self {
        Self { known, ..self }
    }

    pub fn has(&self, series: &Series) -> bool {
        series.metric == self.name
    }

    pub fn series(&self, labels: &[&str]) -> Series {
        Series { metric: self.name.into(), labels: labels.iter().map(|&label| label.into()).collect() }
    }
}

impl Metrics {
    pub fn new(rules: &Rules) -> prometheus::Result<Self> {
        let registry = Registry::new();
        let mut counters = HashMap::new();
        for Counter { name, help, labels, known } in COUNTERS.concat() {
            let counter = register(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)?;
            known.iter().try_for_each(|values| counter.get_metric_with_label_values(values).map(drop))?;
            counters.insert(name, counter);
        }
        let mut gauges = HashMap::new();
        for Gauge { name, help, labels } in GAUGES.concat() {
            gauges.insert(name, register(&registry, GaugeVec::new(Opts::new(name, help), labels)?)?);
        }
        let metrics = Self { registry, counters, gauges };
        metrics.set(&BUILD, &[env!("CARGO_PKG_VERSION")], 1.0);
        Reason::ALL.iter().for_each(|reason| metrics.add(&SKIPPED.series(&[reason.name()]), 0));
        metrics.show_rules(rules);
        Ok(metrics)
    }

    /// Adds to a counter. A series that this version does not know is left out.
    pub fn add(&self, series: &Series, amount: u64) {
        let counter = self.counters.get(series.metric.as_str());
        if let Some(Ok(counter)) = counter.map(|counter| counter.get_metric_with_label_values(&series.labels))
        {
            counter.inc_by(amount);
        }
        if CALLS.has(series) {
            self.add(&Series { metric: CALL_FINDINGS.name.into(), labels: series.labels.clone() }, 0);
        }
    }

    pub fn set(&self, gauge: &Gauge, labels: &[&str], value: f64) {
        if let Some(Ok(gauge)) = self.gauges.get(gauge.name).map(|it| it.get_metric_with_label_values(labels))
        {
            gauge.set(value);
        }
    }

    /// Removes a series that is no longer this daemon's to show.
    #[cfg(feature = "fleet")]
    pub fn unset(&self, gauge: &Gauge, labels: &[&str]) {
        self.gauges.get(gauge.name).map(|gauge| gauge.remove_label_values(labels));
    }

    pub fn show(&self, status: &Status) {
        for condition in Condition::PRESENT {
            let logs = status.logs.get(&condition).copied().unwrap_or(0);
            self.set(&LOGS, &[condition.name()], logs as f64);
        }
        for (nth, written) in (1..).zip(&status.written) {
            let time = written.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
            self.set(&LAST_WRITE, &[&u32::to_string(&nth)], time.as_secs() as f64);
        }
        self.set(&UNLISTED, &[], status.unlisted as f64);
        self.set(&BEHIND, &[], status.bytes_behind as f64);
    }

    pub fn render(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }

    /// Starts each rule's counters at zero, since `increase()` cannot see a series go from absent to 1.
    pub fn show_rules(&self, rules: &Rules) {
        self.set(&RULES, &[], rules.list().count() as f64);
        for About { id, class, .. } in
            rules.list().cloned().chain(About::undeclared().map(|(about, _)| about))
        {
            for labels in Severity::ALL.map(|severity| [&id, &class, severity.name()]) {
                [FINDINGS, BACKFILL_FINDINGS, ALERTS]
                    .iter()
                    .for_each(|counter| self.add(&counter.series(&labels), 0));
            }
        }
    }
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, collector: C) -> prometheus::Result<C> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}
