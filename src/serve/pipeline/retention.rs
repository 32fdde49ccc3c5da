//! Evicts what is too old, and then what is oldest while the state is too large.
//!
//! Sessions go first, as whole families. Exports and findings go last: they are small, and a plant
//! in a memory file can wait for months.

use std::time::{Duration, Instant};

use itertools::Itertools;
use jiff::Timestamp;

use super::{Pipeline, Result, alerts, gate, otlp, review};
use crate::rules::Severity;
use crate::serve::metrics::{Counter, Gauge};
use crate::store::StoredFinding;
use crate::trace::SessionId;

pub const EVICTED: Counter = Counter::new(
    "longwatch_evicted_total",
    "What retention has removed, for its age or for the size of the state.",
    &["kind", "reason"],
)
.with_series(&[
    &["session", "age"],
    &["session", "size"],
    &["import", "age"],
    &["import", "size"],
    &["export", "age"],
    &["export", "size"],
    &["finding", "age"],
    &["finding", "size"],
    &["log", "age"],
    &["alert", "age"],
]);
pub const COMPACTIONS: Counter = Counter::new(
    "longwatch_compactions_total",
    "Times that the store was copied to give disk space back.",
    &[],
);
pub const SIZE: Gauge = Gauge::new("longwatch_store_bytes", "Bytes that the state takes on disk.", &[]);
pub const LIMIT: Gauge = Gauge::new("longwatch_store_limit_bytes", "The configured `retention.size`.", &[]);

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Eviction aims this far under the limit, so that it is not needed again at once.
const TARGET: f64 = 0.75;

/// Evicting this share of the sessions or findings is worth a compaction.
const WORTH_COMPACTING: f64 = 0.25;

/// Each costs a copy of the store.
const MOST_ROUNDS: usize = 8;

/// How long things are kept, and in how much room.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    /// From a family's last event.
    pub sessions: Duration,
    /// From when a finding or an export was stored.
    pub findings: Duration,
    pub bytes: u64,
}

/// What one round of retention takes from the store, in the same commit as what the hooks remove.
#[derive(Debug)]
pub struct Expiry {
    /// Whatever else has not been touched since this time may go too.
    pub before: Timestamp,
    /// Every session of the families that are evicted. Their findings may stay longer.
    pub sessions: Vec<SessionId>,
    pub findings: Vec<StoredFinding>,
}

/// What was last touched before these times goes.
#[derive(Clone, Copy)]
struct Cutoffs {
    sessions: Timestamp,
    /// For findings that alerted nobody.
    minor_findings: Timestamp,
    findings: Timestamp,
}

impl Default for Retention {
    fn default() -> Self {
        Self { sessions: 30 * DAY, findings: 365 * DAY, bytes: 2 << 30 }
    }
}

impl Pipeline {
    /// Applies `retention`, and gives back the space if there is enough to gain.
    pub fn retain(&mut self, retention: &Retention, now: Timestamp) -> Result<()> {
        self.commit(Instant::now())?;
        let ago = |age| now.checked_sub(age).unwrap_or(Timestamp::MIN);
        let (sessions, findings) = (ago(retention.sessions), ago(retention.findings));
        let cutoffs = Cutoffs { sessions, minor_findings: findings, findings };
        self.store.forget_evicted_families(sessions)?;
        self.store.forget_pages(now - alerts::QUIET)?;
        let sinks = self.alerts.sinks.iter().map(|sink| sink.name.as_str()).collect_vec();
        let dropped = self.store.evict_dead_letters(&sinks, sessions)?;
        self.count(EVICTED.series(&["alert", "age"]), dropped as u64);
        self.evicted_share += self.evict(cutoffs, "age")?;
        if self.evicted_share >= WORTH_COMPACTING
            || self.store.is_bloated()?
            || self.store.size() > retention.bytes
        {
            self.compact()?;
        }
        self.shrink(retention.bytes, cutoffs)?;
        self.measure(retention);
        self.commit(Instant::now())
    }

    /// Shows the size of the state, and says whether it is within the limit.
    pub fn measure(&self, retention: &Retention) -> bool {
        let size = self.store.size();
        self.metrics.set(&SIZE, &[], size as f64);
        self.metrics.set(&LIMIT, &[], retention.bytes as f64);
        size <= retention.bytes
    }

