//! Counters and gauges. Each feature declares and registers its own.
//!
//! Labels come from fixed lists, the rules or the config file. A name from a log must be vetted and capped.

use std::collections::HashMap;

use prometheus::core::Collector;
use prometheus::{GaugeVec, IntCounterVec, Opts, Registry, TextEncoder};

use crate::store::{self, Series, Store};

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

/// What the next commit adds to the counters.
#[derive(Default)]
pub struct Counts(HashMap<Series, u64>);

#[derive(Default)]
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

impl Counts {
    pub fn add(&mut self, series: Series, amount: u64) {
        if amount > 0 {
            *self.0.entry(series).or_default() += amount;
        }
    }

    /// Stages the new totals, and returns what to add to the [`Metrics`] once they are committed.
    pub fn stage(&mut self, store: &mut Store) -> Result<HashMap<Series, u64>, store::Error> {
        let counts = std::mem::take(&mut self.0);
        counts.iter().try_for_each(|(series, amount)| store.add_to_counter(series, *amount)).map(|()| counts)
    }
}

impl Metrics {
    pub fn register(&mut self, counters: &[Counter], gauges: &[Gauge]) -> prometheus::Result<()> {
        for &Counter { name, help, labels, known } in counters {
            let counter = register(&self.registry, IntCounterVec::new(Opts::new(name, help), labels)?)?;
            known.iter().try_for_each(|values| counter.get_metric_with_label_values(values).map(drop))?;
            self.counters.insert(name, counter);
        }
        for &Gauge { name, help, labels } in gauges {
            self.gauges
                .insert(name, register(&self.registry, GaugeVec::new(Opts::new(name, help), labels)?)?);
        }
        Ok(())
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

    /// Removes a series that is no longer this daemon's to show.
    #[cfg(feature = "fleet")]
    pub fn unset(&self, gauge: &Gauge, labels: &[&str]) {
        self.gauges.get(gauge.name).map(|gauge| gauge.remove_label_values(labels));
    }

    pub fn render(&self) -> prometheus::Result<String> {
        TextEncoder::new().encode_to_string(&self.registry.gather())
    }
}

fn register<C: Collector + Clone + 'static>(registry: &Registry, collector: C) -> prometheus::Result<C> {
    registry.register(Box::new(collector.clone())).map(|()| collector)
}
