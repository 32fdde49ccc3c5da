//! The fleet's metrics. No label names a host, so there are as many series for ten thousand as for one.
//!
//! Only a worker counts the messages of its partitions that expired or were skipped. The hub has the usual
//! counters for the whole fleet. A worker has caught up when each partition that it holds shows a lag of 0,
//! and the fleet has when the hub shows that.

use strum::VariantNames;

use super::wire::Fault;
use crate::metrics::{Counter, Gauge, Metrics};

/// Only on a worker.
pub const JUDGED: Counter = Counter::new(
    "longwatch_fleet_judged_events_total",
    "Events that this worker judged, replays included.",
    &[],
)
.with_series(&[]);
/// On workers and the hub. The runbook has each `reason`.
pub const LOST: Counter = Counter::new(
    "longwatch_fleet_messages_lost_total",
    "Messages that expired or could not be read, streams that were lost, and gaps in logs.",
    &["reason"],
);

pub const CONNECTED: Gauge = Gauge::new("longwatch_fleet_connected", "1 while NATS is connected.", &[]);
/// A worker counts a message until it has published its findings, and the hub until it has stored them.
pub const LAG: Gauge = Gauge::new(
    "longwatch_fleet_lag_messages",
    "Messages of the partition that this worker has yet to judge, or of which this hub has yet to hear.",
    &["partition"],
);
/// Only on the hub.
pub const OWNED: Gauge =
    Gauge::new("longwatch_fleet_partition_owned", "1 while a worker holds the partition.", &["partition"]);
/// That is `live`, `blind` (with logs that cannot be read or understood), `silent` or `stopped`. Only on the
/// hub.
pub const HOSTS: Gauge =
    Gauge::new("longwatch_fleet_hosts", "Hosts, by how their shipper stands.", &["state"]);
/// It should be 1. Only on the hub.
pub const RULE_SETS: Gauge =
    Gauge::new("longwatch_fleet_rule_sets", "How many different sets of rules the workers judge by.", &[]);
/// 1 on a `hub` or `worker` that has a twin. On the hub, `shipper` counts the names that more than one
/// shipper goes by.
pub const TWINS: Gauge =
    Gauge::new("longwatch_fleet_twins", "Names that two running processes go by.", &["role"]);

/// The reason of [`LOST`] for messages that the server no longer holds.
pub(super) const EXPIRED: &str = "expired";
/// For a stream that has lost messages before their time. How many is not known, so it counts as one.
pub(super) const STREAM: &str = "stream";
/// For a log that goes on after records that never reached the hub.
pub(super) const GAP: &str = "gap";

pub fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[JUDGED, LOST], &[CONNECTED, LAG, OWNED, HOSTS, RULE_SETS, TWINS])
}

/// Starts the series at zero, with the `losses` that only one role can have. A daemon that is in no fleet shows none.
pub(super) fn start(metrics: &Metrics, losses: &[&str]) {
    metrics.set(&CONNECTED, &[], 0.0);
    for reason in Fault::VARIANTS.iter().chain(&[EXPIRED]).chain(losses) {
        metrics.add(&LOST.series(&[reason]), 0);
    }
}