    fn shrink(&mut self, limit: u64, mut cutoffs: Cutoffs) -> Result<()> {
        for _ in 0..MOST_ROUNDS {
            let size = self.store.size();
            if size <= limit {
                return Ok(());
            }
            let share = 1.0 - TARGET * limit as f64 / size as f64;
            let Some(tighter) = self.tighten(cutoffs, share, limit)? else { break };
            cutoffs = tighter;
            self.evict(cutoffs, "size")?;
            self.compact()?;
        }
        if self.store.size() > limit {
            tracing::warn!(limit, "the state is larger than `retention.size`, with nothing to evict for now");
        }
        Ok(())
    }

    /// Cutoffs that take the oldest `share` of the first kind of which there is any left.
    fn tighten(&self, cutoffs: Cutoffs, share: f64, limit: u64) -> Result<Option<Cutoffs>> {
        let idle = self.store.families()?.into_iter().filter(|family| !self.families.is_awake(&family.root));
        if let Some(sessions) = past(idle.map(|family| family.touched), share) {
            return Ok(Some(Cutoffs { sessions, ..cutoffs }));
        }
        // Where live sessions or the other files are what is large, no finding should pay for it.
        let findings = self.store.weigh_findings(|stored| (stored.stored_at, is_minor(stored)))?;
        if findings.iter().map(|(_, bytes)| bytes).sum::<u64>() < limit / 10 {
            return Ok(None);
        }
        let times =
            |minor| findings.iter().filter(move |((_, it), _)| *it == minor).map(|((time, _), _)| *time);
        let minor = past(times(true), share).map(|minor_findings| Cutoffs { minor_findings, ..cutoffs });
        Ok(minor.or_else(|| past(times(false), share).map(|findings| Cutoffs { findings, ..cutoffs })))
    }

    /// Returns the share of the families or of the findings that went, whichever is larger.
    fn evict(&mut self, cutoffs: Cutoffs, reason: &str) -> Result<f64> {
        let families = self.store.families()?;
        let old =
            families.iter().filter(|it| it.touched < cutoffs.sessions && !self.families.is_awake(&it.root));
        let roots = old.map(|family| family.root.clone()).collect_vec();
        let sessions = self.store.evict_families(&roots)?;
        let mut all_findings = 0;
        let findings = self.store.evict_findings(|stored| {
            all_findings += 1;
            stored.stored_at < if is_minor(stored) { cutoffs.minor_findings } else { cutoffs.findings }
        })?;
        let (imports, exports) =
            (self.store.evict_imports(cutoffs.sessions)?, self.store.evict_exports(cutoffs.findings)?);
        for (kind, count) in [
            ("session", sessions.len()),
            ("finding", findings.len()),
            ("import", imports),
            ("export", exports),
        ] {
            self.count(EVICTED.series(&[kind, reason]), count as u64);
            if count > 0 {
                tracing::info!(kind, count, reason, "evicted");
            }
        }
        let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
        let share = share(roots.len(), families.len()).max(share(findings.len(), all_findings));
        let expiry = Expiry { before: cutoffs.sessions, sessions, findings };
        otlp::on_expiry(self, &expiry)?;
        gate::on_expiry(self, &expiry)?;
        review::on_expiry(self, &expiry)?;
        self.commit(Instant::now()).map(|()| share)
    }

    /// A copy that fails leaves the store as it was, so the daemon goes on.
    fn compact(&mut self) -> Result<()> {
        let before = self.store.size();
        match self.store.compact() {
            Ok(()) => {
                tracing::info!(before, after = self.store.size(), "compacted the store");
                self.count(COMPACTIONS.series(&[]), 1);
                self.evicted_share = 0.0;
            }
            Err(error) => tracing::error!(%error, "cannot compact the store"),
        }
        self.commit(Instant::now())
    }
}

fn is_minor(stored: &StoredFinding) -> bool {
    stored.muted || stored.finding.severity == Severity::Info
}

/// The time just after the oldest `share` of `times`, which is at least one of them.
fn past(times: impl Iterator<Item = Timestamp>, share: f64) -> Option<Timestamp> {
    let times = times.sorted().collect_vec();
    let last = times.get((times.len() as f64 * share) as usize).or(times.last())?;
    last.checked_add(Duration::from_nanos(1)).ok()
}
