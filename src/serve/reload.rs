//! Puts new rules in force when their files change, or on SIGHUP. Bad rules leave the old ones be.
//!
//! A reload warns of the changed keys that need a restart. A secret's own file is not polled, so a change to
//! it is noticed only at a reload.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;

use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio::task::spawn_blocking;

use super::pipeline::{Handles, Request};
use crate::engine::Engine;
use crate::metrics::{Counter, Gauge, Metrics};
use crate::rules;

/// Each is `loaded` or `refused`.
const RELOADS: Counter = Counter::new("longwatch_rule_reloads_total", "Reloads of the rules.", &["result"])
    .with_series(&[&["loaded"], &["refused"]]);
const REFUSED: Gauge = Gauge::new(
    "longwatch_rules_refused",
    "1 while the rules on disk are refused and older ones are in force.",
    &[],
);

/// Polling also sees a folder of links being swapped, as Kubernetes does with a ConfigMap.
const POLL: Duration = Duration::from_secs(1);

/// Where the rules come from.
pub trait RuleSource: Send + 'static {
    /// The files and folders that [`Self::load`] last read, or tried to.
    fn paths(&self) -> Vec<PathBuf>;
    fn load(&mut self) -> anyhow::Result<Engine>;
}

pub(super) fn register(metrics: &mut Metrics) -> prometheus::Result<()> {
    metrics.register(&[RELOADS], &[REFUSED])
}

pub(super) fn start(daemon: &Handles, source: Box<dyn RuleSource>) -> io::Result<()> {
    daemon.metrics.set(&REFUSED, &[], 0.0);
    let loaded = signature(&source.paths());
    tokio::spawn(follow(daemon.clone(), source, loaded, signal(SignalKind::hangup())?));
    Ok(())
}

/// Runs until the daemon stops.
async fn follow(
    daemon: Handles,
    mut source: Box<dyn RuleSource>,
    mut loaded: u64,
    mut hangup: Signal,
) -> Option<()> {
    let mut seen = loaded;
    loop {
        let is_asked = tokio::time::timeout(POLL, hangup.recv()).await.is_ok();
        let paths = source.paths();
        let now = spawn_blocking(move || signature(&paths)).await.ok()?;
        // A file that is still being written could pass for one with fewer rules.
        let is_settled = std::mem::replace(&mut seen, now) == now;
        if is_asked || (is_settled && now != loaded) {
            let engine;
            (engine, source) = spawn_blocking(move || (source.load(), source)).await.ok()?;
            adopt(&daemon, engine).await?;
            loaded = now;
        }
    }
}

async fn adopt(daemon: &Handles, engine: anyhow::Result<Engine>) -> Option<()> {
    let refusal = engine.as_ref().err().map(|error| format!("{error:#}"));
    daemon.metrics.set(&REFUSED, &[], refusal.is_some().into());
    let series = RELOADS.series(&[if engine.is_ok() { "loaded" } else { "refused" }]);
    daemon.pipeline.ask(|reply| Request::Reload(engine.ok().map(Box::new), series, reply)).await.ok()?;
    match refusal {
        Some(error) => tracing::error!(?error, "the new rules are refused, and the old ones stay"),
        None => tracing::info!("reloaded the rules"),
    }
    Some(())
}

/// Changes when one of the files that `paths` stand for does, or the reason why none is found.
fn signature(paths: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    for path in paths {
        match rules::files_in(path) {
            Ok(files) => files.iter().for_each(|file| {
                let stamp = file.metadata().map(|it| (it.ino(), it.len(), it.ctime(), it.ctime_nsec()));
                (file, stamp.ok()).hash(&mut hasher);
            }),
            Err(error) => error.to_string().hash(&mut hasher),
        }
    }
    hasher.finish()
}
