//! What `/metrics` shows. Every label comes from a fixed list or from the rules, never from a log.

use std::collections::HashMap;

use prometheus::core::Collector;
use prometheus::{IntCounterVec, IntGauge, IntGaugeVec, Opts, Registry, TextEncoder};

use super::pipeline::tampering;
use crate::formats::Reason;
use crate::ingest::tail::{Condition, Status};
use crate::rules::{Rules, Severity};
use crate::store::Series;

/// A counter that the store keeps across restarts.
pub struct Counter {
    name: &'static str,
    help: &'static str,
    labels: &'static [&'static str],
}

pub const FINDINGS: Counter = Counter {
    name: "longwatch_findings_total",
    help: "Findings, without those in the backfill.",
    labels: &["rule", "class", "severity"],
};
pub const BACKFILL_FINDINGS: Counter = Counter {
    name: "longwatch_backfill_findings_total",
    help: "Findings in bytes that were there when their folder was first watched.",
    labels: &["rule", "class", "severity"],
};
pub const EVENTS: Counter =
    Counter { name: "longwatch_events_total", help: "Events read from logs.", labels: &[] };
pub const SKIPPED: Counter = Counter {
    name: "longwatch_records_skipped_total",
    help: "Records that were not understood, and so not judged.",
    labels: &["reason"],
};
pub const REPLACED: Counter = Counter {
    name: "longwatch_logs_replaced_total",
    help: "Logs whose file was replaced with no whole copy in sight, so that its end may be unread.",
    labels: &[],
};
pub const GAPS: Counter = Counter {
    name: "longwatch_session_gaps_total",
    help: "Sessions that went on after their ledger was lost or the rules changed.",
    labels: &[],
};

pub struct Metrics {
    registry: Registry,
    counters: HashMap<&'static str, IntCounterVec>,
    logs: IntGaugeVec,
    bytes_behind: IntGauge,
    unlisted: IntGauge,
}

impl Counter {
    pub fn series(&self, labels: &[&str]) -> Series {
        Series { metric: self.name.into(), labels: labels.iter().map(|&label| label.into()).collect() }
    }
}

impl Metrics {
    pub fn new(rules: &Rules) -> prometheus::Result<Self> {
        let registry = Registry::new();
        let mut counters = HashMap::new();
        for Counter { name, help, labels } in [FINDINGS, BACKFILL_FINDINGS, EVENTS, SKIPPED, REPLACED, GAPS] {
            counters.insert(name, register(&registry, IntCounterVec::new(Opts::new(name, help), labels)?)?);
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
        [EVENTS, REPLACED, GAPS].iter().for_each(|counter| self.add(&counter.series(&[]), 0));
    }
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, collector: C) -> prometheus::Result<C> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}
