//! What the daemon holds as time goes by, and whether that has stopped growing.

use std::fmt;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::rig::Daemon;

pub const HEADER: &str = "| minute | events | resident | state folder |\n|--:|--:|--:|--:|";

/// By how much the mean of the later samples may pass that of the earlier ones.
const MEMORY_GROWTH: f64 = 1.1;

/// More, since the state folder triples between two compactions.
const DISK_GROWTH: f64 = 1.25;

/// Sizes are in megabytes.
pub struct Sample {
    time: Duration,
    events: f64,
    resident: f64,
    disk: f64,
}

/// Compares means, since retention and compaction make both sizes a sawtooth.
pub fn check_level(samples: &[Sample]) -> Result<()> {
    let halves = <[_; 2]>::from(samples.split_at(samples.len() / 2));
    let is_level = |what: &str, growth: f64, size: fn(&Sample) -> f64| {
        let [earlier, later] = halves.map(|half| half.iter().map(size).sum::<f64>() / half.len() as f64);
        println!("{what}: {earlier:.1} MB in the first half of the calm, {later:.1} MB in the second");
        later <= earlier * growth
    };
    let (memory, disk) =
        (is_level("memory", MEMORY_GROWTH, |it| it.resident), is_level("disk", DISK_GROWTH, |it| it.disk));
    ensure!(memory && disk, "a size has not levelled off");
    Ok(())
}

impl Sample {
    pub fn take(time: Duration, daemon: &Daemon, state: &Path) -> Result<Self> {
        let files = WalkDir::new(state).into_iter().filter_map(|entry| entry.ok()?.metadata().ok());
        let disk = files.map(|file| file.len()).sum::<u64>() as f64 / 1e6;
        Ok(Self {
            time,
            events: daemon.metric("longwatch_events_total")?,
            resident: daemon.resident()?,
            disk,
        })
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { time, events, resident, disk } = self;
        write!(f, "| {:.0} | {events} | {resident:.0} MB | {disk:.0} MB |", time.as_secs_f64() / 60.0)
    }
}
