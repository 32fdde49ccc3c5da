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
use crate::store::review::Status;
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
pub const SIZE: Gauge =
    Gauge::new("longwatch_store_bytes", "Bytes that the store and the kept steps take on disk.", &[]);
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
    /// For findings that are `info`, dismissed or suppressed.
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
        self.store.put_retained_at(now)?;
        self.commit(Instant::now())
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
        let (mut minor, mut major, mut weight) = (Vec::new(), Vec::new(), 0);
        for row in self.store.weighed_findings() {
            let (stored, bytes) = row?;
            if self.is_minor(&stored)? { &mut minor } else { &mut major }.push(stored.stored_at);
            weight += bytes;
        }
        // Where live sessions are what is large, no finding should pay for it.
        if weight < limit / 10 {
            return Ok(None);
        }
        let minor = past(minor, share).map(|minor_findings| Cutoffs { minor_findings, ..cutoffs });
        Ok(minor.or_else(|| past(major, share).map(|findings| Cutoffs { findings, ..cutoffs })))
    }

    fn is_minor(&self, StoredFinding { finding, .. }: &StoredFinding) -> Result<bool> {
        let is_closed = matches!(self.store.status_of(&finding.id)?, Status::Dismissed | Status::Suppressed);
        Ok(is_closed || finding.severity == Severity::Info)
    }

    /// The findings that `cutoffs` take, and how many there are in all.
    fn old_findings(&self, cutoffs: Cutoffs) -> Result<(Vec<StoredFinding>, usize)> {
        let (mut old, mut all) = (Vec::new(), 0);
        for row in self.store.weighed_findings() {
            let (stored, _) = row?;
            let time = stored.stored_at;
            if time < cutoffs.findings || (time < cutoffs.minor_findings && self.is_minor(&stored)?) {
                old.push(stored);
            }
            all += 1;
        }
        Ok((old, all))
    }

    /// Returns the share of the families or of the findings that went, whichever is larger.
    fn evict(&mut self, cutoffs: Cutoffs, reason: &str) -> Result<f64> {
        let families = self.store.families()?;
        let old =
            families.iter().filter(|it| it.touched < cutoffs.sessions && !self.families.is_awake(&it.root));
        let roots = old.map(|family| family.root.clone()).collect_vec();
        let sessions = self.store.evict_families(&roots)?;
        let (findings, all_findings) = self.old_findings(cutoffs)?;
        findings.iter().try_for_each(|stored| self.store.remove_finding(&stored.finding.id))?;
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

/// The time just after the oldest `share` of `times`, which is at least one of them.
fn past(times: impl IntoIterator<Item = Timestamp>, share: f64) -> Option<Timestamp> {
    let times = times.into_iter().sorted().collect_vec();
    let last = times.get((times.len() as f64 * share) as usize).or(times.last())?;
    last.checked_add(Duration::from_nanos(1)).ok()
}
