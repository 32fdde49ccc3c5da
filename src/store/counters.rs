//! The totals behind the metrics. They are committed with what they count, so a restart neither
//! resets nor repeats them.

use serde::{Deserialize, Serialize};

use super::error::Result;
use super::keys::Table;
use super::reader::Reader;
use super::writer::Store;

/// One time series of a counter.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Series {
    pub metric: String,
    /// The values of the metric's labels, in order.
    pub labels: Vec<String>,
}

impl Reader {
    pub fn counters(&self) -> Result<Vec<(Series, u64)>> {
        self.values(&Table::Counter.key(&[])).collect()
    }
}

impl Store {
    pub fn add_to_counter(&mut self, series: &Series, amount: u64) -> Result<()> {
        let key = Table::Counter.key(&[series.metric.as_bytes(), b"\0", series.labels.join("\0").as_bytes()]);
        let total = self.get::<(Series, u64)>(&key)?.map_or(0, |(_, total)| total);
        self.put(key, &(series, total + amount))
    }
}
