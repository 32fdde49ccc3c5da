//! Evicts what is too old, and then what is oldest while the state is too large.
//!
//! Sessions go first, as whole families. Exports and findings go last: they are small, and a plant
//! in a memory file can wait for months.
//!
//! This runs on a thread of its own. It weighs the findings and copies the store there, and asks
//! the pipeline only for the steps that write.
//!
//! It never evicts a session that was active in the last two minutes, or an alert that a configured sink has
//! yet to take. A deleted log is forgotten after `sessions`, and a week at least. The store is compacted when
//! it has doubled, when a quarter of it was evicted, or when it is over the limit.

use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;

use crate::ipc::{Mailbox, Reply};
use crate::metrics::{Counter, Gauge, Metrics};
use crate::rules::Severity;
use crate::store::review::Status;
use crate::store::{self, Compacted, Compaction, Reader, StoredFinding};

/// The `reason` is `age` or `size`. The `kind` is `session`, `finding`, `log`, the `export` or `import` half
/// of a finding across sessions, a `count` of a step towards a total over a window or across sessions, or an
/// `alert` for a sink that is no longer configured.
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
    &["count", "age"],
    &["count", "size"],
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
const LIMIT: Gauge = Gauge::new("longwatch_store_limit_bytes", "The configured `retention.size`.", &[]);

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

/// What retention asks of the pipeline. Each is answered after its commit.
pub enum Request {
    /// When each family that is not in memory last changed.
    IdleFamilies(Reply<Vec<Timestamp>>),
    /// Is answered with the share of the families that went. More may be due, unless that is 0:
    /// only then have the counts, imports and exports gone too.
    Evict(Eviction, Reply<f64>),
    BeginCompaction(Reply<Result<Compaction, store::Error>>),
    /// Is answered with the old files, which are removed as they are dropped.
    FinishCompaction(Box<Compacted>, Reply<Result<Box<dyn Send>, store::Error>>),
    /// Drops the pages that have run out at `now`, and the traces of what went before `before`.
    Tidy {
        now: Timestamp,
        before: Timestamp,
        reply: Reply<()>,
    },
    /// Drops the checkpoints of these logs, and notes the time of this run.
    Finish(Vec<u64>, Timestamp, Reply<()>),
}

/// What one round takes from the store.
pub struct Eviction {
    /// Families and imports that were last touched before this time.
    pub sessions: Timestamp,
    /// Exports, and counts whose window is yet to pass.
    pub exports: Timestamp,
    pub findings: Vec<StoredFinding>,
    /// `age` or `size`.
    pub reason: &'static str,
}

/// Applies a [`Retention`]. Its methods block.
pub struct Evictor {
    pub retention: Retention,
    pub store: Reader,
    pub pipeline: Mailbox<Request>,
    /// Roughly the share of the store that was evicted since the last compaction.
    pub evicted_share: f64,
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

pub fn register(metrics: &mut Metrics, retention: &Retention) -> prometheus::Result<()> {
    metrics.register(&[EVICTED, COMPACTIONS], &[SIZE, LIMIT])?;
    metrics.set(&LIMIT, &[], retention.bytes as f64);
    Ok(())
}

impl Evictor {
    /// Evicts, and gives back the space if there is enough to gain.
    pub fn run(&mut self, now: Timestamp) -> anyhow::Result<()> {
        let ago = |age| now.checked_sub(age).unwrap_or(Timestamp::MIN);
        let (sessions, findings) = (ago(self.retention.sessions), ago(self.retention.findings));
        let (mut cutoffs, limit) =
            (Cutoffs { sessions, minor_findings: findings, findings }, self.retention.bytes);
        self.pipeline.ask_blocking(|reply| Request::Tidy { now, before: sessions, reply })?;
        self.evicted_share += self.evict(cutoffs, "age")?;
        if self.evicted_share >= WORTH_COMPACTING || self.store.is_bloated()? || self.store.size() > limit {
            self.compact()?;
        }
        for _ in 0..MOST_ROUNDS {
            let size = self.store.size();
            if size <= limit {
                return Ok(());
            }
            let Some(tighter) = self.tighten(cutoffs, 1.0 - TARGET * limit as f64 / size as f64)? else {
                break;
            };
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
    fn tighten(&self, cutoffs: Cutoffs, share: f64) -> anyhow::Result<Option<Cutoffs>> {
        if let Some(sessions) = past(self.pipeline.ask_blocking(Request::IdleFamilies)?, share) {
            return Ok(Some(Cutoffs { sessions, ..cutoffs }));
        }
        let (mut minor, mut major, mut weight) = (Vec::new(), Vec::new(), 0);
        for row in self.store.weighed_findings() {
            let (stored, bytes) = row?;
            if self.is_minor(&stored)? { &mut minor } else { &mut major }.push(stored.stored_at);
            weight += bytes;
        }
        // Where live sessions are what is large, no finding should pay for it.
        if weight < self.retention.bytes / 10 {
            return Ok(None);
        }
        let minor = past(minor, share).map(|minor_findings| Cutoffs { minor_findings, ..cutoffs });
        Ok(minor.or_else(|| past(major, share).map(|findings| Cutoffs { findings, ..cutoffs })))
    }

    fn is_minor(&self, StoredFinding { finding, .. }: &StoredFinding) -> anyhow::Result<bool> {
        let is_closed = matches!(self.store.status_of(&finding.id)?, Status::Dismissed | Status::Suppressed);
        Ok(is_closed || finding.counts_as() == Severity::Info)
    }

    /// Returns the share of the families or of the findings that went, whichever is larger.
    fn evict(&self, cutoffs: Cutoffs, reason: &'static str) -> anyhow::Result<f64> {
        let (mut findings, mut all) = (Vec::new(), 0);
        for row in self.store.weighed_findings() {
            let (stored, _) = row?;
            let time = stored.stored_at;
            if time < cutoffs.findings || (time < cutoffs.minor_findings && self.is_minor(&stored)?) {
                findings.push(stored);
            }
            all += 1;
        }
        let share = findings.len() as f64 / f64::from(all.max(1));
        let mut families_kept = 1.0;
        loop {
            let findings = std::mem::take(&mut findings);
            let eviction =
                Eviction { sessions: cutoffs.sessions, exports: cutoffs.findings, findings, reason };
            let went = self.pipeline.ask_blocking(|reply| Request::Evict(eviction, reply))?;
            if went == 0.0 {
                return Ok(share.max(1.0 - families_kept));
            }
            families_kept *= 1.0 - went;
        }
    }

    /// A copy that fails leaves the store as it was, so the daemon goes on.
    fn compact(&mut self) -> anyhow::Result<()> {
        let before = self.store.size();
        let finished = match self.pipeline.ask_blocking(Request::BeginCompaction)?.and_then(Compaction::copy)
        {
            Ok(copy) => self.pipeline.ask_blocking(|reply| Request::FinishCompaction(copy.into(), reply))?,
            Err(error) => Err(error),
        };
        match finished.map(drop) {
            Ok(()) => {
                tracing::info!(before, after = self.store.size(), "compacted the store");
                self.evicted_share = 0.0;
            }
            Err(error) => tracing::error!(%error, "cannot compact the store"),
        }
        Ok(())
    }
}

/// The time just after the oldest `share` of `times`, which is at least one of them.
fn past(times: impl IntoIterator<Item = Timestamp>, share: f64) -> Option<Timestamp> {
    let times = times.into_iter().sorted().collect_vec();
    let last = times.get((times.len() as f64 * share) as usize).or(times.last())?;
    last.checked_add(Duration::from_nanos(1)).ok()
}
