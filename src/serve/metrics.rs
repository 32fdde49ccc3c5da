//! What `/metrics` shows. Every label comes from a fixed list or from the rules, never from a log.

use std::collections::HashMap;

use prometheus::core::Collector;
use prometheus::{GaugeVec, IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry, TextEncoder};

use super::pipeline::tampering;
use super::{gate, otlp, review};
use crate::formats::Reason;
use crate::ingest::tail::{Condition, Status};
use crate::rules::{Rules, Severity};
use crate::store::Series;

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

const COUNTERS: &[Counter] = &[FINDINGS, BACKFILL_FINDINGS, EVENTS, SKIPPED, REPLACED, GAPS];

pub struct Metrics {
    registry: Registry,
    counters: HashMap<&'static str, IntCounterVec>,
    gauges: HashMap<&'static str, GaugeVec>,
    logs: IntGaugeVec,
    bytes_behind: IntGauge,
    unlisted: IntGauge,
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

    pub fn series(&self, labels: &[&str]) -> Series {
        Series { metric: self.name.into(), labels: labels.iter().map(|&label| label.into()).collect() }
    }
}

impl Metrics {
    pub fn new(rules: &Rules) -> prometheus::Result<Self> {
        let registry = Registry::new();
        let mut counters = HashMap::new();
        for Counter { name, help, labels, known } in
            [COUNTERS, gate::COUNTERS, otlp::COUNTERS, review::COUNTERS].concat()
        {
            let counter = register(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)?;
            known.iter().try_for_each(|values| counter.get_metric_with_label_values(values).map(drop))?;
            counters.insert(name, counter);
        }
        let mut gauges = HashMap::new();
        for Gauge { name, help, labels } in [gate::GAUGES, otlp::GAUGES, review::GAUGES].concat() {
            gauges.insert(name, register(&registry, GaugeVec::new(Opts::new(name, help), labels)?)?);
        }
        let logs = Opts::new("longwatch_logs", "Logs being followed, by what reading them has come to.");
        let behind = IntGauge::new("longwatch_behind_bytes", "Bytes of logs that are yet to be judged.")?;
        let unlisted = IntGauge::new(
            "longwatch_paths_unreadable",
            "Watched paths that are missing or cannot be listed.",
        )?;
        let metrics = Self {
            logs: register(&registry, IntGaugeVec::new(logs, &["state"])?)?,
            bytes_behind: register(&registry, behind)?,
            unlisted: register(&registry, unlisted)?,
            registry,
            counters,
            gauges,
        };
        metrics.start_at_zero(rules);
        Ok(metrics)
    }

    /// Adds to a counter. A series that this version does not know is left out.
    pub fn add(&self, series: &Series, amount: u64) {
        let counter = self.counters.get(series.metric.as_str());
        if let Some(Ok(counter)) = counter.map(|counter| counter.get_metric_with_label_values(&series.labels))
        {
            counter.inc_by(amount);
        }
    }

    pub fn set(&self, gauge: &Gauge, labels: &[&str], value: f64) {
        if let Some(Ok(gauge)) = self.gauges.get(gauge.name).map(|it| it.get_metric_with_label_values(labels))
        {
            gauge.set(value);
        }
    }

    pub fn show(&self, status: &Status) {
        for condition in Condition::PRESENT {
            let logs = status.logs.get(&condition).copied().unwrap_or(0);
            self.logs.with_label_values(&[condition.name()]).set(logs as i64);
        }
        self.unlisted.set(status.unlisted as i64);
        self.bytes_behind.set(status.bytes_behind as i64);
    }

    pub fn render(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }

    /// `increase()` cannot see a series go from absent to 1.
    fn start_at_zero(&self, rules: &Rules) {
        let rules = rules.list().map(|rule| (rule.id.as_str(), rule.class.as_str()));
        for (rule, class) in rules.chain([(tampering::RULE, tampering::CLASS)]) {
            for labels in Severity::ALL.map(|severity| [rule, class, severity.name()]) {
                self.add(&FINDINGS.series(&labels), 0);
                self.add(&BACKFILL_FINDINGS.series(&labels), 0);
            }
        }
        Reason::ALL.iter().for_each(|reason| self.add(&SKIPPED.series(&[reason.name()]), 0));
    }
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, collector: C) -> prometheus::Result<C> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}
